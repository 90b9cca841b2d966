import math

import pytest
from hypothesis import given

from game.rules.grid import Cell, Colour, Tile, Turn, connected, groups
from tests.positions import cells


@given(cells)
def test_neighbours_are_mutual_and_one_tile_away(cell):
    assert len(set(cell.neighbours)) == 6
    for neighbour in cell.neighbours:
        assert neighbour.touches(cell)
        assert math.dist(cell.centre, neighbour.centre) == pytest.approx(math.sqrt(3))
    assert not cell.touches(cell)


@given(cells)
def test_corners_and_cells_agree(cell):
    for corner in (*cell.corners(Colour.YELLOW), *cell.corners(Colour.BLUE)):
        assert cell in corner.cells
        assert [math.dist(corner.point, c.centre) for c in corner.cells] == pytest.approx([1] * 3)


@given(cells)
def test_a_point_just_inside_a_corner_belongs_to_the_cell(cell):
    x, y = cell.centre
    for corner in (*cell.corners(Colour.YELLOW), *cell.corners(Colour.BLUE)):
        cx, cy = corner.point
        assert Cell.at((x + (cx - x) * 0.99, y + (cy - y) * 0.99)) == cell


@pytest.mark.parametrize("turn", Turn)
def test_the_yellow_tip_points_at_the_hour_and_the_blue_tip_opposite(turn):
    tile = Tile(Cell(0, 0), turn)
    x, y = math.sin(turn.hour * math.pi / 6), -math.cos(turn.hour * math.pi / 6)
    assert tile.tip(Colour.YELLOW).point == pytest.approx((x, y))
    assert tile.tip(Colour.BLUE).point == pytest.approx((-x, -y))
    for colour in Colour:
        assert {tile.tip(colour), *tile.straight(colour)} == set(tile.cell.corners(colour))


def test_groups_are_cells_that_hang_together():
    pair, single = {Cell(0, 0), Cell(1, -1)}, {Cell(1, 1)}
    assert list(groups(pair | single)) == [pair, single]
    assert connected(pair)
    assert connected([])
    assert not connected(pair | single)
