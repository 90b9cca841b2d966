"""What can be scored on a table in one lay, place by place."""

from __future__ import annotations

from collections.abc import Iterator

from game.bots.party.closing import completions
from game.bots.party.table import Table, Tiles, corners_of, regions_at, taken, within
from game.rules.grid import Colour
from game.rules.party import NUMBERS

# The most points that a lay can win at one place, indexed by its number of tiles.
Prospect = tuple[int, ...]

_RICHEST = 4
# Four or five tiles score the least figure almost anywhere, so a lone corner is not tried for them.
_MOST_FOR_ONE_CORNER = 3


class Prospector:
    """Surveys many tables that differ little, and searches each region only once."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._known: dict[tuple[Colour, int, Tiles], Prospect] = {}

    def survey(self, tiles: Tiles) -> tuple[Prospect, ...]:
        """The richest prospects. Regions with a liberty in common are one: a lay spoils both."""
        places: dict[int, Prospect] = {}
        for liberties, prospect in self._regions(tiles):
            cells, best = liberties, prospect
            for rival in [place for place in places if place & liberties]:
                cells, best = cells | rival, tuple(map(max, best, places.pop(rival)))
            places[cells] = best
        return tuple(sorted(places.values(), key=lambda p: (sum(p), p))[-_RICHEST:])

    def _regions(self, tiles: Tiles) -> Iterator[tuple[int, Prospect]]:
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
                    if any(self._known[key]):
                        yield liberties, self._known[key]

    def _search(self, tiles: Tiles, colour: Colour, region: int) -> Prospect:
        best = [0] * NUMBERS.stop
        most = max(NUMBERS) if region.bit_count() > 1 else _MOST_FOR_ONE_CORNER
        for _, laid, points in completions(self._table, tiles, colour, region, most):
            if laid in NUMBERS:
                best[laid] = max(best[laid], points)
        return tuple(best)
