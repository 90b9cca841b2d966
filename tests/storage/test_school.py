import shutil
from pathlib import Path

import pytest

from game.content import duel_tasks
from game.paths import ASSETS
from game.rules.grid import Colour
from game.storage.files.save_store import SaveStore
from game.storage.school_progress import done_tasks, mark_done

SAMPLE = Path(__file__).parents[1] / "samples" / "school.json"


def test_every_shipped_lesson_is_taught():
    assert {path.stem for path in (ASSETS / "lessons" / "duel").iterdir()} == set(
        duel_tasks.LESSONS
    )


def test_there_are_sixty_graded_puzzles_and_yellow_has_a_legal_solution_to_every_task():
    puzzles = duel_tasks.puzzles()
    assert list(puzzles) == [1, 2, 3, 4]
    assert sum(map(len, puzzles.values())) >= 60
    for task in (*duel_tasks.lessons(), *(task for grade in puzzles.values() for task in grade)):
        assert task.duel.mover is Colour.YELLOW
        assert (task.duel.play(task.solution).winner is Colour.YELLOW) == (task.turns == 1)


def test_the_sample_of_progress_opens_and_is_added_to(tmp_path):
    shutil.copy(SAMPLE, tmp_path)
    saves = SaveStore(tmp_path)
    before = done_tasks(saves)
    mark_done(saves, duel_tasks.lessons()[-1].key)
    assert {"duel/closing", "tactics/01"} <= before
    assert done_tasks(saves) == before | {"duel/tips-in-a-row"}
    saves.close()


@pytest.mark.parametrize("data", [{}, {"done": "duel/closing"}, {"done": [1]}, {"done": [[]]}])
def test_damaged_progress_is_set_aside(tmp_path, data):
    saves = SaveStore(tmp_path)
    saves.write_json("school", data)
    assert done_tasks(saves) == set()
    assert [notice.key for notice in saves.notices] == ["damaged"]
    saves.close()
