"""How good a position looks when neither side has a quick win."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping

from game.bots.duel.lattice import size
from game.bots.duel.position import Position

# The log-odds that the mover has a forced win, by logistic regression on positions from self-play:
# a base, a term for each plan by its number of tiles, and less if the plans are spread over many
# cells or if the other colour has plans of three tiles to answer with.
_BASE = 0.95
_BY_PLAN = (0.0, 3.0, 3.0, 1.5, 0.6)
_BY_CELL = -0.34
_BY_ANSWER = -0.37
# What it is worth to spoil a plan, by its number of tiles.
_BY_SPOILING = (0.0, 6.0, 6.0, 2.5, 1.0)


def potential(plans: Iterable[int]) -> float:
    """What some plans add to the log-odds of a forced win."""
    odds, cells = 0.0, 0
    for plan in set(plans):
        odds += _BY_PLAN[plan.bit_count() >> 1]
        cells |= plan
    return odds + _BY_CELL * size(cells)


def danger(position: Position, colour: int) -> float:
    """The log-odds that a colour has a forced win, were it to move."""
    answers = sum(plan.bit_count() == 6 for plan in position.plans(1 - colour))
    return _BASE + potential(position.plans(colour)) + _BY_ANSWER * answers


def judge(position: Position, daring: float) -> float:
    """How good a position is for the player who has just moved.

    It is the log of the chance of being safe, plus `daring` times that of threatening a forced win.
    """
    mover = position.mover
    return _log_chance(-danger(position, mover)) + daring * _log_chance(danger(position, 1 - mover))


def by_damage(position: Position, turns: list[int], merit: Mapping[int, int]) -> list[int]:
    """Turns in order of their merit plus the harm that they do to the opponent's plans."""
    slots = position.lattice.slots
    # A tile spoils the plans on its cell, except those that want this very tile: it helps them.
    harm: dict[int, float] = defaultdict(float)
    for plan in position.plans(1 - position.mover):
        worth = _BY_SPOILING[plan.bit_count() >> 1]
        for slot in slots[plan]:
            harm[slot | 3] += worth
            harm[slot] -= 2 * worth

    def damage(turn: int) -> float:
        total: float = merit.get(turn, 0)
        for slot in slots[turn]:
            total += harm[slot] + harm[slot | 3]
        return total

    return sorted(turns, key=damage, reverse=True)


def _log_chance(odds: float) -> float:
    return min(odds, 0) - math.log1p(math.exp(-abs(odds)))
