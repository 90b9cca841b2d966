import random
from dataclasses import replace
from math import inf

import pytest

from game.bots.rainbow import LEVELS, choose
from game.bots.rainbow.prospects import prospects
from game.rules.game import IllegalMove
from game.rules.rainbow import HAND, deal
from tests.rules.rainbow.positions import SETS, random_game

pytestmark = pytest.mark.parametrize("shape", SETS)


def midgame(shape, players=2):
    return list(random_game(shape, players, seed=5, short=True))[11][0]


def guarded(state, seat):
    return sum(region.size for region in state.regions if seat in region.owners)


def play_out(state, levels):
    while not state.outcome:
        state = state.play(choose(state, levels[state.seat], seed=0, seconds=inf))
    return state


def test_a_prospect_says_what_the_rules_then_do(shape):
    state = midgame(shape, players=3)
    options = list(prospects(state, state.sites()))
    assert sorted(option.move._replace(pawn=None) for option in options) == sorted(state.moves())
    for option in options[::3]:
        new = state.play(option.move)
        sizes = [guarded(new, seat) for seat in range(3)]
        assert option.points == new.scores[state.seat] - state.scores[state.seat]
        assert option.guarded == sizes.pop(state.seat)
        assert option.opposed == sum(sizes) / 2


def test_all_levels_play_a_game_to_its_end(shape):
    assert play_out(deal(SETS[shape], 4, random.Random(1), short=True), (1, 2, 3, 3)).outcome


def test_each_level_beats_the_one_below(shape):
    start = deal(SETS[shape], 2, random.Random(2))
    for level in LEVELS[1:]:
        assert play_out(start, (level - 1, level)).outcome.winners == (1,)


def test_the_second_level_takes_the_most_points(shape):
    state = midgame(shape)
    most = max(state.preview(move).points for move in state.moves())
    assert state.preview(choose(state, 2, seed=0, seconds=inf)).points == most


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_repeats_the_move_whatever_the_order_of_the_bag(shape, level):
    state = deal(SETS[shape], 2, random.Random(3))
    for _ in range(6):
        drawn = state.dealt[: HAND * 2 + len(state.tiles) - 1]
        move = choose(state, level, seed=7, seconds=inf)
        assert (
            choose(replace(state, dealt=drawn + state.bag[::-1]), level, seed=7, seconds=inf)
            == move
        )
        state = state.play(move)


def test_seeds_vary_the_play(shape):
    state = deal(SETS[shape], 2, random.Random(3))
    assert len({choose(state, 1, seed, inf) for seed in range(8)}) > 1


@pytest.mark.parametrize("level", LEVELS)
def test_there_is_a_legal_move_without_any_time(shape, level):
    state = midgame(shape)
    assert choose(state, level, seed=0, seconds=0)._replace(pawn=None) in set(state.moves())


def test_refuses_an_unknown_level_and_a_finished_game(shape):
    with pytest.raises(ValueError, match="from 1 to 3"):
        choose(midgame(shape), 4, seed=0)
    with pytest.raises(IllegalMove, match="over"):
        choose(play_out(midgame(shape), (1, 1)), 1, seed=0)
