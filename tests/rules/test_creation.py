import random

from game.rules.board import Board
from game.rules.creation import closing
from game.rules.figures import figures
from game.rules.grid import Cell, Turn


def test_the_closing_tiles_all_carry_a_piece_of_one_new_figure():
    luck = random.Random(1)
    for count in range(1, 40):
        cells = (Cell(luck.randrange(6), luck.randrange(6)) for _ in range(count))
        board = Board((cell, luck.choice(list(Turn))) for cell in cells)
        tiles = closing(board, 48)
        laid = {tile.cell for tile in tiles}
        assert any(laid <= figure.cells for figure in figures(board.lay(tiles), laid))


def test_nothing_is_closed_with_too_few_tiles():
    assert closing(Board([(Cell(0, 0), Turn.AT_12)]), 3) == ()
