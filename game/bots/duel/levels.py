"""The five opponents."""

from __future__ import annotations

import math
import time
from dataclasses import dataclass
from random import Random

from game.bots.budget import Budget, Clock
from game.bots.duel.child import childs_turn
from game.bots.duel.openings import sound_opening
from game.bots.duel.position import Position
from game.bots.duel.search import Search, Skill
from game.rules.board import MOST_TILES
from game.rules.duel import Duel, Move
from game.rules.game import IllegalMove

SECONDS = 3.0
# The search stops early by a part and some seconds: its last step and tidying up take time too.
_THINKING_PART = 0.96
_MARGIN = 0.025


@dataclass(frozen=True)
class Level:
    """What an opponent sees, and how many positions it may look at. A child does not search."""

    skill: Skill | None
    positions: float = math.inf


LEVELS = {
    1: Level(None),
    2: Level(Skill(attack=1, defence=1, noise=0.5, daring=4, options=0, patient=False), 80),
    3: Level(Skill(attack=2, defence=2, noise=1.0, options=1, patient=False), 200),
    4: Level(Skill(attack=3, defence=3, noise=0.5, options=1), 1500),
    5: Level(Skill()),
}


def choose(
    duel: Duel, level: int, seed: int, seconds: float | None = None, clock: Clock = time.monotonic
) -> Move:
    """The computer's turn. Below level 5 a seed repeats it, unless the seconds run out first.

    Raises `IllegalMove` if no turn is possible.
    """
    if level not in LEVELS:
        raise ValueError(f"the level must be from 1 to {len(LEVELS)}, not {level}")
    seconds = SECONDS if seconds is None else seconds
    if math.isnan(seconds) or seconds < 0:
        raise ValueError(f"the time to think must be a number of seconds from 0, not {seconds}")
    budget = Budget(
        LEVELS[level].positions, max(seconds / 2, seconds * _THINKING_PART - _MARGIN), clock
    )
    random = random_for(duel, seed)
    if not duel.board and not duel.outcome:
        return sound_opening(duel.mover, random)[: duel.tiles_left]
    position, skill = position_to_play(duel, budget), LEVELS[level].skill
    if skill is None:
        return position.lattice.decode(childs_turn(position, random))
    return position.lattice.decode(Search(position, skill, budget, random).run().turn)


def random_for(duel: Duel, seed: int) -> Random:
    """A generator that differs from turn to turn, so that one seed can serve a whole game."""
    return Random(f"{seed} {len(duel.board)}")


def position_to_play(duel: Duel, budget: Budget | None = None) -> Position:
    """The position of a duel that is under way. Raises `IllegalMove` if no turn is possible."""
    if duel.outcome or duel.tiles_left < 1:
        raise IllegalMove("over", "the game is already over")
    position = Position.of(duel, budget)
    # A single tile is a turn only at the end of the supply, not when the table is nearly full.
    cramped = position.left < min(2, duel.tiles_left)
    if cramped and not position.wins(position.mover):
        raise IllegalMove("table-full", f"the table holds at most {MOST_TILES:,} tiles")
    return position
