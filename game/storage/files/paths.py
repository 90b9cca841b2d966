"""Where files are kept on each platform, and names that every platform accepts."""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path
from urllib.parse import unquote

from platformdirs import PlatformDirs

_APP = "palago"
_LONGEST_TITLE_BYTES = 120
_PART = re.compile("/(/?)([^/]*)")
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


def default_root() -> Path | None:
    """The user's folder for Palago's data, which may not exist yet. `None` without a home."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (`Path.home` raises without a home)
    # Players' files are where release 1.0 put them. Unlike platformdirs, it follows a changed
    # APPDATA on Windows, and ignores XDG_DATA_HOME on macOS.
    if sys.platform == "win32" and Path(os.environ.get("APPDATA", "")).is_absolute():
        return Path(os.environ["APPDATA"], _APP)
    if sys.platform == "darwin" and "XDG_DATA_HOME" in os.environ:
        root = home / "Library/Application Support" / _APP
    else:
        try:
            root = PlatformDirs(_APP, appauthor=False, roaming=True).user_data_path
        except RuntimeError:
            return None
    home_is_missing = root.is_relative_to(home) and not os.path.isdir(home)  # noqa: PTH112
    return root if root.is_absolute() and not home_is_missing else None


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

    What follows `//` is a file's or folder's own name, as `listed_name` gives it.

    >>> name_stem("gallery//1 (copy).palago")
    'gallery/1 (copy).palago'
    """
    stems: list[str] = []
    for mark, part in _PART.findall(f"/{name}"):
        if not part or (mark and (not stems or part.startswith(".") or Path(part).name != part)):
            raise ValueError(f"{name!r} is not a name for a stored value")
        unsafe = "." if _DEVICE.match(part) else "[^a-z0-9_-]"
        stems.append(part if mark else re.sub(unsafe, _escape, part))
    return "/".join(stems)


def name_file(name: str, suffix: str) -> str:
    """The relative path of a name's file of one kind."""
    stem = name_stem(name)
    return stem if stem.lower().endswith(suffix) else stem + suffix


def listed_name(folder: str, entry: str, suffixes: tuple[str, ...]) -> str:
    """The name that leads back to a file or folder, also if a person has named that.

    >>> [listed_name("a", entry, (".json",)) for entry in ("%41l.json", "7", "Al.json")]
    ['a/Al', 'a/7', 'a//Al.json']
    """
    stem = entry.rpartition(".")[0] if entry.endswith(suffixes) else entry
    leaf = unquote(stem)
    ours = "/" not in leaf and name_stem(leaf) == stem
    return f"{folder}/{leaf}" if ours else f"{folder}//{entry}"


def _escape(match: re.Match[str]) -> str:
    return "".join(f"%{byte:02x}" for byte in match[0].encode(errors="replace"))
