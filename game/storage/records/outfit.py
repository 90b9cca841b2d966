"""An outfit as headers of a picture record, so that a file carries its costume.

>>> notes = {"paint-1": "pink spots yellow 0,0 1,0", "sticker-1": "hat 0,-1.8 30 1.5 flipped"}
>>> outfit = read_outfit(notes)
>>> outfit.paints[0].dye.value, outfit.stickers[0].size
('pink', 1.5)
>>> write_outfit(outfit) == notes
True
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from enum import Enum
from typing import TypeVar

from game.rules.grid import Colour, Corner
from game.rules.outfit import (
    LARGEST,
    MOST_ANCHORS,
    MOST_PAINTS,
    MOST_STICKERS,
    SMALLEST,
    Dye,
    Kind,
    Outfit,
    Paint,
    Pattern,
    Sticker,
)
from game.storage.records.notation import FARTHEST, RecordError, quote, read_pair
from game.storage.records.text import tidy

_Value = TypeVar("_Value")
_Option = TypeVar("_Option", bound=Enum)

_KEY = re.compile(r"(paint|sticker)(-[0-9]+)?")
_NUMBER = re.compile(r"[-+]?([0-9]{1,9}(\.[0-9]{0,20})?|\.[0-9]{1,20})")
# In edges: beyond the farthest cell that a record can name.
_FARTHEST_POINT = 3 * FARTHEST


def read_outfit(notes: Mapping[str, str]) -> Outfit:
    """The outfit in a record's notes, which is empty if they hold none. Raises `RecordError`."""
    return Outfit(
        _read_all(notes, "paint", MOST_PAINTS, _read_paint),
        _read_all(notes, "sticker", MOST_STICKERS, _read_sticker),
    )


def write_outfit(outfit: Outfit, notes: Mapping[str, str] | None = None) -> dict[str, str]:
    """The notes with this outfit in place of the one that they held."""
    written = {key: value for key, value in (notes or {}).items() if not _KEY.fullmatch(key)}
    for number, paint in enumerate(outfit.paints, 1):
        places = " ".join(f"{corner.q},{corner.r}" for corner in paint.anchors)
        side = paint.anchors[0].colour.word
        written[f"paint-{number}"] = f"{paint.dye.value} {paint.pattern.value} {side} {places}"
    for number, (kind, (x, y), turn, size, flipped) in enumerate(outfit.stickers, 1):
        line = f"{kind.value} {_decimal(x)},{_decimal(y)} {turn % 360} {_decimal(size)}"
        written[f"sticker-{number}"] = line + " flipped" * flipped
    return written


def _read_all(
    notes: Mapping[str, str], name: str, most: int, read: Callable[[list[str]], _Value]
) -> tuple[_Value, ...]:
    keys = [key for key in notes if (match := _KEY.fullmatch(key)) and match[1] == name]
    lines = [(key, line) for key in keys for line in notes[key].split("\n")]
    if len(lines) > most:
        raise RecordError(f"the costume is past the limit: it holds at most {most} {name}s")
    values = []
    for key, line in lines:
        try:
            values.append(read(tidy(line).split()))
        except RecordError as error:
            raise RecordError(f"in the header {quote(key)}, {error.message}") from None
    return tuple(values)


def _read_paint(words: list[str]) -> Paint:
    sides = {colour.word: colour for colour in Colour}
    if len(words) < 4 or words[2] not in sides:
        raise RecordError(
            "a paint is a colour, a pattern and some yellow or blue corners:"
            " write it like pink spots yellow 0,0 1,0"
        )
    if len(words[3:]) > MOST_ANCHORS:
        raise RecordError(f"a paint is past the limit: it names at most {MOST_ANCHORS} corners")
    anchors = tuple(Corner(*read_pair(word), sides[words[2]]) for word in words[3:])
    return Paint(_choice(words[0], Dye, "colour"), _choice(words[1], Pattern, "pattern"), anchors)


def _read_sticker(words: list[str]) -> Sticker:
    if len(words) < 4 or words[4:] not in ([], ["flipped"]) or words[1].count(",") != 1:
        raise RecordError(
            "a sticker is a kind, a place, a turn, a size and perhaps 'flipped':"
            " write it like hat 0,-1.8 30 1.5"
        )
    x, y = (_number(n, "place", -_FARTHEST_POINT, _FARTHEST_POINT) for n in words[1].split(","))
    return Sticker(
        kind=_choice(words[0], Kind, "sticker"),
        at=(x, y),
        turn=round(_number(words[2], "turn", -360, 360)) % 360,
        size=_number(words[3], "size", SMALLEST, LARGEST),
        flipped=bool(words[4:]),
    )


def _choice(word: str, options: type[_Option], what: str) -> _Option:
    try:
        return options(word)
    except ValueError:
        known = ", ".join(option.value for option in options)
        raise RecordError(f"there is no {what} {quote(word)}: choose from {known}") from None


def _number(word: str, what: str, least: float, most: float) -> float:
    if not _NUMBER.fullmatch(word) or not least <= float(word) <= most:
        raise RecordError(f"a {what} is a number from {least:,g} to {most:,g}, not {quote(word)}")
    return float(word)


def _decimal(number: float) -> str:
    return f"{number:.3f}".rstrip("0").rstrip(".")
