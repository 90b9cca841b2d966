"""The tiles of the rainbow games, from a text file that an owner of the box can correct.

Each `shape:` line opens a set. Its `start:`, `matches:` and `tiles:` lines follow.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from game.paths import ASSETS
from game.rules.board import MOST_TILES
from game.rules.rainbow import HAND, MOST_PLAYERS, RAINBOW, Hex, Square, TileSet
from game.storage.records.notation import Headers, RecordError, quote
from game.storage.records.rainbow import SHAPES, read_faces, read_shape, read_start
from game.storage.records.text import MOST_BYTES, read_lines, tidy

TILE_SETS = ASSETS / "rainbow-tiles.txt"

_KEYS = {Hex.name: ("shape", "start", "tiles"), Square.name: ("shape", "start", "matches", "tiles")}
_FEWEST_PLAIN = HAND * MOST_PLAYERS
_MOST_TILES = MOST_TILES - 1  # The start tile takes a place on the board too.

# A line's number, key and value.
_Line = tuple[int, str, str]


class TileSetError(Exception):
    """A tile file that cannot be used. The text names the file, the line and the cause."""


def load_tile_sets(path: Path = TILE_SETS) -> dict[str, TileSet]:
    """The set of each shape, by its name: `hex` and `square`. Raises `TileSetError`.

    >>> len(load_tile_sets()["square"].tiles)
    39
    """
    try:
        with path.open("rb") as file:
            return _read_sets(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise TileSetError(f"{path}: the file cannot be read: {error.strerror}") from None
    except RecordError as error:
        where = f"{path}, line {error.line}" if error.line else path
        raise TileSetError(f"{where}: {error.message}") from None


def _read_sets(data: bytes) -> dict[str, TileSet]:
    sections: list[list[_Line]] = []
    for line in _lines(data):
        number, key, _ = line
        if key == "shape":
            sections.append([])
        elif not sections:
            raise RecordError(f"a 'shape:' line must come before {quote(key)}", number)
        sections[-1].append(line)
    sets: dict[str, TileSet] = {}
    for section in sections:
        name = _header(section[0]).choice("shape", SHAPES)
        if name in sets:
            raise RecordError(f"there is already a set of {name} tiles", section[0][0])
        sets[name] = _read_set(name, section)
    if missing := [name for name in SHAPES if name not in sets]:
        raise RecordError(f"the set that starts with 'shape: {missing[0]}' is missing")
    return sets


def _lines(data: bytes) -> Iterator[_Line]:
    content = (tidy(typed.partition("#")[0]) for typed in read_lines(data))
    numbered = ((number, text) for number, text in enumerate(content, 1) if text)
    for index, (number, text) in enumerate(numbered):
        key, colon, value = text.partition(":")
        if colon:
            yield number, key, value.replace(",", " ").strip()
        elif index > 0:  # As in a record, the first line may be a title.
            raise RecordError(f"{quote(text)} needs a key before it, such as 'tiles:'", number)


def _read_set(name: str, section: Sequence[_Line]) -> TileSet:
    first, settings = section[0][0], Headers()
    for number, key, value in section:
        if key not in _KEYS[name]:
            known = ", ".join(_KEYS[name])
            raise RecordError(f"a {name} set has no {quote(key)}, only {known}", number)
        if key != "tiles" and key in settings.values:
            raise RecordError(f"'{key}' already has a value, on line {settings.lines[key]}", number)
        settings.values[key], settings.lines[key] = value, number
    if "start" not in settings.values:
        raise RecordError(f"the {name} set has no 'start:' line", first)
    shape = read_shape(name, settings)
    rows = [_header(line) for line in section if line[1] == "tiles"]
    tiles = tuple(face for row in rows for face in read_faces(shape, row, "tiles"))
    plain = sum(RAINBOW not in face for face in tiles)
    if plain < _FEWEST_PLAIN:
        message = f"the {name} set needs {_FEWEST_PLAIN} tiles without a rainbow, and has {plain}"
        raise RecordError(message, first)
    if len(tiles) > _MOST_TILES:
        message = f"the {name} set is past the limit: it holds at most {_MOST_TILES} tiles"
        raise RecordError(message, first)
    return TileSet(shape, read_start(shape, settings), tiles)


def _header(line: _Line) -> Headers:
    number, key, value = line
    return Headers({key: value}, {key: number})
