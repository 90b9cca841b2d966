"""What staff have chosen for a kiosk, in a text file of `name = value` lines."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any

from game.languages import languages
from game.paths import ASSETS
from game.storage.files.disk import Disk
from game.storage.records.notation import RecordError
from game.storage.records.text import read_lines, tidy
from game.storage.settings import KIOSK_FILE_SETTINGS, Settings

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
# Release 1.0 wrote these out as its default, where later releases write `all`.
_MODES_OF_FIRST_RELEASE = {"puzzle", "workshop", "duel", "party", "rainbow"}
_ANSWERS = {
    **dict.fromkeys(("yes", "true", "on", "1", "ja"), True),
    **dict.fromkeys(("no", "false", "off", "0", "nee", "nein"), False),
}


_Reader = Callable[[str], object]


class KioskError(Exception):
    """The file cannot be followed. The message says where, and why."""


@dataclass(frozen=True)
class Kiosk:
    """`volume` is a percentage, and an empty PIN is none. No `modes` means all of them."""

    modes: tuple[str, ...] | None = None
    short_games: bool = True
    type_names: bool = False
    idle_seconds: int = 90
    volume: int = 80
    silent_show: bool = False
    pin: str = ""
    chosen: Settings = field(default_factory=Settings)  # those of the game that the file sets

    @property
    def settings(self) -> Settings:
        """What each visitor starts with."""
        share = self.volume / 100
        return replace(
            self.chosen,
            effects=Settings.effects * share,
            music=Settings.music * share,
            voice=Settings.voice * share,
        )


def load_kiosk(folder: Path | None, modes: Sequence[str]) -> Kiosk:
    """Read the folder's file. If there is none, leave one there that explains itself.

    `modes` are the names that it may choose from.
    """
    if folder is None:
        return Kiosk()
    path = kiosk_file(folder, modes)
    if not os.path.lexists(path):
        with suppress(OSError):  # a kiosk may well run from a read-only disk
            Disk(folder).write(FILE, _first_file(modes).encode())
        return Kiosk()
    return _load(path, modes)


def kiosk_file(folder: Path, modes: Sequence[str]) -> Path:
    """Its name may be in any letter case. Among several, one that changes nothing gives way."""
    if misnamed := _named(folder, f"{FILE}.txt"):  # as Notepad may save it
        raise KioskError(f"{misnamed[0]}: it is not read under this name: rename it to {FILE}")
    paths = _named(folder, FILE)
    if len(paths) > 1:
        paths = [path for path in paths if _load(path, modes) != Kiosk()] or paths[:1]
    if len(paths) > 1:
        names = " and ".join(path.name for path in paths)
        raise KioskError(f"{folder}: there are settings in {names}: keep one of these files")
    return paths[0] if paths else folder / FILE


def _named(folder: Path, name: str) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.name.lower() == name)
    except OSError:  # a folder that cannot be listed may still give a file by its name
        return [folder / name] if os.path.lexists(folder / name) else []


def _load(path: Path, modes: Sequence[str]) -> Kiosk:
    try:
        if not path.is_file():
            raise KioskError("this is not a file")
        with path.open("rb") as file:
            return read_kiosk(file.read(_MOST_BYTES + 1), modes)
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


def read_kiosk(data: bytes, modes: Sequence[str]) -> Kiosk:
    r"""
    >>> data = b"Modes: duel, Puzzle  # for the youngest\r\nidle_seconds = 45"
    >>> kiosk = read_kiosk(data, ["puzzle", "duel", "party"])
    >>> kiosk.modes, kiosk.idle_seconds
    (('puzzle', 'duel'), 45)
    """
    if len(data) > _MOST_BYTES:
        raise KioskError(f"the file is past the limit of {_MOST_BYTES // 1024} kB")
    try:
        lines = read_lines(data)
    except RecordError:
        raise KioskError("this is not plain text: save the file as UTF-8") from None
    readers = _readers(modes)
    values: dict[str, Any] = {}
    for number, line in enumerate(lines, 1):
        text = tidy(line.partition("#")[0])
        if not text or text.startswith(";"):
            continue
        try:
            name, value = _setting(text, readers)
            if values.setdefault(name, value) != value:
                raise ValueError(f"{name} already has another value: keep one of the two lines")
        except ValueError as error:
            raise KioskError(f"line {number}: {error}") from None
    knows_rush = any(re.search(r"\brush\b", line, re.IGNORECASE) for line in lines)
    if set(values.get("modes") or ()) == _MODES_OF_FIRST_RELEASE and not knows_rush:
        values["modes"] = None
    values = {name.replace(" ", "_"): value for name, value in values.items()}
    chosen = {name: values.pop(name) for name in KIOSK_FILE_SETTINGS if name in values}
    return Kiosk(**values, chosen=Settings(**chosen))


def _setting(line: str, readers: Mapping[str, _Reader]) -> tuple[str, object]:
    match = re.fullmatch(r"([^=:]*)[=:](.*)", line)
    if not match:
        raise ValueError(f"{_quoted(line)} is no setting: write it like 'volume = 80'")
    name = " ".join(re.sub("[_-]", " ", match[1]).split())
    if name not in readers:
        alike = get_close_matches(name[:_LONGEST_QUOTE], readers, 1)
        advice = f"did you mean '{alike[0]}'?" if alike else f"there are {', '.join(readers)}"
        raise ValueError(f"there is no setting called {_quoted(name)}: {advice}")
    text = match[2].strip(_QUOTES + " ")
    try:
        return name, readers[name](text)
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


def _modes(modes: Sequence[str], text: str) -> tuple[str, ...] | None:
    text = " ".join(modes) if text == "all" else text.replace("creature puzzle", "puzzle")
    text = re.sub("berry[ -]rush", "rush", text)
    named = {word.strip(_QUOTES).removesuffix("s") for word in re.findall("[^,; ]+", text)}
    if not named or named - set(modes):
        alike = [get_close_matches(w[:_LONGEST_QUOTE], modes, 1) for w in named - set(modes)]
        advice = f" (did you mean '{min(filter(None, alike))[0]}'?)" if any(alike) else ""
        raise ValueError(f"one or more of {', '.join(modes)}{advice}")
    return None if named == set(modes) else tuple(mode for mode in modes if mode in named)


def _language(text: str) -> str:
    text = _LANGUAGE_NAMES.get(text, text)
    if text not in (*languages(), "system"):
        raise ValueError(f"{', '.join(languages())} or system")
    return text if text in languages() else ""


def _pin(text: str) -> str:
    if not re.fullmatch("[0-9]{4,8}|none", text):
        raise ValueError("4 to 8 digits, or none")
    return text if text.isdigit() else ""


def _readers(modes: Sequence[str]) -> dict[str, _Reader]:
    return {
        "modes": partial(_modes, modes),
        "short games": _answer,
        "type names": _answer,
        "idle seconds": partial(_number, 10, 3600, "s|seconds"),
        "volume": partial(_number, 0, 100, "%"),
        "silent show": _answer,
        **{name: reader for name, reader, _ in _game_settings()},
        "pin": _pin,
    }


def _game_settings() -> Iterator[tuple[str, _Reader, str]]:
    """Each one's name in the file, its reader, and its default as it is written."""
    for name in KIOSK_FILE_SETTINGS:
        default, spelled = getattr(Settings, name), name.replace("_", " ")
        if name == "language":
            yield spelled, _language, "system"
        elif isinstance(default, bool):
            yield spelled, _answer, "yes" if default else "no"
        else:
            raise TypeError(f"{name} is no switch, so {FILE} needs a reader for it")


def _first_file(modes: Sequence[str]) -> str:
    lines = "\n".join(f"{name} = {default}" for name, _, default in _game_settings())
    template = (ASSETS / FILE).read_text("utf-8")
    return template.format(modes=", ".join(modes), languages=", ".join(languages()), settings=lines)
