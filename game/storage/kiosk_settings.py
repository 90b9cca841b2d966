"""What staff have chosen for a kiosk, in a text file of `name = value` lines."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any

from game.options import LANGUAGES, MODES
from game.paths import ASSETS
from game.storage.files.disk import Disk
from game.storage.records.notation import RecordError
from game.storage.records.text import read_lines, tidy
from game.storage.settings import Settings

FILE = "kiosk.txt"

_LOCK = ".kiosk.lock"
_MOST_BYTES = 64 * 1024
_LONGEST_QUOTE = 80
_QUOTES = "\"'\u201c\u201d\u201e\u2018\u2019"
_LANGUAGE_NAMES = {
    "english": "en",
    "dutch": "nl",
    "nederlands": "nl",
    "german": "de",
    "deutsch": "de",
}
_ANSWERS = {
    **dict.fromkeys(("yes", "true", "on", "1", "ja"), True),
    **dict.fromkeys(("no", "false", "off", "0", "nee", "nein"), False),
}


class KioskError(Exception):
    """The file cannot be followed. The message says where, and why."""


@dataclass(frozen=True)
class Kiosk:
    """`volume` is a percentage. An empty language is the system's, and an empty PIN is none."""

    modes: tuple[str, ...] = MODES
    short_games: bool = True
    type_names: bool = False
    idle_seconds: int = 90
    volume: int = 80
    silent_show: bool = False
    language: str = ""
    reduced_motion: bool = False
    high_contrast: bool = False
    pin: str = ""

    @property
    def settings(self) -> Settings:
        """What each visitor starts with."""
        share = self.volume / 100
        return Settings(
            language=self.language,
            effects=Settings.effects * share,
            music=Settings.music * share,
            voice=Settings.voice * share,
            reduced_motion=self.reduced_motion,
            high_contrast=self.high_contrast,
        )


def load_kiosk(folder: Path | None) -> Kiosk:
    """Read the folder's file. If there is none, leave one there that explains itself."""
    if folder is None:
        return Kiosk()
    path = kiosk_file(folder)
    if not os.path.lexists(path):
        with suppress(OSError):  # a kiosk may well run from a read-only disk
            Disk(folder).write(FILE, (ASSETS / FILE).read_bytes())
        return Kiosk()
    return _load(path)


def kiosk_file(folder: Path) -> Path:
    """Its name may be in any letter case. Among several, one that changes nothing gives way."""
    if misnamed := _named(folder, f"{FILE}.txt"):  # as Notepad may save it
        raise KioskError(f"{misnamed[0]}: it is not read under this name: rename it to {FILE}")
    paths = _named(folder, FILE)
    if len(paths) > 1:
        paths = [path for path in paths if _load(path) != Kiosk()] or paths[:1]
    if len(paths) > 1:
        names = " and ".join(path.name for path in paths)
        raise KioskError(f"{folder}: there are settings in {names}: keep one of these files")
    return paths[0] if paths else folder / FILE


def _named(folder: Path, name: str) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.name.lower() == name)
    except OSError:  # a folder that cannot be listed may still give a file by its name
        return [folder / name] if os.path.lexists(folder / name) else []


def _load(path: Path) -> Kiosk:
    try:
        if not path.is_file():
            raise KioskError("this is not a file")
        with path.open("rb") as file:
            return read_kiosk(file.read(_MOST_BYTES + 1))
    except OSError as error:
        raise KioskError(f"{path}: it cannot be read: {error.strerror}") from error
    except KioskError as error:
        raise KioskError(f"{path}: {error}") from None


@contextmanager
def only_kiosk(folder: Path | None) -> Iterator[None]:
    """Keep a second kiosk from starting over this one, if the folder can hold a lock."""
    disk = Disk(folder) if folder else None
    with suppress(OSError):
        if disk and not disk.claim(_LOCK):
            raise KioskError(f"{folder}: another kiosk is already running")
    try:
        yield
    finally:
        if disk:
            disk.close()


def read_kiosk(data: bytes) -> Kiosk:
    r"""
    >>> kiosk = read_kiosk(b"Modes: duel, Puzzle  # for the youngest\r\nidle_seconds = 45")
    >>> kiosk.modes, kiosk.idle_seconds
    (('puzzle', 'duel'), 45)
    """
    if len(data) > _MOST_BYTES:
        raise KioskError(f"the file is past the limit of {_MOST_BYTES // 1024} kB")
    try:
        lines = read_lines(data)
    except RecordError:
        raise KioskError("this is not plain text: save the file as UTF-8") from None
    values: dict[str, Any] = {}
    for number, line in enumerate(lines, 1):
        text = tidy(line.partition("#")[0])
        if not text or text.startswith(";"):
            continue
        try:
            name, value = _setting(text)
            if values.setdefault(name, value) != value:
                raise ValueError(f"{name} already has another value: keep one of the two lines")
        except ValueError as error:
            raise KioskError(f"line {number}: {error}") from None
    return Kiosk(**{name.replace(" ", "_"): value for name, value in values.items()})


def _setting(line: str) -> tuple[str, object]:
    match = re.fullmatch(r"([^=:]*)[=:](.*)", line)
    if not match:
        raise ValueError(f"{_quoted(line)} is no setting: write it like 'volume = 80'")
    name = " ".join(re.sub("[_-]", " ", match[1]).split())
    if name not in _READERS:
        alike = get_close_matches(name[:_LONGEST_QUOTE], _READERS, 1)
        advice = f"did you mean '{alike[0]}'?" if alike else f"there are {', '.join(_READERS)}"
        raise ValueError(f"there is no setting called {_quoted(name)}: {advice}")
    text = match[2].strip(_QUOTES + " ")
    try:
        return name, _READERS[name](text)
    except ValueError as wanted:
        raise ValueError(f"{name} must be {wanted}, not {_quoted(text)}") from None


def _quoted(text: str) -> str:
    return repr(text[:_LONGEST_QUOTE])


# Each reader raises `ValueError` with what it would have taken.


def _answer(text: str) -> bool:
    if text not in _ANSWERS:
        raise ValueError("yes or no")
    return _ANSWERS[text]


def _number(least: int, most: int, unit: str, text: str) -> int:
    match = re.fullmatch(rf"([0-9]{{1,9}}) ?({unit})?", text)
    if not match or not least <= int(match[1]) <= most:
        raise ValueError(f"a whole number from {least} to {most}")
    return int(match[1])


def _modes(text: str) -> tuple[str, ...]:
    text = " ".join(MODES) if text == "all" else text.replace("creature puzzle", "puzzle")
    named = {word.strip(_QUOTES).removesuffix("s") for word in re.findall("[^,; ]+", text)}
    if not named or named - set(MODES):
        raise ValueError(f"one or more of {', '.join(MODES)}")
    return tuple(mode for mode in MODES if mode in named)


def _language(text: str) -> str:
    text = _LANGUAGE_NAMES.get(text, text)
    if text not in (*LANGUAGES, "system"):
        raise ValueError(f"{', '.join(LANGUAGES)} or system")
    return text if text in LANGUAGES else ""


def _pin(text: str) -> str:
    if not re.fullmatch("[0-9]{4,8}|none", text):
        raise ValueError("4 to 8 digits, or none")
    return text if text.isdigit() else ""


_READERS: dict[str, Callable[[str], object]] = {
    "modes": _modes,
    "short games": _answer,
    "type names": _answer,
    "idle seconds": partial(_number, 10, 3600, "s|seconds"),
    "volume": partial(_number, 0, 100, "%"),
    "silent show": _answer,
    "language": _language,
    "reduced motion": _answer,
    "high contrast": _answer,
    "pin": _pin,
}
