"""Who last sat at each mode's table, so that nobody types their name twice."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from game.storage.files.save_store import SaveStore
from game.storage.matches import LONGEST_NAME, Seat


def last_seats(saves: SaveStore, game: str) -> list[Seat]:
    return saves.read_json(f"seats/{game}", lambda data: list(map(_seat, data["seats"]))) or []


def keep_seats(saves: SaveStore, game: str, seats: Iterable[Seat]) -> None:
    kept = [{"name": s.name, "face": s.face, "level": s.level, "coach": s.coach} for s in seats]
    saves.write_json(f"seats/{game}", {"seats": kept})


def _seat(data: dict[str, Any]) -> Seat:
    name, face, level, coach = data["name"], data["face"], data["level"], data["coach"]
    if [*map(type, (name, face, level, coach))] != [str, str, int, bool] or level < 0:
        raise TypeError("this is not a seat")
    return Seat(name[:LONGEST_NAME], face, level, coach)
