"""The shipped creatures, dressed and ready to appear."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from game.content.creatures import creature, creatures
from game.rules.board import Board
from game.rules.figures import Figure
from game.ui import theme
from game.ui.board.state import Awake, BoardState
from game.ui.creatures import robots
from game.ui.creatures.costume import Costume, DressedCreature
from game.ui.creatures.outfits import plain


@cache
def dressed(key: str) -> DressedCreature:
    found = creature(key)
    return DressedCreature.of(found.picture, Costume.parse(found.costume), key)


@cache
def robot(key: str) -> DressedCreature:
    """The creature as a computer player."""
    return robots.robot(dressed(key))


def face(key: str) -> DressedCreature | None:
    """The creature for a face, or None for a plain face or one that is not known."""
    return dressed(key) if any(found.key == key for found in creatures()) else None


def with_awake(state: BoardState, figures: Iterable[Figure]) -> BoardState:
    """A board on which these figures wake up in their own colours, and the tiles fade."""
    awake = [Awake(with_a_face(figure, state.angle)) for figure in figures]
    return replace(state, awake=awake, faded=bool(awake))


def close_up(board: Board, figures: Sequence[Figure]) -> BoardState:
    """These figures awake on their own tiles alone, or without figures the whole board."""
    cells = {cell for figure in figures for cell in figure.cells} or board.keys()
    tiles = Board((cell, turn) for cell, turn in board.items() if cell in cells)
    return with_awake(BoardState.of(tiles), figures)


def with_a_face(figure: Figure, angle: float = 0) -> DressedCreature:
    return DressedCreature(
        (figure,), angle, plain(figure, angle, theme.TILE_COLOURS[figure.colour])
    )
