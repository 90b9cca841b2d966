"""Regions, closed figures, and what a figure is worth."""

from __future__ import annotations

from bisect import bisect, bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from game.rules.grid import Cell, Colour, Corner, Turn

Tiles = Mapping[Cell, Turn]

LEAST_POINTS = 3

_column = itemgetter(0)


@dataclass(frozen=True)
class Region:
    """Corners of one colour that are joined by straights."""

    colour: Colour
    corners: frozenset[Corner]
    liberties: frozenset[Cell]

    @property
    def closed(self) -> bool:
        return not self.liberties

    @property
    def is_eye(self) -> bool:
        return self.closed and len(self.corners) == 1

    @property
    def is_figure(self) -> bool:
        return self.closed and len(self.corners) > 1


class Edge(NamedTuple):
    """A tile edge that a region's border crosses, by the corners at its ends."""

    inside: Corner
    outside: Corner


# A closed border, with the region on the right-hand side.
Border = tuple[Edge, ...]


class Atlas:
    """Where a board's regions lie. Figures share one, so that nested ones survey it only once."""

    def __init__(self, board: Tiles) -> None:
        self._board = board

    @cached_property
    def _rows(self) -> dict[int, list[tuple[int, Region]]]:
        """Each region at one of its corners, by row and from left to right."""
        rows = defaultdict(list)
        for region in regions(self._board):
            row, column = _position(min(region.corners))
            rows[row].append((column, region))
        return {row: sorted(found, key=_column) for row, found in rows.items()}

    def within(self, border: Border) -> Iterator[Region]:
        """The regions that a border encloses. Empty table inside it costs nothing."""
        # Along a row, each crossing of the border leads in or out by turns.
        crossings = sorted(
            _position(edge.inside)
            for edge in border
            if _position(edge.inside)[0] == _position(edge.outside)[0]
        )
        for (row, left), (_, right) in zip(crossings[::2], crossings[1::2], strict=True):
            found = self._rows.get(row, [])
            start, end = bisect_left(found, left, key=_column), bisect(found, right, key=_column)
            yield from (region for _, region in found[start:end])


@dataclass(frozen=True)
class Figure:
    """A closed region with at least one straight. Two are equal if they have the same corners."""

    colour: Colour
    corners: frozenset[Corner]
    board: Tiles = field(compare=False, repr=False)
    atlas: Atlas | None = field(default=None, compare=False, repr=False)

    @cached_property
    def cells(self) -> frozenset[Cell]:
        """The cells of the tiles that carry a piece of it."""
        return frozenset(cell for corner in self.corners for cell in corner.cells)

    @cached_property
    def borders(self) -> tuple[Border, ...]:
        """Its outer border, and then the border of each opening in it."""
        return borders(self.board, self.corners)

    @cached_property
    def legs(self) -> tuple[Corner, ...]:
        """Its external legs, clockwise."""
        rim = dict.fromkeys(edge.inside for edge in self.borders[0])
        return tuple(corner for corner in rim if len(joined(self.board, corner)) == 1)

    @cached_property
    def inner(self) -> tuple[Region, ...]:
        """The regions of either colour inside it, closed or not, at any depth."""
        if len(self.borders) == 1:
            return ()
        within = (self.atlas or Atlas(self.board)).within(self.borders[0])
        return tuple(region for region in within if region.corners != self.corners)

    @property
    def outlines(self) -> int:
        return 1 + len(self.inner)

    @property
    def points(self) -> int:
        """One for each outline and each external leg, or nothing if that is below three."""
        points = self.outlines + len(self.legs)
        return points if points >= LEAST_POINTS else 0

    def contains(self, other: Figure) -> bool:
        return any(region.corners == other.corners for region in self.inner)


def joined(board: Tiles, corner: Corner) -> list[Corner]:
    """The corners that a straight leads to from this one."""
    ends = []
    for side, cell in enumerate(corner.cells):
        turn = board.get(cell)
        if turn is not None and turn != side:
            ends.append(cell.corners(corner.colour)[3 - side - turn])
    return ends


def region_at(board: Tiles, corner: Corner) -> Region:
    corners = {corner}
    queue = [corner]
    for here in queue:
        for end in joined(board, here):
            if end not in corners:
                corners.add(end)
                queue.append(end)
    liberties = frozenset(cell for here in queue for cell in here.cells if cell not in board)
    return Region(corner.colour, frozenset(corners), liberties)


def regions(board: Tiles, cells: Iterable[Cell] | None = None) -> list[Region]:
    """All regions, or those that have a piece on the given cells."""
    found = []
    seen: set[Corner] = set()
    for corner in _corners(board if cells is None else cells):
        if corner not in seen:
            found.append(region_at(board, corner))
            seen |= found[-1].corners
    return found


def figures(board: Tiles, cells: Iterable[Cell] | None = None) -> list[Figure]:
    """All figures, nested ones included, or those that have a piece on the given cells."""
    atlas = Atlas(board)
    found = []
    seen: set[Corner] = set()
    for corner in _corners(board if cells is None else cells):
        if corner not in seen:
            corners, closed = _explore(board, corner, seen)
            seen |= corners
            if closed and len(corners) > 1:
                found.append(Figure(corner.colour, frozenset(corners), board, atlas))
    return found


def borders(board: Tiles, corners: frozenset[Corner]) -> tuple[Border, ...]:
    """The borders of a closed region, the outer one first."""
    # No opening can lie above the topmost corner, so the first edge is on the outer border.
    ordered = sorted(corners, key=lambda corner: (corner.r, corner.q))
    edges = [Edge(c, end) for c in ordered for end in sorted(_ends(c), key=lambda e: e.r)]
    found: list[Border] = []
    seen: set[Edge] = set()
    for edge in edges:
        border = []
        while edge not in seen:
            seen.add(edge)
            border.append(edge)
            edge = _follow(board, edge)  # noqa: PLW2901
        if border:
            found.append(tuple(border))
    return tuple(found)


def _corners(cells: Iterable[Cell]) -> Iterator[Corner]:
    return (corner for cell in cells for colour in Colour for corner in cell.corners(colour))


def _explore(board: Tiles, corner: Corner, seen: set[Corner]) -> tuple[set[Corner], bool]:
    """A region's corners and whether it is closed. An open one is left at the first sign of that.

    Meeting a corner that was `seen` is such a sign, since a closed region is seen all at once.
    """
    corners = {corner}
    queue = [corner]
    for here in queue:
        if here in seen or not all(cell in board for cell in here.cells):
            return corners, False
        ends = [end for end in joined(board, here) if end not in corners]
        corners.update(ends)
        queue += ends
    return corners, True


def _position(corner: Corner) -> tuple[int, int]:
    """Row and column, where a row is a zigzag of tile edges from left to right."""
    return corner.r + corner.colour, 2 * corner.q + corner.r


def _ends(corner: Corner) -> list[Corner]:
    """The far ends of the three tile edges at a corner, each with the same-numbered cell ahead."""
    other = corner.colour.other
    return [cell.corners(other)[side - 1] for side, cell in enumerate(corner.cells)]


def _follow(board: Tiles, edge: Edge) -> Edge:
    """The next edge along a border, across one tile."""
    side = _ends(edge.inside).index(edge.outside)
    cell = edge.inside.cells[side]
    own, other = cell.corners(edge.inside.colour), cell.corners(edge.outside.colour)
    turn = board[cell]
    if turn == side:  # round the region's own tip
        return Edge(edge.inside, other[side - 2])
    if other[turn] == edge.outside:  # round the other colour's tip
        return Edge(own[side - 2], edge.outside)
    return Edge(own[side - 1], other[side])  # along the middle line
