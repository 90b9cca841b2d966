"""Cells, corners and tiles.

Every corner of the table has a fixed colour: the top of a cell is yellow and its bottom is blue.
Lengths are in units of one tile edge, and y runs downwards.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Set
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]

ROOT3 = math.sqrt(3)
# Clockwise, from the neighbour on the right.
DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


class Colour(IntEnum):
    YELLOW = 0
    BLUE = 1

    @property
    def other(self) -> Colour:
        return Colour.YELLOW if self else Colour.BLUE

    @property
    def word(self) -> str:
        return self.name.lower()


class Turn(IntEnum):
    """Where a tile's yellow tip points, on a clock face."""

    AT_12 = 0
    AT_4 = 1
    AT_8 = 2

    @property
    def hour(self) -> int:
        return (12, 4, 8)[self]

    def next(self, steps: int = 1) -> Turn:
        """The turn `steps` times 120° further clockwise.

        >>> Turn.AT_8.next().hour
        12
        """
        return Turn((self + steps) % 3)


class Cell(NamedTuple):
    """A place for a tile, in axial coordinates."""

    q: int
    r: int

    def __str__(self) -> str:
        return f"{self.q},{self.r}"

    @staticmethod
    def at(point: Point) -> Cell:
        """The cell that contains a point.

        >>> Cell.at(Cell(2, -3).centre)
        Cell(q=2, r=-3)
        """
        r = point[1] / 1.5
        q = point[0] / ROOT3 - r / 2
        around = (Cell(math.floor(q) + dq, math.floor(r) + dr) for dq in (0, 1) for dr in (0, 1))
        return min(around, key=lambda cell: math.dist(cell.centre, point))

    @property
    def centre(self) -> Point:
        return ROOT3 * (self.q + self.r / 2), 1.5 * self.r

    @property
    def neighbours(self) -> list[Cell]:
        q, r = self
        return [Cell(q + dq, r + dr) for dq, dr in DIRECTIONS]

    def touches(self, other: Cell) -> bool:
        return (other.q - self.q, other.r - self.r) in DIRECTIONS

    def corners(self, colour: Colour) -> tuple[Corner, Corner, Corner]:
        """The three corners of a colour, clockwise. A `Turn` is the index of its tile's tip."""
        return _corners_of(self, colour)


class Corner(NamedTuple):
    """The top of cell `q,r` if yellow, its bottom if blue."""

    q: int
    r: int
    colour: Colour

    @property
    def point(self) -> Point:
        return ROOT3 * (self.q + self.r / 2), 1.5 * self.r + (1 if self.colour else -1)

    @property
    def cells(self) -> tuple[Cell, Cell, Cell]:
        """The three cells that meet here. A tile has its tip here if its `Turn` is its index."""
        return _cells_at(self)


# Following a region asks for these two over and over.
@lru_cache(maxsize=512, typed=True)
def _corners_of(cell: Cell, colour: Colour) -> tuple[Corner, Corner, Corner]:
    q, r = cell
    step = -1 if colour else 1
    return Corner(q, r, colour), Corner(q, r + step, colour), Corner(q - step, r + step, colour)


@lru_cache(maxsize=512)
def _cells_at(corner: Corner) -> tuple[Cell, Cell, Cell]:
    q, r, colour = corner
    step = -1 if colour else 1
    return Cell(q, r), Cell(q, r - step), Cell(q + step, r - step)


class Tile(NamedTuple):
    """A tile on a cell.

    >>> print(Tile(Cell(1, -2), Turn.AT_4))
    1,-2@4
    """

    cell: Cell
    turn: Turn

    def __str__(self) -> str:
        return f"{self.cell}@{self.turn.hour}"

    def tip(self, colour: Colour) -> Corner:
        return self.cell.corners(colour)[self.turn]

    def straight(self, colour: Colour) -> tuple[Corner, Corner]:
        corners = self.cell.corners(colour)
        return corners[self.turn - 2], corners[self.turn - 1]


def groups(cells: Iterable[Cell]) -> Iterator[Set[Cell]]:
    """Split cells into groups that hang together."""
    left = set(cells)
    for first in sorted(left):
        if first in left:
            left.remove(first)
            group = [first]
            for cell in group:
                found = left.intersection(cell.neighbours)
                left -= found
                group += found
            yield frozenset(group)


def connected(cells: Iterable[Cell]) -> bool:
    """Whether the cells form at most one group."""
    return len(list(groups(cells))) <= 1
