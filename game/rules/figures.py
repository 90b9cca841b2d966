"""Regions, closed figures, and what a figure is worth."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from game.rules.grid import Cell, Colour, Corner, Tile, Turn

Tiles = Mapping[Cell, Turn]

LEAST_POINTS = 3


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


@dataclass(frozen=True)
class Figure:
    """A closed region with at least one straight. Two are equal if they have the same corners."""

    colour: Colour
    corners: frozenset[Corner]
    board: Tiles = field(compare=False, repr=False)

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
        inside = {edge.outside for border in self.borders[1:] for edge in border}
        queue = list(inside)
        for corner in queue:
            for side, cell in enumerate(corner.cells):
                across = set(cell.corners(corner.colour))
                if cell in self.board:
                    tile = Tile(cell, self.board[cell])
                    if tile.straight(self.colour)[0] in self.corners:
                        # The figure's straight parts the other colour's tip from its straight.
                        across = set() if side == tile.turn else set(tile.straight(corner.colour))
                queue += across - inside
                inside |= across
        # Each tile edge inside joins one of those corners to one of the figure's own colour.
        inside |= {end for corner in queue for end in _ends(corner)} - self.corners
        touched = (c for c in sorted(inside) if any(cell in self.board for cell in c.cells))
        return tuple(_regions_at(self.board, touched))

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
    cells = board if cells is None else cells
    corners = (corner for cell in cells for colour in Colour for corner in cell.corners(colour))
    return list(_regions_at(board, corners))


def figures(board: Tiles, cells: Iterable[Cell] | None = None) -> list[Figure]:
    """All figures, nested ones included, or those that have a piece on the given cells."""
    return [Figure(r.colour, r.corners, board) for r in regions(board, cells) if r.is_figure]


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


def _regions_at(board: Tiles, corners: Iterable[Corner]) -> Iterator[Region]:
    seen: set[Corner] = set()
    for corner in corners:
        if corner not in seen:
            region = region_at(board, corner)
            seen |= region.corners
            yield region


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
