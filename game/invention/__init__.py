"""Invents creatures: a new closed figure of any size, with an outfit and a name."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from itertools import product
from random import Random
from typing import NamedTuple
from zlib import crc32

from game.invention.body_plans import grow
from game.invention.names import name
from game.invention.outfits import outfit
from game.rules.creation import Creation, supply_for
from game.rules.grid import Tile
from game.rules.outfit import Outfit
from game.rules.picture import Picture
from game.rules.symmetry import SYMMETRIES

SMALLEST, LARGEST = 8, 96
# Small sizes have few shapes, and eight tiles have only one. So these are added in turn.
_SIZE_CHANGES = 0, 1, -1, 2, -2, 3, 4
_TRIES_PER_SIZE = 3


class Discovery(NamedTuple):
    picture: Picture
    outfit: Outfit
    name: str

    @property
    def creation(self) -> Creation:
        board, angle = self.picture.board, self.picture.angle
        return Creation(board, angle, self.outfit, self.name, supply_for(len(board)))


def discover(size: int, seed: int) -> Discovery:
    """A creature of exactly `size` tiles, which all carry a piece of its one outermost figure."""
    if not SMALLEST <= size <= LARGEST:
        raise ValueError(f"a new creature has {SMALLEST} to {LARGEST} tiles, not {size}")
    rng = Random(f"{size}:{seed}")
    sketch, picture = grow(size, rng)
    return Discovery(picture, outfit(sketch, picture, rng), name(size, rng))


def discover_new(size: int, seed: int, recent: Sequence[int]) -> Discovery:
    """A creature of about this size whose `shape_number` is not among the `recent` ones.

    If none is found, it is the one that comes first among them, which was seen longest ago.
    """
    seen = {}
    for change, attempt in product(_SIZE_CHANGES, range(_TRIES_PER_SIZE)):
        if not change or SMALLEST <= size + change <= LARGEST:
            found = discover(size + change, seed * _TRIES_PER_SIZE + attempt)
            if (shape := shape_number(found.picture)) not in recent:
                return found
            seen[recent.index(shape)] = found
    return seen[min(seen)]


def daily(day: date, size: int, recent: Sequence[int] = ()) -> Discovery:
    """The creature of a day, for a player whom this size suits."""
    return discover_new(size, day.toordinal(), recent)


def shape_number(picture: Picture) -> int:
    """The same for a shape however it is turned, mirrored, coloured or shifted."""

    def spelled(tiles: list[Tile]) -> list[tuple[int, int, int]]:
        q, r = tiles[0].cell
        return [(cell.q - q, cell.r - r, int(turn)) for cell, turn in tiles]

    first = min(spelled(sorted(way.tiles(picture.board.tiles))) for way in SYMMETRIES)
    return crc32(repr(first).encode())
