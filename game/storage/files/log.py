"""A record of errors, which never takes more than a fixed room."""

from __future__ import annotations

import sys
import time
from contextlib import suppress
from pathlib import Path

MOST_BYTES = 256 * 1024

_LONGEST_ENTRY = 16 * 1024


class Log:
    """A full file becomes `NAME.old`, in place of the one before. The console is the fallback."""

    def __init__(self, path: Path | None) -> None:
        self.path = path

    def write(self, text: str, *, aloud: bool = False) -> None:
        """An entry that is written `aloud` goes to the console too."""
        # The end of a traceback says most.
        entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {text.rstrip()[-_LONGEST_ENTRY:]}\n"
        if self.path:
            with suppress(OSError):
                _append(self.path, entry.encode(errors="backslashreplace"))
                if not aloud:
                    return
        with suppress(OSError):
            print(entry, end="", file=sys.stderr)


def _append(path: Path, entry: bytes) -> None:
    if path.exists() and path.stat().st_size + len(entry) > MOST_BYTES:
        path.replace(path.with_name(f"{path.name}.old"))
    with path.open("ab") as file:
        file.write(entry)
