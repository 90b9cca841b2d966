"""A creature that builds itself from tiles, and comes alive."""

from __future__ import annotations

from game.content.creatures import Creature
from game.engine.scripts import Script
from game.rules.board import Board
from game.rules.puzzle import Puzzle
from game.scenes.common import creature_art
from game.ui import theme
from game.ui.board.view import BoardView
from game.ui.creatures.animated import AnimatedCreature

_BUILD_SECONDS = 2.6
_LONGEST_PAUSE = 0.2


def build_itself(view: BoardView, creature: Creature, *, laid: int = 0) -> Script:
    """The first `laid` tiles are there at once."""
    tiles = Puzzle(creature.picture).solution
    view.alive, view.board = [], Board(tiles[:laid])
    view.veil(False)
    view.camera.angle = creature.picture.angle
    view.frame(creature.picture.board, at_once=True)
    for count in range(laid + 1, len(tiles) + 1):
        view.show(Board(tiles[:count]))
        yield min(_LONGEST_PAUSE, _BUILD_SECONDS / len(tiles))
    yield 0.4
    alive = AnimatedCreature(
        view.ui, creature_art.dressed(creature.key), halo=theme.PAPER, restless=False
    )
    view.alive = [alive.awaken()]
    yield 0.5
    view.veil(True)


def take_apart(view: BoardView) -> Script:
    view.alive = []
    view.veil(False)
    while view.board:
        yield 0.06
        view.show(Board(view.board.tiles[:-4]))
    yield 0.3
