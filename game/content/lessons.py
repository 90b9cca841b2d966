"""The positions that lessons start from, by keys such as `party/3-ring`."""

from __future__ import annotations

from game.paths import ASSETS
from game.storage.records import SUFFIX, Record, read_record

_FOLDER = ASSETS / "lessons"


def lesson_keys(folder: str) -> list[str]:
    return sorted(f"{folder}/{path.stem}" for path in (_FOLDER / folder).glob(f"*{SUFFIX}"))


def lesson_text(key: str) -> str:
    return (_FOLDER / f"{key}{SUFFIX}").read_text(encoding="utf-8")


def lesson_record(key: str) -> Record:
    return read_record(lesson_text(key))
