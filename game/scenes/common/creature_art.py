"""The shipped creatures, dressed and ready to appear."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from game.content.creatures import creature, creatures
from game.rules.figures import Figure
from game.ui import theme
from game.ui.board.state import Awake, BoardState
from game.ui.creatures.costume import Costume, DressedCreature
from game.ui.creatures.outfits import plain


@cache
def dressed(key: str) -> DressedCreature:
    found = creature(key)
    return DressedCreature.of(found.picture, Costume.parse(found.costume))


def face(key: str) -> DressedCreature | None:
    """The creature for a face, or None for a plain face or one that is not known."""
    return dressed(key) if any(found.key == key for found in creatures()) else None


def with_awake(state: BoardState, figures: Iterable[Figure]) -> BoardState:
    """A board on which these figures wake up in their own colours, and the tiles fade."""
    awake = [Awake(with_a_face(figure, state.angle)) for figure in figures]
    return replace(state, awake=awake, faded=bool(awake))


def with_a_face(figure: Figure, angle: float = 0) -> DressedCreature:
    return DressedCreature(
        (figure,), angle, plain(figure, angle, theme.TILE_COLOURS[figure.colour])
    )
