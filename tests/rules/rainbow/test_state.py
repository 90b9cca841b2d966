import pickle
import random

import pytest

from game.rules.game import IllegalMove, Outcome
from game.rules.grid import Turn
from game.rules.rainbow import RAINBOW, SHORT_TURNS, Hex, Move, Rainbow, Square, deal
from tests.rules.rainbow.positions import SETS, after, move, refusal

# Level 2 at x 1 and 2, level 1 at x 0 and 3, and level 1 below the start tile.
STEP = ("gggg 2,0", "gggg 1,0", "gggg 0,2")
# Red is split by the start tile, and each half has a pawn.
TWO_REDS = ("rrrr 2,0 pawn 2", "rrrr -2,0 pawn 1")
SUPPORTED = ("ybyb 1,0@12", "ybyb 0,1@12")


def test_a_corner_is_not_enough_to_touch():
    assert refusal("gggg 2,2")[0] == "detached"
    assert after("gggg 2,1").tiles[-1].level == 1


def test_a_stacked_tile_rests_on_three_squares_and_two_tiles():
    assert refusal("gggg 1,0") == ("overhang", [(2, 0), (2, 1)])
    assert refusal("rgbg 0,0")[0] == "on-one-tile"
    assert after("gggg 2,1", "gggg 1,0", start="gggg").tiles[-1].level == 2


def test_the_fourth_square_has_nothing_higher_under_it():
    assert refusal(*STEP, "gggg 0,1", start="gggg") == ("overhang", [(0, 1), (0, 2), (1, 2)])


def test_a_hanging_square_is_no_match():
    assert refusal("gggg 2,1", "g*rr 1,0", start="gggg") == ("match", [(1, 1), (2, 1)])


def test_a_hanging_square_covers_what_is_below_it():
    lower = ("gggg 2,0", "gggg 0,2", "gggg 2,2", "gggg 1,0")
    upper = ("gggg 4,1", "gggg 3,1", "gggg 2,1")
    state = after(*lower, *upper, start="gggg")
    assert [field.level for field in state.visible if field.spot == (2, 2)] == [3]
    with_pawn = (*lower[:2], "rggg 2,2 pawn 1", lower[3], *upper)
    assert refusal(*with_pawn, start="gggg") == ("covers-pawn", [(2, 2)])


def test_the_number_of_matches_is_an_option():
    assert after("gggg 2,0", "rrrr 1,0", matches=0).tiles[-1].level == 2
    assert refusal("gggg 2,0", "gggg 1,0", matches=4) == ("match", [(1, 1)])


def test_a_region_scores_once_times_the_level_and_joins_across_levels():
    assert after(*STEP[:2], start="gggg").scores == (8, 16)


def test_two_squares_of_a_tile_in_different_regions_score_both():
    assert after("rgrg 2,0", start="brgb").scores[0] == 2 + 2


def test_rainbow_squares_in_a_row_carry_a_colour_through():
    state = after("r*gg 2,0", "*rbb 4,0", start="bbbb")
    assert [region.size for region in state.regions if region.colour == "r"] == [4]


def test_covering_can_split_a_region():
    state = after("gggg 2,0", "rrrr 1,0", start="gggg", matches=0)
    assert sorted(region.size for region in state.regions) == [2, 2, 4]


def test_an_opponent_scores_nothing_for_a_protected_region_and_cannot_enter_it():
    state = after("rrrr 2,0 pawn 1", holding=["rbbr"])
    preview = state.preview(move("rbbr 4,0"))
    assert [(r.colour, r.size, r.owners) for r in preview.lost] == [("r", 6, (0,))]
    assert (preview.points, preview.pawn_fields) == (2, (1, 2))
    assert refusal("rrrr 2,0 pawn 1", "rbbr 4,0 pawn 1") == ("pawn-protected", [(4, 0)])


def test_the_owner_may_cover_the_region_but_not_the_pawn():
    opening = ("rrrr 2,0 pawn 1", "bbbb -2,0")
    assert refusal(*opening, "grrb 1,0") == ("covers-pawn", [(2, 0)])
    assert after("rrrr 2,0 pawn 2", "bbbb -2,0", "grrb 1,0").scores[0] == 4 + 8


def test_a_merged_region_is_open_to_both_owners_and_nobody_else():
    merging = ("rrrr 0,-2", "rrrr 2,-2")
    state = after("rrrr 2,0 pawn 2", "rrrr -2,-1 pawn 1", *merging, start="bbbb")
    assert state.scores == (4, 4 + 16)
    assert set(state.protectors.values()) == {(0, 1)}
    three = ("rrrr 2,-1 pawn 2", "rrrr -2,-1 pawn 1", "rrrr 0,-2", "rrrr 0,-4 pawn 1")
    assert after(*three, start="bbbb", players=3).scores == (4 + 16, 4, 0)


def test_a_pawn_in_no_region_protects_nothing():
    state = after("b*rr 2,0 pawn 1", start="gggg")
    assert state.pawns[0].spot == (2, 0)
    assert state.protectors == {}


def test_the_pawn_moves_after_the_scoring_and_frees_its_old_region():
    state = after(*TWO_REDS, "rbbr 4,0 pawn 2", start="gggg")
    assert state.scores[0] == 4 + 6 + 2
    assert {field.colour for field, seats in state.protectors.items() if seats == (0,)} == {"b"}


def test_hex_fields_touch_at_corners_and_flow_through_a_rainbow():
    assert after("ybyb 1,0@12").scores[0] == 2 + 2
    assert after("y*yb 1,0@12").scores[0] == 4


def test_a_hex_tile_stacks_with_a_rainbow_above_or_below():
    assert refusal(*SUPPORTED, "ybyb 0,0@4") == ("no-rainbow", [(0, 0)])
    assert after(*SUPPORTED, "*byb 0,0@4").tiles[-1].level == 2
    assert after(*SUPPORTED, "ybyb 0,0@4", start="yby*").tiles[-1].level == 2


def test_a_hex_stack_needs_two_neighbours_as_high():
    reason, missing = refusal("ybyb 1,0@12", "*byb 0,0@4")
    assert (reason, len(missing)) == ("support", 5)
    assert refusal(*SUPPORTED, "*byb 0,0@4", "*byb 0,0@8")[0] == "support"


def test_only_a_turn_of_a_held_tile_can_be_laid():
    state = Rainbow.begin(Square(), 2, "rgbg", ["*rgb"] * 6)
    assert state.play(Move("gb*r", (2, 0))).hands[0] == ("*rgb",) * 2
    for wrong, reason in [
        (Move("*bgr", (2, 0)), "hand"),
        (Move("*rgb", (2, 0), Turn.AT_4), "turn"),
        (Move("*rgb", (2, 0), pawn=4), "no-field"),
        (Move("*rgb", (2, 0), pawn=-1), "no-field"),
    ]:
        with pytest.raises(IllegalMove) as refused:
            state.play(wrong)
        assert refused.value.reason == reason


def test_the_drawn_tile_takes_the_place_of_the_laid_one():
    bag = ["rrrr", "gggg", "bbbb", "rrgg", "ggbb", "bbrr", "*rrr", "*ggg"]
    state = Rainbow.begin(Square(), 2, "rgbg", bag).play(Move("gggg", (2, 0)))
    assert (state.hands[0], state.bag) == (("rrrr", "*rrr", "bbbb"), ("*ggg",))


def test_the_game_ends_with_the_last_tile_and_a_tie_is_shared():
    state = Rainbow.begin(Square(), 2, "bbbb", ["rrrr"] * 3 + ["gggg"] * 3)
    for x in 2, 4, 6:
        assert state.outcome is None
        state = state.play(Move("rrrr", (x, 0))).play(Move("gggg", (-x, 0)))
    assert state.outcome == Outcome((0, 1), "score")
    assert list(state.moves()) == []
    with pytest.raises(IllegalMove, match="over"):
        state.play(Move("rrrr", (8, 0)))


def test_the_first_turn_has_the_places_that_can_be_counted_by_hand():
    assert len(Rainbow.begin(Square(), 2, "rgbg", ["*rgb"] * 6).places("b*rg")) == 12
    assert len(list(Rainbow.begin(Hex(), 2, "ybyb", ["*byb"] * 6).moves())) == 6 * 3


@pytest.mark.parametrize("players", [2, 3, 4])
def test_dealing_without_rainbows_or_short(players):
    plain = deal(SETS["square"], players, random.Random(0), rainbows=False).dealt
    assert len(plain) == 24
    assert RAINBOW not in "".join(plain)
    assert deal(SETS["hex"], players, random.Random(0), short=True).turns_left == (
        SHORT_TURNS * players
    )


@pytest.mark.parametrize("players", [0, 1, 5])
def test_dealing_refuses_other_player_counts(players):
    with pytest.raises(ValueError, match="2 to 4 can play"):
        deal(SETS["hex"], players, random.Random(0))


def test_a_state_can_be_sent_to_another_process():
    state = after(*SUPPORTED)
    moves = list(state.moves())
    copy = pickle.loads(pickle.dumps(state))
    assert (copy, list(copy.moves())) == (state, moves)
