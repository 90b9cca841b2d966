"""How good a table is for the player who leaves it: what the next turns can score, and for whom."""

from __future__ import annotations

import math
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from game.bots.party.prospects import Prospect, Prospector
from game.bots.party.table import Table, Tiles, taken
from game.rules.party import NUMBERS, Party

# What a number nearly always wins where nothing has been prepared.
_SCRAPS: Prospect = (0, 0, 0, 0, 3, 3)
# What it is taken to win once others have changed the table.
_LATER: Prospect = (0, 0, 0, 3, 3, 3)
_TURNS_AHEAD = 3
# With few tiles left, the bag decides who can score and who can end the game: look further.
_ENDING_TILES = 7
_ENDING_TURNS_AHEAD = 6
_SOLO_POINTS_PER_TILE = 1.0
# What figures yet to be prepared will bring this player and the next, for each tile in the bag.
_EDGE_PER_TILE = 0.05


class _Future(NamedTuple):
    turn: int
    prospects: tuple[Prospect, ...]
    scores: tuple[int, ...]
    tiles_left: int


class Outlook:
    """Judges the actions that are open to the player whose turn it is."""

    def __init__(self, party: Party, table: Table) -> None:
        self._party = party
        again = party.dice is not None and party.dice.doubles
        first = party.seat if again else party.seat + 1
        self._sharers = [
            replace(party, seat=(first + n) % party.players, extra=again and n == 0).sharers
            for n in range(_ENDING_TURNS_AHEAD)
        ]
        self._prospector = Prospector(table)
        self._values: dict[_Future, float] = {}

    def value(self, tiles: Tiles, points: int) -> float:
        """The worth of an action that leaves these tiles on the table and wins these points."""
        party = self._party
        scores = _award(party.scores, party.sharers, points)
        tiles_left = party.tiles_left + len(party.board) - taken(tiles).bit_count()
        return self._expect(_Future(0, self._prospector.survey(tiles), scores, tiles_left))

    def _expect(self, future: _Future) -> float:
        if future not in self._values:
            ahead = _ENDING_TURNS_AHEAD if future.tiles_left <= _ENDING_TILES else _TURNS_AHEAD
            goes_on = future.tiles_left and future.turn < ahead
            self._values[future] = self._over_rolls(future) if goes_on else self._standing(future)
        return self._values[future]

    def _over_rolls(self, future: _Future) -> float:
        """The mean over all rolls, if the others choose the die that scores most."""
        removal = self._face(future, -1)
        faces = [removal, self._face(future, 0)]
        faces += [self._face(future, n) for n in NUMBERS if n <= future.tiles_left]
        liking = itemgetter(1 if self._sharers[future.turn][0] == self._party.seat else 0)
        total, sides = 0.0, 6
        for _, equals in groupby(sorted(faces, key=liking, reverse=True), liking):
            values = [value for _, value in equals]
            # The rolls in which one of these faces shows, and no better one.
            rolls = sides**2 - (sides - len(values)) ** 2
            total += rolls * sum(values) / len(values)
            sides -= len(values)
        return (total + sides**2 * removal[1]) / 36

    def _face(self, future: _Future, drawn: int) -> tuple[int, float]:
        """What a turn scores that draws so many tiles from the bag, and what that is worth."""
        turn, prospects, scores, tiles_left = future
        points = 0
        if drawn > 0:
            points = (_LATER if turn else _SCRAPS)[drawn]
            offers = [prospect[drawn] for prospect in prospects]
            if offers and max(offers) >= max(points, 1):
                points = max(offers)
                used = offers.index(points)
                prospects = prospects[:used] + prospects[used + 1 :]
            scores = _award(scores, self._sharers[turn], points)
        lasting = prospects if turn + 1 < _TURNS_AHEAD else ()
        return points, self._expect(_Future(turn + 1, lasting, scores, tiles_left - drawn))

    def _standing(self, future: _Future) -> float:
        """The chance of winning: a lead is safer with fewer tiles left. In solo, the score."""
        seat, players, left = self._party.seat, self._party.players, future.tiles_left
        if players == 1:
            return future.scores[seat] + _SOLO_POINTS_PER_TILE * left
        allies = seat, (seat + 1) % players
        scores = [s + _EDGE_PER_TILE * left * (n in allies) for n, s in enumerate(future.scores)]
        doubt, top = 1.3 + 0.4 * math.sqrt(left) if left else 0.2, max(scores)
        odds = [math.exp((score - top) / doubt) for score in scores]
        # The small second term keeps a player trying when the game is as good as decided.
        return odds[seat] / sum(odds) + 0.001 * (scores[seat] - sum(scores) / players)


def _award(scores: tuple[int, ...], seats: tuple[int, ...], points: int) -> tuple[int, ...]:
    awarded = list(scores)
    for seat in seats:
        awarded[seat] += points
    return tuple(awarded)
