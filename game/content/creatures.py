"""The creatures that come with the game: their tiles, stars and costumes."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.paths import ASSETS
from game.rules.picture import Picture
from game.storage.records import read_record

PICTURES = ASSETS / "creatures"
COSTUMES = ASSETS / "sprites" / "costumes"


@dataclass(frozen=True)
class Creature:
    """A puzzle. Its costume is SVG text, and a warm-up has no stars."""

    key: str
    stars: int
    picture: Picture
    costume: str


@cache
def creatures() -> tuple[Creature, ...]:
    """All creatures from easy to hard: by stars, and then by the number of tiles."""
    found = map(_load, PICTURES.glob("*.palago"))
    return tuple(sorted(found, key=lambda c: (c.stars, len(c.picture.board), c.key)))


def creature(key: str) -> Creature:
    """The creature whose files are named `key`, such as `baby-dragon`."""
    for candidate in creatures():
        if candidate.key == key:
            return candidate
    raise KeyError(f"there is no creature called {key!r}")


def _load(path: Path) -> Creature:
    record = read_record(path.read_text(encoding="utf-8"))
    picture = record.history.state
    if not isinstance(picture, Picture):
        raise TypeError(f"{path.name} is not a picture record")
    costume = (COSTUMES / f"{path.stem}.svg").read_text(encoding="utf-8")
    return Creature(path.stem, int(record.notes["stars"]), picture, costume)
