"""What all games have in common: a state, moves that lead to the next one, and an outcome."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar

Move_contra = TypeVar("Move_contra", contravariant=True)
_Self = TypeVar("_Self")


class IllegalMove(Exception):
    """A move that the rules refuse.

    `reason` is a stable key, by which a screen finds its words. `places` are the cells or squares
    at fault. The exception's text gives the cause in plain English.
    """

    def __init__(self, reason: str, message: str, places: Iterable[tuple[int, int]] = ()) -> None:
        super().__init__(message)
        self.reason = reason
        self.places = tuple(places)


class Chance:
    """The base of moves that luck makes, such as a roll. Undo stops at one."""


@dataclass(frozen=True)
class Outcome:
    """How a game ended: the seats that won, none in a draw, and a stable key for why."""

    winners: tuple[int, ...]
    reason: str

    @staticmethod
    def by_score(scores: tuple[int, ...]) -> Outcome:
        """The highest score wins, and ties share the win.

        >>> Outcome.by_score((7, 3, 7)).winners
        (0, 2)
        """
        return Outcome(tuple(s for s, score in enumerate(scores) if score == max(scores)), "score")


class State(Protocol[Move_contra]):
    """An unchanging position in a game. Seats count from 0."""

    @property
    def seat(self) -> int:
        """Whose turn it is."""

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, if it has."""

    def play(self: _Self, move: Move_contra) -> _Self:
        """The state after a move. Raises `IllegalMove`."""
