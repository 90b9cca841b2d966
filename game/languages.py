"""The game's languages: one for each folder in `assets/locales`."""

from functools import cache

from game.paths import ASSETS

LOCALES = ASSETS / "locales"
FALLBACK = "en"


@cache
def languages() -> tuple[str, ...]:
    """Their two-letter codes, with English first."""
    found = (folder.name for folder in LOCALES.iterdir() if folder.is_dir())
    return tuple(sorted(found, key=lambda language: (language != FALLBACK, language)))
