"""The six first turns, and what is known of them."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from game.rules.duel import MIDDLE, Move
from game.rules.grid import Cell, Colour, Tile, Turn
from game.rules.symmetry import SYMMETRIES


class Opening(NamedTuple):
    """A first turn of yellow's. `loses_in` is how many turns blue needs to win, where known."""

    move: Move
    loses_in: int | None = None

    def forms(self, mover: Colour) -> list[Move]:
        """The same opening for either colour, turned and mirrored round the middle."""
        swapped = mover is Colour.BLUE
        return [each.tiles(self.move) for each in SYMMETRIES if each.swapped == swapped]


def _pair(left: Turn, right: Turn) -> Move:
    return Tile(MIDDLE, left), Tile(Cell(1, 0), right)


OPENINGS = (
    Opening(_pair(Turn.AT_4, Turn.AT_8)),
    Opening(_pair(Turn.AT_4, Turn.AT_4)),
    Opening(_pair(Turn.AT_12, Turn.AT_8)),
    Opening(_pair(Turn.AT_12, Turn.AT_4), loses_in=4),
    Opening(_pair(Turn.AT_12, Turn.AT_12), loses_in=3),
    Opening(_pair(Turn.AT_8, Turn.AT_4), loses_in=3),
)


def sound_opening(mover: Colour, random: Random) -> Move:
    """Any first turn that is not known to lose."""
    opening = random.choice([each for each in OPENINGS if each.loses_in is None])
    return random.choice(opening.forms(mover))
