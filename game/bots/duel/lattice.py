"""The empty cells of a table as bits, so that a set of tiles is one integer.

Each empty cell gets four bits when it is first needed, so numbers stay small wherever the table
lies. Bits 0 to 2 are its *slots*, and bit 3 marks the cell itself. In a set of tiles a slot is a
turn of the tile. In a region it is the corner at which that turn has its tip.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from itertools import combinations
from typing import TypeVar
from weakref import proxy

from game.rules.board import Board
from game.rules.duel import Move
from game.rules.figures import region_at
from game.rules.grid import Cell, Colour, Corner, Tile, Turn

V = TypeVar("V")

# Every cell's mark. A table of 1,000 scattered tiles has fewer cells within reach than this.
MARKS = int("8" * 50_000, 16)
# No search fills this many liberties. A region with more gets that many cells that do not exist.
_ENDLESS = 24
_ENDLESS_REGION = int("8" * _ENDLESS, 16)


class Memo(dict[int, V]):
    """A table that works each entry out at its first use."""

    def __init__(self, work_out: Callable[[int], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> V:
        value = self[key] = self._work_out(key)
        return value


def bits(mask: int) -> list[int]:
    """The places of a mask's bits, from the highest.

    >>> bits(0b1010)
    [3, 1]
    """
    found = []
    while mask:
        found.append(mask.bit_length() - 1)
        mask ^= 1 << found[-1]
    return found


def size(mask: int) -> int:
    """How many cells a mask names."""
    return (mask & MARKS).bit_count()


class Lattice:
    """The numbering of the empty cells round one board, and tables of their geometry."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._cells: dict[int, Cell] = {}
        self._firsts: dict[Cell, int] = {}
        self._endless: set[Corner] = set()
        # The tables hold the lattice weakly, so that it is freed as soon as the search ends.
        me = proxy(self)
        # The regions that are a single corner: closed, they are eyes.
        self.lone: tuple[set[int], set[int]] = (set(), set())
        # By colour and slot: the region that the board has at that corner.
        self.regions = [Memo(partial(Lattice._region, me, colour)) for colour in Colour]
        # By set of tiles: its slots, and what the method of the same name works out.
        self.slots = Memo(lambda tiles: bits(tiles ^ tiles & MARKS))
        self.ring = Memo(partial(Lattice._ring, me))
        self.pairs = Memo(partial(Lattice._pairs, me))
        self.blocks = Memo(partial(Lattice._blocks, me))
        self.splits = Memo(partial(Lattice._splits, me))
        self.jabs = Memo(partial(Lattice._jabs, me))
        self.playable = Memo(partial(Lattice._playable, me))

    def cell(self, place: int) -> Cell:
        """The cell that a bit belongs to."""
        return self._cells[place & ~3]

    def mark(self, cell: Cell) -> int:
        return 8 << self._first(cell)

    def encode(self, tiles: Iterable[Tile]) -> int:
        return sum((8 | 1 << turn) << self._first(cell) for cell, turn in tiles)

    def decode(self, tiles: int) -> Move:
        """The tiles, with one that touches the board first."""
        found = (Tile(self.cell(slot), Turn(slot & 3)) for slot in self.slots[tiles])
        return tuple(sorted(found, key=lambda tile: (not self.board.touches(tile.cell), tile)))

    def _first(self, cell: Cell) -> int:
        """The place of a cell's first bit."""
        first = self._firsts.get(cell)
        if first is None:
            first = self._firsts[cell] = 4 * (_ENDLESS + len(self._firsts))
            self._cells[first] = cell
        return first

    def _region(self, colour: Colour, slot: int) -> int:
        start = self.cell(slot).corners(colour)[slot & 3]
        if start in self._endless:
            return _ENDLESS_REGION
        region = region_at(self.board, start)
        if len(region.liberties) > _ENDLESS:
            self._endless |= region.corners
            return _ENDLESS_REGION
        mask = 0
        for corner in sorted(region.corners):
            for side, cell in enumerate(corner.cells):
                if cell in region.liberties:
                    mask |= (8 | 1 << side) << self._first(cell)
        if len(region.corners) == 1:
            self.lone[colour].add(mask)
        self.regions[colour].update(dict.fromkeys(bits(mask ^ mask & MARKS), mask))
        return mask

    def _ring(self, tiles: int) -> int:
        """The marks of the empty cells beside some tiles."""
        marks = tiles & MARKS
        if marks.bit_count() > 1:
            ring = marks
            for place in bits(marks):
                ring |= self.ring[1 << place]
            return ring ^ marks
        around = self.cell(marks.bit_length() - 1).neighbours
        return sum(self.mark(cell) for cell in around if cell not in self.board)

    def _playable(self, tiles: int) -> bool:
        """Whether the tiles have the shape of a turn: one, or two that touch."""
        marks = bits(tiles & MARKS)
        return len(marks) == 1 or (len(marks) == 2 and bool(self.ring[1 << marks[0]] & tiles))

    def _pairs(self, tile: int) -> list[int]:
        """Every turn that has this tile."""
        beside = bits(self.ring[tile])
        return [tile | 1 << mark | 1 << mark - back for mark in beside for back in (1, 2, 3)]

    def _blocks(self, tiles: int) -> list[int]:
        """Every turn that puts another tile on one of these tiles' cells."""
        others = bits(rivals(tiles))
        return list(dict.fromkeys(turn for slot in others for turn in self.pairs[tile_at(slot)]))

    def _splits(self, plan: int) -> dict[int, int]:
        """Every turn that leaves one more turn's worth of a plan, with what it leaves."""
        playable = self.playable
        tiles = [tile_at(slot) for slot in self.slots[plan]]
        turns = [a | b for a, b in combinations(tiles, 2) if playable[a | b]]
        found = {turn: plan ^ turn for turn in turns if turn != plan and playable[plan ^ turn]}
        for tile in tiles if 1 < len(tiles) < 4 else ():
            rest = plan ^ tile
            if playable[rest]:
                found.update({turn: rest for turn in self.pairs[tile] if not turn & rest})
        return found

    def _jabs(self, plan: int) -> list[tuple[int, int]]:
        """The splits that leave a single tile of a plan."""
        return [(turn, rest) for turn, rest in self.splits[plan].items() if size(rest) == 1]


def tile_at(slot: int) -> int:
    """The tile with that slot, as a set of one."""
    return 1 << slot | 1 << (slot | 3)


def cover(tiles: int) -> int:
    """All four bits of each cell that the tiles lie on."""
    return ((tiles & MARKS) >> 3) * 15


def rivals(tiles: int) -> int:
    """The slots of the other two turns on each tile's cell."""
    return cover(tiles) ^ tiles
