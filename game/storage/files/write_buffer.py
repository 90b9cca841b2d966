"""Bytes by file name: on disk where that is possible and safe, and otherwise in memory."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from game.storage.files.disk import Disk

MOST_MEMORY = 8 * 1024 * 1024

# What an entry costs besides its bytes, so that empty ones are bounded too.
_OVERHEAD_BYTES = 512


class Notice(NamedTuple):
    """Something that the player should be told.

    | `key`         | `detail`                         |
    | ------------- | -------------------------------- |
    | `damaged`     | the file's name, as it is now    |
    | `newer`       | the file's name                  |
    | `unreadable`  | the file's name                  |
    | `cannot-save` | the cause, in the system's words |
    | `second-copy` | the folder that is in use        |
    | `both-saved`  | where the other copy's file is   |
    | `no-home`     | nothing                          |
    """

    key: str
    detail: str = ""


class WriteBuffer:
    """Keeps in memory what could not be written yet. `None` stands for a deleted file."""

    def __init__(self, root: Path | None, notify: Callable[[Notice], None]) -> None:
        self.disk = None if root is None else Disk(root)
        self._notify = notify
        self._memory: dict[str, bytes | None] = {}
        self._protected: set[str] = set()
        self._damaged: set[str] = set()  # protected only until they can be set aside
        self._backups: dict[str, str] = {}
        self._first_seen: dict[str, int] = {}  # hashes, from when another copy could write
        self._warned = False
        self._closed = False
        try:
            if self.disk and not self.disk.claim():
                notify(Notice("second-copy", str(root)))
        except OSError as error:
            self._warn(error)

    @property
    def unsaved(self) -> bool:
        return bool(self._memory)

    def get(self, file: str) -> bytes | None:
        """Raises `OSError` for a file that is there but cannot be read."""
        if file in self._memory or file in self._protected or not self.disk:
            return self._memory.get(file)
        data = self.disk.read(file)
        if not self.disk.claimed:
            self._first_seen.setdefault(file, hash(data))
        return data

    def holds(self, file: str) -> bool:
        if file in self._memory or file in self._protected or not self.disk:
            return self._memory.get(file) is not None
        return self.disk.holds(file)

    def put(self, file: str, data: bytes | None) -> None:
        self._memory.pop(file, None)
        self._memory[file] = data
        if self._save(file):
            self.catch_up()
        else:
            self._trim()

    def back_up(self, file: str, backup: str, data: bytes) -> None:
        """Put a file's data under another name. Until that is on disk, the file stays as it is."""
        self.put(backup, data)
        if self.disk and backup in self._memory:
            self._backups.setdefault(file, backup)

    def catch_up(self) -> None:
        """Save what is in memory, as far as that is possible by now."""
        if not self.disk or self._closed:
            return
        try:
            if not (self.disk.claimed or self.disk.claim()):
                return
        except OSError as error:
            self._warn(error)
            return
        for file in list(self._memory):
            self._save(file)
        self._warned &= self.unsaved

    def files(self, folder: str) -> set[str]:
        held = {file for file in self._memory if file.startswith(f"{folder}/")}
        stored = set(self.disk.files(folder)) - self._protected if self.disk else set()
        return (stored - held) | {file for file in held if self._memory[file] is not None}

    def protect(self, file: str) -> None:
        """Leave the file on disk alone from now on, and carry on as if it were not there."""
        self._protected.add(file)

    def set_aside(self, file: str) -> str:
        """Get a file out of the way without losing it, and say where it is now."""
        if file in self._memory or not self.disk:
            self._memory[file] = None
        elif not self.disk.claimed:
            self._damaged.add(file)
        else:
            try:
                return self.disk.set_aside(file).relative_to(self.disk.root).as_posix()
            except OSError as error:
                self._warn(error)
        self.protect(file)
        return file

    def forget(self) -> None:
        self._memory.clear()
        if not self.disk:
            self._protected.clear()

    def close(self) -> None:
        self.catch_up()
        self._closed = True
        if self.disk:
            self.disk.close()

    def _save(self, file: str) -> bool:
        """Move a file from memory to the disk, if that is possible."""
        if not (self.disk and self.disk.claimed) or file in self._protected - self._damaged:
            return False
        if self._backups.get(file) in self._memory:
            return False
        data = self._memory[file]
        try:
            self._keep_replaced(self.disk, file, data)
            if data is None:
                self.disk.remove(file)
            else:
                self.disk.write(file, data)
        except OSError as error:
            self._warn(error)
            return False
        del self._memory[file]
        self._backups.pop(file, None)
        return True

    def _keep_replaced(self, disk: Disk, file: str, data: bytes | None) -> None:
        """Keep what `data` is about to replace, if that is damaged or another copy's work."""
        if file in self._damaged:
            if disk.read(file) is not None:
                disk.set_aside(file)
            self._damaged.remove(file)
            self._protected.remove(file)
        elif file in self._first_seen:
            theirs, path = disk.read(file), PurePosixPath(file)
            if theirs and theirs != data and hash(theirs) != self._first_seen[file]:
                kept = disk.create(str(path.parent), path.stem, path.suffix, theirs)
                self._notify(Notice("both-saved", kept.relative_to(disk.root).as_posix()))
        self._first_seen.pop(file, None)

    def _trim(self) -> None:
        """Drop what was written longest ago, until the rest fits."""
        size = sum(len(data or b"") + _OVERHEAD_BYTES for data in self._memory.values())
        while size > MOST_MEMORY:
            size -= len(self._memory.pop(next(iter(self._memory))) or b"") + _OVERHEAD_BYTES

    def _warn(self, error: OSError) -> None:
        if not self._warned:
            self._warned = True
            self._notify(Notice("cannot-save", error.strerror or str(error)))
