"""A game with the people who play it. In a record they are headers, such as `player-1: Ada`."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from game.rules.history import History, S
from game.storage.records import Record, check_room

M = TypeVar("M")

LONGEST_NAME = 14
# The strength of the duel's opponent that follows a player's rating. It comes after the levels.
JUST_RIGHT = 6
_JUST_RIGHT_WORD = "just-right"
_LONGEST_CLOCK_SECONDS = 99 * 60
_SEAT_KEYS = ("player", "face", "computer", "coach", "wins", "member")
_FLAGS = ("serious", "assisted", "counted")


@dataclass(frozen=True)
class Seat:
    """`strength` is a computer's, from 1. An empty name or face means the seat's usual one."""

    name: str = ""
    face: str = ""
    strength: int = 0
    coach: bool = False
    wins: int = 0
    pad: int | None = None  # the gamepad that has claimed it, which is not saved
    member: int | None = None  # the number of the family's player, or None for a guest

    @property
    def by_computer(self) -> bool:
        return self.strength > 0


@dataclass
class Match(Generic[S, M]):
    """A `serious` match has no coach, hints or undo. `notes` are the headers that are not ours.

    It is `assisted` once a hint or undo was used, and `counted` once it has reached an end.
    """

    game: str
    history: History[S, M]
    seats: tuple[Seat, ...]
    serious: bool = False
    notes: dict[str, str] = field(default_factory=dict)
    assisted: bool = False
    counted: bool = False
    clock_seconds: int = 0  # each person's time for a whole serious duel, or 0 for no clock
    seconds_used: dict[int, float] = field(default_factory=dict)  # by seat

    @staticmethod
    def from_record(record: Record, players: int, strengths: int) -> Match[S, M]:
        """Headers that make no sense count as missing, since anyone may have typed them."""
        notes = dict(record.notes)

        def number(text: str, most: int) -> int:
            return min(int(text), most) if text.isdecimal() and len(text) < 7 else 0

        def seat(index: int) -> Seat:
            name, face, strength, coach, wins, member = (
                notes.pop(f"{k}-{index + 1}", "") for k in _SEAT_KEYS
            )
            known = int(member) if re.fullmatch(r"-?[0-9]{1,12}", member) else None
            level, won = number(strength, strengths), number(wins, 999)
            if strength == _JUST_RIGHT_WORD and record.game == "duel":
                level = JUST_RIGHT
            return Seat(name, face, level, coach == "yes", won, member=known)

        seats = tuple(map(seat, range(players)))
        serious, assisted, counted = (notes.pop(flag, "") == "yes" for flag in _FLAGS)
        counted |= record.history.state.outcome is not None
        match = Match(record.game, record.history, seats, serious, notes, assisted, counted)
        if serious:
            match.clock_seconds = number(notes.pop("clock-seconds", ""), _LONGEST_CLOCK_SECONDS)
            for index in range(players):
                if used := number(notes.pop(f"seconds-used-{index + 1}", ""), match.clock_seconds):
                    match.seconds_used[index] = used
        return match

    def seconds_left(self, index: int) -> float | None:
        """None if the seat has no clock, as a computer never has."""
        if not (self.serious and self.clock_seconds) or self.seats[index].by_computer:
            return None
        return max(0, self.clock_seconds - self.seconds_used.get(index, 0))

    def afresh(self, start: S) -> Match[S, M]:
        """Another game with the same seats and options."""
        return replace(self, history=History(start), assisted=False, counted=False, seconds_used={})

    def record(self) -> Record:
        """That a game is counted goes without saying while it is over."""
        flags = self.serious, self.assisted, self.counted and not self.history.state.outcome
        notes = self.notes | {flag: "yes" for flag, on in zip(_FLAGS, flags, strict=True) if on}
        if self.serious and self.clock_seconds:
            notes["clock-seconds"] = str(self.clock_seconds)
            notes |= {f"seconds-used-{i + 1}": f"{s:.0f}" for i, s in self.seconds_used.items()}
        for number, seat in enumerate(self.seats, 1):
            strength = _JUST_RIGHT_WORD if seat.strength == JUST_RIGHT else seat.strength
            values = seat.name, seat.face, strength, "yes" * seat.coach, seat.wins, seat.member
            pairs = zip(_SEAT_KEYS, values, strict=True)
            notes |= {f"{key}-{number}": str(value) for key, value in pairs if value}
        return Record(self.game, self.history, notes)

    def check(self, move: M) -> None:
        """Raises `IllegalMove` if the rules refuse a move, or the record has no room for it."""
        check_room(replace(self.record(), history=self.history.after(move)))
