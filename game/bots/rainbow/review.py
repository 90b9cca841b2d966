"""What the review of Rainbow creatures compares a turn with."""

from __future__ import annotations

from random import Random

from game.bots.missed_points import points_of
from game.bots.rainbow.creatures import scoring_turns
from game.rules.rainbow.creatures import Move, RainbowCreatures

_COMPARED = 4


def richest_creature_turn(state: RainbowCreatures) -> Move | None:
    """Of the turns that gain most on the others, the one that scores most for the mover."""
    moves = map(Move, scoring_turns(state, Random(0), _COMPARED))
    return max(moves, key=lambda move: points_of(state, move), default=None)
