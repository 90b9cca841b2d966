from dataclasses import replace
from itertools import product
from random import Random

import pytest

from game.bots.rush import best_plan
from game.invention.rush_field import refill
from game.rules.figures import figures
from game.rules.game import IllegalMove
from game.rules.history import History
from game.rules.rush import Berry, Join, Refill, Rush, TimeUp, Twist, Way, field_cells
from game.rules.rush.plans import shortest_plan


def dealt(seed=0, way=Way.TOGETHER, players=1, young=()):
    cells = field_cells(5, 4) if way is Way.CALM else field_cells(7, 5)
    rush = Rush.begin(way, cells, players, set(young))
    return rush.play(refill(rush, Random(seed)))


def follow(rush, twists, seat=0):
    for cell in twists:
        rush = rush.play(Twist(seat, cell))
    return rush


def fewest_twists(rush, corner):
    """By trying everything, up to two."""
    for count in (1, 2):
        for twists in product(sorted(rush.cells), repeat=count):
            before = follow(rush, twists[:-1])
            meals = () if before.gaps else follow(before, twists[-1:]).meals
            if any(corner in meal.figure.corners for meal in meals):
                return count
    return None


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("way", Way)
def test_the_field_is_never_dry_and_new_tiles_close_nothing(way, seed):
    luck, rush = Random(seed), dealt(seed, way, 2, [1])
    assert best_plan(rush, 1, 1)
    for _ in range(40):
        plan = best_plan(rush, 0) if luck.random() < 0.5 else None
        rush = follow(rush, plan.twists[:1] if plan else [luck.choice(sorted(rush.cells))])
        if rush.outcome:
            break
        rush = rush.play(new) if (new := refill(rush, luck)) else rush
        near = {b.owner for b in rush.berries if shortest_plan(rush.board, b.corner, 2)}
        assert (near, list(figures(rush.board)), rush.gaps) == ({None, 1}, [], set())


def test_plans_are_as_short_as_trying_everything_finds():
    rush = dealt(3, Way.CALM)
    for corner in sorted({c for cell in sorted(rush.cells)[7:8] for c in cell.corners(0)}):
        plan = shortest_plan(rush.board, corner, 2)
        assert (plan and len(plan.twists)) == fewest_twists(rush, corner)


@pytest.mark.parametrize(
    ("count", "streak", "points"), [(1, 0, 1), (2, 0, 4), (2, 1, 8), (1, 9, 4)]
)
def test_berries_score_their_square_times_the_streak(count, streak, points):
    rush = dealt()
    plan = best_plan(rush, 0, 1)
    berries = tuple(map(Berry, sorted(plan.corners)[:count]))
    after = follow(replace(rush, berries=berries, streaks=(streak,)), plan.twists)
    assert (after.scores, after.streaks, after.berries) == ((points,), (streak + 1,), ())
    assert after.deadline > rush.deadline


def test_a_creature_without_berries_pops_and_ends_the_streak():
    rush = dealt()
    after = follow(replace(rush, berries=(), streaks=(3,)), best_plan(rush, 0, 1).twists)
    assert (after.scores, after.streaks, after.deadline) == ((0,), (0,), rush.deadline)
    assert after.gaps == after.meals[0].figure.cells


def test_a_young_players_berry_scores_for_that_player_whoever_closes_it():
    rush = dealt(way=Way.VERSUS, players=2)
    plan = best_plan(rush, 0, 1)
    after = follow(replace(rush, berries=(Berry(min(plan.corners), 1),)), plan.twists, seat=0)
    assert after.play(TimeUp()).outcome.winners == (1,)


def test_players_join_with_no_points_until_all_four_seats_are_taken():
    rush = dealt(players=3).play(Join())
    assert follow(rush, best_plan(rush, 3, 1).twists, seat=3).scores[:3] == (0, 0, 0)
    with pytest.raises(IllegalMove, match="every seat"):
        rush.play(Join())


def test_a_round_replays_from_its_moves():
    luck, history = Random(5), History(Rush.begin(Way.CALM, field_cells(5, 4), 1))
    while not history.state.outcome:
        history.play(refill(history.state, luck) or Twist(0, best_plan(history.state, 0).twists[0]))
    assert History(history.start, history.moves).state == history.state


@pytest.mark.parametrize(
    ("move", "reason"),
    [(Twist(0, (99, 0)), "no-tile"), (Twist(1, (0, 0)), "no-seat"), (Twist(0, (0, 0), 61), "over")],
)
def test_refusals(move, reason):
    with pytest.raises(IllegalMove) as refusal:
        dealt().play(move)
    assert refusal.value.reason == reason


def test_new_tiles_that_would_close_a_creature_are_refused():
    rush = dealt()
    (cell,) = best_plan(rush, 0, 1).twists
    with pytest.raises(IllegalMove, match="close nothing"):
        rush.play(Refill(((cell, rush.board[cell].next()),), rush.berries))
