import math
from random import Random

import pytest

from game.bots.budget import Budget
from game.bots.party.prospects import Prospector
from game.bots.party.replies import Replies
from game.bots.party.standing import standing
from game.bots.party.table import Table
from game.rules.party import NUMBERS
from tests.positions import board
from tests.rules.party.positions import ALMOST, found


def test_the_richest_lays_are_among_the_best_that_the_full_search_finds():
    position = board(ALMOST)
    table = Table(position)
    richest = Prospector(table).richest_lays(table.tiles)
    assert set(richest) == {n for n in NUMBERS if any(found(position, [n]).values())}
    for number, lays in richest.items():
        points = found(position, [number])
        for lay in lays:
            assert points[frozenset(table.added(lay.tiles))] == lay.points == max(points.values())


def test_replies_are_paid_for_once_and_none_ends_the_game():
    table, budget = Table(board(ALMOST)), Budget(100, math.inf)
    replies = Replies(Prospector(table), Random(0), budget)
    assert set(replies.sample(table.tiles, 1, tiles_left=5)) == {2, 4}
    samples = replies.sample(table.tiles, 3, tiles_left=5)
    assert budget.used == sum(len(sample.surveys) for sample in samples.values()) > 3


@pytest.mark.parametrize(("scores", "chance"), [((9, 8, 8), 1), ((9, 9, 8), 0.5), ((8, 9, 8), 0)])
def test_with_an_empty_bag_the_scores_decide(scores, chance):
    assert standing(scores, 0, 1, 0) == pytest.approx(chance, abs=0.01)


@pytest.mark.parametrize("players", [3, 4, 8])
def test_near_the_end_it_is_better_to_be_on_turn_than_to_follow(players):
    level = (20,) * players
    assert standing(level, 0, 0, 5) > 1 / players > standing(level, 0, players - 1, 5)
