"""Bytes by file name: on disk where that is possible and safe, and otherwise in memory."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.storage.disk import Disk

MOST_MEMORY = 8 * 1024 * 1024

# What an entry costs besides its bytes, so that empty ones are bounded too.
_OVERHEAD = 512


class Notice(NamedTuple):
    """Something that the player should be told.

    | `key`         | `detail`                         |
    | ------------- | -------------------------------- |
    | `damaged`     | the file's name, as it is now    |
    | `newer`       | the file's name                  |
    | `unreadable`  | the file's name                  |
    | `cannot-save` | the cause, in the system's words |
    | `second-copy` | the folder that is in use        |
    | `no-home`     | nothing                          |
    """

    key: str
    detail: str = ""


class Store:
    """Memory lies over the disk, and holds what the disk has not taken. `None` is no file."""

    def __init__(self, root: Path | None, notify: Callable[[Notice], None]) -> None:
        self.disk = None if root is None else Disk(root)
        self._notify = notify
        self._memory: dict[str, bytes | None] = {}
        self._spared: set[str] = set()
        self._warned = False
        try:
            if self.disk and not self.disk.claim():
                notify(Notice("second-copy", str(root)))
        except OSError as error:
            self._warn(error)

    def get(self, file: str) -> bytes | None:
        """Raises `OSError` for a file that is there but cannot be read."""
        if file in self._memory or file in self._spared or not self.disk:
            return self._memory.get(file)
        return self.disk.read(file)

    def put(self, file: str, data: bytes | None) -> None:
        self._memory.pop(file, None)
        self._memory[file] = data
        if self._save(file):
            self._catch_up()
        else:
            self._trim()

    def files(self, folder: str) -> set[str]:
        held = {file for file in self._memory if file.startswith(f"{folder}/")}
        stored = set(self.disk.files(folder)) - self._spared if self.disk else set()
        return (stored - held) | {file for file in held if self._memory[file] is not None}

    def spare(self, file: str) -> None:
        """Leave the file on disk alone from now on, and carry on as if it were not there."""
        self._spared.add(file)

    def set_aside(self, file: str) -> str:
        """Get a file out of the way without losing it, and say where it is now."""
        if file in self._memory or not self.disk:
            self._memory[file] = None
        elif self.disk.claimed:
            try:
                return self.disk.set_aside(file).relative_to(self.disk.root).as_posix()
            except OSError as error:
                self._warn(error)
        self.spare(file)
        return file

    def forget(self) -> None:
        self._memory.clear()
        if not self.disk:
            self._spared.clear()

    def close(self) -> None:
        self._catch_up()
        if self.disk:
            self.disk.close()

    def _save(self, file: str) -> bool:
        """Move a file from memory to the disk, if the disk will have it."""
        if not (self.disk and self.disk.claimed) or file in self._spared:
            return False
        data = self._memory[file]
        try:
            if data is None:
                self.disk.remove(file)
            else:
                self.disk.write(file, data)
        except OSError as error:
            self._warn(error)
            return False
        del self._memory[file]
        return True

    def _catch_up(self) -> None:
        """A disk that was full may have room again."""
        for file in list(self._memory):
            self._save(file)

    def _trim(self) -> None:
        """Drop what was written longest ago, until the rest fits."""
        size = sum(len(data or b"") + _OVERHEAD for data in self._memory.values())
        while size > MOST_MEMORY:
            size -= len(self._memory.pop(next(iter(self._memory))) or b"") + _OVERHEAD

    def _warn(self, error: OSError) -> None:
        if not self._warned:
            self._warned = True
            self._notify(Notice("cannot-save", error.strerror or str(error)))
