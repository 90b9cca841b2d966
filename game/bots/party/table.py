"""The table as sets of bits, so that a whole region takes a step in a few shifts.

A set of cells, or of one colour's corners, is an integer. The tiles are three sets of cells, one
for each turn. Shifting a cell's bit by a colour's three offsets gives its corners of that colour.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.rules.board import Board
from game.rules.grid import Cell, Tile, Turn

Tiles = tuple[int, int, int]
Offsets = tuple[int, int, int]

# Room for one action of five tiles, and for the next player's.
_MARGIN = 10


def bits(members: int) -> Iterator[int]:
    """Each member of a set, as a set of its own."""
    while members:
        lowest = members & -members
        yield lowest
        members ^= lowest


def taken(tiles: Tiles) -> int:
    return tiles[0] | tiles[1] | tiles[2]


def put(tiles: Tiles, cell: int, turn: int) -> Tiles:
    """The tiles with one more, on a free cell."""
    at_12, at_4, at_8 = tiles
    if turn == 0:
        return at_12 | cell, at_4, at_8
    return (at_12, at_4 | cell, at_8) if turn == 1 else (at_12, at_4, at_8 | cell)


def merge(tiles: Tiles, more: Tiles) -> Tiles:
    return tiles[0] | more[0], tiles[1] | more[1], tiles[2] | more[2]


def within(tiles: Tiles, cells: int) -> Tiles:
    return tiles[0] & cells, tiles[1] & cells, tiles[2] & cells


def corners_of(cells: int, offsets: Offsets) -> int:
    return cells << offsets[0] | cells << offsets[1] | cells << offsets[2]


def straight_ends(tiles: Tiles, offsets: Offsets) -> int:
    at_12, at_4, at_8 = tiles
    return (at_4 | at_8) << offsets[0] | (at_12 | at_8) << offsets[1] | (at_12 | at_4) << offsets[2]


def flood(corners: int, tiles: Tiles, offsets: Offsets) -> tuple[int, int]:
    """The region that the corners are part of, and the cells that meet at its corners."""
    a, b, c = offsets
    at_12, at_4, at_8 = tiles
    while True:
        x, y, z = corners >> a, corners >> b, corners >> c
        p, q, r = at_12 & (y | z), at_4 & (x | z), at_8 & (x | y)
        grown = corners | (q | r) << a | (p | r) << b | (p | q) << c
        if grown == corners:
            return corners, x | y | z
        corners = grown


def regions_at(seeds: int, tiles: Tiles, offsets: Offsets) -> Iterator[tuple[int, int]]:
    """Each region with one of these corners, and the cells that meet at its corners."""
    while seeds:
        region, cells = flood(seeds & -seeds, tiles, offsets)
        seeds &= ~region
        yield region, cells


class Table:
    """A numbering of the cells on and round a board. `tiles` are that board's."""

    def __init__(self, board: Board) -> None:
        qs, rs = [c.q for c in board] or [0], [c.r for c in board] or [0]
        self._origin = Cell(min(qs) - _MARGIN, min(rs) - _MARGIN)
        self._width = width = max(qs) - min(qs) + 2 * _MARGIN + 1
        self.offsets: tuple[Offsets, Offsets] = (0, width, width - 1), (width, 0, 1)
        self.tiles = self.pack(board.tiles)

    def bit(self, cell: Cell) -> int:
        return 1 << (cell.r - self._origin.r) * self._width + cell.q - self._origin.q

    def cell(self, bit: int) -> Cell:
        r, q = divmod(bit.bit_length() - 1, self._width)
        return Cell(q + self._origin.q, r + self._origin.r)

    def pack(self, tiles: Iterable[Tile]) -> Tiles:
        packed = (0, 0, 0)
        for cell, turn in tiles:
            packed = put(packed, self.bit(cell), turn)
        return packed

    def unpack(self, tiles: Tiles) -> list[Tile]:
        return [Tile(self.cell(bit), turn) for turn in Turn for bit in bits(tiles[turn])]

    def added(self, tiles: Tiles) -> list[Tile]:
        """Those of the tiles that are not on the board."""
        return self.unpack(within(tiles, ~taken(self.tiles)))

    def spread(self, cells: int) -> int:
        """The cells and their neighbours."""
        right, left = cells | cells << 1, cells | cells >> 1
        return right | left | left << self._width | right >> self._width

    def shore(self, tiles: Tiles) -> int:
        """The empty cells beside a tile, or the middle of an empty table."""
        return self.spread(taken(tiles)) ^ taken(tiles) or self.bit(Cell(0, 0))

    def has_hole(self, cells: int) -> bool:
        """Whether one group has a hole: by Euler, without one, tiles - pairs + triples is 1."""
        right, below = cells & cells >> 1, cells & cells >> self._width
        aslant = cells & cells >> self._width - 1
        pairs = right.bit_count() + below.bit_count() + aslant.bit_count()
        triples = (right & below).bit_count() + (aslant & below).bit_count()
        return cells.bit_count() - pairs + triples != 1
