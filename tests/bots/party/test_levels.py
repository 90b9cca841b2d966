import math
from random import Random

import pytest

from game.bots.party import LEVELS, choose, roll_dice, roll_opening
from game.rules.figures import figures
from game.rules.party import NUMBERS, Face, Lay, Opening, Party
from tests.positions import SMALLEST
from tests.rules.party.positions import ALMOST, found, random_game, rolled


def best(party):
    return choose(party, 3, 0, math.inf)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [1, 4])
def test_a_seed_repeats_a_whole_game_with_each_tile_laid_against_another(level, players):
    history = random_game(players, 9, seed=2, level=level)
    assert history.moves == random_game(players, 9, seed=2, level=level).moves
    for party, move in zip(history.states(), history.moves, strict=False):
        board = party.board
        for tile in move.tiles if isinstance(move, Lay) else ():
            assert not board or board.touches(tile.cell)
            board = board.lay([tile])


@pytest.mark.parametrize("level", LEVELS)
def test_with_no_time_the_action_is_still_legal(level):
    party = rolled(SMALLEST, "5 4")
    assert party.play(choose(party, level, 0, seconds=0)).tiles_left in {43, 44}


def test_level_2_always_takes_the_points_and_level_1_sometimes():
    party = rolled(ALMOST, "2 remove")
    gains = {
        n: {party.play(choose(party, n, s, math.inf)).gains[0] for s in range(9)} for n in (1, 2)
    }
    assert gains == {1: {0, 3}, 2: {3}}


@pytest.mark.parametrize(("scores", "ends"), [((20, 15, 15), True), ((10, 20, 15), False)])
def test_the_best_ends_the_game_only_to_win_it(scores, ends):
    party = rolled(ALMOST, "2 remove", tiles_left=2, scores=scores)
    assert bool(party.play(best(party)).outcome) == ends


def test_the_best_reopens_a_figure_for_the_next_player():
    four_points = "-1,-1@4 -1,0@12 0,-1@12 0,0@8 0,1@12 1,-1@12 1,0@4 2,-1@12 2,0@12 3,-1@8"
    party = rolled(four_points + " 4,-1@4 -2,0@4", "remove rotate")
    after = party.play(best(party))
    assert (len(figures(party.board)), figures(after.board)) == (1, [])
    assert max(found(after.board, NUMBERS).values()) >= 4


@pytest.mark.parametrize(("party", "level"), [(Party(3), 1), (rolled(ALMOST, "2 3"), 4)])
def test_a_wrong_call_is_refused(party, level):
    with pytest.raises(ValueError, match=r"no roll|must be 1 to 3"):
        choose(party, level, 0)


def test_rolls_show_every_face_and_openings_narrow_to_one_seat():
    dice = Random(0)
    assert {roll_dice(dice).second for _ in range(60)} == set(Face)
    for _ in range(30):
        rounds, opening = roll_opening(Party(8), dice)
        assert len(rounds[0]) == 8
        assert opening == Opening(opening.seat, max(face.number for face in rounds[-1].values()))
        assert rounds[-1][opening.seat].number == opening.number
