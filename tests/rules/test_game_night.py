from collections import Counter
from random import Random

import pytest

from game.rules.game_night import PLAYERS, GameNight, Group, Round


@pytest.mark.parametrize("seats", [2, 4, 8])
@pytest.mark.parametrize("players", PLAYERS)
def test_all_play_equally_often_and_each_game_is_worth_the_same(players, seats):
    night, luck = GameNight.plan(players, [("any", seats)] * 3), Random(players)
    while not night.outcome:
        assert len(night.group.players) <= seats
        night = night.after([luck.randrange(3) for _ in night.group.players])
    for each in night.rounds:
        turns = Counter(player for group in each.groups for player in group.players)
        assert len(turns) == players
        assert len(set(turns.values())) == 1
        assert sum(each.points()) == players**2
    beginners = [each.groups[0].players[0] for each in night.rounds]
    assert beginners[0] != beginners[1] != beginners[2]


def test_three_duel_in_a_ring_and_the_points_wait_for_its_end():
    night = GameNight.plan(3, [("duel", 2)]).after((1, 0)).after((0, 0))
    assert (night.points, night.outcome) == ((0, 0, 0), None)
    night = night.after((0, 1))
    assert (night.points, night.outcome.winners) == ((5, 2, 2), (0,))


def test_a_stand_in_takes_no_points_and_a_tie_shares_the_cup():
    night = GameNight.plan(2, [("party", 8)] * 2).after((5, 3, 40)).after((5, 3, 0))
    assert (night.points, night.outcome.winners) == ((4, 4), (0, 1))


@pytest.mark.parametrize(
    "make",
    [
        lambda: Group((1, 1)),
        lambda: Group((0, 1), (3,)),
        lambda: GameNight(3, (Round("duel", (Group((0, 1)),)),)),
        lambda: GameNight(2, ()),
    ],
)
def test_a_night_that_makes_no_sense_is_refused(make):
    with pytest.raises(ValueError, match=r"group|game"):
        make()
