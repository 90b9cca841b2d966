"""Who is likely to win, judged by the scores, the bag and whose turn it is, without the table."""

from __future__ import annotations

import math
from functools import cache

from game.rules.party import NUMBERS

# The mean points of the best lay of each number, on tables that nobody has prepared.
_POINTS = {2: 0.9, 3: 2.4, 4: 3.5, 5: 4.0}
# With more tiles than this, it can no longer be told who will have the last turns.
_FORESEEN_TILES = 24
_FORESEEN_TURNS = 40
# What figures yet to be prepared will bring this player and the next, for each tile in the bag.
_EDGE_PER_TILE = 0.04
_SOLO_POINTS_PER_TILE = 1.0


def standing(scores: tuple[int, ...], seat: int, on_turn: int, tiles_left: int) -> float:
    """A seat's chance of winning: a lead is safer with fewer tiles left. In solo, the score."""
    players = len(scores)
    if players == 1:
        return scores[seat] + _SOLO_POINTS_PER_TILE * tiles_left
    incomes = _incomes(players, min(tiles_left, _FORESEEN_TILES), _FORESEEN_TURNS)
    final = [score + incomes[n - on_turn] for n, score in enumerate(scores)]
    for ally in seat, (seat + 1) % players:
        final[ally] += _EDGE_PER_TILE * tiles_left
    # Removals refill the bag, so even the last tile leaves room for several more figures.
    doubt, top = 2 + 0.27 * math.sqrt(tiles_left) if tiles_left else 0.1, max(final)
    odds = [math.exp((score - top) / doubt) for score in final]
    # The small second term keeps a player trying when the game is as good as decided.
    return odds[seat] / sum(odds) + 0.001 * (scores[seat] - sum(scores) / players)


@cache
def _incomes(players: int, tiles_left: int, turns: int) -> tuple[float, ...]:
    """The mean points of each seat in so many turns, if seat 0 starts and all lay what they can."""
    incomes = [0.0] * players
    if tiles_left and turns:
        # From the least liked face to the most: remove, rotate, and the numbers that are possible.
        draws = [-1, 0, *(n for n in NUMBERS if n <= tiles_left)]
        for rank, drawn in enumerate(draws, 7 - len(draws)):
            chance = (rank**2 if drawn < 0 else 2 * rank - 1) / 36
            later = _incomes(players, tiles_left - drawn, turns - 1)
            for n in range(players):
                points = _POINTS.get(drawn, 0) if n in {0, players - 1} else 0
                incomes[n] += chance * (points + later[n - 1])
    return tuple(incomes)
