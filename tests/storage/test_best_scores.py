import shutil
from pathlib import Path

import pytest

from game.storage.best_scores import Entry, best_scores, enter
from game.storage.files.save_store import SaveStore

SAMPLE = Path(__file__).parents[1] / "samples" / "best-scores.json"


def test_the_five_best_are_kept_and_a_tie_goes_to_the_older():
    saves = SaveStore(None)
    games = [Entry(score, str(n)) for n, score in enumerate((9, 20, 9, 3, 12, 3, 30, 0))]
    assert [enter(saves, 48, game) for game in games] == [0, 0, 2, 3, 1, None, 0, None]
    assert [entry.name for entry in best_scores(saves, 48)] == ["6", "1", "4", "0", "2"]
    assert best_scores(saves, 24) == []


def test_the_sample_opens(tmp_path):
    shutil.copy(SAMPLE, tmp_path)
    saves = SaveStore(tmp_path)
    assert best_scores(saves, 48) == [Entry(40, "Ada", "frog"), Entry(12, "", "cat", whole=True)]
    saves.close()


@pytest.mark.parametrize(
    "data",
    [
        {"many": []},
        {"48": 7},
        {"48": [{"name": "Ada"}]},
        {"48": [{"score": "3", "name": "", "face": "", "whole": False}]},
    ],
)
def test_a_damaged_table_is_set_aside_and_a_new_one_begun(data):
    saves = SaveStore(None)
    saves.write_json("best-scores", data)
    assert enter(saves, 48, Entry(5)) == 0
    assert [notice.key for notice in saves.notices] == ["damaged"]
