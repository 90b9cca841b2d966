"""Everything that is kept for players: settings, progress, games and creatures.

>>> saves = SaveStore(None)
>>> saves.write_json("profiles/1", {"medals": 3})
>>> saves.discard("profiles")
>>> saves.restore("profiles"), saves.names("profiles")
(True, ['profiles/1'])
>>> saves.read_json("profiles/1", dict[str, int])
{'medals': 3}
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path
from typing import TypeVar

from game.storage.files import versioned_json
from game.storage.files.paths import default_root, listed_name, name_file, name_stem, title_stem
from game.storage.files.write_buffer import Notice, WriteBuffer
from game.storage.records import SUFFIX, NewerRecord, PastLimit, Record, read_record, write_record
from game.storage.records.notation import RecordError

__all__ = ["Notice", "SaveStore", "default_root"]

T = TypeVar("T")

EXPORTS = "exports"

_JSON = ".json"
_SUFFIXES = (_JSON, SUFFIX)
_TRASH = ".trash"
_TRASH_SECONDS = 30 * 24 * 60 * 60
# What readers and migrations raise when data has the wrong shape.
_DAMAGE = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)


class SaveStore:
    """Values by names such as `settings` or `games/duel`, kept below `root` or only in memory.

    File errors are not raised. They are added to `notices`, and the game goes on.
    """

    def __init__(self, root: Path | None) -> None:
        self.root = root
        self.notices: list[Notice] = []
        self._buffer = WriteBuffer(root, self.notices.append)
        self._checked: set[str] = set()
        if self._buffer.disk and self._buffer.disk.claimed:
            self._buffer.disk.expire(_TRASH, _TRASH_SECONDS)

    @property
    def unsaved(self) -> bool:
        """Whether anything is held only in memory."""
        return self._buffer.unsaved

    def catch_up(self) -> None:
        """Try again to save: the disk may have room by now, or the other copy may have closed."""
        self._buffer.catch_up()

    def read_json(self, name: str, kind: type[T]) -> T | None:
        """`None` if it is absent, newer or damaged. Data that does not fit `kind` is damaged."""
        file = name_file(name, _JSON)
        return self._read(file, lambda content: versioned_json.decode(file, content, kind))

    def write_json(self, name: str, value: object) -> None:
        """`value` is a msgspec `Struct`, a dataclass or a dict."""
        file = name_file(name, _JSON)
        self._write(file, versioned_json.encode(file, value))

    def read_record(self, name: str) -> Record | None:
        return self._read(name_file(name, SUFFIX), read_record)

    def holds_record(self, name: str) -> bool:
        """Whether there is such a file. It is not read."""
        return self._buffer.holds(name_file(name, SUFFIX))

    def day_written(self, name: str) -> date:
        """When a record's file was last changed. Today, if it is only in memory."""
        if self.root:
            with suppress(OSError, OverflowError, ValueError):
                return date.fromtimestamp((self.root / name_file(name, SUFFIX)).stat().st_mtime)
        return date.today()

    def write_record(self, name: str, record: Record) -> None:
        file = name_file(name, SUFFIX)
        try:
            self._write(file, write_record(record).encode())
        except PastLimit:
            self.notices.append(Notice("past-limit", file))

    def names(self, folder: str) -> list[str]:
        """The full names of the values and folders directly in a folder, numbers in their order."""
        stem = name_stem(folder)
        files = filter(_is_value, self._buffer.files(stem))
        entries = {file[len(stem) + 1 :].partition("/")[0] for file in files}
        shown = (entry for entry in entries if not entry.startswith("."))
        return sorted({listed_name(folder, entry, _SUFFIXES) for entry in shown}, key=_sort_key)

    def remove(self, name: str) -> None:
        """Delete a name's record and JSON, or a folder, for good."""
        for file in self._contents(name):
            self._buffer.put(file, None)

    def discard(self, name: str) -> None:
        """Delete like `remove`, but so that `restore` can undo it, for thirty days."""
        if contents := self._contents(name):
            self._make_room_in_trash(name)
            self._move_to_trash(name, contents)

    def restore(self, name: str) -> bool:
        """Undo the last `discard` of a name, if any. What has the name now is discarded instead."""
        trash = _trash(name)
        files = filter(_is_value, self._buffer.files(trash))
        found = {file[len(trash) + 1 :]: self._read(file, bytes) for file in files}
        if not found:
            return False
        replaced = self._contents(name)
        for file, data in found.items():
            self._write(file, data)
        self._move_to_trash(name, replaced, keep=frozenset(found))
        return True

    def export(self, title: str, suffix: str, data: bytes) -> Path | None:
        """Write a new file for the player to take away. `None` if that is not possible."""
        if not self._buffer.disk:
            return None
        try:
            return self._buffer.disk.create(
                EXPORTS, title_stem(title), f".{suffix.lstrip('.')}", data
            )
        except (OSError, UnicodeError):
            return None

    def clear(self) -> None:
        """Forget what is held in memory. Files on disk stay."""
        self._buffer.forget()
        self._checked.clear()
        self.notices.clear()

    def close(self) -> None:
        """Finish saving, and let another copy of the game have the folder."""
        self._buffer.close()

    def _read(self, file: str, parse: Callable[[bytes], T]) -> T | None:
        try:
            data = self._buffer.get(file)
            return None if data is None else parse(data)
        except (NewerRecord, versioned_json.NewerVersion):
            self._buffer.protect(file)
            self.notices.append(Notice("newer", file))
        except (RecordError, IsADirectoryError, *_DAMAGE):
            self.notices.append(Notice("damaged", self._buffer.set_aside(file)))
        except OSError:  # it may be undamaged, and readable next time
            self._buffer.protect(file)
            self.notices.append(Notice("unreadable", file))
        return None

    def _check_once(self, file: str) -> None:
        """Look at a file once before changing it, since a damaged or newer one must be kept."""
        if self.root and file not in self._checked:
            self._checked.add(file)
            if file.lower().endswith(_JSON):
                self._read(file, lambda content: versioned_json.decode(file, content, dict))
            else:
                self._read(file, read_record)

    def _write(self, file: str, data: bytes | None) -> None:
        self._check_once(file)
        self._buffer.put(file, data)

    def _contents(self, name: str) -> dict[str, bytes]:
        """The undamaged files of a name or a folder."""
        below = filter(_is_value, self._buffer.files(name_stem(name)))
        contents = {}
        for file in (*(name_file(name, suffix) for suffix in _SUFFIXES), *below):
            self._check_once(file)
            if data := self._read(file, bytes):
                contents[file] = data
        return contents

    def _make_room_in_trash(self, name: str) -> None:
        """What was discarded under this name before stays in the trash, in a numbered folder."""
        trash = _trash(name)
        folders = (f"{trash}.{number}" for number in count(1))
        older = next(folder for folder in folders if not self._buffer.files(folder))
        for file in self._buffer.files(trash):
            if data := self._read(file, bytes):
                self._buffer.back_up(file, older + file.removeprefix(trash), data)

    def _move_to_trash(
        self, name: str, contents: dict[str, bytes], keep: frozenset[str] = frozenset()
    ) -> None:
        trash = _trash(name)
        for file in self._buffer.files(trash):
            self._buffer.put(file, None)
        # Copy all before deleting any, so that a kill in between loses nothing.
        for file, data in contents.items():
            self._buffer.back_up(file, f"{trash}/{file}", data)
        for file in contents.keys() - keep:
            self._buffer.put(file, None)


def _trash(name: str) -> str:
    return f"{_TRASH}/{name_stem(name).replace('/', '+')}"


def _sort_key(name: str) -> str:
    leaf = name.rpartition("/")[2]
    return leaf.zfill(20 * leaf.isdigit())


def _is_value(file: str) -> bool:
    return file.lower().endswith(_SUFFIXES) and not file.rpartition("/")[2].startswith(".")
