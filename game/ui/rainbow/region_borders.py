"""The lines round regions: an owner's border, and the light on one that is scored."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from game.rules.grid import Point
from game.rules.rainbow import Field, Table
from game.ui import theme
from game.ui.drawing import mix
from game.ui.rainbow.tile_geometry import (
    HEX,
    Stamp,
    geometry_of,
    lifted,
    path,
    shifted,
)

_SQUARE_WIDTH, _HEX_WIDTH, _LIT_WIDTH = 0.05, 0.075, 0.07
_CASING_WIDTH = 0.125
_UPRIGHT = 0.01


class _Edge(NamedTuple):
    start: Point
    end: Point
    field: Field

    @property
    def upright(self) -> bool:
        return abs(self.end[0] - self.start[0]) < _UPRIGHT


class Corner(NamedTuple):
    """A point of a border as it is seen, and the number of the tile that it belongs to."""

    at: Point
    tile: int


def loops(table: Table, fields: Iterable[Field]) -> Iterator[list[Corner]]:
    """The lines round some fields, and round each hole in them.

    Where a tower in front hides the fields' edge, the line runs along the top of that tower.
    """
    levels = {
        (edge.start, edge.end): edge.field.level
        for edge in _edges(table, table.fields_in(table.visible))
    }

    def level(edge: _Edge) -> int:
        faces_the_player = edge.end[0] < edge.start[0]
        return max(edge.field.level, levels.get((edge.end, edge.start), 0) * faces_the_player)

    for loop in _closed(_outer_edges(table, tuple(fields))):
        corners = []
        for before, after in zip([loop[-1], *loop], loop, strict=False):
            # An upright edge just grows or shrinks to meet its neighbours.
            heights = [level(edge) for edge in (before, after) if not edge.upright]
            seen = (lifted(after.start, height) for height in heights or [after.field.level])
            corners += [Corner(at, after.field.tile) for at in dict.fromkeys(seen)]
        yield corners


def colour_of(seat: int) -> str:
    """Darker than the seat's own, since it runs round fields of that colour."""
    return mix(theme.SEAT_COLOURS[seat], theme.INK, 0.55)


def on_level(table: Table, fields: Collection[Field], colour: str, level: int) -> Iterator[Stamp]:
    """The part of a border that lies on one level. It replaces the tiles' own line."""
    geometry = geometry_of(table.shape)
    pen = _pen(colour, _HEX_WIDTH if geometry is HEX else _SQUARE_WIDTH)
    outer = (edge for edge in _outer_edges(table, tuple(fields)) if edge.field.level == level)
    for number, edges in groupby(outer, lambda edge: edge.field.tile):
        tile = table.tiles[number]
        x, y = geometry.centre(tile.place)
        lines = "".join(path(shifted((edge.start, edge.end), (-x, -y))) for edge in edges)
        yield Stamp(f'<path d="{lines}" {pen}/>', geometry.top(tile), 1.06)


def lit(table: Table, fields: Iterable[Field]) -> list[Stamp]:
    """A white line round a region that is pointed at or scored.

    It comes in pieces of a tile each, since small pictures are quick to draw and often used again.
    """
    geometry, pieces = geometry_of(table.shape), []
    for line in loops(table, fields):
        steps = zip(line, line[1:] + line[:1], strict=True)
        for tile, group in groupby(steps, lambda step: step[0].tile):
            run, (x, y) = list(group), geometry.top(table.tiles[tile])
            points = shifted([run[0][0].at, *(end.at for _, end in run)], (-x, -y))
            reach = max(abs(along) for point in points for along in point) + _CASING_WIDTH
            pieces.append((path(points), (x, y), reach))
    return [
        Stamp(f'<path d="{piece}" fill="none" stroke-linejoin="round" {pen}/>', at, reach)
        for pen in (_pen(theme.INK, _CASING_WIDTH), _pen(theme.PAPER, _LIT_WIDTH))
        for piece, at, reach in pieces
    ]


@lru_cache(maxsize=8)
def _outer_edges(table: Table, fields: tuple[Field, ...]) -> list[_Edge]:
    """Those that no two of the fields share."""
    edges = list(_edges(table, fields))
    shared = {(edge.end, edge.start) for edge in edges}
    return [edge for edge in edges if (edge.start, edge.end) not in shared]


def _edges(table: Table, fields: Iterable[Field]) -> Iterator[_Edge]:
    geometry = geometry_of(table.shape)
    for field in fields:
        tile = table.tiles[field.tile]
        points = geometry.polygon(tile.place, tile.turn, field.number)
        for start, end in zip(points, points[1:] + points[:1], strict=True):
            yield _Edge(start, end, field)


def _closed(edges: Sequence[_Edge]) -> Iterator[list[_Edge]]:
    """Edges joined end to start."""
    leaving: dict[Point, list[_Edge]] = {}
    for edge in edges:
        leaving.setdefault(edge.start, []).append(edge)
    for start, first in leaving.items():
        while first:
            loop = [first.pop()]
            while loop[-1].end != start:
                # Where fields touch only at a corner, the line stays with its own.
                onward = leaving[loop[-1].end]
                onward.sort(key=lambda edge: edge.field == loop[-1].field)
                loop.append(onward.pop())
            yield loop


def _pen(colour: str, width: float) -> str:
    return f'stroke="{colour}" stroke-width="{width:.3f}" stroke-linecap="round"'
