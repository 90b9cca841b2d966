from random import Random

import pytest

from game.bots.duel import choose, coach, just_right
from game.bots.duel.just_right import choose_at
from game.rules.duel import Duel, Resignation
from game.rules.rating import Rating
from game.storage.records import read_record

OPENED = read_record("game: duel\n0,0@4 1,0@8").history.state
CAN_WIN = read_record("game: duel\n0,0@12 1,0@12\n0,-1@4 -1,0@12").history


@pytest.mark.parametrize("level", [1, 2, 3])
def test_at_a_whole_strength_it_is_that_level(level):
    assert choose_at(OPENED, level, 7) == choose(OPENED, level, 7)


def test_between_two_levels_it_mixes_them(monkeypatch):
    monkeypatch.setattr(just_right, "choose", lambda duel, level, seed, seconds: level)
    levels = [choose_at(OPENED, 4.3, seed) for seed in range(400)]
    assert set(levels) == {4, 5}
    assert levels.count(5) == pytest.approx(120, abs=25)


def test_below_level_1_it_overlooks_more_and_more_wins():
    duel = CAN_WIN.state

    def wins(strength):
        return sum(duel.play(choose_at(duel, strength, s)).winner is duel.mover for s in range(30))

    assert wins(0) < 4 < wins(0.5) < wins(1)
    assert len(choose_at(Duel(), 0, 0)) == 2


@pytest.mark.parametrize("true", [0.4, 2.5, 4.6])
def test_a_rating_finds_a_players_strength(true):
    rating, random = Rating(), Random(1)
    for _ in range(60):
        won = random.random() < 1 / (1 + 15 ** (rating.strength - true))
        rating = rating.after(rating.strength, won=won)
    assert rating.strength == pytest.approx(true, abs=0.5)


def test_a_rating_stays_on_the_scale_and_hardly_moves_for_an_expected_win():
    assert Rating(0).after(0, won=False).strength == 0
    assert Rating(5).after(5, won=True).strength == 5
    assert Rating(4).after(1, won=True).strength < 4.01


def test_the_review_blames_no_turn_for_a_resignation():
    assert coach.review(Duel(), [*CAN_WIN.played[:1], Resignation()]) == []
