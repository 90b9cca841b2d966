import json
import math
import pickle
from itertools import count
from pathlib import Path

import pytest

from game.bots.duel import LEVELS, choose
from game.bots.duel.openings import opening_of
from game.rules.board import MOST_TILES, Board
from game.rules.duel import Duel
from game.rules.game import IllegalMove
from game.rules.grid import Cell, Colour, Turn
from game.rules.symmetry import Symmetry
from game.storage.records import read_record
from tests.bots.duel.referee import lesson, move, played, winning_moves

CASES = Path(__file__).parents[2] / "cases" / "tactics.jsonl"


def think(duel, level, positions, seed=0):
    """Choose under a clock that ticks with each position."""
    return choose(duel, level, seed, positions, count().__next__)


def row(tiles):
    return Board((Cell(q, 0), Turn.AT_12) for q in range(tiles))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("tiles", [1, 2, 3, 9])
def test_it_plays_any_supply_to_the_end(level, tiles):
    duel = Duel(Colour(tiles % 2), tiles)
    while not duel.outcome:
        duel = duel.play(think(duel, level, 60))
    assert duel.outcome.reason in {"closed", "draw"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("mover", Colour)
def test_openings_vary_and_are_not_known_to_lose(level, mover):
    openings = {frozenset(choose(Duel(mover), level, seed)) for seed in range(20)}
    assert len(openings) > 3
    assert not any(opening_of(tuple(opening), mover).loses_in for opening in openings)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_seed_repeats_a_turn_and_others_vary_it(level):
    duel = played("0,0@12 1,0@8")
    turns = [choose(duel, level, seed, math.inf) for seed in range(4)]
    assert choose(pickle.loads(pickle.dumps(duel)), level, 0, math.inf) == turns[0]
    assert len(set(turns)) > 1


@pytest.mark.parametrize("level", [2, 3, 4, 5])
def test_it_wins_and_parries_even_with_no_time(level):
    duel, _ = lesson("duel/both-colours")
    assert duel.play(choose(duel, level, 0, 0)).winner is duel.mover
    duel, _ = lesson("duel/parry")
    after = duel.play(choose(duel, level, 0, 0))
    assert not after.outcome
    assert not winning_moves(after)


def test_the_child_overlooks_some_threats_but_never_closes_for_the_opponent():
    duel, _ = lesson("duel/parry")
    afters = [duel.play(choose(duel, 1, seed)) for seed in range(20)]
    assert not any(after.outcome for after in afters)
    assert 0 < sum(bool(winning_moves(after)) for after in afters) < 12


@pytest.mark.parametrize("kind", ["win-in-1", "win-in-2", "win-in-3", "only-defence"])
def test_the_top_level_finds_the_referees_turns(kind):
    cases = [json.loads(line) for line in CASES.read_text(encoding="utf-8").splitlines()]
    for case in [case for case in cases if case["name"].startswith(kind)][2:4]:
        turn = think(read_record(case["record"]).history.state, 5, 3_000)
        assert set(turn) in [set(move(text)) for text in case["expect"]["turns"]], case["name"]


def test_it_stops_on_time():
    clock = count()
    choose(played("0,0@12 1,0@8"), 5, 0, 1_000, clock.__next__)
    assert 500 < next(clock) <= 1_100


def test_it_wins_far_from_the_middle():
    duel, notes = lesson("duel/double-attack")
    far = Symmetry(shift=(9_990, -9_990))
    turn = choose(Duel(duel.mover, 48, far.board(duel.board)), 3, 0)
    assert set(turn) == set(far.tiles(move(notes["solution"])))


def test_a_lost_game_is_left_for_the_opponent_to_finish():
    duel, notes = lesson("duel/double-attack")
    duel = duel.play(move(notes["solution"]))
    assert not duel.play(think(duel, 5, 2_000)).outcome


def test_it_lays_the_last_tiles_that_the_table_holds():
    duel = Duel(Colour.YELLOW, 48, row(MOST_TILES - 2))
    assert len(duel.play(think(duel, 5, 8)).board) == MOST_TILES


def test_a_full_table_is_refused():
    with pytest.raises(IllegalMove, match="at most 1,000 tiles"):
        think(Duel(Colour.YELLOW, 48, row(MOST_TILES - 1)), 5, 4)


def test_a_finished_game_is_refused():
    with pytest.raises(IllegalMove, match="already over"):
        choose(played("0,0@12 1,0@8", tiles=2), 3, 0)


@pytest.mark.parametrize(
    ("level", "seconds", "cause"), [(6, 1, "level"), (5, -1, "time"), (5, math.nan, "time")]
)
def test_bad_settings_are_refused(level, seconds, cause):
    with pytest.raises(ValueError, match=cause):
        choose(Duel(), level, 0, seconds)
