from collections.abc import Iterator

from game.content.creatures import creatures
from game.invention import discover
from game.scenes import modes
from game.storage.discoveries import Discoveries
from game.storage.puzzle_progress import HelpLevel
from scripts.player import Player


def tour(player: Player) -> Iterator[str]:
    app, child = player.app, player.app.family.current()
    modes.start(app, "meadow")
    yield "empty"
    player.press("back")
    for found in creatures()[:20]:
        child.award(found.key, HelpLevel.SHAPE)
    for size in (12, 20, 30):
        Discoveries(app.saves, child).adopt(discover(size, 1).creation)
    modes.start(app, "meadow")
    player.wait(1)
    player.frame()
    player.wait(8)
    player.press("berries")
    player.wait(1.5)
    player.press("berries")
    player.wait(0.3)
    yield "full"
