"""An opponent of any strength from 0 to 5, on the scale of the levels."""

from __future__ import annotations

import math
from random import Random

from game.bots.duel.child import distracted_turn
from game.bots.duel.levels import choose, position_to_play, random_for
from game.rules.duel import Duel, Move


def choose_at(duel: Duel, strength: float, seed: int, seconds: float | None = None) -> Move:
    """At 2.3 it plays three turns of ten as level 3, and the others as level 2.

    Below 1 it is level 1 with less and less attention.
    """
    if strength < 1 and duel.board:
        position = position_to_play(duel)
        return position.lattice.decode(distracted_turn(position, random_for(duel, seed), strength))
    level = math.floor(strength + Random(f"level {seed} {len(duel.board)}").random())
    return choose(duel, max(1, level), seed, seconds)
