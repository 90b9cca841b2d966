"""How good a position looks when neither side has a quick win."""

from __future__ import annotations

from game.bots.duel.position import Position

# What a plan is worth, by its number of tiles: to the player who has just moved, and to the next.
_WAITING = (0.0, 0.0, 0.0, 0.15, 0.1)
_MOVING = (0.0, 0.3, 0.3, 0.25, 0.12)


def judge(position: Position) -> float:
    """The prospects of the player who has just moved, in log-odds of winning."""
    mover = position.mover
    own = sum(_WAITING[plan.bit_count() >> 1] for plan in position.plans(1 - mover))
    return own - sum(_MOVING[plan.bit_count() >> 1] for plan in position.plans(mover))
