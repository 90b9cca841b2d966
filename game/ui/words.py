"""The game's words, from one folder of JSON files for each language."""

from __future__ import annotations

import json
import os
from functools import cache

import pygame

from game.languages import FALLBACK, LOCALES, languages


@cache
def locale(language: str) -> dict[str, str]:
    files = sorted((LOCALES / language).glob("*.json"))
    return {key: text for file in files for key, text in json.loads(file.read_bytes()).items()}


class Words:
    """Call it with a key. With `count=1`, the key's `.one` form is used if there is one.

    Keys that start with `say.` are also spoken.
    """

    def __init__(self, language: str = FALLBACK) -> None:
        self.language = language

    def __contains__(self, key: str) -> bool:
        return key in locale(FALLBACK)

    def __call__(self, key: str, /, **values: object) -> str:
        if values.get("count") == 1 and f"{key}.one" in self:
            key += ".one"
        return (locale(self.language).get(key) or locale(FALLBACK)[key]).format(**values)


def system_language() -> str:
    """The first of the system's languages that the game speaks."""
    # SDL ignores LC_ALL, and may know of no language at all.
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES"))
    wanted = [value[:2].lower() for value in variables if value][:1]
    wanted = wanted or [found["language"] for found in pygame.system.get_pref_locales()]
    return next((language for language in wanted if language in languages()), FALLBACK)
