"""The outlines and fields of the two shapes of tile, in board units.

A hex tile's edge is one unit, and so is the side of one of a square tile's four squares.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.grid import ROOT3, Cell, Point
from game.rules.rainbow import Hex, Laid, Shape, Spot
from game.ui.tiles.outlines import turned

Polygon = tuple[Point, ...]

# How thick a tile looks. Higher ones look thinner, or a tower would hide the fields behind it.
RISE = 0.24
_THICKNESSES = RISE, 0.32, 0.24, 0.14, 0.1, 0.08, 0.07, 0.06


class Stamp(NamedTuple):
    """Markup, where its origin goes, and how far from there it reaches."""

    markup: str
    at: Point
    reach: float


def shifted(points: Iterable[Point], by: Point) -> Polygon:
    return tuple((x + by[0], y + by[1]) for x, y in points)


def thickness(height: int) -> float:
    return _THICKNESSES[min(height, len(_THICKNESSES)) - 1]


def lifted(point: Point, height: int) -> Point:
    """Where a point on a tile of that height is seen."""
    beyond = max(0, height - len(_THICKNESSES))
    return point[0], point[1] - sum(_THICKNESSES[1:height]) - beyond * _THICKNESSES[-1]


def path(points: Iterable[Point]) -> str:
    """
    >>> path([(0, 0), (1, 0.5)])
    'M0 0L1 0.5'
    """
    return "M" + "L".join(f"{round(x, 3):g} {round(y, 3):g}" for x, y in points)


@dataclass(frozen=True, eq=False)
class TileGeometry:
    """Polygons run clockwise round the tile's centre. Things stand on a field's `anchor`."""

    turns: int
    rim: Polygon
    spot_rim: Polygon
    fields: tuple[Polygon, ...]
    anchors: Polygon
    # The steps to the places around, and to the spots that a tall pile there would hide.
    steps: tuple[Spot, ...]
    ahead: tuple[Spot, ...]
    # The room to leave round a tile for the next one, across and down.
    room: Point

    def centre(self, place: Spot) -> Point:
        """The middle of a tile at a place."""
        raise NotImplementedError

    def spot_centre(self, spot: Spot) -> Point:
        raise NotImplementedError

    def place_at(self, point: Point) -> Cell:
        """The place whose middle is nearest."""
        raise NotImplementedError

    def covers(self, point: Point) -> bool:
        """Whether a tile round the origin covers a point."""
        x, y = point
        edges = zip(self.rim, self.rim[1:] + self.rim[:1], strict=True)
        return all((bx - ax) * (y - ay) >= (by - ay) * (x - ax) for (ax, ay), (bx, by) in edges)

    def top(self, tile: Laid) -> Point:
        """Where the middle of a tile's face is seen."""
        return lifted(self.centre(tile.place), tile.level)

    def anchor(self, tile: Laid, number: int) -> Point:
        """Where a field's anchor is seen."""
        return shifted([turned(self.anchors[number], 120 * tile.turn)], self.top(tile))[0]

    def polygon(self, place: Spot, turn: int, number: int) -> Polygon:
        """A field as it lies on the board, rounded so that neighbours have the same corners."""
        points = shifted((turned(p, 120 * turn) for p in self.fields[number]), self.centre(place))
        return tuple((round(x, 4), round(y, 4)) for x, y in points)


class _HexGeometry(TileGeometry):
    def field_at(self, point: Point, cell: Cell, turn: int) -> int:
        """The number of the field that a tile has at one of its points."""
        x, y = turned((point[0] - cell.centre[0], point[1] - cell.centre[1]), -120 * turn)
        on_tip = math.hypot(x, 1 - abs(y)) < 0.5
        return (0 if on_tip else 1) if y < 0 else (3 if on_tip else 2)

    def centre(self, place: Spot) -> Point:
        return Cell(*place).centre

    def spot_centre(self, spot: Spot) -> Point:
        return Cell(*spot).centre

    def place_at(self, point: Point) -> Cell:
        return Cell.at(point)


class _SquareGeometry(TileGeometry):
    def centre(self, place: Spot) -> Point:
        return place[0] + 0.5, place[1] + 0.5

    def spot_centre(self, spot: Spot) -> Point:
        return spot

    def place_at(self, point: Point) -> Cell:
        return Cell(round(point[0] - 0.5), round(point[1] - 0.5))


def _opposite(points: Polygon) -> Polygon:
    return tuple((-x, -y) for x, y in points)


_H = ROOT3 / 2
_HEXAGON = tuple(turned((0, -1), 60 * step) for step in range(6))
_ARC = shifted((turned((0.5, 0), degrees) for degrees in range(30, 151, 12)), (0, -1))
_TIP = (0, -1), *_ARC
_STRAIGHT = *_ARC[::-1], (_H, -0.5), (_H, 0), (-_H, 0), (-_H, -0.5)
_UNIT = (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)
_CORNER = shifted((turned((-0.13, 0), 22.5 * step) for step in range(5)), (-0.87, -0.87))

HEX = _HexGeometry(
    turns=3,
    rim=_HEXAGON,
    spot_rim=_HEXAGON,
    fields=(_TIP, _STRAIGHT, _opposite(_STRAIGHT), _opposite(_TIP)),
    anchors=((0, -0.73), (-0.48, -0.28), (0.48, 0.28), (0, 0.73)),
    steps=tuple(Cell(0, 0).neighbours),
    ahead=((0, 1), (-1, 1)),
    room=(1.35, 1.1),
)
SQUARE = _SquareGeometry(
    turns=4,
    rim=tuple(turned(point, 90 * corner) for corner in range(4) for point in _CORNER),
    spot_rim=_UNIT,
    fields=tuple(shifted(_UNIT, middle) for middle in _UNIT),
    anchors=_UNIT,
    steps=tuple((x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y),
    ahead=((0, 1),),
    room=(1.15, 1.0),
)


def geometry_of(shape: Shape) -> TileGeometry:
    return HEX if isinstance(shape, Hex) else SQUARE
