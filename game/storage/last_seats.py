"""The seats and options of each set-up's last game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta, Struct, field

from game.storage.files.save_store import SaveStore
from game.storage.matches import LONGEST_NAME, Seat


class _StoredSeat(Struct):
    name: str
    face: str
    level: Annotated[int, Meta(ge=0)]
    coach: bool
    member: int | None = None


class _SeatsFile(Struct):
    seats: list[_StoredSeat]
    options: dict[str, str] = field(default_factory=dict)


def last_seats(saves: SaveStore, game: str) -> list[Seat]:
    return [
        Seat(s.name[:LONGEST_NAME], s.face, s.level, s.coach, member=s.member)
        for s in _read(saves, game).seats
    ]


def last_options(saves: SaveStore, game: str) -> dict[str, str]:
    return _read(saves, game).options


def keep_seats(
    saves: SaveStore, game: str, seats: Iterable[Seat], options: Mapping[str, str] | None = None
) -> None:
    stored = [_StoredSeat(s.name, s.face, s.strength, s.coach, s.member) for s in seats]
    saves.write_json(f"seats/{game}", _SeatsFile(stored, dict(options or {})))


def _read(saves: SaveStore, game: str) -> _SeatsFile:
    return saves.read_json(f"seats/{game}", _SeatsFile) or _SeatsFile([])
