"""A game with the people who play it. In a record they are headers, such as `player-1: Ada`."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from game.rules.history import History, S
from game.storage.records import Record

M = TypeVar("M")

LONGEST_NAME = 14
_SEAT_KEYS = ("player", "face", "computer", "coach", "wins")


@dataclass(frozen=True)
class Seat:
    """`level` is 0 for a person. An empty name or face stands for the usual one of the seat."""

    name: str = ""
    face: str = ""
    level: int = 0
    coach: bool = False
    wins: int = 0
    pad: int | None = None  # the gamepad that has claimed it, which is not saved


@dataclass
class Match(Generic[S, M]):
    """A `serious` match has no coach, hints or undo. `notes` are the headers that are not ours."""

    game: str
    history: History[S, M]
    seats: tuple[Seat, ...]
    serious: bool = False
    notes: dict[str, str] = field(default_factory=dict)

    @staticmethod
    def from_record(record: Record, players: int, levels: int) -> Match[S, M]:
        """Headers that make no sense count as missing, since anyone may have typed them."""
        notes = dict(record.notes)

        def number(text: str, most: int) -> int:
            return min(int(text), most) if text.isdecimal() and len(text) < 7 else 0

        def seat(index: int) -> Seat:
            name, face, level, coach, wins = (notes.pop(f"{k}-{index + 1}", "") for k in _SEAT_KEYS)
            return Seat(name, face, number(level, levels), coach == "yes", number(wins, 999))

        seats = tuple(map(seat, range(players)))
        return Match(record.game, record.history, seats, notes.pop("serious", "") == "yes", notes)

    def record(self) -> Record:
        notes = {**self.notes, "serious": "yes"} if self.serious else dict(self.notes)
        for number, seat in enumerate(self.seats, 1):
            values = seat.name, seat.face, seat.level, "yes" * seat.coach, seat.wins
            pairs = zip(_SEAT_KEYS, values, strict=True)
            notes |= {f"{key}-{number}": str(value) for key, value in pairs if value}
        return Record(self.game, self.history, notes)


def saved_name(game: str) -> str:
    """Where on the shelf the unfinished game of a mode is kept."""
    return f"games/{game}"
