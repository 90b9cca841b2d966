"""Text as people save and type it, made uniform."""

from __future__ import annotations

import re

from game.storage.records.notation import RecordError

MOST_BYTES = 1024 * 1024

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212\ufe63\uff0d"
_INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
_PLAIN = str.maketrans(_DASHES, "-" * len(_DASHES), _INVISIBLE)
_END_OF_FILE = "\x1a"


def read_lines(data: bytes | str) -> list[str]:
    r"""The lines of a file, whatever its encoding and line ends.

    >>> read_lines(b"caf\xe9\r\nbar")
    ['café', 'bar']
    """
    size = len(data if isinstance(data, bytes) else data.encode(errors="replace"))
    if size > MOST_BYTES:
        raise RecordError("the file is past the limit: a record is at most 1 MB")
    text = _decode(data) if isinstance(data, bytes) else data
    if "\0" in text:
        message = "this is not plain text: save the record as UTF-8"
        raise RecordError(message, _last_line(text.partition("\0")[0]))
    return _LINE_END.split(text.lstrip("\ufeff").rstrip(_END_OF_FILE))


def tidy(line: str) -> str:
    """A line in the one spelling that notations read.

    >>> tidy("Roll 2  Remove :2 , −1 @ 4")
    'roll 2 remove: 2,-1@4'
    """
    line = " ".join(line.translate(_PLAIN).lower().split())
    for sign in ",@:":
        line = line.replace(f" {sign}", sign).replace(f"{sign} ", sign)
    return line.replace(":", ": ").rstrip()


def _decode(data: bytes) -> str:
    import chardet  # Here, so that `--help` works before any package is installed.

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MOST_BYTES)
    encoding = found["encoding"] or "utf-8"  # It names none for what looks like a binary file.
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = _last_line(data[: error.start].decode(encoding, "replace"))
        raise RecordError("the text cannot be decoded: save the record as UTF-8", line) from None


def _last_line(text: str) -> int:
    return len(_LINE_END.findall(text)) + 1
