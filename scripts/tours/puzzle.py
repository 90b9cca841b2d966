from collections.abc import Iterator

from game.content.creatures import creature, creatures
from game.content.road import all_steps
from game.rules.board import Board
from game.rules.puzzle import Puzzle
from game.storage.puzzle_progress import HalfBuilt, HelpLevel
from game.storage.road_progress import RoadProgress
from scripts.player import Player


def _played_for_a_while(player: Player, steps: int, half_built: str, missing: int) -> None:
    profiles = player.app.family
    profile = profiles.playing() or profiles.add("cat")
    profile.welcomed = True
    progress = RoadProgress(player.app.saves, profile)
    keys = {found.key for found in creatures()}
    for index, step in enumerate(all_steps()[:steps]):
        progress.finish(step.key, struggled=False)
        if step.key in keys:
            profile.award(step.key, HelpLevel(index % 3 + 1))
    tiles = Puzzle(creature(half_built).picture).solution
    profile.keep(half_built, HalfBuilt(Board(tiles[:-missing])))


def tour(player: Player) -> Iterator[str]:
    player.press("puzzle")
    player.until(lambda: player.scene.view.state.faded)
    player.wait(0.5)
    yield "lesson"
    player.press("my-turn")
    tiles = player.scene.target.puzzle.solution
    player.lay(*tiles[:2])
    player.wait(0.5)
    yield "first-visit"
    player.lay(*tiles[2:])
    player.wait(3.5)
    yield "solved"
    player.press("back")
    yield "map-at-first"
    player.press("back")
    _played_for_a_while(player, 44, "baby-dragon", 8)
    player.press("puzzle")
    yield "map"
    player.press("print")
    yield "print"
    player.press("close")
    player.press("baby-dragon")
    player.wait(1)
    yield "parts"
    player.press("level-shape", "hint", "hint")
    player.wait(0.6)
    yield "shape"
    player.press("card")
    yield "close-up"
    player.press("close", "level-picture")
    yield "picture"
    player.press("solution")
    player.wait(6)
    yield "solution"
    player.app.stack.pop()
    player.press("back", "horse", "level-shape")
    *right, last = player.scene.target.puzzle.solution
    player.lay(*right)
    player.wait(2)
    yield "dots"
    player.lay(last._replace(turn=last.turn.next()))
    player.wait(2)
    yield "all-laid"


def busiest(player: Player) -> Iterator[None]:
    """The map with every creature awake, and then the largest one being finished."""
    _played_for_a_while(player, len(all_steps()), "baby-dragon", 1)
    player.press("puzzle")
    for _ in range(120):
        yield
    player.press("baby-dragon")
    for _ in range(20):
        yield
    player.lay(player.scene.target.puzzle.solution[-1])
    for _ in range(140):
        yield
