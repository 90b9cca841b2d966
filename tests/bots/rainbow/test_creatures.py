from dataclasses import replace
from itertools import product
from random import Random

import pytest

from game.bots.rainbow.creatures import LEVELS, choose
from game.rules.game import IllegalMove
from game.rules.grid import Cell, Turn
from game.rules.rainbow.creatures import Move, Placement, RainbowCreatures


def after_turns(count, seed, players=2):
    state = RainbowCreatures.deal(players, Random(seed), short=True)
    for _ in range(count):
        state = state.play(choose(state, 1, seed))
    return state


def lead(state, move):
    try:
        scores = state.play(move).scores
    except IllegalMove:
        return 0
    gains = [new - old for old, new in zip(state.scores, scores, strict=True)]
    return 2 * gains[state.seat] - sum(gains)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_levels_play_a_short_game_legally(players):
    state = RainbowCreatures.deal(players, Random(players), short=True)
    while not state.outcome:
        state = state.play(choose(state, LEVELS[state.turns_left % 3], 1, seconds=0.05))
    assert any(state.scores)


@pytest.mark.parametrize("seed", [1, 11])
def test_level_2_gains_as_much_as_the_best_of_all_turns(seed):
    state = after_turns(3, seed)
    state = replace(state, dealt=(*state.dealt[:6], "y*yb", "ybyb", *state.dealt[8:]))
    cells = sorted({n for spot in state.table.tops for n in Cell(*spot).neighbours})
    turns = product(cells, Turn, cells, Turn)
    moves = (Move((Placement("y*yb", a, x), Placement("ybyb", b, y))) for a, x, b, y in turns)
    assert lead(state, choose(state, 2, 0)) >= max(lead(state, move) for move in moves) > 0


def test_the_order_of_the_bag_changes_no_choice():
    state = after_turns(3, 2)
    shuffled = replace(state, dealt=(*state.dealt[:8], *reversed(state.dealt[8:])))
    assert choose(state, 3, 5, seconds=60) == choose(shuffled, 3, 5, seconds=60)


def test_a_beginner_keeps_the_table_compact():
    state = RainbowCreatures.deal(2, Random(1))
    while not state.outcome:
        state = state.play(choose(state, 1, 1))
    cells = {Cell(*spot) for spot in state.table.tops}
    free = {n for cell in cells for n in cell.neighbours} - cells
    assert len(free) <= 34
