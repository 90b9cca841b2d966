import pytest

from game.rules.board import MOST_TILES, Board
from game.rules.game import IllegalMove
from game.rules.grid import Cell, Tile, Turn
from game.rules.picture import Edit, Picture
from game.storage.records.notation import read_tiles
from scripts.benchmarks.records import ring
from tests.positions import board


def test_laying_and_removing_leave_the_old_board_as_it_was():
    before = board("0,0@4")
    after = before.lay(read_tiles("1,0@8"))
    assert after.without([Cell(0, 0)]) == board("1,0@8")
    assert (before, after) == (board("0,0@4"), board("0,0@4 1,0@8"))


def test_the_order_of_laying_is_kept_but_does_not_make_boards_differ():
    one, other = board("0,0@4 1,0@8"), board("1,0@8 0,0@4")
    assert len({one, other}) == 1
    assert one.tiles == other.tiles[::-1]


def test_a_cell_holds_one_tile():
    with pytest.raises(IllegalMove, match="already a tile at 1,0") as refusal:
        board("0,0@4").lay(read_tiles("1,0@8 1,0@4"))
    assert (refusal.value.reason, refusal.value.places) == ("occupied", (Cell(1, 0),))


def test_an_empty_cell_has_no_tile_to_remove():
    with pytest.raises(IllegalMove, match="no tile at 1,0"):
        board("0,0@4").without([Cell(1, 0)])


def test_the_table_is_bounded():
    full = Board().lay(Tile(Cell(q, 0), Turn.AT_4) for q in range(MOST_TILES))
    with pytest.raises(IllegalMove, match="1,000 tiles"):
        full.lay(read_tiles("0,1@4"))


def test_a_hole_is_walled_in_on_every_side():
    wall = Board(ring(1))
    assert wall.holes == [{Cell(0, 0)}]
    assert wall.surrounds(Cell(0, 0))
    assert wall.without([Cell(1, 0)]).holes == []
    assert Board(ring(2)).holes == [set(Cell(0, 0).neighbours)]


def test_a_picture_turns_a_tile_by_taking_it_and_putting_it_back():
    picture = Picture(board("0,0@4 5,5@4"), angle=30)
    turned = picture.play(Edit(put=read_tiles("0,0@8"), take=(Cell(0, 0),)))
    assert turned == Picture(board("0,0@8 5,5@4"), angle=30)
