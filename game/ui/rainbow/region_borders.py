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
from game.ui.rainbow.tile_geometry import HEX, Stamp, geometry_of, lifted, path, shifted

# An owner's border runs inside its region, to leave room for the neighbour's.
_WIDTH, _HEX_WIDTH = 0.17, 0.11
_SHARED_EXTRA = 0.09
_LIT_WIDTH = 0.07
_RIM = 0.03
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


def colour_of(seat: int) -> str:
    """Paler than the seat's own, to stand out from fields of any colour."""
    return mix(theme.SEAT_COLOURS[seat], theme.PAPER, 0.16)


def owned(table: Table, fields: Collection[Field], seats: Sequence[int]) -> list[Stamp]:
    """The border of a protected region. Several owners' colours run side by side in it."""
    alone = _HEX_WIDTH if geometry_of(table.shape) is HEX else _WIDTH
    whole = alone + _SHARED_EXTRA * (len(seats) > 1)
    width = whole / len(seats)
    rim = loops(table, fields, (whole + _RIM) / 2)
    found = _stamps(table, rim, [_pen(theme.INK, whole + 2 * _RIM)])
    for number, seat in enumerate(seats):
        line = loops(table, fields, width * (number + 0.5) + _RIM / 2)
        found += _stamps(table, line, [_pen(colour_of(seat), width)])
    return found


def lit(table: Table, fields: Iterable[Field]) -> list[Stamp]:
    """The border of a region whose score is being shown."""
    rims = [_pen(theme.INK, _LIT_WIDTH + 2 * _RIM)]
    return _stamps(table, loops(table, fields), rims, [_pen(theme.PAPER, _LIT_WIDTH)])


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


def _pen(colour: str, width: float) -> str:
    return f'stroke="{colour}" stroke-width="{width:.3f}" stroke-linecap="round"'


def _stamps(table: Table, lines: Iterable[list[Corner]], *coats: Sequence[str]) -> list[Stamp]:
    """In pieces of a tile each, since small pictures are quick to draw and often used again."""
    geometry, pieces = geometry_of(table.shape), []
    for line in lines:
        steps = zip(line, line[1:] + line[:1], strict=True)
        for tile, group in groupby(steps, lambda step: step[0].tile):
            run, (x, y) = list(group), geometry.top(table.tiles[tile])
            points = shifted([run[0][0].at, *(end.at for _, end in run)], (-x, -y))
            reach = max(abs(along) for point in points for along in point) + 2 * _WIDTH
            pieces.append((path(points), (x, y), reach))
    stroke = '<path d="{}" fill="none" stroke-linejoin="round" {}/>'
    return [
        Stamp("".join(stroke.format(piece, pen) for pen in coat), at, reach)
        for coat in coats
        for piece, at, reach in pieces
    ]
