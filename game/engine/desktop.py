"""Hands a file or a folder to the program that the desktop has for it."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path


def open_path(path: Path) -> Callable[[], int | None]:
    """Gives a function for the opener's exit code, which is `None` while it runs.

    Raises `OSError` if the system has no opener.
    """
    if sys.platform == "win32":
        os.startfile(path)
        return lambda: 0
    opener = "open" if sys.platform == "darwin" else "xdg-open"
    quiet = subprocess.DEVNULL
    command = [opener, str(path.absolute())]
    return subprocess.Popen(
        command,
        stdin=quiet,
        stdout=quiet,
        stderr=quiet,
        env=_user_environment(),
        start_new_session=True,
    ).poll


def _user_environment() -> dict[str, str]:
    """The user's variables. PyInstaller puts its libraries first, which can break a viewer."""
    variables = dict(os.environ)
    if getattr(sys, "frozen", False):
        variables.pop("LD_LIBRARY_PATH", None)
        if original := variables.pop("LD_LIBRARY_PATH_ORIG", ""):
            variables["LD_LIBRARY_PATH"] = original
    return variables
