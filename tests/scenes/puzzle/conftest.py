import pytest

from game.scenes.puzzle.map_puzzle import Visit
from game.storage.puzzle_progress import HelpLevel, Profiles


@pytest.fixture
def visit():
    """Opens a creature's puzzle for a child who has had the first visit."""

    def open_puzzle(player, key, level=HelpLevel.TRACE):
        profiles = Profiles(player.app.saves)
        profile = profiles.playing() or profiles.add("cat")
        profile.welcomed, profile.level = True, level
        profile.award("worm", HelpLevel.TRACE)
        player.app.stack.push(Visit(player.app, profile, key))
        player.step()
        return player.scene

    return open_puzzle
