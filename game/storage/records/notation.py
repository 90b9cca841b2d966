"""What each game must say to have its records read and written, and the words they share."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from game.rules.board import MOST_TILES
from game.rules.grid import Cell, Tile, Turn
from game.rules.history import History, S

M = TypeVar("M")

FARTHEST = 10_000
LARGEST_SUPPLY = 1_000_000
MOST_PLAYERS = 8

_TURNS = {str(turn.hour): turn for turn in Turn}


class RecordError(Exception):
    """A record that is refused. The reader fills in `line` for a fault in an action."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.line = line


@dataclass
class Headers:
    """A record's headers by lower-case key, with their tidied values and their lines."""

    values: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)

    def error(self, key: str, message: str) -> RecordError:
        return RecordError(message, self.lines.get(key))

    def text(self, key: str, default: str | None = None) -> str:
        """The value in lower case. Without a default, the header is required."""
        value = self.values.get(key, default)
        if value is None:
            raise RecordError(f"the header '{key}:' is missing")
        return value.lower()

    def choice(self, key: str, options: Iterable[str], default: str | None = None) -> str:
        value = self.text(key, default)
        if value not in options:
            raise self.error(key, f"'{key}' must be {' or '.join(options)}, not {quote(value)}")
        return value

    def number(self, key: str, least: int, most: int, default: int | None = None) -> int:
        value = self.text(key, None if default is None else str(default))
        if not re.fullmatch(r"[-+]?[0-9]{1,18}", value) or not least <= int(value) <= most:
            message = f"'{key}' must be a number from {least:,} to {most:,}, not {quote(value)}"
            raise self.error(key, message)
        return int(value)


class Notation(Protocol[S, M]):
    """How one game is spelled.

    Action lines arrive tidy: in lower case, without comments or numbering, with single spaces,
    none round `,` and `@`, and none before `:` but one after it.
    """

    def start(self, headers: Headers) -> S:
        """The state before the first action."""

    def moves(self, line: str) -> Sequence[M]:
        """The moves in one action line."""

    def headers(self, start: S) -> Mapping[str, str]:
        """Every header that `start` reads."""

    def lines(self, history: History[S, M]) -> Iterable[str]:
        """The action lines that lead to the history's present state."""

    def report(self, state: S) -> Mapping[str, object]:
        """This game's keys of `check --json`."""

    def describe(self, state: S) -> str:
        """How the game stands, in a line of plain English."""


def quote(text: str) -> str:
    """Typed text for a message: cut short, and with control characters spelled out."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def read_pair(word: str) -> tuple[int, int]:
    match = re.fullmatch(r"([-+]?[0-9]+),([-+]?[0-9]+)", word)
    if not match:
        raise RecordError(f"{quote(word)} is not a place: write it like 2,-1")
    if any(len(number) > 18 or abs(int(number)) > FARTHEST for number in match.groups()):
        raise RecordError(f"{quote(word)} is past the limit: coordinates stay within ±{FARTHEST:,}")
    return int(match[1]), int(match[2])


def read_tile(word: str) -> Tile:
    """
    >>> read_tile("2,-1@8")
    Tile(cell=Cell(q=2, r=-1), turn=<Turn.AT_8: 2>)
    """
    place, at, hour = word.partition("@")
    if not at:
        raise RecordError(f"{quote(word)} is not a tile: write it like 2,-1@4")
    if hour not in _TURNS:
        raise RecordError(f"{quote(word)} has no such turn: a tile points at 12, 4 or 8")
    return Tile(Cell(*read_pair(place)), _TURNS[hour])


def read_tiles(text: str) -> tuple[Tile, ...]:
    words = text.split(maxsplit=MOST_TILES)
    if len(words) > MOST_TILES:
        raise RecordError(f"the line is past the limit: a table holds at most {MOST_TILES:,} tiles")
    return tuple(map(read_tile, words))


def write_tiles(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))
