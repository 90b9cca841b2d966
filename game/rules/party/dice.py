"""The dice, and the moves that they make."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from game.rules.game import Chance

NUMBERS = range(2, 6)


class Face(Enum):
    """A side of a die. Its value is its spelling in a record."""

    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    REMOVE = "remove"
    ROTATE = "rotate"

    @property
    def number(self) -> int:
        """How many tiles it lays: none for remove and rotate."""
        return int(self.value) if self.value.isdigit() else 0


@dataclass(frozen=True)
class Roll(Chance):
    """Both dice of a turn."""

    first: Face
    second: Face

    @property
    def faces(self) -> tuple[Face, Face]:
        return self.first, self.second

    @property
    def doubles(self) -> bool:
        return self.first is self.second


@dataclass(frozen=True)
class Opening(Chance):
    """A won opening roll: this seat starts, with this many tiles."""

    seat: int
    number: int

    @property
    def faces(self) -> tuple[Face]:
        return (Face(str(self.number)),)

    @property
    def doubles(self) -> bool:
        return False


def decide_opening(faces: Mapping[int, Face], tiles_left: int) -> Opening | tuple[int, ...]:
    """The won opening, or else the seats that roll again, given the face that each seat rolled.

    A number that the bag cannot supply counts as no number.

    >>> decide_opening({0: Face.TWO, 1: Face.FIVE, 2: Face.ROTATE}, 48)
    Opening(seat=1, number=5)
    >>> decide_opening({0: Face.FOUR, 1: Face.REMOVE, 2: Face.FOUR}, 48)
    (0, 2)
    """
    numbers = {seat: f.number if f.number <= tiles_left else 0 for seat, f in faces.items()}
    highest = max(numbers.values())
    seats = tuple(seat for seat, number in numbers.items() if number == highest)
    return Opening(seats[0], highest) if highest and len(seats) == 1 else seats
