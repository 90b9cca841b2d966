"""Reading and writing a whole record, whatever its game.

>>> record = read_record("game: duel\\nyellow: Ada\\n0,0@4 1,0@8")
>>> record.history.state.tiles_left, record.notes
(46, {'yellow': 'Ada'})
>>> write_record(record).splitlines()
['game: duel', 'version: 1', 'first: yellow', 'tiles: 48', 'yellow: Ada', '0,0@4 1,0@8']
"""

from __future__ import annotations

import errno
import os
import re
from collections import deque
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from game.rules.game import IllegalMove
from game.rules.history import History
from game.storage.records.duel import DuelNotation
from game.storage.records.header import read_header, write_header
from game.storage.records.labelled_actions import holds_action, is_labelled_action
from game.storage.records.notation import FARTHEST, Headers, Notation, RecordError, quote
from game.storage.records.party import PartyNotation
from game.storage.records.picture import PictureNotation
from game.storage.records.rainbow import RainbowNotation
from game.storage.records.rainbow_creatures import RainbowCreaturesNotation
from game.storage.records.text import MOST_BYTES, read_lines, tidy
from game.storage.records.together import TogetherNotation

SUFFIX = ".palago"
VERSION = 1
MOST_ACTIONS = 10_000

NOTATIONS: dict[str, Notation[Any, Any]] = {
    "duel": DuelNotation(),
    "party": PartyNotation(),
    "picture": PictureNotation(),
    "rainbow": RainbowNotation(),
    "rainbow-creatures": RainbowCreaturesNotation(),
    "together": TogetherNotation(),
}

_NUMBERING = re.compile(r"^[0-9]+ ?\. ?(?=.)")
_TILE = re.compile(r"[0-9],[-+]?[0-9]+@[0-9]")
_LONG_COORDINATE = re.compile(r"[0-9]{5,}(?=,)|,-?[0-9]{5,}")


class NewerRecord(RecordError):
    """A record in a later version of the format."""


class PastLimit(RecordError):
    """A record that is not written, because it would not be read. `reason` is a stable key."""

    def __init__(self, reason: str, limit: str) -> None:
        super().__init__(f"the record would be past the limit: {limit}")
        self.reason = reason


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
    labelled_action: bool
    tidy_key: bool


def load_record(path: Path | str) -> Record:
    """Read a record from a file. Every failure is a `RecordError`."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise RecordError(f"the file cannot be read: {_cause(error, path).lower()}") from None
    return read_record(data)


def _cause(error: Exception, path: Path | str) -> str:
    """Windows says "invalid argument" of a name such as `*.palago`, and "denied" of a folder."""
    number = getattr(error, "errno", None)
    if number == errno.EINVAL and not os.path.lexists(path):
        return os.strerror(errno.ENOENT)
    if number == errno.EACCES and os.path.isdir(path):  # noqa: PTH112
        return os.strerror(errno.EISDIR)
    return getattr(error, "strerror", None) or str(error)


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
    own = _own_headers(game, history)
    if not (actions and _is_as_written(found, own)):
        _check_labels(header for header in found if header.key not in own)
    notes = _notes(found, headers, own)
    if len(actions) > MOST_ACTIONS:
        message = f"the record is past the limit: it holds at most {MOST_ACTIONS:,} actions"
        raise RecordError(message, actions[MOST_ACTIONS].number)
    for line in actions:
        _play(notation, history, line)
    return Record(game, history, notes)


def write_record(record: Record) -> str:
    """The text of a record, up to the history's cursor. Raises `PastLimit`."""
    own = _own_headers(record.game, record.history)
    if taken := own.keys() & map(tidy, record.notes):
        raise ValueError(f"a note of a {record.game} record cannot be called {min(taken)!r}")
    lines = [f"{key}: {value}" for key, value in own.items() if value]
    notes = [write_header(key, value) for key, value in record.notes.items()]
    actions = list(NOTATIONS[record.game].lines(record.history))
    if len(actions) > MOST_ACTIONS:
        raise PastLimit("too-many-actions", f"it holds at most {MOST_ACTIONS:,} actions")
    coordinates = _LONG_COORDINATE.findall(" ".join([*lines, *actions]))
    if any(int(number.lstrip(",-")) > FARTHEST for number in coordinates):
        raise PastLimit("too-far", f"coordinates stay within ±{FARTHEST:,}")
    text = "\n".join([*lines, *notes, *actions]) + "\n"
    if len(text.encode()) > MOST_BYTES:
        raise PastLimit("too-large", "it is at most 1 MB")
    return text


def check_room(record: Record) -> None:
    """Raises `IllegalMove` if the move that led to this record took it past a limit."""
    try:
        write_record(record)
    except PastLimit as error:
        raise IllegalMove(error.reason, error.message) from None


def _own_headers(game: str, history: History[Any, Any]) -> dict[str, str]:
    return {"game": game, "version": str(VERSION), **NOTATIONS[game].headers(history.start)}


def _content(data: bytes | str) -> Iterator[_Line]:
    """The lines that hold more than a comment."""
    lines = deque(read_lines(data))  # Each is let go once it is read: there can be very many.
    for number in range(1, len(lines) + 1):
        typed = lines.popleft()
        code = typed.partition("#")[0].strip()
        if code and (text := tidy(code)):
            yield _Line(number, typed, text)


def _split(lines: Iterator[_Line]) -> tuple[list[_Header], list[_Line]]:
    """The headers, and the actions up to the first that is past the limit."""
    headers: list[_Header] = []
    actions: list[_Line] = []
    for index, line in enumerate(lines):
        if header := read_header(line.typed):
            labelled, tidy_key = is_labelled_action(line.typed), line.typed.startswith(header[0])
            headers.append(_Header(line.number, *header, labelled, tidy_key))
        # The first line may be a title.
        elif index > 0 or _TILE.search(line.tidy) or holds_action(line.tidy):
            actions = [line, *islice(lines, MOST_ACTIONS)]
            break
    # A title can look like a header, as in "Game: Ada against Bo".
    games = [header for header in headers if header.key == "game"]
    if len(games) > 1 and games[0] is headers[0]:
        title = tidy(games[0].value)
        if title not in NOTATIONS and not holds_action(title):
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


def _is_as_written(found: list[_Header], own: dict[str, str]) -> bool:
    """Whether the headers are spelled just as release 1.0 wrote them: it left notes unquoted."""
    start = [(key, value) for key, value in own.items() if value]
    return [(header.key, header.value) for header in found[: len(start)]] == start and all(
        header.line == number and header.tidy_key for number, header in enumerate(found, 1)
    )


def _check_labels(notes: Iterable[_Header]) -> None:
    for note in notes:
        if note.labelled_action:
            message = (
                f"an action takes no label: remove {quote(note.key + ':')}, or put the rest in"
                " double quotes if it is a note"
            )
            raise RecordError(message, note.line)


def _notes(found: list[_Header], headers: Headers, own: Container[str]) -> dict[str, str]:
    """The unknown headers. One that is repeated keeps all its values, a line each."""
    notes: dict[str, str] = {}
    repeated: dict[str, list[str]] = {}
    for line, key, value, *_ in found:
        if key in notes:
            repeated.setdefault(key, [notes[key]]).append(value)
        elif key not in own:
            notes[key] = value
        elif tidy(value) != headers.values[key]:
            raise RecordError(f"'{key}' already has a value, on line {headers.lines[key]}", line)
    notes.update((key, "\n".join(values)) for key, values in repeated.items())
    return notes


def _play(notation: Notation[Any, Any], history: History[Any, Any], line: _Line) -> None:
    try:
        for move in notation.moves(_NUMBERING.sub("", line.tidy)):
            history.play(move)
    except (RecordError, IllegalMove) as error:
        message = str(error)
        if isinstance(error, RecordError) and read_header(line.typed):
            labelled = is_labelled_action(line.typed)
            hint = "an action takes no label, and " if labelled else ""
            message += f" ({hint}a header belongs above the first action)"
        raise RecordError(message, line.number) from None
