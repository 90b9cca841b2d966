"""The form of every stored JSON file, `{"version": 1, "data": {...}}`, and its migrations.

>>> decode("scores.json", encode("scores.json", {48: [30, 12]}), dict[int, list[int]])
{48: [30, 12]}
"""

from __future__ import annotations

import json
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Annotated, Any, TypeVar

import msgspec

T = TypeVar("T")

Migration = Callable[[dict[str, Any]], dict[str, Any]]

# By file pattern, such as "profiles/*/child.json". The first function turns the data of version 1
# into that of version 2, and so on. A file that is not listed is at version 1.
MIGRATIONS: dict[str, tuple[Migration, ...]] = {
    # Version 2 only adds keys. Its number keeps release 1.0 from rewriting a file without them.
    "profiles/*/child.json": (dict,),
    "puzzles.json": (dict,),
    "seats/*.json": (dict,),
}


class NewerVersion(ValueError):
    """A file that a later release of the game has written."""


class _Envelope(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)]
    data: Any = None


def encode(file: str, value: object) -> bytes:
    envelope = _Envelope(len(_migrations(file)) + 1, value)
    return f"{json.dumps(msgspec.to_builtins(envelope), indent=1)}\n".encode()


def decode(file: str, content: bytes, kind: type[T]) -> T:
    """Migrate the data and check it against `kind`. Raises `ValueError` with the cause."""
    # Unlike msgspec's parser, `json` takes the byte-order mark that an editor may add.
    envelope, migrations = msgspec.convert(json.loads(content), _Envelope), _migrations(file)
    if envelope.version > len(migrations) + 1:
        raise NewerVersion("it is from a newer version of the game")
    data = msgspec.convert(envelope.data, dict[str, Any])
    for migrate in migrations[envelope.version - 1 :]:
        data = migrate(data)
    return msgspec.convert(data, kind, str_keys=True)


def _migrations(file: str) -> tuple[Migration, ...]:
    return next((steps for pattern, steps in MIGRATIONS.items() if fnmatchcase(file, pattern)), ())
