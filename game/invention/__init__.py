"""Invents creatures: a new closed figure of any size, with an outfit and a name."""

from __future__ import annotations

from datetime import date
from random import Random
from typing import NamedTuple

from game.invention.body_plans import grow
from game.invention.names import name
from game.invention.outfits import outfit
from game.rules.outfit import Outfit
from game.rules.picture import Picture

SMALLEST, LARGEST = 8, 96
# The day's creature grows through the week, varies by up to 3, and fits in one box of 48 tiles.
_SIZES_BY_WEEKDAY = (21, 25, 29, 33, 37, 41, 45)


class Discovery(NamedTuple):
    picture: Picture
    outfit: Outfit
    name: str


def discover(size: int, seed: int) -> Discovery:
    """A creature of exactly `size` tiles, which all carry a piece of its one outermost figure."""
    if not SMALLEST <= size <= LARGEST:
        raise ValueError(f"a new creature has {SMALLEST} to {LARGEST} tiles, not {size}")
    rng = Random(f"{size}:{seed}")
    sketch, picture = grow(size, rng)
    return Discovery(picture, outfit(sketch, picture, rng), name(size, rng))


def daily(day: date) -> Discovery:
    """The creature of the day, which is the same for everyone."""
    number = day.toordinal()
    return discover(_SIZES_BY_WEEKDAY[day.weekday()] + number // 7 % 4, number)
