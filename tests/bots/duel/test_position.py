from random import Random

import pytest
from hypothesis import given, settings

from game.bots.duel.position import LONG, SIGHT, Position
from game.bots.duel.turns import attacks, legal_turns, replies
from game.rules.board import Board
from game.rules.duel import Duel
from game.rules.figures import figures
from game.rules.grid import Cell, Colour, Tile, Turn
from game.rules.symmetry import Symmetry
from tests.bots.duel.referee import lesson, move, played, tense_positions, winning_moves
from tests.positions import boards, duels


def tile_sets(position, turns):
    return {frozenset(position.lattice.decode(turn)) for turn in turns}


def assert_same_wins(duel):
    position = Position.of(duel)
    assert tile_sets(position, position.wins(duel.mover)) == winning_moves(duel)


@settings(max_examples=12)
@given(duels())
def test_wins_are_those_of_the_rules(history):
    for duel in list(history.states())[-3:-1]:
        assert_same_wins(duel)


@settings(max_examples=6)
@given(boards())
def test_wins_are_right_among_holes_and_closed_figures(board):
    assert_same_wins(Duel(Colour.BLUE, 9, board))


@pytest.mark.parametrize("tiles", [7, 48])
def test_the_turns_are_those_of_the_rules(tiles):
    duel = played("0,0@4 1,0@8", "0,1@12 -1,2@4", "-2,2@12 -3,2@12", tiles=tiles)
    position = Position.of(duel)
    assert not position.wins(duel.mover)
    assert tile_sets(position, legal_turns(position)) == set(map(frozenset, duel.moves()))


def test_the_last_tile_stays_out_of_a_hole():
    duel = Duel(Colour.BLUE, 1, lesson("duel/hole")[0].board)
    position = Position.of(duel)
    assert tile_sets(position, legal_turns(position)) == set(map(frozenset, duel.moves()))


@pytest.mark.parametrize("seed", range(3))
def test_every_plan_closes_a_figure(seed):
    *_, duel = tense_positions(seed)
    position = Position.of(duel)
    for colour in Colour:
        assert position.plans(colour)
        for plan in tile_sets(position, position.plans(colour)):
            closed = figures(duel.board.lay(plan), [tile.cell for tile in plan])
            assert len(plan) <= LONG
            assert colour in {figure.colour for figure in closed}


@pytest.mark.parametrize("seed", range(8))
def test_plans_kept_up_to_date_are_those_found_afresh(seed):
    random, duel = Random(seed), played("0,0@12 1,0@8")
    position = Position.of(duel)
    for _ in range(8):
        turns = [
            turn
            for turn in legal_turns(position)
            if not any(position.closes(turn, colour) for colour in Colour)
        ]
        turn = random.choice(turns)
        duel, position = duel.play(position.lattice.decode(turn)), position.play(turn)
        fresh = Position.of(duel)
        # Asking at random takes each way of deriving them: from the parent, or from further back.
        for ask in random.sample([Position.short_plans, Position.plans], random.randrange(3)):
            for colour in Colour:
                assert tile_sets(position, ask(position, colour)) == tile_sets(
                    fresh, ask(fresh, colour)
                )


def test_the_attacks_are_all_turns_that_make_a_threat():
    duel = played("0,0@12 1,0@8")
    position = Position.of(duel)
    threatening = {
        frozenset(turn)
        for turn in duel.moves()
        if winning_moves(Duel(duel.mover, 48, duel.board.lay(turn)))
    }
    assert tile_sets(position, attacks(position, position.plans(duel.mover))) == threatening


def test_a_threat_is_parried_by_making_it_close_both_colours():
    board = Board(move("0,0@12 -1,0@4 -1,1@12 -2,2@8 -2,0@12 -2,1@12"))
    position = Position.of(Duel(Colour.BLUE, 40, board))
    assert tile_sets(position, position.wins(Colour.YELLOW)) == {frozenset(move("0,1@12 1,0@8"))}
    assert frozenset(move("-1,2@12 0,2@4")) in tile_sets(position, replies(position))


def test_an_old_threat_is_seen_on_a_large_table():
    duel, notes = lesson("duel/closing")
    away = Symmetry(shift=(-9_000, 9_000))
    row = [Tile(Cell(q, 0), Turn.AT_12) for q in range(2 * SIGHT)]
    position = Position.of(Duel(duel.mover, 48, away.board(duel.board).lay(row)))
    win = away.tiles(move(notes["solution"]))
    assert tile_sets(position, position.wins(duel.mover)) == {frozenset(win)}
