"""The creatures that come with the game. Each is a picture record and a costume of one name."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from game.languages import FALLBACK, languages
from game.paths import ASSETS
from game.rules.picture import Picture
from game.storage.records import RecordError, read_record
from game.storage.records.notation import Headers

PICTURES = ASSETS / "creatures"
COSTUMES = ASSETS / "sprites" / "costumes"
_CALLS = ASSETS / "sounds" / "creatures"
_CHIRP_COUNT = 6
_MOST_STARS = 3
HABITATS = "meadow", "forest", "pond", "sea", "desert", "mountain", "castle"


@dataclass(frozen=True)
class Creature:
    """A puzzle. Its costume is SVG text, and a warm-up has no stars."""

    key: str
    stars: int
    picture: Picture
    costume: str
    names: Mapping[str, str] = field(hash=False)  # by language
    home: tuple[int, int] | None  # its place on the map, if the record gives one
    habitat: str  # the place in which its puzzle lies
    swims: bool
    call: str  # the name of its sound

    def name(self, language: str) -> str:
        return self.names.get(language, self.names[FALLBACK])

    @property
    def speech_key(self) -> str:
        """What `Ui.speak` takes to say its name. It stays silent if there is no clip."""
        return f"say.creature.{self.key}"


@cache
def creatures() -> tuple[Creature, ...]:
    """All creatures from easy to hard: by stars, and then by the number of tiles."""
    found = map(load_creature, PICTURES.glob("*.palago"))
    return tuple(sorted(found, key=lambda c: (c.stars, len(c.picture.board), c.key)))


def creature(key: str) -> Creature:
    """The creature whose files are named `key`, such as `baby-dragon`."""
    for candidate in creatures():
        if candidate.key == key:
            return candidate
    raise KeyError(f"there is no creature called {key!r}")


def chirp(name: str) -> str:
    """The sound of a creature that has no call of its own."""
    return f"chirp-{zlib.crc32(name.encode(errors='replace')) % _CHIRP_COUNT + 1}"


def load_creature(path: Path) -> Creature:
    """Raises `ValueError`, which names the file and the cause."""
    try:
        return _read(path)
    except (RecordError, OSError) as error:
        raise ValueError(f"the creature {path.name} cannot be loaded: {error}") from error


def _read(path: Path) -> Creature:
    key, record = path.stem, read_record(path.read_text(encoding="utf-8"))
    picture, notes, headers = record.history.state, record.notes, Headers(record.notes)
    if not isinstance(picture, Picture):
        raise RecordError("it is not a picture record")
    english = notes.get("name") or key.replace("-", " ")
    names = {code: name for code in languages() if (name := notes.get(f"name-{code}"))}
    return Creature(
        key=key,
        stars=headers.number("stars", 0, _MOST_STARS, default=0),
        picture=picture,
        costume=(COSTUMES / f"{key}.svg").read_text(encoding="utf-8"),
        names={FALLBACK: english[0].upper() + english[1:], **names},
        home=_read_home(notes["home"]) if "home" in notes else None,
        habitat=headers.choice("habitat", HABITATS, default="meadow"),
        swims=headers.choice("swims", ("yes", "no"), default="no") == "yes",
        call=f"creatures/{key}" if (_CALLS / f"{key}.ogg").is_file() else chirp(key),
    )


def _read_home(text: str) -> tuple[int, int]:
    try:
        x, y = map(int, text.split())
    except ValueError:
        raise RecordError(f"'home' must be two numbers, such as 52 346, not {text!r}") from None
    return x, y
