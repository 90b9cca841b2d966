"""How good a table is for the player who leaves it: what the next turns can score, and for whom."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import NamedTuple

from game.bots.party.closing import completions, regions_at
from game.bots.party.table import Table, Tiles, corners_of, straight_ends, taken, within
from game.rules.grid import Colour
from game.rules.party import NUMBERS, Face, Party

# The most points that a lay can win, indexed by its number of tiles.
Prospect = tuple[float, ...]

_NOTHING: Prospect = (0, 0, 0, 0, 0, 0)
# What a number usually wins from loose tips, which are not searched.
_SCRAPS: Prospect = (0, 0, 0.3, 2, 3, 3)
_TURNS_AHEAD = 3
# Of 36 rolls, how many offer the best face, else the second best, and so on.
_CHANCES = tuple(rolls / 36 for rolls in (11, 9, 7, 5, 3, 1))
_FACES = tuple(face.number for face in Face)
_SOLO_POINTS_PER_TILE = 1.0


class _Future(NamedTuple):
    prospects: tuple[Prospect, ...]
    scores: tuple[float, ...]
    tiles_left: int


class Outlook:
    """Judges the actions that are open to the player whose turn it is."""

    def __init__(self, party: Party, table: Table) -> None:
        self._party = party
        self._table = table
        again = party.dice is not None and party.dice.doubles
        first = party.seat if again else party.seat + 1
        self._sharers = [
            replace(party, seat=(first + n) % party.players, extra=again and n == 0).sharers
            for n in range(_TURNS_AHEAD)
        ]
        self._prospects: dict[tuple[Colour, int, Tiles], Prospect] = {}
        self._values: dict[tuple[_Future, int], float] = {}

    def value(self, tiles: Tiles, points: int, drawn: int) -> float:
        """The worth of an action that leaves these tiles, wins points, and draws from the bag."""
        prospects = tuple(self._best_prospect(tiles, colour) for colour in Colour)
        scores = _award(self._party.scores, self._party.sharers, points)
        return self._expect(_Future(prospects, scores, self._party.tiles_left - drawn), 0)

    def _best_prospect(self, tiles: Tiles, colour: Colour) -> Prospect:
        table, filled, best = self._table, taken(tiles), _NOTHING
        offsets = table.offsets[colour]
        seeds = straight_ends(tiles, offsets) & corners_of(table.spread(filled) ^ filled, offsets)
        for region, cells in regions_at(table, tiles, colour, seeds):
            liberties = cells & ~filled
            if liberties.bit_count() <= max(NUMBERS):
                # Tiles further off seldom matter, so most regions are searched only once.
                key = colour, region, within(tiles, table.spread(table.spread(liberties)) | cells)
                if key not in self._prospects:
                    self._prospects[key] = self._prospect(tiles, colour, region)
                best = tuple(map(max, best, self._prospects[key]))
        return best

    def _prospect(self, tiles: Tiles, colour: Colour, region: int) -> Prospect:
        best = list(_NOTHING)
        for _, laid, points in completions(self._table, tiles, colour, region, max(NUMBERS)):
            if laid in NUMBERS:
                best[laid] = max(best[laid], points)
        return tuple(best)

    def _expect(self, future: _Future, turn: int) -> float:
        """The mean over the coming rolls, if the others take the most points that they can."""
        if turn == _TURNS_AHEAD or not future.tiles_left:
            return self._standing(future)
        if (future, turn) not in self._values:
            options = [self._option(future, turn, number) for number in _FACES]
            options.sort(key=lambda option: option[0], reverse=True)
            mean = sum(c * value for c, (_, value) in zip(_CHANCES, options, strict=True))
            self._values[future, turn] = mean
        return self._values[future, turn]

    def _option(self, future: _Future, turn: int, number: int) -> tuple[float, float]:
        """How much the player of that turn likes a face, and what it is worth to us."""
        prospects, scores, tiles_left = future
        points = 0.0
        if 0 < number <= tiles_left:
            points = max(prospect[number] for prospect in (*prospects, _SCRAPS))
            # What is scored is used up.
            prospects = tuple(_NOTHING if p[number] == points else p for p in prospects)
            future = _Future(
                prospects, _award(scores, self._sharers[turn], points), tiles_left - number
            )
        value = self._expect(future, turn + 1)
        return (value if self._sharers[turn][0] == self._party.seat else points), value

    def _standing(self, future: _Future) -> float:
        """The chance of winning: a lead is safer with fewer tiles left. In solo, the score."""
        own = future.scores[self._party.seat]
        if self._party.players == 1:
            return own + _SOLO_POINTS_PER_TILE * future.tiles_left
        doubt = 2 + 0.6 * math.sqrt(future.tiles_left) if future.tiles_left else 0.3
        top = max(future.scores)
        # The small second term keeps a player trying when the game is as good as decided.
        chance = math.exp((own - top) / doubt) / sum(
            math.exp((score - top) / doubt) for score in future.scores
        )
        return chance + 0.001 * (own - sum(future.scores) / len(future.scores))


def _award(scores: tuple[float, ...], seats: tuple[int, ...], points: float) -> tuple[float, ...]:
    return tuple(score + points if seat in seats else score for seat, score in enumerate(scores))
