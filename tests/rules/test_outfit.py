import pytest

from game.rules.figures import figures
from game.rules.game import IllegalMove
from game.rules.outfit import (
    LARGEST,
    MOST_ANCHORS,
    MOST_STICKERS,
    Dye,
    Kind,
    Outfit,
    Pattern,
    Sticker,
)
from tests.rules.test_puzzle import shape


def worm(start, stop):
    [figure] = figures(shape((q, 0) for q in range(start, stop)))
    return figure


def test_an_unpainted_figure_has_the_colour_of_its_tiles():
    assert Outfit().paint_of(worm(0, 2))[:2] == (Dye.YELLOW, Pattern.PLAIN)


def test_colour_and_pattern_change_apart_and_on_one_figure_only():
    one, other = worm(0, 20), worm(30, 33)
    outfit = Outfit().paint(one, Dye.RED).paint(other, Dye.LIME).paint(one, pattern=Pattern.STARS)
    assert outfit.paint_of(one)[:2] == (Dye.RED, Pattern.STARS)
    assert outfit.paint_of(other)[:2] == (Dye.LIME, Pattern.PLAIN)
    assert len(outfit.paints) == 2
    assert len(outfit.paint_of(one).anchors) <= MOST_ANCHORS


@pytest.mark.parametrize("edited", [(0, 14), (4, 10), (0, 3)])
def test_paint_stays_on_a_figure_that_grows_or_shrinks(edited):
    assert Outfit().paint(worm(0, 10), Dye.PINK).paint_of(worm(*edited)).dye is Dye.PINK


def test_figures_that_merge_take_the_paint_of_the_larger_or_else_the_later():
    outfit = Outfit().paint(worm(0, 4), Dye.RED).paint(worm(6, 8), Dye.TEAL)
    assert outfit.paint_of(worm(0, 8)).dye is Dye.RED
    assert outfit.paint_of(worm(2, 8)).dye is Dye.TEAL


def test_a_sticker_is_picked_by_its_middle_and_peeled_off():
    hat, eye = Sticker(Kind.HAT, (0, 0), size=3), Sticker(Kind.EYE, (1, 0))
    outfit = Outfit().stick(eye).stick(hat)
    assert [outfit.sticker_at((x, 0)) for x in (-1, 0.9, 5)] == [1, 0, None]
    assert outfit.peel(0).stickers == (hat,)


def test_stickers_keep_within_the_limits():
    [sticker] = Outfit().stick(Sticker(Kind.FIN, (0, 0), turn=-30, size=99)).stickers
    assert (sticker.turn, sticker.size) == (330, LARGEST)
    with pytest.raises(IllegalMove, match="at most 200"):
        Outfit(stickers=(sticker,) * MOST_STICKERS).stick(sticker)
