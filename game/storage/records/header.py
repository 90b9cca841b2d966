"""One `key: value` line, read and written so that any typed text survives."""

from __future__ import annotations

import json
import re
from contextlib import suppress

from game.storage.records.labelled_actions import is_labelled_action
from game.storage.records.text import tidy

_KEY = re.compile(r"[^\W\d][^:#@]*")
# The party game's actions have a colon too, and a mistyped one must not pass for a header.
_TILE = "[-+]?[0-9]+,[-+]?[0-9]+@"
_ACTION = re.compile(
    f"(open|roll)(?![a-z])[^:]*([0-9]|remove|rotate|: {_TILE})|[^:]* [0-9]+: {_TILE}"
)


def read_header(line: str) -> tuple[str, str] | None:
    """The key in lower case and the value as typed, or `None` for any other kind of line.

    >>> read_header("Name :  Little  Snail  # a comment")
    ('name', 'Little Snail')
    >>> read_header('name: "Snail #1"')
    ('name', 'Snail #1')
    >>> read_header("open 2: 0,0@12 1,0@4") is None
    True
    """
    key, colon, value = line.partition(":")
    key = tidy(key) if colon else ""
    if not _KEY.fullmatch(key) or _ACTION.match(tidy(line)):
        return None
    return key, _read_value(value.strip())


def write_header(key: str, value: str) -> str:
    """The line that reads back as this value, in quotes only if it needs them.

    >>> print(write_header("name", "Snail #1"))
    name: "Snail #1"
    """
    key = tidy(key)
    line = f"{key}: {value}".rstrip()
    if not line.isprintable() or read_header(line) != (key, value) or is_labelled_action(line):
        line = f"{key}: {_in_quotes(value)}"
    header = read_header(line)
    if header is None or header[0] != key:
        raise ValueError(f"{key!r} cannot be the key of a header")
    return line


def _read_value(text: str) -> str:
    if text.startswith('"'):
        with suppress(ValueError):
            value, end = json.JSONDecoder().raw_decode(text)
            if not text[end:].partition("#")[0].strip():
                return str(value).encode(errors="replace").decode()
    return " ".join(text.partition("#")[0].split())


def _in_quotes(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in quoted)
