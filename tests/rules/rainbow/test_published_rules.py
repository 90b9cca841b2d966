"""The published rules of the Rainbows expansion, one test each."""

import random
from collections import Counter

import pytest

from game.rules.rainbow import RAINBOW, deal
from tests.rules.rainbow.positions import SETS, after, refusal


@pytest.mark.parametrize("shape", SETS)
def test_rainbow_tiles_are_shuffled_in_with_the_others(shape):
    bags = [deal(SETS[shape], 3, random.Random(seed)).dealt for seed in range(20)]
    assert all(Counter(bag) == Counter(SETS[shape].tiles) for bag in bags)
    assert {n for bag in bags for n, face in enumerate(bag) if RAINBOW in face} == set(range(39))


@pytest.mark.parametrize("shape", SETS)
@pytest.mark.parametrize(("players", "removed"), [(2, 1), (3, 0), (4, 3)])
def test_tiles_are_removed_by_player_count(shape, players, removed):
    dealt = deal(SETS[shape], players, random.Random(1)).dealt
    assert (Counter(SETS[shape].tiles) - Counter(dealt)).total() == removed
    assert len(dealt) == 39 - removed


def test_any_colour_laid_on_a_rainbow_square_matches():
    for colour in "rgb":
        assert after("*rrr 2,0", f"g{colour}gr 1,0").tiles[-1].level == 2
    assert refusal("rrrr 2,0", "gbgr 1,0")[0] == "match"


def test_a_rainbow_square_laid_on_any_colour_matches():
    for colour, other in "rg", "gb", "br":
        assert after(f"{colour * 4} 2,0", f"g*{other}r 1,0").tiles[-1].level == 2
        assert refusal(f"{colour * 4} 2,0", f"g{other}{other}r 1,0")[0] == "match"


def test_a_rainbow_square_is_part_of_every_region_that_it_touches():
    state = after("*rrb 2,0", start="gggb")
    with_rainbow = [r for r in state.regions if any(f.colour == RAINBOW for f in r.fields)]
    assert {region.colour: region.size for region in with_rainbow} == {"g": 4, "r": 3}
    assert state.scores[0] == 7


def test_a_region_needs_two_coloured_squares():
    assert after("*brg 2,0", start="rrbb").scores[0] == 3  # Neither blue nor grey counts.
    assert after("*bbg 2,0", start="rrbb").scores[0] == 6


def test_no_pawn_stands_on_a_rainbow_square():
    assert refusal("*rrr 2,0 pawn 1") == ("pawn-on-rainbow", [(2, 0)])
    assert refusal("y*yb 1,0@4 pawn 2") == ("pawn-on-rainbow", [(1, 0)])


def test_coloured_squares_of_a_protected_region_cannot_be_covered():
    assert refusal("rrrr 2,0 pawn 2", "grrb 1,0") == ("protected", [(2, 0), (2, 1)])
    assert after("rrrr 2,0", "grrb 1,0").tiles[-1].level == 2


def test_rainbow_squares_of_a_protected_region_can_be_covered():
    guarded = after("*rrb 2,0 pawn 2")
    assert sorted(field.spot for field in guarded.protectors) == [(3, 0), (3, 1)]
    assert [region.size for region in guarded.regions if region.owners] == [3]
    covered = after("*rrb 2,0 pawn 2", "gbbb 1,0")
    assert [region.size for region in covered.regions if region.owners] == [2]
