"""A creature while it is being made: yellow corners as they will be seen, upright."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from game.invention.heads import Head
from game.rules.grid import ROOT3, Cell, Colour, Corner, Point


class Spot(NamedTuple):
    """A corner by its row, and by half steps along that row. Mirroring negates `x`."""

    x: int
    row: int

    def step(self, heading: int) -> Spot:
        """The next corner towards a heading, in sixths clockwise from the right."""
        dx, down = _STEPS[heading % 6]
        return Spot(self.x + dx, self.row + down)

    @property
    def around(self) -> list[Spot]:
        return [Spot(self.x + dx, self.row + down) for dx, down in _STEPS]

    @property
    def mirrored(self) -> Spot:
        return Spot(-self.x, self.row)

    @property
    def point(self) -> Point:
        return self.x * ROOT3 / 2, self.row * 1.5


_STEPS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))


class Role(Enum):
    LEG = auto()
    ARM = auto()
    EAR = auto()
    TAIL = auto()
    NECK = auto()


@dataclass
class Limb:
    """A line of corners from its root in the trunk to its tip. A paired one has a mirror twin."""

    role: Role
    path: list[Spot]
    heading: int
    paired: bool = False
    finished: bool = False


def block(rows: Sequence[int], top: Spot) -> list[Spot]:
    """Rows of so many corners, each centred under `top`."""
    return [
        Spot(top.x + x, top.row + down)
        for down, width in enumerate(rows)
        for x in range(1 - width, width, 2)
    ]


@dataclass
class Sketch:
    """A head whose top row is centred on `head_top`, a trunk centred on x = 0, and limbs."""

    head: Head
    head_top: Spot
    symmetric: bool
    spots: set[Spot] = field(default_factory=set)
    cells: set[Cell] = field(default_factory=set)
    limbs: list[Limb] = field(default_factory=list)

    @property
    def head_spots(self) -> list[Spot]:
        return block(self.head.rows, self.head_top)

    def corner(self, spot: Spot) -> Corner:
        x, row = (-spot.x, -spot.row) if self.head.angle else spot
        return Corner((x - row) // 2, row, Colour.YELLOW)

    def on_board(self, point: Point) -> Point:
        x, y = (-point[0], -point[1]) if self.head.angle else point
        return x, y - 1

    def add(self, spots: Iterable[Spot], *, paired: bool = False) -> None:
        for spot in spots:
            for twin in (spot, spot.mirrored) if paired else (spot,):
                self.spots.add(twin)
                self.cells.update(self.corner(twin).cells)

    def touched(self, spot: Spot) -> list[Spot]:
        """The corners that a new one here would be joined to."""
        return [other for other in spot.around if other in self.spots]

    def is_free(self, spot: Spot, *beside: Spot) -> bool:
        """Whether a new corner here would be joined to just those beside it."""
        return spot not in self.spots and self.spots.intersection(spot.around) == set(beside)

    def makes_ring(self, spot: Spot, one: Spot, other: Spot) -> bool:
        """Whether a new corner here would close a ring round an eye with two that are joined."""
        # Three corners of one cell cannot all be joined.
        cells = [set(self.corner(each).cells) for each in (spot, one, other)]
        return self.is_free(spot, one, other) and not set.intersection(*cells)
