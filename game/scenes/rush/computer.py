"""A computer at human speed: it looks for a berry, walks its cursor there, and turns the tile."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from random import Random

from game.bots.rush import best_plan
from game.engine.scripts import Script
from game.invention.rush_field import NEAR_TWISTS
from game.rules.grid import Cell
from game.rules.rush import Rush
from game.rules.rush.plans import Plan
from game.scenes.rush.round import Round

# By strength: the seconds that it takes to see a berry, and for each press.
_PACES = {1: (7.0, 0.5), 2: (3.6, 0.34), 3: (1.6, 0.22)}


def play_seat(round_: Round, seat: int, luck: Random, twist: Callable[[int, Cell], None]) -> Script:
    looking, pressing = _PACES[min(round_.match.seats[seat].strength, max(_PACES))]
    cursor = round_.cursors[seat]
    while True:
        yield looking * luck.uniform(0.6, 1.4)
        round_.deal()
        plan = _noticed_plan(round_.state, seat, luck)
        for cell in plan.twists if plan else ():
            seen = round_.state.board.get(cell)
            while cursor.cell != cell:
                cursor.jump(_towards(cursor.cell, cell, round_.state.cells))
                yield pressing
            yield pressing
            if round_.state.board.get(cell) != seen:  # someone was quicker
                break
            twist(seat, cell)


def _noticed_plan(rush: Rush, seat: int, luck: Random) -> Plan | None:
    """It looks at half of the berries first, so that computers do not all chase the same one."""
    noticed = tuple(luck.sample(rush.berries, len(rush.berries) // 2))
    plan = best_plan(replace(rush, berries=noticed), seat, NEAR_TWISTS)
    return plan or best_plan(rush, seat, NEAR_TWISTS)


def _towards(here: Cell, goal: Cell, cells: frozenset[Cell]) -> Cell:
    beside = (cell for cell in here.neighbours if cell in cells)
    return min(beside, key=lambda cell: math.dist(cell.centre, goal.centre))
