import pytest

from game.bots.budget import Budget, Spent
from game.bots.duel.openings import OPENINGS, opening_of
from game.bots.duel.position import Position
from game.bots.duel.prover import FULL, USUAL, WIDE, Prover
from game.rules.duel import Duel
from game.rules.grid import Colour
from game.rules.symmetry import Symmetry
from tests.bots.duel.referee import is_proof, lesson, move, played


def fastest(duel, turns, beam=FULL):
    position = Position.of(duel)
    found = Prover(Budget()).win(position, turns, beam)
    return found and (found[0], position.lattice.decode(found[1]))


def next_turn(duel, turns):
    found = fastest(duel, turns, WIDE)
    return found and found[1]


@pytest.mark.parametrize("opening", [each for each in OPENINGS if each.loses_in], ids=str)
def test_an_opening_loses_as_its_verdict_says(opening):
    assert fastest(Duel().play(opening.move), opening.loses_in, WIDE)[0] == opening.loses_in


def test_a_proof_stands_against_every_legal_answer():
    duel = played("0,0@12 1,0@12")
    assert is_proof(duel, next_turn(duel, 3), 3, next_turn)


def test_a_single_attack_is_no_proof():
    duel, notes = lesson("duel/direct-attack")
    assert not is_proof(duel, move(notes["solution"]), 2, next_turn)


@pytest.mark.parametrize("mover", Colour)
def test_every_first_turn_is_one_of_the_six(mover):
    first_turns = list(Duel(mover).moves())
    assert {opening_of(turn, mover) for turn in first_turns} == set(OPENINGS)
    forms = [frozenset(form) for opening in OPENINGS for form in set(opening.forms(mover))]
    assert set(forms) == set(map(frozenset, first_turns))


def test_an_opening_is_known_anywhere():
    far = Symmetry(mirrored=True, thirds=1, shift=(70, -3)).tiles(move("0,0@8 1,0@4"))
    assert opening_of(far, Colour.YELLOW).loses_in == 3


@pytest.mark.parametrize(("tiles", "wins"), [(5, False), (6, True)])
def test_a_win_needs_tiles_in_the_supply(tiles, wins):
    duel = Duel(Colour.YELLOW, tiles, lesson("duel/double-attack")[0].board)
    assert bool(fastest(duel, 3)) == wins


def test_a_search_stops_when_its_budget_is_spent():
    budget = Budget(positions=50)
    with pytest.raises(Spent):
        Prover(budget).win(Position.of(played("0,0@12 1,0@8")), 4, USUAL)
    assert budget.used == 51


def test_a_share_leaves_the_rest_of_the_budget():
    now = [0.0]
    budget = Budget(seconds=10, clock=lambda: now[0])
    with budget.share(0.3):
        while True:
            budget.spend()
            now[0] += 1
    assert now[0] == 4
    budget.spend()
