import pytest

from game.scenes.puzzle.map_puzzle import MapPuzzle
from game.storage.puzzle_progress import HelpLevel


@pytest.fixture
def open_puzzle():
    """Opens a creature's puzzle for a child who has been through the guided puzzle."""

    def open_for(player, key, level=HelpLevel.TRACE):
        profiles = player.app.family
        profile = profiles.playing() or profiles.add("cat")
        profile.welcomed, profile.level = True, level
        profile.award("worm", HelpLevel.TRACE)
        player.app.stack.push(MapPuzzle(player.app, profile, key))
        player.step()
        return player.scene

    return open_for
