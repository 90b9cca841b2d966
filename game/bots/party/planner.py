"""The best player: it weighs points now against what it leaves for the next turns."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from game.bots.budget import Budget
from game.bots.party.outlook import Outlook, tiles_left_by
from game.bots.party.prospects import Prospector
from game.bots.party.replies import Replies
from game.bots.party.table import Table, Tiles, bits, put, taken, within
from game.rules.grid import Tile
from game.rules.party import Action, Face, Lay, Party, Remove, Rotate

_BEAM = 2
_MOST_CLOSINGS = 150
# Round by round: how many options stay in, and how many replies to them are tried for each number.
_ROUNDS = (80, 1), (25, 3), (8, 8)


class _Option(NamedTuple):
    value: float
    tiles: Tiles
    points: int
    action: Action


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
        self._prospector = Prospector(table)
        self._outlook = Outlook(party, self._prospector)
        self._replies = Replies(self._prospector, rng, budget)

    def best(self) -> Action | None:
        """The best action that the budget reaches. With no time at all, there is none."""
        options = [*self._scoring_lays(), *self._removals(), *self._rotations(), *self._buildings()]
        for count, tries in _ROUNDS:
            options = [self._answered(option, tries) for option in _best(options, count)]
        return next((option.action for option in _best(options, 1)), None)

    def _answered(self, option: _Option, tries: int) -> _Option:
        """The option judged anew, by the tables that the next turn's richest lays really leave."""
        if not self._budget.afford():
            return option
        left = tiles_left_by(self._party, option.tiles)
        samples = self._replies.sample(option.tiles, tries, left)
        return option._replace(value=self._outlook.value(option.tiles, option.points, samples))

    def _scoring_lays(self) -> Iterator[_Option]:
        lays = list(self._closings)
        self._rng.shuffle(lays)
        lays.sort(key=self._closings.__getitem__, reverse=True)
        for face in self._party.choices:
            total = len(self._party.board) + face.number
            own = [tiles for tiles in lays if taken(tiles).bit_count() == total]
            yield from self._lays(own[:_MOST_CLOSINGS])

    def _removals(self) -> Iterator[_Option]:
        for cell in sorted(self._party.removable if Face.REMOVE in self._party.choices else ()):
            if self._budget.afford():
                rest = within(self._table.tiles, ~self._table.bit(cell))
                yield self._option(rest, 0, Remove(cell))

    def _rotations(self) -> Iterator[_Option]:
        for cell in sorted(self._party.rotatable if Face.ROTATE in self._party.choices else ()):
            bit = self._table.bit(cell)
            for turn in map(self._party.board[cell].next, (1, 2)):
                if self._budget.afford():
                    tiles = put(within(self._table.tiles, ~bit), bit, turn)
                    yield self._option(tiles, 0, Rotate(Tile(cell, turn)))

    def _buildings(self) -> Iterator[_Option]:
        """Grow a group tile by tile, and keep the most promising few at each step."""
        numbers = [face.number for face in self._party.choices]
        beam = [self._table.tiles]
        for count in range(1, max(numbers) + 1):
            grown = list(dict.fromkeys(more for tiles in beam for more in self._grown(tiles)))
            self._rng.shuffle(grown)
            options = _best(self._lays(grown), _BEAM)
            beam = [option.tiles for option in options]
            if count in numbers:
                yield from options

    def _grown(self, tiles: Tiles) -> Iterator[Tiles]:
        table, filled = self._table, taken(tiles)
        group = filled ^ taken(table.tiles)
        for cell in bits(table.spread(group) & ~filled if group else table.shore(tiles)):
            if not self._budget.out_of_time and not table.has_hole(filled | cell):
                yield from (put(tiles, cell, turn) for turn in range(3))

    def _lays(self, lays: Iterable[Tiles]) -> Iterator[_Option]:
        for tiles in lays:
            if self._budget.afford():
                lay = Lay(tuple(self._table.added(tiles)))
                yield self._option(tiles, self._closings.get(tiles, 0), lay)

    def _option(self, tiles: Tiles, points: int, action: Action) -> _Option:
        return _Option(self._outlook.value(tiles, points, {}), tiles, points, action)


def _best(options: Iterable[_Option], count: int) -> list[_Option]:
    return sorted(options, key=lambda option: option.value, reverse=True)[:count]
