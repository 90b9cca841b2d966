"""The computer players of Rainbow creatures."""

from __future__ import annotations

import random
from collections.abc import Iterator

from game.bots.budget import Budget
from game.rules.game import IllegalMove
from game.rules.grid import Cell, Turn
from game.rules.rainbow.creatures import Move, Placement, RainbowCreatures, lay

LEVELS = (1, 2, 3)

_SECONDS = 0.9


def choose(state: RainbowCreatures, level: int, seed: int, seconds: float | None = None) -> Move:
    """The turn that gains most just now. A seed repeats it, unless `seconds` cut it short."""
    if level not in LEVELS:
        raise ValueError(f"the level must be from {LEVELS[0]} to {LEVELS[-1]}, not {level}")
    if state.outcome:
        raise IllegalMove("over", "the game is already over")
    budget, luck = Budget(seconds=_SECONDS if seconds is None else seconds), random.Random(seed)
    turns = list(_turns(state))
    luck.shuffle(turns)
    best, most = turns[0], 0
    for tiles in turns:
        if budget.out_of_time:
            break
        closed = state.closed_on(lay(state.table, tiles))
        if (points := sum(c.points for c in closed if state.seat in c.seats)) > most:
            best, most = tiles, points
    choices = state.pawn_choices(best)
    return Move(best, luck.choice(choices) if choices and not state.pawns[state.seat] else None)


def _turns(state: RainbowCreatures) -> Iterator[tuple[Placement, ...]]:
    """Two tiles side by side on the bare table."""
    tops, (first, second) = state.table.tops, state.hand
    for cell in sorted({n for spot in tops for n in Cell(*spot).neighbours} - tops.keys()):
        for other in (n for n in cell.neighbours if n not in tops):
            for turn in Turn:
                for other_turn in Turn:
                    yield Placement(first, cell, turn), Placement(second, other, other_turn)
