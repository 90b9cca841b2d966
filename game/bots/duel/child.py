"""A player like a small child: it builds on its own shapes, and often overlooks a threat."""

from __future__ import annotations

from random import Random

from game.bots.duel.position import Position
from game.bots.duel.turns import legal_turns, replies

# The chances that it notices a win of its own, and a threat of the opponent's.
_SEES_WIN = 0.9
_SEES_THREAT = 0.7
# How many turns it tries out before it takes the one that it likes best.
_TRIES = 10


def childs_turn(position: Position, random: Random) -> int:
    """It never closes the opponent's figure, or sets up a win for them, if it can help it."""
    return distracted_turn(position, random, attention=1)


def distracted_turn(position: Position, random: Random, attention: float) -> int:
    """With less `attention` it notices less and tries out fewer turns. At 0 it plays at random."""
    own, other = position.mover, 1 - position.mover
    wins, threats = position.wins(own), position.wins(other)
    turns = legal_turns(position)
    if wins and (position.left == 1 or random.random() < _SEES_WIN * attention):
        return random.choice(wins)
    if threats and random.random() < _SEES_THREAT * attention:
        turns = replies(position) or turns
    turns = [turn for turn in turns if not position.closes(turn, other)] or turns

    def appeal(turn: int) -> tuple[bool, int]:
        child = position.play(turn)
        return set(child.wins(other)) <= set(threats), len(child.plans(own))

    tries = max(1, round(_TRIES * attention))
    return max(random.sample(turns, min(tries, len(turns))), key=appeal)
