"""How good a table is for the player who leaves it: what the next turns can score, and for whom."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from game.bots.party.prospects import Prospect, Prospector
from game.bots.party.replies import Sample
from game.bots.party.standing import standing
from game.bots.party.table import Tiles, taken
from game.rules.party import NUMBERS, Party

# What a number nearly always wins where nothing has been prepared.
_SCRAPS: Prospect = (0, 0, 0, 0, 3, 3)
# What the numbers win once others have changed the table, and how often.
_LATER = ((0, 0, 0, 3, 3, 3), 0.45), ((0, 0, 0, 3, 3, 4), 0.25), ((0, 0, 3, 3, 3, 4), 0.3)
_TURNS_AHEAD = 2
# With few tiles left, the bag decides who can score and who can end the game: look further.
_ENDING_TILES = 7
_ENDING_TURNS_AHEAD = 4


class _Future(NamedTuple):
    """Unless `surveyed`, its prospects are only what is left of those of an earlier table."""

    turn: int
    prospects: tuple[Prospect, ...]
    scores: tuple[int, ...]
    tiles_left: int
    surveyed: bool = True


class Outlook:
    """Judges the actions that are open to the player whose turn it is."""

    def __init__(self, party: Party, prospector: Prospector) -> None:
        self._party = party
        again = party.dice is not None and party.dice.doubles
        first = party.seat if again else party.seat + 1
        self._sharers = [
            replace(party, seat=(first + n) % party.players, extra=again and n == 0).sharers
            for n in range(_ENDING_TURNS_AHEAD + 1)
        ]
        self._prospector = prospector
        self._values: dict[_Future, float] = {}

    def value(self, tiles: Tiles, points: int, samples: Mapping[int, Sample]) -> float:
        """The worth of an action that leaves these tiles on the table and wins these points.

        `samples` are the replies that have been tried, by their number of tiles.
        """
        party = self._party
        scores = _award(party.scores, party.sharers, points)
        tiles_left = tiles_left_by(party, tiles)
        future = _Future(0, self._prospector.survey(tiles), scores, tiles_left)
        return self._over_rolls(future, _SCRAPS, samples) if samples else self._expect(future)

    def _expect(self, future: _Future) -> float:
        if future not in self._values:
            turn, _, scores, tiles_left, surveyed = future
            ahead = _ENDING_TURNS_AHEAD if tiles_left <= _ENDING_TILES else _TURNS_AHEAD
            if tiles_left <= self._party.spare_tiles:
                value = standing(scores, self._party.seat, self._sharers[turn][0], 0)
            elif turn >= ahead:
                value = standing(scores, self._party.seat, self._sharers[turn][0], tiles_left)
            elif surveyed:
                value = self._over_rolls(future, _SCRAPS, {})
            else:
                value = sum(self._over_rolls(future, least, {}) * share for least, share in _LATER)
            self._values[future] = value
        return self._values[future]

    def _over_rolls(self, future: _Future, least: Prospect, samples: Mapping[int, Sample]) -> float:
        """The mean over all rolls, if the others choose the die that scores most."""
        removal = self._face(future, -1, 0)
        faces = [removal, self._face(future, 0, 0)]
        faces += [
            self._face(future, n, least[n], samples.get(n))
            for n in NUMBERS
            if n <= future.tiles_left
        ]
        liking = itemgetter(1 if self._sharers[future.turn][0] == self._party.seat else 0)
        total, sides = 0.0, 6
        for _, equals in groupby(sorted(faces, key=liking, reverse=True), liking):
            values = [value for _, value in equals]
            # The rolls in which one of these faces shows, and no better one.
            rolls = sides**2 - (sides - len(values)) ** 2
            total += rolls * sum(values) / len(values)
            sides -= len(values)
        return (total + sides**2 * removal[1]) / 36

    def _face(
        self, future: _Future, drawn: int, points: int, sample: Sample | None = None
    ) -> tuple[int, float]:
        """What a turn scores that draws so many tiles, at least `points`, and what it is worth."""
        turn, prospects, scores, tiles_left, _ = future
        if drawn > 0:
            offers = [prospect[drawn] for prospect in prospects]
            if offers and max(offers) >= max(points, 1):
                points = max(offers)
                used = offers.index(points)
                prospects = prospects[:used] + prospects[used + 1 :]
            scores = _award(scores, self._sharers[turn], points)
        lasting = () if turn else _pooled(prospects)
        after = _Future(turn + 1, lasting, scores, tiles_left - drawn, surveyed=False)
        value = self._expect(after)
        if sample:
            tried = [after._replace(prospects=_pooled(p), surveyed=True) for p in sample.surveys]
            # The guess counts as one more reply, less and less as the untried ones run out.
            total = sum(map(self._expect, tried)) + sample.untried * value
            value = total / (len(tried) + sample.untried)
        return points, value


def tiles_left_by(party: Party, tiles: Tiles) -> int:
    """How many are in the bag after an action that leaves these tiles on the table."""
    return party.tiles_left + len(party.board) - taken(tiles).bit_count()


def _pooled(prospects: tuple[Prospect, ...]) -> tuple[Prospect, ...]:
    """The best of all places as one, which is all that matters for a single turn."""
    return (tuple(map(max, *prospects)),) if len(prospects) > 1 else prospects


def _award(scores: tuple[int, ...], seats: tuple[int, ...], points: int) -> tuple[int, ...]:
    awarded = list(scores)
    for seat in seats:
        awarded[seat] += points
    return tuple(awarded)
