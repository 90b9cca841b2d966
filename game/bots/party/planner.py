"""The best player: it weighs points now against what it leaves for the next turns."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from game.bots.party.budget import Budget
from game.bots.party.outlook import Outlook
from game.bots.party.table import Table, Tiles, bits, put, taken, within
from game.rules.grid import Tile
from game.rules.party import Action, Face, Lay, Party, Remove, Rotate

_BEAM = 4
_MOST_CLOSINGS = 120


class Planner:
    """The search for one action. `closings` are the points of all lays that close a figure."""

    def __init__(
        self, party: Party, table: Table, closings: dict[Tiles, int], rng: Random, budget: Budget
    ) -> None:
        self._party = party
        self._table = table
        self._closings = closings
        self._rng = rng
        self._budget = budget
        self._outlook = Outlook(party, table)

    def options(self) -> Iterator[tuple[float, Action]]:
        """Legal actions and their worth, the likeliest kinds first, while the budget lasts."""
        yield from self._scoring_lays()
        if Face.REMOVE in self._party.choices:
            yield from self._removals()
        if Face.ROTATE in self._party.choices:
            yield from self._rotations()
        yield from self._building_lays()

    def _scoring_lays(self) -> Iterator[tuple[float, Action]]:
        lays = list(self._closings)
        self._rng.shuffle(lays)
        lays.sort(key=self._closings.__getitem__, reverse=True)
        for face in self._party.choices:
            own = [tiles for tiles in lays if self._drawn(tiles) == face.number]
            for tiles in own[:_MOST_CLOSINGS]:
                if self._budget.spend():
                    yield self._lay_value(tiles), Lay(tuple(self._table.added(tiles)))

    def _removals(self) -> Iterator[tuple[float, Action]]:
        for cell in sorted(self._party.removable):
            if self._budget.spend():
                rest = within(self._table.tiles, ~self._table.bit(cell))
                yield self._outlook.value(rest, 0, -1), Remove(cell)

    def _rotations(self) -> Iterator[tuple[float, Action]]:
        for cell in sorted(self._party.rotatable):
            bit = self._table.bit(cell)
            for turn in map(self._party.board[cell].next, (1, 2)):
                if self._budget.spend():
                    tiles = put(within(self._table.tiles, ~bit), bit, turn)
                    yield self._outlook.value(tiles, 0, 0), Rotate(Tile(cell, turn))

    def _building_lays(self) -> Iterator[tuple[float, Action]]:
        """Grow a group tile by tile, and keep the most promising few at each step."""
        numbers = [face.number for face in self._party.choices]
        beam = [self._table.tiles]
        for count in range(1, max(numbers) + 1):
            grown = list(dict.fromkeys(more for tiles in beam for more in self._grown(tiles)))
            self._rng.shuffle(grown)
            values = {tiles: self._lay_value(tiles) for tiles in grown if self._budget.spend()}
            beam = sorted(values, key=values.__getitem__, reverse=True)[:_BEAM]
            if beam and count in numbers:
                yield values[beam[0]], Lay(tuple(self._table.added(beam[0])))

    def _grown(self, tiles: Tiles) -> Iterator[Tiles]:
        table, filled = self._table, taken(tiles)
        group = filled ^ taken(table.tiles)
        for cell in bits(table.spread(group) & ~filled if group else table.shore):
            if not self._budget.out_of_time and not table.has_hole(filled | cell):
                yield from (put(tiles, cell, turn) for turn in range(3))

    def _drawn(self, tiles: Tiles) -> int:
        return taken(tiles).bit_count() - len(self._party.board)

    def _lay_value(self, tiles: Tiles) -> float:
        return self._outlook.value(tiles, self._closings.get(tiles, 0), self._drawn(tiles))
