"""Atomic writes to a folder, and the lock that lets one process write there."""

from __future__ import annotations

import errno
import os
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from typing import TypeVar

from filelock import BaseFileLock, FileLock, Timeout

T = TypeVar("T")

_LOCK = ".lock"
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.EINVAL)
_LARGEST_FILE_BYTES = 16 * 1024 * 1024
_RETRY_SECONDS = (0.01, 0.04, 0.15)


class Disk:
    """Files by their path below `root`, with `/` between folders. Failures are `OSError`s.

    A write has reached the operating system when it returns, so a kill cannot lose it. The slow
    flush to the device, which guards against a power cut, is left to a thread. Not so on Windows,
    where a file that the thread holds open could not be replaced by the next write.
    """

    def __init__(self, root: Path) -> None:
        self.root = root
        self._lock: BaseFileLock | None = None
        self._unflushed: SimpleQueue[Path | None] = SimpleQueue()
        self._flusher: threading.Thread

    @property
    def claimed(self) -> bool:
        return self._lock is not None

    def claim(self, lock: str = _LOCK) -> bool:
        """Become the one writer, unless there is one. The claim ends with the process."""
        if self.claimed:
            return True
        self.root.mkdir(parents=True, exist_ok=True)
        # A soft lock is the file's mere presence, and release 1.0 leaves the file behind.
        guard = FileLock(
            self.root / lock, thread_local=False, preserve_lock_file=True, fallback_to_soft=False
        )
        try:
            guard.acquire(blocking=False)
        except Timeout:
            return False
        except OSError as error:
            # Some network drives have no locks, so save there without one.
            if error.errno not in _NO_LOCKS:
                raise
        self._lock = guard
        self._flusher = threading.Thread(target=self._flush, name="flusher", daemon=True)
        self._flusher.start()
        return True

    def close(self) -> None:
        if self._lock:
            self._unflushed.put(None)
            self._flusher.join()
            self._lock.release()
            self._lock = None

    def read(self, file: str) -> bytes | None:
        if (self.root / file).is_dir():  # Windows would say "permission denied".
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        try:
            with _retry_if_locked(lambda: (self.root / file).open("rb")) as opened:
                if os.fstat(opened.fileno()).st_size > _LARGEST_FILE_BYTES:
                    raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
                return opened.read()
        except OSError:
            if os.path.lexists(self.root / file):
                raise
            return None

    def holds(self, file: str) -> bool:
        return os.path.lexists(self.root / file)

    def files(self, folder: str) -> Iterator[str]:
        for parent, _, names in os.walk(self.root / folder):
            below = Path(parent).relative_to(self.root).as_posix()
            yield from (f"{below}/{name}" for name in names)

    def write(self, file: str, data: bytes) -> None:
        path = self.root / file
        temporary = path.with_name(f"{path.name}.tmp")
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            temporary.write_bytes(data)
            if sys.platform == "win32":
                with temporary.open("ab") as written:
                    os.fsync(written)
            _retry_if_locked(lambda: temporary.replace(path))
        except OSError:
            with suppress(OSError):
                temporary.unlink()
            raise
        if sys.platform != "win32":
            self._unflushed.put(path)

    def remove(self, file: str) -> None:
        (self.root / file).unlink(missing_ok=True)
        with suppress(OSError):  # Stops at the first folder that is not empty.
            for folder in Path(file).parents[:-1]:
                (self.root / folder).rmdir()

    def set_aside(self, file: str) -> Path:
        """Give a file a name under which it is neither read nor overwritten."""
        names = (self.root / f"{file}.damaged-{number}" for number in count(1))
        return (self.root / file).rename(next(n for n in names if not os.path.lexists(n)))

    def create(self, folder: str, stem: str, suffix: str, data: bytes) -> Path:
        """Write a new file, with a number after its stem if the name is taken."""
        (self.root / folder).mkdir(parents=True, exist_ok=True)
        path = self.root / folder / f"{stem}{suffix}"
        for number in count(2):
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                break
            path = path.with_name(f"{stem} ({number}){suffix}")
        try:
            path.write_bytes(data)
        except OSError:
            path.unlink()
            raise
        return path

    def expire(self, folder: str, seconds: float) -> None:
        """Delete the folders in `folder` that are older than that."""
        with suppress(OSError):
            for path in list((self.root / folder).iterdir()):
                if time.time() - path.stat().st_mtime > seconds:
                    shutil.rmtree(path)

    def _flush(self) -> None:
        while path := self._unflushed.get():
            for target in (path, path.parent):
                with suppress(OSError):
                    descriptor = os.open(target, os.O_RDONLY)
                    try:
                        os.fsync(descriptor)
                    finally:
                        os.close(descriptor)


def _retry_if_locked(action: Callable[[], T]) -> T:
    """Virus scanners and syncing tools lock a file for a moment."""
    for pause in _RETRY_SECONDS:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()
