"""The fewest twists that close a creature on a corner of a full field."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

from game.rules.figures import Tiles, figures
from game.rules.grid import Cell, Corner, Tile, Turn


class Plan(NamedTuple):
    """The cells to twist, in order, and the corners of the creature that then closes."""

    twists: tuple[Cell, ...]
    corners: frozenset[Corner]


def shortest_plan(tiles: Tiles, corner: Corner, most_twists: int) -> Plan | None:
    """No earlier twist of the plan closes anything, since that would replace tiles."""
    for budget in range(1, most_twists + 1):
        for turns, corners in _closings(tiles, {}, frozenset([corner]), [*_links(corner)], budget):
            twists = [c for c, turn in turns.items() for _ in range((turn - tiles[c]) % 3)]
            for order in dict.fromkeys(permutations(twists)) if len(twists) == budget else ():
                if _closes_nothing(tiles, order[:-1]):
                    return Plan(order, corners)
    return None


@cache
def _links(corner: Corner) -> tuple[tuple[Cell, tuple[Corner | None, ...]], ...]:
    """For each cell at a corner, by turn: where its straight leads, or None for a tip."""

    def other_end(tile: Tile) -> Corner | None:
        ends = tile.straight(corner.colour)
        return ends[ends[0] == corner] if corner in ends else None

    return tuple(
        (cell, tuple(other_end(Tile(cell, turn)) for turn in Turn)) for cell in corner.cells
    )


def _closings(
    tiles: Tiles,
    turns: dict[Cell, int],
    region: frozenset[Corner],
    unfollowed: list[tuple[Cell, tuple[Corner | None, ...]]],
    budget: int,
) -> Iterator[tuple[dict[Cell, int], frozenset[Corner]]]:
    """Grow a region, trying each turn of a tile when it is first met."""
    if not unfollowed:
        if len(region) > 1:
            yield turns, region
        return
    (cell, ends), *rest = unfollowed
    if cell not in tiles:
        return
    for twists in (0,) if cell in turns else range(min(3, budget + 1)):
        turn = turns.get(cell, (tiles[cell] + twists) % 3)
        end, chosen = ends[turn], {**turns, cell: turn}
        if end is None or end in region:
            yield from _closings(tiles, chosen, region, rest, budget - twists)
        elif all(beside in tiles for beside, _ in _links(end)):
            yield from _closings(
                tiles, chosen, region | {end}, [*rest, *_links(end)], budget - twists
            )


def _closes_nothing(tiles: Tiles, twists: Iterable[Cell]) -> bool:
    twisted = dict(tiles)
    for cell in twists:
        twisted[cell] = twisted[cell].next()
        if figures(twisted, [cell]):
            return False
    return True
