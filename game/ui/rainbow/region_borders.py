"""The border of a region: one closed line, which steps up and down with the towers."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import Vector2

from game.rules.grid import Point
from game.rules.rainbow import Field, Table
from game.ui import theme
from game.ui.drawing import mix
from game.ui.rainbow.tile_geometry import (
    HEX,
    SQUARE,
    Stamp,
    TileGeometry,
    geometry_of,
    lifted,
    path,
    shifted,
)

_SQUARE_WIDTH, _HEX_WIDTH, _LIT_WIDTH = 0.115, 0.075, 0.07
_RIM = 0.024
_DASH = 0.333
_MARGIN = 0.2
_ROUND_ENDS = 'stroke-linecap="round"'
_UPRIGHT = 0.01


class _Edge(NamedTuple):
    start: Point
    end: Point
    field: Field

    @property
    def inwards(self) -> Vector2:
        return (Vector2(self.end) - self.start).normalize().rotate(90)

    @property
    def upright(self) -> bool:
        return abs(self.end[0] - self.start[0]) < _UPRIGHT


class Corner(NamedTuple):
    """A point of a border as it is seen, and the number of the tile that it belongs to."""

    at: Point
    tile: int


def loops(table: Table, fields: Iterable[Field], inset: float = 0) -> Iterator[list[Corner]]:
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

    for loop in _closed(list(_edges(table, fields))):
        corners = []
        for before, after in zip([loop[-1], *loop], loop, strict=False):
            mitre = (before.inwards + after.inwards) / (1 + before.inwards.dot(after.inwards))
            x, y = after.start + mitre * inset
            # An upright edge just grows or shrinks to meet its neighbours.
            heights = [level(edge) for edge in (before, after) if not edge.upright]
            seen = (lifted((x, y), height) for height in heights or [after.field.level])
            corners += [Corner(at, after.field.tile) for at in dict.fromkeys(seen)]
        yield corners


def colour_of(seat: int, geometry: TileGeometry) -> str:
    """Darker than the seat's own on hexagons, where it runs round fields of that colour."""
    colour = theme.SEAT_COLOURS[seat]
    return mix(colour, theme.INK, 0.55) if geometry is HEX else colour


def owned(table: Table, fields: Collection[Field], seats: Sequence[int]) -> list[Stamp]:
    """The border of a claimed region on squares. Several owners' colours take turns in dashes.

    It runs inside its region, to leave room for a neighbour's.
    """
    pens = []
    for number, seat in enumerate(seats):
        dashes = f' stroke-dasharray="{_DASH * (len(seats) - number)} {_DASH * number}"'
        pens.append(_pen(colour_of(seat, SQUARE), _SQUARE_WIDTH, dashes if number else _ROUND_ENDS))
    lines = loops(table, fields, _SQUARE_WIDTH / 2 + _RIM / 2)
    return _stamps(table, lines, [_pen(theme.INK, _SQUARE_WIDTH + 2 * _RIM)], pens)


def inked(table: Table, fields: Collection[Field], colour: str, level: int) -> Iterator[Stamp]:
    """The part of a border that lies on hexagons of one level. It replaces the tiles' own line."""
    edges = list(_edges(table, fields))
    shared = {(edge.end, edge.start) for edge in edges}
    outer = (e for e in edges if e.field.level == level and (e.start, e.end) not in shared)
    for number, group in groupby(outer, lambda edge: edge.field.tile):
        tile = table.tiles[number]
        x, y = HEX.centre(tile.place)
        lines = "".join(path(shifted((edge.start, edge.end), (-x, -y))) for edge in group)
        yield Stamp(f'<path d="{lines}" {_pen(colour, _HEX_WIDTH)}/>', HEX.top(tile), 1.05)


def lit(table: Table, fields: Iterable[Field]) -> list[Stamp]:
    """The border of a region whose score is being shown."""
    return _stamps(table, loops(table, fields), [_pen(theme.PAPER, _LIT_WIDTH)])


def _edges(table: Table, fields: Iterable[Field]) -> Iterator[_Edge]:
    geometry = geometry_of(table.shape)
    for field in fields:
        tile = table.tiles[field.tile]
        points = geometry.polygon(tile.place, tile.turn, field.number)
        for start, end in zip(points, points[1:] + points[:1], strict=True):
            yield _Edge(start, end, field)


def _closed(edges: Sequence[_Edge]) -> Iterator[list[_Edge]]:
    """The edges that no two fields share, joined end to start."""
    shared = {(edge.end, edge.start) for edge in edges}
    leaving: dict[Point, list[_Edge]] = {}
    for edge in edges:
        if (edge.start, edge.end) not in shared:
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


def _pen(colour: str, width: float, style: str = _ROUND_ENDS) -> str:
    return f'stroke="{colour}" stroke-width="{width:.3f}" {style}'


def _stamps(table: Table, lines: Iterable[list[Corner]], *coats: Sequence[str]) -> list[Stamp]:
    """In pieces of a tile each, since small pictures are quick to draw and often used again."""
    geometry, pieces = geometry_of(table.shape), []
    for line in lines:
        steps = zip(line, line[1:] + line[:1], strict=True)
        for tile, group in groupby(steps, lambda step: step[0].tile):
            run, (x, y) = list(group), geometry.top(table.tiles[tile])
            points = shifted([run[0][0].at, *(end.at for _, end in run)], (-x, -y))
            reach = max(abs(along) for point in points for along in point) + _MARGIN
            pieces.append((path(points), (x, y), reach))
    stroke = '<path d="{}" fill="none" stroke-linejoin="round" {}/>'
    return [
        Stamp("".join(stroke.format(piece, pen) for pen in coat), at, reach)
        for coat in coats
        for piece, at, reach in pieces
    ]
