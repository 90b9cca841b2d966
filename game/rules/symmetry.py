"""The ways to turn, mirror, recolour and shift a position."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.board import Board
from game.rules.grid import Cell, Colour, Corner, Tile, Turn


class Symmetry(NamedTuple):
    """Mirror left and right, turn by thirds, swap the colours, and then shift.

    The table's corners keep their colours, so swapping yellow and blue is a half turn.
    """

    mirrored: bool = False
    thirds: int = 0
    swapped: bool = False
    shift: tuple[int, int] = (0, 0)

    def cell(self, cell: Cell) -> Cell:
        q, r = cell
        if self.mirrored:
            q = -q - r
        for _ in range(self.thirds):
            q, r = -q - r, q
        if self.swapped:
            q, r = -q, -r
        return Cell(q + self.shift[0], r + self.shift[1])

    def tile(self, tile: Tile) -> Tile:
        turn = -tile.turn if self.mirrored else tile.turn
        return Tile(self.cell(tile.cell), Turn((turn + self.thirds) % 3))

    def corner(self, corner: Corner) -> Corner:
        return self.tile(Tile(corner.cells[0], Turn.AT_12)).tip(self.colour(corner.colour))

    def tiles(self, tiles: Iterable[Tile]) -> tuple[Tile, ...]:
        return tuple(map(self.tile, tiles))

    def board(self, board: Board) -> Board:
        return Board(self.tiles(board.tiles))

    def colour(self, colour: Colour) -> Colour:
        return colour.other if self.swapped else colour


# All twelve that keep cell 0,0 in place, the identity first.
SYMMETRIES = tuple(
    Symmetry(mirrored, thirds, swapped)
    for swapped in (False, True)
    for mirrored in (False, True)
    for thirds in range(3)
)
