"""The fewest twists that close a creature on a corner of a full field."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from game.rules.figures import Tiles, figures
from game.rules.grid import Cell, Colour, Corner, Tile, Turn


class Plan(NamedTuple):
    """The cells to twist, in order, and the corners of the creature that then closes."""

    twists: tuple[Cell, ...]
    corners: frozenset[Corner]


# A cell at a corner, and by turn: where its straight leads from there, or None for a tip.
_Link = tuple[Cell, tuple[Corner | None, ...]]


def shortest_plan(tiles: Tiles, corner: Corner, most_twists: int) -> Plan | None:
    """No earlier twist of the plan closes anything, since that would replace tiles."""
    search = _Search(tiles, corner)
    for budget in range(1, most_twists + 1):
        if plan := search.grow(0, budget):
            return plan
    return None


class _Search:
    """Grows a region from a corner, trying each turn of a tile when it is first met."""

    def __init__(self, tiles: Tiles, corner: Corner) -> None:
        self._tiles = tiles if isinstance(tiles, dict) else dict(tiles)
        self._inner = inner_corners(frozenset(tiles))
        self._region = [corner]
        self._links = list(_links(corner)) if corner in self._inner else []
        self._turns: dict[Cell, int] = {}
        self._twists: list[Cell] = []

    def grow(self, followed: int, budget: int) -> Plan | None:
        """Follow the remaining links, and close the region with exactly `budget` more twists."""
        if followed == len(self._links):
            return None if budget else self._plan()
        cell, ends = self._links[followed]
        known = self._turns.get(cell)
        if known is not None:
            return self._follow(ends[known], followed, budget)
        for twists in range(min(2, budget) + 1):
            turn = self._turns[cell] = (self._tiles[cell] + twists) % 3
            if plan := self._follow(ends[turn], followed, budget - twists):
                return plan
            self._twists.append(cell)
        del self._turns[cell], self._twists[-twists - 1 :]
        return None

    def _follow(self, end: Corner | None, followed: int, budget: int) -> Plan | None:
        if end is None or end in self._region:
            return self.grow(followed + 1, budget)
        if end not in self._inner:
            return None
        self._region.append(end)
        self._links += _links(end)
        plan = self.grow(followed + 1, budget)
        del self._region[-1], self._links[-3:]
        return plan

    def _plan(self) -> Plan | None:
        for order in permutations(self._twists) if len(self._region) > 1 else ():
            if _closes_nothing(self._tiles, order[:-1]):
                return Plan(order, frozenset(self._region))
        return None


@lru_cache(maxsize=8)
def inner_corners(cells: frozenset[Cell]) -> frozenset[Corner]:
    """Those with a cell on all three sides, which alone can lie in a creature."""
    corners = {corner for cell in cells for colour in Colour for corner in cell.corners(colour)}
    return frozenset(corner for corner in corners if cells.issuperset(corner.cells))


@cache
def _links(corner: Corner) -> tuple[_Link, ...]:
    def other_end(tile: Tile) -> Corner | None:
        ends = tile.straight(corner.colour)
        return ends[ends[0] == corner] if corner in ends else None

    return tuple(
        (cell, tuple(other_end(Tile(cell, turn)) for turn in Turn)) for cell in corner.cells
    )


def _closes_nothing(tiles: Tiles, twists: Iterable[Cell]) -> bool:
    twisted = dict(tiles)
    for cell in twists:
        twisted[cell] = twisted[cell].next()
        if figures(twisted, [cell]):
            return False
    return True
