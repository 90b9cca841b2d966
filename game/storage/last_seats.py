"""The seats of each mode's last match, so that nobody types their name twice."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from game.storage.files.save_store import SaveStore
from game.storage.matches import LONGEST_NAME, Seat


class _StoredSeat(Struct):
    name: str
    face: str
    level: Annotated[int, Meta(ge=0)]
    coach: bool


class _SeatsFile(Struct):
    seats: list[_StoredSeat]


def last_seats(saves: SaveStore, game: str) -> list[Seat]:
    stored = saves.read_json(f"seats/{game}", _SeatsFile) or _SeatsFile([])
    return [Seat(s.name[:LONGEST_NAME], s.face, s.level, s.coach) for s in stored.seats]


def keep_seats(saves: SaveStore, game: str, seats: Iterable[Seat]) -> None:
    stored = [_StoredSeat(s.name, s.face, s.strength, s.coach) for s in seats]
    saves.write_json(f"seats/{game}", _SeatsFile(stored))
