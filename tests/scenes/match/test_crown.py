import pytest

from game.scenes.common.creature_art import dressed
from game.scenes.match.podium import _top_of_head
from game.storage.players import FACES


@pytest.mark.parametrize("key", FACES)
def test_a_crown_sits_above_the_eyes(key):
    _, y = _top_of_head(dressed(key))
    assert all(y <= eye.y - eye.radius for eye in dressed(key).costume.eyes[:2])
