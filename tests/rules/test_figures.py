import pytest
from hypothesis import given

from game.rules.board import Board
from game.rules.figures import figures, regions
from game.rules.grid import Cell, Colour
from game.storage.records.notation import read_tiles
from scripts.benchmarks.records import hoop, nested
from tests.positions import EYE, SMALLEST, board, boards

RING = "0,-1@4 0,0@8 0,1@12 1,-1@12 1,0@4 2,-1@8"
SNAIL = "0,-1@4 0,0@8 0,1@12 1,-1@12 1,0@4 2,-1@12 2,0@12 3,-1@8"
FOUR_EYES = (
    "-1,-1@4 -1,0@12 0,-1@12 0,0@8 0,1@12 1,-1@12 1,0@4 2,-1@12 2,0@8 2,1@12 "
    "3,-1@12 3,0@4 4,-1@12 4,0@8 4,1@12 5,-1@12 5,0@4 6,-1@12 6,0@8 6,1@12 "
    "7,-1@12 7,0@4 8,-1@12 8,0@12 9,-1@8 "
)


@pytest.mark.parametrize(
    ("tiles", "outlines", "legs", "points"),
    [(SMALLEST, 1, 2, 3), (RING, 2, 0, 0), (SNAIL, 2, 1, 3), (FOUR_EYES, 5, 2, 7)],
    ids=["smallest", "ring", "snail", "four inner shapes"],
)
def test_the_rulebooks_table(tiles, outlines, legs, points):
    (figure,) = figures(board(tiles))
    assert figure.cells == set(board(tiles))
    assert (figure.outlines, len(figure.legs), figure.points) == (outlines, legs, points)


def test_an_eye_is_closed_but_no_figure():
    (eye,) = (region for region in regions(board(EYE)) if region.closed)
    assert (eye.is_eye, eye.is_figure, eye.colour) == (True, False, Colour.YELLOW)
    assert figures(board(EYE)) == []


@pytest.mark.parametrize("cell", board(SNAIL), ids=str)
def test_a_figure_needs_every_one_of_its_tiles(cell):
    assert figures(board(SNAIL).without([cell])) == []


def test_only_figures_on_the_given_cells_are_found():
    table = board(f"{SMALLEST} 3,0@12")
    assert len(figures(table, [Cell(2, 0)])) == 1
    assert figures(table, [Cell(3, 0)]) == []


def test_a_figure_contains_those_inside_it_at_any_depth():
    *inside, middle, outer = sorted(figures(Board(nested(61))), key=lambda f: len(f.cells))
    assert inside
    assert all(outer.contains(figure) for figure in [*inside, middle])
    assert not middle.contains(outer)
    assert not outer.contains(outer)
    assert outer.outlines == middle.outlines + 1


def test_a_loose_tile_in_a_figures_opening_adds_its_four_regions():
    empty = Board(hoop(66))
    (before,), (after,) = figures(empty), figures(empty.lay(read_tiles("0,0@12 40,0@12")))
    assert after.outlines == before.outlines + 4


@given(boards())
def test_figures_are_the_closed_regions_that_are_not_eyes(table):
    closed = [region.corners for region in regions(table) if region.is_figure]
    assert [figure.corners for figure in figures(table)] == closed


@given(boards())
def test_inner_regions_are_those_that_the_outer_border_winds_round(table):
    for figure in figures(table):
        crossed = (zip(e.inside.point, e.outside.point, strict=True) for e in figure.borders[0])
        polygon = [(sum(xs) / 2, sum(ys) / 2) for xs, ys in crossed]
        inside = {r.corners for r in regions(table) if encloses(polygon, min(r.corners).point)}
        assert {region.corners for region in figure.inner} == inside - {figure.corners}


def encloses(polygon, point):
    x, y = point
    sides = zip(polygon, polygon[1:] + polygon[:1], strict=True)
    spanning = ((a, b) for a, b in sides if (a[1] > y) != (b[1] > y))
    return sum(x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in spanning) % 2
