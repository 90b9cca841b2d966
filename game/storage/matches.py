"""A game with the people who play it. In a record they are headers, such as `player-1: Ada`."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from game.rules.history import History, S
from game.storage.files.save_store import SaveStore
from game.storage.records import Record, check_room

M = TypeVar("M")

LONGEST_NAME = 14
_SEAT_KEYS = ("player", "face", "computer", "coach", "wins", "member")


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
    """A `serious` match has no coach, hints or undo. `notes` are the headers that are not ours."""

    game: str
    history: History[S, M]
    seats: tuple[Seat, ...]
    serious: bool = False
    notes: dict[str, str] = field(default_factory=dict)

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
            return Seat(name, face, level, coach == "yes", won, member=known)

        seats = tuple(map(seat, range(players)))
        return Match(record.game, record.history, seats, notes.pop("serious", "") == "yes", notes)

    def record(self) -> Record:
        notes = {**self.notes, "serious": "yes"} if self.serious else dict(self.notes)
        for number, seat in enumerate(self.seats, 1):
            values = seat.name, seat.face, seat.strength, "yes" * seat.coach, seat.wins, seat.member
            pairs = zip(_SEAT_KEYS, values, strict=True)
            notes |= {f"{key}-{number}": str(value) for key, value in pairs if value}
        return Record(self.game, self.history, notes)

    def check(self, move: M) -> None:
        """Raises `IllegalMove` if the rules refuse a move, or the record has no room for it."""
        check_room(replace(self.record(), history=self.history.after(move)))


def saved_name(game: str) -> str:
    """The name under which a mode's unfinished game is saved."""
    return f"games/{game}"


class ContinueSlot:
    """Saves one match as the game that Continue opens. Each mode has one such slot."""

    def __init__(self, saves: SaveStore, match: Match[Any, Any]) -> None:
        self._saves = saves
        self._name = saved_name(match.game)
        waiting = saves.read_record(self._name)
        self._holds_this_match = waiting is not None and _state_and_moves(
            waiting.history
        ) == _state_and_moves(match.history)

    def keep(self, match: Match[Any, Any], *, insist: bool = False) -> None:
        """If the slot holds another game, that stays. With `insist` it goes to the trash."""
        if match.history.state.outcome:
            self.vacate()
            return
        if not self._holds_this_match and self._saves.has_record(self._name):
            if not insist:
                return
            self._saves.discard(self._name)
        self._holds_this_match = True
        self._saves.write_record(self._name, match.record())

    def vacate(self) -> None:
        """Delete the saved game, if it is this match."""
        if self._holds_this_match:
            self._holds_this_match = False
            self._saves.remove(self._name)


def _state_and_moves(history: History[Any, Any]) -> tuple[object, ...]:
    return history.state, *history.moves[: history.cursor]
