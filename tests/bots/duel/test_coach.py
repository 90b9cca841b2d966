import pickle

import pytest

from game.bots.duel import coach
from game.bots.duel.openings import opening_of
from game.rules.duel import Duel
from game.rules.game import IllegalMove
from game.rules.grid import Colour
from tests.bots.duel.referee import lesson, move, played, winning_moves


@pytest.fixture(autouse=True)
def _short_thoughts(monkeypatch):
    monkeypatch.setattr(coach, "_HINT", 400)
    monkeypatch.setattr(coach, "_WAY_OUT", 3_000)


def finish(start, turns):
    """Some turns, then hints against the longest defence until the game ends."""
    duel, moves = start, [move(turn) for turn in turns]
    for turn in moves:
        duel = duel.play(turn)
    attacker = duel.mover
    while not duel.outcome:
        attacking = duel.mover is attacker
        moves.append(coach.hint(duel, 0).move if attacking else coach.longest_defence(duel))
        duel = duel.play(moves[-1])
    return moves


def test_attacks_are_the_opponents_winning_turns():
    duel, notes = lesson("duel/parry")
    assert [set(turn) for turn in coach.attacks(duel)] == [set(move(notes["trap"]))]


def test_there_is_no_attack_without_tiles_to_finish_it():
    assert coach.attacks(Duel(Colour.YELLOW, 3, lesson("duel/parry")[0].board)) == []
    assert coach.attacks(Duel()) == []


def test_a_warning_names_how_a_turn_loses():
    duel, notes = lesson("duel/parry")
    assert coach.loses_at_once(duel, move(notes["solution"])) is None
    assert coach.loses_at_once(duel, move(notes["trap"])) == coach.Loss("closed-other")
    careless = move("-2,0@4 -3,0@4")
    reason, reply = coach.loses_at_once(duel, careless)
    assert reason == "allows-win"
    assert duel.play(careless).play(reply).winner is Colour.BLUE
    duel, notes = lesson("duel/both-colours")
    assert coach.loses_at_once(duel, move(notes["trap"])) == coach.Loss("closed-both")
    assert coach.loses_at_once(duel, move(notes["solution"])) is None


@pytest.mark.parametrize(
    ("duel", "reason", "turns"),
    [
        (Duel(), "opens", 0),
        (lesson("duel/hole")[0], "wins", 1),
        (lesson("duel/double-attack")[0], "double-attack", 2),
        (played("0,0@8 1,0@4"), "forces-win", 3),
        (played("0,0@4 1,0@8", "0,1@12 -1,2@4", "2,-1@12 3,-1@4", "-2,2@12 -2,3@8"), "parries", 0),
        (played("0,0@12 1,0@8"), "builds", 0),
    ],
)
def test_a_hint_gives_its_reason(duel, reason, turns, monkeypatch):
    monkeypatch.setattr(coach, "_HINT", 1_000 if turns else 100)
    hint = pickle.loads(pickle.dumps(coach.hint(duel, 0)))
    assert (hint.reason, hint.turns) == (reason, turns)
    assert coach.loses_at_once(duel, hint.move) is None


def test_every_winning_turn_is_accepted_and_no_other():
    duel, _ = lesson("duel/tips-in-a-row")
    for turn in "1,-1@4 2,-2@8", "2,-2@4 2,-1@8":
        assert coach.wins_within(duel, move(turn), 2)
        assert not coach.wins_within(duel, move(turn), 1)
    assert not coach.wins_within(duel, move("1,-1@12 2,-2@8"), 2)
    with pytest.raises(IllegalMove):
        coach.wins_within(duel, move("7,7@4 8,7@4"), 2)


def test_the_defence_lasts_as_long_as_it_can():
    duel, notes = lesson("tactics/31")
    attacked = duel.play(move(notes["solution"]))
    assert not winning_moves(attacked.play(coach.longest_defence(attacked)))


def test_a_review_blames_a_losing_opening(monkeypatch):
    monkeypatch.setattr(coach, "_HINT", 2_000)
    (mark,) = coach.review(Duel(), finish(Duel(), ["0,0@12 1,0@12"]))
    assert (mark.ply, mark.kind) == (0, "lost")
    assert opening_of(mark.better, Colour.YELLOW).loses_in is None


def test_a_review_marks_an_overlooked_threat_and_a_missed_win():
    start, notes = lesson("duel/parry")
    start = Duel(start.mover, 8, start.board)
    turns = "-2,0@4 -3,0@4", "-4,0@4 -5,0@4", "-6,0@4 -7,0@4", notes["trap"]
    missed, lost = coach.review(start, [move(turn) for turn in turns])
    assert (missed.ply, missed.kind, missed.turns) == (1, "missed-win", 1)
    assert set(missed.better) == set(move(notes["trap"]))
    assert (lost.ply, lost.kind) == (2, "lost")
    before = start.play(move(turns[0])).play(move(turns[1]))
    assert coach.loses_at_once(before, lost.better) is None


def test_a_game_without_mistakes_has_no_marks():
    assert coach.review(Duel(), []) == []
    assert coach.review(Duel(tiles_left=2), [move("0,0@12 1,0@8")]) == []


def test_only_a_double_attack_corners_the_mover():
    duel, notes = lesson("duel/double-attack")
    assert coach.cornered(duel.play(move(notes["solution"])))
    assert not coach.cornered(duel)
    assert not coach.cornered(lesson("duel/parry")[0])


def test_a_bad_opening_needs_enough_tiles_to_be_beaten():
    assert coach.opens_badly(Duel(), move("0,0@12 1,0@12"))
    assert not coach.opens_badly(Duel(tiles_left=8), move("0,0@12 1,0@12"))
    assert not coach.opens_badly(Duel(), move("0,0@12 1,0@8"))


def test_a_single_attack_is_answered_and_a_double_one_is_not():
    duel, notes = lesson("duel/direct-attack")
    attack = move(notes["solution"])
    assert not winning_moves(duel.play(attack).play(coach.escape(duel, attack, 2)))
    duel, notes = lesson("duel/double-attack")
    assert coach.escape(duel, move(notes["solution"]), 2) is None
