import shutil
from pathlib import Path

import pytest

from game.paths import ASSETS
from game.rules.grid import Colour
from game.storage import school
from game.storage.files.save_store import SaveStore

SAMPLE = Path(__file__).parents[1] / "samples" / "school.json"


def test_every_shipped_lesson_is_taught():
    assert {path.stem for path in (ASSETS / "lessons" / "duel").iterdir()} == set(school.LESSONS)


def test_there_are_sixty_graded_puzzles_and_yellow_has_a_legal_solution_to_every_task():
    puzzles = school.puzzles()
    assert list(puzzles) == [1, 2, 3, 4]
    assert sum(map(len, puzzles.values())) >= 60
    for task in (*school.lessons(), *(task for grade in puzzles.values() for task in grade)):
        assert task.duel.mover is Colour.YELLOW
        assert (task.duel.play(task.solution).winner is Colour.YELLOW) == (task.turns == 1)


def test_the_sample_of_progress_opens_and_is_added_to(tmp_path):
    shutil.copy(SAMPLE, tmp_path)
    saves = SaveStore(tmp_path)
    before = school.done(saves)
    school.mark_done(saves, school.lessons()[-1])
    assert {"duel/closing", "tactics/01"} <= before
    assert school.done(saves) == before | {"duel/tips-in-a-row"}
    saves.close()


@pytest.mark.parametrize("data", [{}, {"done": "duel/closing"}, {"done": [1]}, {"done": [[]]}])
def test_damaged_progress_is_set_aside(tmp_path, data):
    saves = SaveStore(tmp_path)
    saves.write_json("school", data)
    assert school.done(saves) == set()
    assert [notice.key for notice in saves.notices] == ["damaged"]
    saves.close()
