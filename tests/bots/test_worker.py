import os
import select
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.bots.worker import InlineRunner, JobError, Worker
from game.rules.game import IllegalMove

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def worker():
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture(params=["inline", "worker"])
def job_runner(request, worker):
    return worker if request.param == "worker" else InlineRunner()


def think_for_ever(started):
    started.touch()
    time.sleep(3600)


def die_once(died):
    if not died.exists():
        died.touch()
        os._exit(1)
    return "alive"


def refuse():
    raise IllegalMove("why", "it does not pickle")


def wait_for(path):
    for _ in range(6000):
        if path.exists():
            return
        time.sleep(0.01)
    pytest.fail(f"{path} never came")


def test_each_question_gets_its_own_answer(job_runner):
    jobs = [job_runner.ask(pow, 2, n) for n in range(4)]
    assert [job.answer for job in jobs] == [1, 2, 4, 8]
    assert all(job.ready for job in jobs)


def test_an_exception_is_raised_from_the_answer(job_runner):
    job = job_runner.ask(int, "many")
    with pytest.raises(ValueError, match="many"):
        _ = job.answer


def test_a_cancelled_job_is_never_ready(job_runner):
    job = job_runner.ask(abs, -1)
    job.cancel()
    assert job_runner.ask(abs, -2).answer == 2
    assert not job.ready
    with pytest.raises(JobError, match="cancelled"):
        _ = job.answer


def test_an_exception_that_cannot_be_pickled_still_tells_its_story(worker):
    with pytest.raises(JobError, match="it does not pickle"):
        _ = worker.ask(refuse).answer


def test_one_other_process_does_all_the_work(worker):
    first = worker.ask(os.getpid)
    process = first.answer
    first.cancel()
    assert worker.ask(os.getpid).answer == process != os.getpid()


def test_a_process_that_is_asked_once_ends_with_its_answer(worker):
    assert worker.ask_once(os.getpid).answer != worker.ask(os.getpid).answer


def test_cancelling_stops_the_work_and_spares_the_questions_behind_it(worker, tmp_path):
    endless = worker.ask(think_for_ever, tmp_path / "started")
    dropped, kept = worker.ask(think_for_ever, tmp_path / "never"), worker.ask(abs, -3)
    wait_for(tmp_path / "started")
    assert not endless.ready
    dropped.cancel()
    endless.cancel()
    assert kept.answer == 3
    assert not (tmp_path / "never").exists()


def test_a_worker_that_dies_is_asked_again(worker, tmp_path):
    assert worker.ask(die_once, tmp_path / "died").answer == "alive"


def test_a_question_that_keeps_killing_is_given_up(worker):
    with pytest.raises(JobError, match="3 times"):
        _ = worker.ask(os._exit, 1).answer
    assert worker.ask(abs, -1).answer == 1


def test_closing_cancels_what_is_unanswered(worker):
    endless = worker.ask(time.sleep, 3600)
    worker.close()
    assert endless.cancelled


GAME = """
import os, sys, time
from game.bots.worker import Worker
worker = Worker()
lowered = worker.ask(os.nice, 0).answer >= min(19, os.nice(0) + 1)
worker.ask(exec, f"print({lowered}, flush=True)\\nwhile True: pass")
sys.stdin.read()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it waits on a pipe with select")
@pytest.mark.parametrize("killed", [True, False])
def test_the_worker_runs_at_low_priority_and_never_outlives_the_game(killed):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([sys.executable, "-c", GAME], cwd=ROOT, **pipes) as game:
        assert game.stdout.readline() == b"True\n"
        game.kill() if killed else game.stdin.close()
        # The pipe ends only when every process that shares it is gone.
        assert select.select([game.stdout], [], [], 60)[0]
        assert game.stdout.read() == b""
