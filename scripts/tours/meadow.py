from collections.abc import Iterator

from game.content.creatures import creatures
from game.invention import discover
from game.storage.discoveries import Discoveries
from game.storage.gallery import Gallery
from game.storage.puzzle_progress import HelpLevel
from scripts.player import Player


def tour(player: Player) -> Iterator[str]:
    app = player.app
    friend, child = app.family.add("frog", "Tim"), app.family.add("cat")
    child.welcomed = True
    kept = Discoveries(app.saves, child)
    kept.receive(discover(12, 2).creation, friend)
    player.press("puzzle")
    yield "map"
    player.press("meadow")
    yield "empty"
    player.press("back", "egg", "partner")
    yield "partner"
    player.press(f"player-{friend.number}")
    tiles = player.scene.target.puzzle.solution
    player.lay(*tiles[:3])
    player.wait(0.5)
    yield "together"
    _finish(player)
    player.wait(1.8)
    yield "hatching"
    player.press("back")
    for found in creatures():
        child.award(found.key, HelpLevel.SHAPE)
    player.press("worm")
    _finish(player)
    for name in ("part-finished", "map-finished"):
        player.wait(4.2)
        yield name
        player.press("onward")
    yield "hatched"
    key = Gallery(app.saves).add(discover(16, 4).creation)
    child.creations.add(key)
    player.press("back", "workshop")
    yield "gallery"
    player.press("back", "puzzle")
    for size in (20, 30):
        kept.adopt(discover(size, 1).creation)
    player.press("meadow")
    player.wait(1)
    player.frame()
    player.wait(8)
    player.press("berries")
    player.wait(1.5)
    player.press("berries")
    player.wait(0.3)
    yield "full"


def _finish(player: Player) -> None:
    player.lay(*player.scene.target.puzzle.solution)
    player.until(lambda: player.scene.find("onward"))
    player.press("onward")
