"""Where files are kept on each platform, and names that every platform accepts."""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path

_LONGEST_TITLE_BYTES = 120
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


def default_root() -> Path | None:
    """The user's folder for Palago's data, which may not exist yet. `None` without a home."""
    variable = {"win32": "APPDATA", "darwin": None}.get(sys.platform, "XDG_DATA_HOME")
    base = Path(os.environ.get(variable, "") if variable else "")
    if not base.is_absolute():
        home = Path(os.path.expanduser("~"))  # noqa: PTH111 (`Path.home` raises without a home)
        if not (home.is_absolute() and os.path.isdir(home)):  # noqa: PTH112 (never raises)
            return None
        usual = {"win32": "AppData/Roaming", "darwin": "Library/Application Support"}
        base = home / usual.get(sys.platform, ".local/share")
    return base / "palago"


def title_stem(title: str) -> str:
    """A file name that is as like a typed title as is safe.

    >>> title_stem("../Zoë: 1/2?"), title_stem("NUL"), title_stem("...")
    ('Zoë 1 2', '_NUL', 'palago')
    """
    kept = "".join(c if c.isprintable() and c not in '<>:"/\\|?*' else " " for c in title)
    stem = " ".join(kept.split()).encode()[:_LONGEST_TITLE_BYTES].decode(errors="ignore")
    stem = stem.lstrip(". -").rstrip(". ") or "palago"
    return f"_{stem}" if _DEVICE.match(stem) else stem


def name_stem(name: str) -> str:
    """A relative path that stands for one name alone, also where letter case is ignored.

    >>> name_stem("profiles/../Al")
    'profiles/%2e%2e/%41l'
    """
    parts = name.split("/")
    if not all(parts):
        raise ValueError(f"{name!r} is not a name on the shelf")
    return "/".join(re.sub("." if _DEVICE.match(p) else "[^a-z0-9_-]", _escape, p) for p in parts)


def _escape(match: re.Match[str]) -> str:
    return "".join(f"%{byte:02x}" for byte in match[0].encode(errors="replace"))
