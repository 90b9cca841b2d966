import shutil
from pathlib import Path

import pytest

from game.content import duel_tasks
from game.storage.files.save_store import SaveStore
from game.storage.school_progress import done_tasks, mark_done

SAMPLE = Path(__file__).parents[1] / "samples" / "school.json"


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
