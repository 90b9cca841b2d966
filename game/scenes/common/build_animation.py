"""Animations that lay a creature tile by tile and wake it, and take it apart again."""

from __future__ import annotations

from dataclasses import replace

from game.content.creatures import Creature
from game.engine.scripts import Script
from game.rules.board import Board
from game.rules.puzzle import Puzzle
from game.scenes.common import creature_art
from game.ui.board.state import Awake, BoardState, centres
from game.ui.board.view import BoardView

_BUILD_SECONDS = 2.6
_MAX_SECONDS_PER_TILE = 0.2


def build_creature(view: BoardView, creature: Creature, *, laid: int = 0) -> Script:
    """The first `laid` tiles are there at once."""
    tiles = Puzzle(creature.picture).solution
    picture = creature.picture
    state = BoardState(
        board=Board(tiles[:laid]), framed=centres(picture.board), angle=picture.angle
    )
    view.show(state, at_once=True)
    for count in range(laid + 1, len(tiles) + 1):
        view.show(replace(state, board=Board(tiles[:count])))
        yield min(_MAX_SECONDS_PER_TILE, _BUILD_SECONDS / len(tiles))
    yield 0.4
    awake = Awake(creature_art.dressed(creature.key), restless=False)
    view.show(replace(view.state, awake=[awake]))
    yield 0.5
    view.show(replace(view.state, faded=True))


def take_apart(view: BoardView) -> Script:
    view.show(replace(view.state, awake=(), faded=False))
    while view.board:
        yield 0.06
        view.show(replace(view.state, board=Board(view.board.tiles[:-4])))
    yield 0.3
