"""The error log, which never grows past a fixed size."""

from __future__ import annotations

import logging
import sys
import time
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

MOST_BYTES = 256 * 1024

_LONGEST_ENTRY_BYTES = 16 * 1024


class Log:
    """A full file becomes `NAME.old`. What the file cannot take goes to the console."""

    def __init__(self, path: Path | None) -> None:
        self.path = path

    def write(self, text: str, *, aloud: bool = False) -> None:
        """An entry that is written `aloud` goes to the console too."""
        # The end of a traceback says most, so a long one is cut at the start.
        end = text.rstrip().encode(errors="backslashreplace")[-_LONGEST_ENTRY_BYTES:]
        entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {end.decode(errors='ignore')}"
        if self.path:
            with suppress(OSError), closing(_LogFile(self.path)) as file:
                file.handle(logging.makeLogRecord({"msg": entry}))
                if not aloud:
                    return
        with suppress(OSError):
            print(entry, file=sys.stderr)


class _LogFile(RotatingFileHandler):
    def __init__(self, path: Path) -> None:
        # `logging` measures the next entry in characters, so leave room for its bytes.
        limit = MOST_BYTES - _LONGEST_ENTRY_BYTES
        super().__init__(path, maxBytes=limit, backupCount=1, encoding="utf-8")

    def rotation_filename(self, default_name: str) -> str:
        return f"{self.baseFilename}.old"

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        raise  # noqa: PLE0704 (`logging` calls this while it handles the error)
