import pytest
from pygame import Rect

from game.ui.widgets.character import Character


@pytest.mark.parametrize("height", [100, 130, 150, 173, 260])
def test_a_name_and_a_score_stay_in_their_row(height):
    row = Rect(0, 0, 380, height)
    parts = Character(row, "Ada", None, "", score=12)._parts()
    assert row.contains(parts.plate.union(parts.score))
