import pytest

from game.bots.budget import Budget
from game.bots.duel import coach
from game.bots.duel.position import Position
from game.bots.duel.prover import USUAL, Prover
from game.paths import ASSETS
from game.rules.duel import Duel
from game.rules.figures import regions
from game.rules.grid import Cell, Colour, Turn
from game.rules.symmetry import SYMMETRIES
from tests.bots.duel.referee import is_proof, lesson, move, winning_moves

PUZZLES = sorted(f"tactics/{path.stem}" for path in (ASSETS / "lessons" / "tactics").iterdir())


def after(name, header):
    duel, notes = lesson(f"duel/{name}")
    return duel.play(move(notes[header]))


def threats(duel):
    return winning_moves(Duel(duel.mover.other, duel.tiles_left, duel.board))


@pytest.mark.parametrize("name", ["closing", "eyes-dont-count", "both-colours", "hole"])
def test_a_closing_lesson_has_one_win(name):
    duel, notes = lesson(f"duel/{name}")
    assert duel.mover is Colour.YELLOW
    assert winning_moves(duel) == {frozenset(move(notes["solution"]))}


def test_an_eye_wins_nothing():
    duel = after("eyes-dont-count", "trap")
    assert [region.colour for region in regions(duel.board) if region.is_eye] == [Colour.YELLOW]
    assert not duel.outcome


def test_closing_both_colours_loses():
    assert after("both-colours", "trap").outcome.reason == "closed-both"


def test_one_tile_wins_in_the_hole():
    duel, notes = lesson("duel/hole")
    (tile,) = move(notes["solution"])
    assert duel.board.surrounds(tile.cell)


def test_the_direct_attack_makes_one_threat():
    assert not winning_moves(lesson("duel/direct-attack")[0])
    duel = after("direct-attack", "solution")
    assert len(threats(duel)) == 1
    assert not winning_moves(duel)


def test_the_parry_stops_the_threat_and_the_trap_carries_it_out():
    duel, _ = lesson("duel/parry")
    assert threats(duel)
    assert not winning_moves(duel)
    assert not winning_moves(after("parry", "solution"))
    assert after("parry", "trap").outcome.reason == "closed-other"


@pytest.mark.parametrize("name", ["double-attack", "tips-in-a-row"])
def test_a_double_attack_has_no_parry(name):
    duel, notes = lesson(f"duel/{name}")
    assert not winning_moves(duel)
    assert len(threats(after(name, "solution"))) == 2
    assert is_proof(duel, move(notes["solution"]), 2, lambda duel, _: coach.hint(duel, 0).move)


def test_three_tips_stand_in_a_row():
    duel, _ = lesson("duel/tips-in-a-row")
    assert [duel.board[Cell(q, 0)] for q in range(3)] == [Turn.AT_12] * 3


def test_the_puzzles_are_sixty_different_ones_from_short_to_long():
    def shape(board):
        views = [sorted(symmetry.tiles(board.tiles)) for symmetry in SYMMETRIES[:6]]
        return min(
            tuple((cell.q - view[0].cell.q, cell.r - view[0].cell.r, turn) for cell, turn in view)
            for view in views
        )

    lengths = [int(lesson(name)[1]["win-in"]) for name in PUZZLES]
    assert lengths == sorted(lengths)
    assert set(lengths) == {1, 2, 3, 4}
    assert len({shape(lesson(name)[0].board) for name in PUZZLES}) == len(PUZZLES) >= 60


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzles_solution_wins_in_its_number_of_turns(name):
    duel, notes = lesson(name)
    position, prover, turns = Position.of(duel), Prover(Budget()), int(notes["win-in"])
    assert prover.forces(position, position.lattice.encode(move(notes["solution"])), turns, USUAL)
    assert turns == 1 or not prover.win(position, min(turns - 1, 2))
