"""What can be scored on a table in one lay, place by place."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.party.closing import Completion, completions
from game.bots.party.table import Table, Tiles, corners_of, merge, regions_at, taken, within
from game.rules.grid import Colour
from game.rules.party import NUMBERS

# The most points that a lay can win at one place, indexed by its number of tiles.
Prospect = tuple[int, ...]

_RICHEST = 4


class _Search(NamedTuple):
    """A region's prospect, and the lays that win it, each as its new tiles alone."""

    prospect: Prospect
    lays: list[Completion]


class Prospector:
    """Surveys many tables that differ little, and searches each region only once."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._known: dict[tuple[Colour, int, Tiles], _Search] = {}

    def survey(self, tiles: Tiles) -> tuple[Prospect, ...]:
        """The richest prospects. Regions with a liberty in common are one: a lay spoils both."""
        places: dict[int, Prospect] = {}
        for liberties, (prospect, _) in self._regions(tiles):
            cells, best = liberties, prospect
            for rival in [place for place in places if place & liberties]:
                cells, best = cells | rival, tuple(map(max, best, places.pop(rival)))
            places[cells] = best
        return tuple(sorted(places.values(), key=lambda p: (sum(p), p))[-_RICHEST:])

    def richest_lays(self, tiles: Tiles) -> dict[int, list[Completion]]:
        """For each number that can score, the lays that win the most and the tables they leave."""
        lays = [lay for _, search in self._regions(tiles) for lay in search.lays]
        filled, richest = taken(tiles), {}
        for number in NUMBERS:
            # A remembered lay may reach a tile that was too far off to be in the key.
            own = [lay for lay in lays if lay.laid == number and not taken(lay.tiles) & filled]
            if most := max((lay.points for lay in own), default=0):
                best = dict.fromkeys(lay.tiles for lay in own if lay.points == most)
                richest[number] = [Completion(merge(tiles, new), number, most) for new in best]
        return richest

    def _regions(self, tiles: Tiles) -> Iterator[tuple[int, _Search]]:
        table, filled, shore = self._table, taken(tiles), self._table.shore(tiles)
        for colour, offsets in zip(Colour, table.offsets, strict=True):
            seeds = corners_of(filled, offsets) & corners_of(shore, offsets)
            for region, cells in regions_at(seeds, tiles, offsets):
                liberties = cells & ~filled
                if liberties.bit_count() <= (max(NUMBERS) if region.bit_count() > 1 else 1):
                    # Tiles further off seldom matter.
                    near = within(tiles, table.spread(table.spread(liberties)) | cells)
                    key = colour, region, near
                    if key not in self._known:
                        self._known[key] = self._search(tiles, colour, region)
                    if self._known[key].lays:
                        yield liberties, self._known[key]

    def _search(self, tiles: Tiles, colour: Colour, region: int) -> _Search:
        best, free = [0] * NUMBERS.stop, ~taken(tiles)
        found = completions(self._table, tiles, colour, region, max(NUMBERS))
        for _, laid, points in found:
            if laid in NUMBERS:
                best[laid] = max(best[laid], points)
        lays = [Completion(within(t, free), n, p) for t, n, p in found if 0 < p == best[n]]
        return _Search(tuple(best), lays)
