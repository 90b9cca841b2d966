"""The six first turns, and what is known of them."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from game.rules.duel import MIDDLE, Move
from game.rules.grid import Cell, Colour, Tile, Turn
from game.rules.symmetry import SYMMETRIES, Symmetry


class Opening(NamedTuple):
    """A first turn of yellow's. Where `loses_in` is given, blue wins within so many turns."""

    move: Move
    loses_in: int | None = None

    def forms(self, mover: Colour) -> list[Move]:
        """The opening for either colour: turned, mirrored, and with either tile in the middle."""
        swapped = mover is Colour.BLUE
        placings = self.move, Symmetry(shift=(-1, 0)).tiles(self.move)
        return [s.tiles(move) for s in SYMMETRIES if s.swapped == swapped for move in placings]


def _pair(left: Turn, right: Turn) -> Move:
    return Tile(MIDDLE, left), Tile(Cell(1, 0), right)


OPENINGS = (
    Opening(_pair(Turn.AT_12, Turn.AT_8)),
    Opening(_pair(Turn.AT_4, Turn.AT_4), loses_in=5),
    Opening(_pair(Turn.AT_4, Turn.AT_8), loses_in=5),
    Opening(_pair(Turn.AT_12, Turn.AT_4), loses_in=4),
    Opening(_pair(Turn.AT_12, Turn.AT_12), loses_in=3),
    Opening(_pair(Turn.AT_8, Turn.AT_4), loses_in=3),
)


def opening_of(move: Move, mover: Colour) -> Opening:
    """Which of the six a first turn of two tiles is, wherever it lies."""
    q, r = move[0].cell
    centred = {Tile(Cell(cell.q - q, cell.r - r), turn) for cell, turn in move}
    return next(each for each in OPENINGS if centred in map(set, each.forms(mover)))


def sound_opening(mover: Colour, random: Random) -> Move:
    """Any form of a first turn that is not known to lose."""
    opening = random.choice([each for each in OPENINGS if each.loses_in is None])
    return random.choice(opening.forms(mover))
