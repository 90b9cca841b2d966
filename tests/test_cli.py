import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import __version__
from game.app import arguments, commands
from game.app.cli import main
from game.app.options import Options
from game.storage.records import read_record

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests" / "samples"
FINISHED, PICTURE = str(SAMPLES / "duel.palago"), str(SAMPLES / "picture.palago")
WIN_IN_ONE = "game: duel\nposition: 0,0@4 1,0@12 2,0@8\n"


@pytest.fixture
def record(tmp_path):
    def write(text, name="record.palago"):
        (tmp_path / name).write_text(text, "utf-8")
        return str(tmp_path / name)

    return write


def python(*args, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run([sys.executable, *args], cwd=ROOT, check=False, **options)


def test_check_says_how_each_record_stands(record, capsys):
    bad = record("game: duel\n0,0@4 5,0@4")
    assert main(["check", bad, FINISHED]) == 1
    out, err = capsys.readouterr()
    assert out == f"{FINISHED}: blue won by closing a figure\n"
    assert err == f"{bad}, line 2: the two tiles of a turn must touch each other\n"


def test_check_prints_one_line_of_json_per_file_in_order(capsys):
    files = [FINISHED, "no\nsuch.palago", PICTURE]
    assert main(["check", files[0], "--json", *files[1:]]) == 1
    reports = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(r["file"], r["ok"]) for r in reports] == [(f, f != files[1]) for f in files]
    assert reports[1]["line"] is None
    assert "no such file" in reports[1]["message"]


@pytest.mark.parametrize(("name", "cause"), [("*.palago", "no such file"), ("", "is a directory")])
def test_check_names_the_same_cause_on_every_system(name, cause, tmp_path, capsys):
    assert main(["check", "--json", str(tmp_path / name)]) == 1
    assert cause in json.loads(capsys.readouterr().out)["message"]


def test_suggest_prints_a_line_for_each_file(record, capsys):
    assert main(["suggest", FINISHED, record(WIN_IN_ONE), PICTURE, "--seconds", "1"]) == 1
    out, err = capsys.readouterr()
    assert [line.startswith("#") for line in out.splitlines()] == [True, False, True]
    assert read_record(WIN_IN_ONE + out).history.state.winner.word == "yellow"
    assert "already over" in err
    assert "for duels only" in err


@pytest.mark.parametrize(("name", "mark"), [("out.png", b"PNG"), ("OUT.SVG", b"<svg")])
def test_picture_writes_the_format_of_the_suffix(name, mark, tmp_path):
    assert main(["picture", PICTURE, "--out", str(tmp_path / name)]) == 0
    assert mark in (tmp_path / name).read_bytes()[:100]


def test_picture_says_when_it_cannot_write(tmp_path, capsys):
    assert main(["picture", PICTURE, "--out", str(tmp_path / "absent" / "out.svg")]) == 2
    assert "cannot be written" in capsys.readouterr().err


def test_a_refused_record_is_neither_drawn_nor_opened(record, tmp_path, capsys):
    bad = record("game: chess")
    assert main(["picture", bad, "--out", str(tmp_path / "out.png")]) == main([bad]) == 1
    assert capsys.readouterr().err.count(f"{bad}, line 1: ") == 2
    assert not (tmp_path / "out.png").exists()


@pytest.mark.parametrize(
    "call",
    [
        "check",
        "chekc",
        "chekc a.palago",
        "check a.palago --level 1",
        "suggest a.palago --level 6",
        "suggest a.palago --seconds 0",
        "suggest a.palago --seconds nan",
        "suggest a.palago --seconds 1,5",
        "picture a.palago",
        "picture a.palago --out a.jpg",
        "--size 1280",
        "--size 99999x600",
        "--language fr",
        "--start chess",
        "--seed x",
        "--data-dir=",
        "--fullscreen --windowed",
    ],
)
def test_a_wrong_call_exits_with_2_and_says_why(call, capsys):
    assert main(call.split()) == 2
    assert "error: " in capsys.readouterr().err


def test_the_games_options_are_read():
    call = "a.palago --windowed --size 800x480 --kiosk --mute --language NL --seed -3"
    assert arguments.options([*call.split(), "--data-dir", "d", "--start", "duel"]) == Options(
        False, (800, 480), True, True, "nl", -3, Path("d"), "duel", Path("a.palago")
    )
    assert arguments.options([]) == Options()
    assert arguments.options(["--fullscreen"]) == Options(fullscreen=True)


def test_version_and_help_succeed(capsys):
    assert main(["--version"]) == main(["--help"]) == 0
    out = capsys.readouterr().out
    assert out.startswith(f"Palago {__version__}\n")
    assert "suggest FILE" in out


@pytest.mark.parametrize("pygame", [None, SimpleNamespace()], ids=["missing", "not ce"])
def test_the_wrong_pygame_gets_advice(pygame, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "pygame", pygame)
    assert main([]) == 1
    assert "pip install pygame-ce" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("fault", "status", "said"),
    [(KeyboardInterrupt(), 130, ""), (KeyError(7), 1, "palago stopped: KeyError: 7\n")],
)
def test_no_traceback_reaches_the_user(fault, status, said, monkeypatch, capsys):
    def fail(_):
        raise fault

    monkeypatch.setattr(commands, "load_record", fail)
    assert main(["check", FINISHED]) == status
    assert capsys.readouterr().err == said


def test_help_needs_no_packages():
    done = python("-S", "main.py", "check", "--help")  # -S leaves out every installed package.
    assert (done.returncode, done.stderr) == (0, b"")


def test_check_loads_no_pygame_and_needs_no_particular_console(record, tmp_path):
    file = record("game: duel", "Zoë 竜.palago")
    (tmp_path / "pygame.py").write_text("raise ImportError")
    env = {**os.environ, "PYTHONIOENCODING": "ascii", "PYTHONPATH": str(tmp_path)}
    done = python("main.py", "check", file, env=env)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Zo\\xeb \\u7adc.palago: yellow to play" in done.stdout


def test_a_files_name_cannot_send_codes_to_the_terminal(capsys):
    assert main(["check", "a\x1b[2J\udcff\n.palago"]) == 1
    assert capsys.readouterr().err.startswith(r"a\x1b[2J\udcff\n.palago: ")


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe is another error there")
def test_a_reader_that_stops_early_is_no_error_to_report():
    read, write = os.pipe()
    os.close(read)
    done = python("main.py", "check", FINISHED, stdout=write)
    os.close(write)
    assert (done.returncode, done.stderr) == (141, b"")
