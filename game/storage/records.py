"""Records: the text files that hold a game, a creature or a lesson.

>>> record = read_record("game: duel\\nyellow: Ada\\n0,0@4 1,0@8")
>>> record.history.state.tiles_left, record.notes
(46, {'yellow': 'Ada'})
>>> write_record(record).splitlines()
['game: duel', 'version: 1', 'first: yellow', 'tiles: 48', 'yellow: Ada', '0,0@4 1,0@8']
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from game.rules.game import IllegalMove
from game.rules.history import History
from game.storage.duel_notation import DuelNotation
from game.storage.header import read_header, write_header
from game.storage.notation import Headers, Notation, RecordError, quote
from game.storage.party_notation import PartyNotation
from game.storage.picture_notation import PictureNotation
from game.storage.rainbow_notation import RainbowNotation
from game.storage.text import MOST_BYTES, read_lines, tidy

SUFFIX = ".palago"
VERSION = 1
MOST_ACTIONS = 10_000

NOTATIONS: dict[str, Notation[Any, Any]] = {
    "duel": DuelNotation(),
    "party": PartyNotation(),
    "picture": PictureNotation(),
    "rainbow": RainbowNotation(),
}

_NUMBERING = re.compile(r"^[0-9]+ ?\. ?(?=.)")
_TILE = re.compile(r"[0-9],[-+]?[0-9]+@[0-9]")


class NewerRecord(RecordError):
    """A record in a later version of the format."""


@dataclass
class Record:
    """A game by its name in `NOTATIONS`. `notes` are the headers that the rules do not read."""

    game: str
    history: History[Any, Any]
    notes: dict[str, str] = field(default_factory=dict)


class _Line(NamedTuple):
    number: int
    typed: str
    tidy: str


class _Header(NamedTuple):
    line: int
    key: str
    value: str


def load_record(path: Path | str) -> Record:
    """Read a record from a file. Every failure is a `RecordError`."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise RecordError(f"the file cannot be read: {cause.lower()}") from None
    return read_record(data)


def read_record(data: bytes | str) -> Record:
    """Replay a record under the rules. Raises `RecordError`."""
    found, actions = _split(_content(data))
    headers = Headers(
        {header.key: tidy(header.value) for header in reversed(found)},
        {header.key: header.line for header in reversed(found)},
    )
    _check_version(headers)
    game, history = _begin(headers, actions)
    notation = NOTATIONS[game]
    notes = _notes(found, headers, {"game", "version", *notation.headers(history.start)})
    if len(actions) > MOST_ACTIONS:
        message = f"the record is past the limit: it holds at most {MOST_ACTIONS:,} actions"
        raise RecordError(message, actions[MOST_ACTIONS].number)
    for line in actions:
        _play(notation, history, line)
    return Record(game, history, notes)


def write_record(record: Record) -> str:
    """The text of a record, up to the history's cursor."""
    notation = NOTATIONS[record.game]
    own = {"game": record.game, "version": str(VERSION), **notation.headers(record.history.start)}
    if taken := own.keys() & map(tidy, record.notes):
        raise ValueError(f"a note of a {record.game} record cannot be called {min(taken)!r}")
    lines = [f"{key}: {value}" for key, value in own.items() if value]
    lines += [write_header(key, value) for key, value in record.notes.items()]
    lines += notation.lines(record.history)
    return "\n".join(lines) + "\n"


def _content(data: bytes | str) -> Iterator[_Line]:
    """The lines that hold more than a comment."""
    for number, typed in enumerate(read_lines(data), 1):
        code = typed.partition("#")[0].strip()
        if code and (text := tidy(code)):
            yield _Line(number, typed, text)


def _split(lines: Iterator[_Line]) -> tuple[list[_Header], list[_Line]]:
    """The headers, and the actions up to the first that is past the limit."""
    headers: list[_Header] = []
    actions: list[_Line] = []
    for index, line in enumerate(lines):
        if header := read_header(line.typed):
            headers.append(_Header(line.number, *header))
        elif index > 0 or _TILE.search(line.tidy):  # The first line may be a title.
            actions = [line, *islice(lines, MOST_ACTIONS)]
            break
    # A title can look like a header, as in "Game: Ada against Bo".
    games = [header for header in headers if header.key == "game"]
    if len(games) > 1 and games[0] is headers[0] and tidy(games[0].value) not in NOTATIONS:
        del headers[0]
    return headers, actions


def _check_version(headers: Headers) -> None:
    version = headers.text("version", str(VERSION))
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", version) and float(version) > VERSION:
        message = (
            f"this record has version {quote(version)}, which is newer than this Palago can read"
            f" (version {VERSION}): update the game"
        )
        raise NewerRecord(message, headers.lines["version"])
    headers.choice("version", [str(VERSION)], str(VERSION))


def _begin(headers: Headers, actions: list[_Line]) -> tuple[str, History[Any, Any]]:
    try:
        if "game" not in headers.values:
            raise RecordError("the header 'game:' is missing: a record starts like 'game: duel'")
        game = headers.choice("game", NOTATIONS)
        return game, History(NOTATIONS[game].start(headers))
    except RecordError as error:
        # A header may only seem to be missing, because a stray line above it ended the headers.
        if error.line is None and any(read_header(line.typed) for line in actions):
            message = f"{quote(actions[0].tidy)} is not a header, and all headers must come first"
            raise RecordError(message, actions[0].number) from None
        raise


def _notes(found: list[_Header], headers: Headers, own: set[str]) -> dict[str, str]:
    """The unknown headers. One that is repeated keeps all its values, a line each."""
    notes: dict[str, list[str]] = {}
    for line, key, value in found:
        if key not in own:
            notes.setdefault(key, []).append(value)
        elif tidy(value) != headers.values[key]:
            raise RecordError(f"'{key}' already has a value, on line {headers.lines[key]}", line)
    return {key: "\n".join(values) for key, values in notes.items()}


def _play(notation: Notation[Any, Any], history: History[Any, Any], line: _Line) -> None:
    try:
        for move in notation.moves(_NUMBERING.sub("", line.tidy)):
            history.play(move)
    except (RecordError, IllegalMove) as error:
        message = str(error)
        if isinstance(error, RecordError) and read_header(line.typed):
            message += " (a header belongs above the first action)"
        raise RecordError(message, line.number) from None
