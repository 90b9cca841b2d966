"""The lines round regions: an owner's border, and the light on one that is scored."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from pygame import Vector2

from game.rules.grid import Point
from game.rules.rainbow import RAINBOW, Field, Table
from game.ui import theme
from game.ui.drawing import mix
from game.ui.rainbow.tile_geometry import (
    HEX,
    Stamp,
    TileGeometry,
    geometry_of,
    lifted,
    path,
    shifted,
)

_SQUARE_WIDTH, _HEX_WIDTH, _LIT_WIDTH = 0.085, 0.075, 0.07
_CASING = 0.016
_SQUARE_INSET = _SQUARE_WIDTH / 2 + _CASING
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

    for loop in _closed(list(_edges(table, fields))):
        corners = []
        for before, after in zip([loop[-1], *loop], loop, strict=False):
            # An upright edge just grows or shrinks to meet its neighbours.
            heights = [level(edge) for edge in (before, after) if not edge.upright]
            seen = (lifted(after.start, height) for height in heights or [after.field.level])
            corners += [Corner(at, after.field.tile) for at in dict.fromkeys(seen)]
        yield corners


def colour_of(seat: int, geometry: TileGeometry) -> str:
    """Darker than the seat's own on hexagons, where it runs round fields of that colour."""
    colour = theme.SEAT_COLOURS[seat]
    return mix(colour, theme.INK, 0.55) if geometry is HEX else colour


def on_level(
    table: Table, fields: Iterable[Field], colours: Sequence[str], level: int
) -> Iterator[Stamp]:
    """The part of a border that lies on one level. On squares, several colours take turns.

    On hexagons it replaces the tiles' own line. On squares it runs inside, to leave room for a
    neighbour's, and stays off the rainbow squares, where regions cross.
    """
    geometry = geometry_of(table.shape)
    pens = [_pen(colours[0], _HEX_WIDTH)] if geometry is HEX else _square_pens(colours)
    lines: dict[int, str] = defaultdict(str)
    for edge, ends in _rim(table, tuple(fields)):
        if edge.field.level == level and (geometry is HEX or edge.field.colour != RAINBOW):
            x, y = geometry.centre(table.tiles[edge.field.tile].place)
            lines[edge.field.tile] += path(shifted(ends, (-x, -y)))
    for tile, line in lines.items():
        markup = "".join(f'<path d="{line}" {pen}/>' for pen in pens)
        yield Stamp(markup, geometry.top(table.tiles[tile]), 1.15)


def lit(table: Table, fields: Iterable[Field]) -> list[Stamp]:
    """A white line round a region that is pointed at or scored.

    It comes in pieces of a tile each, since small pictures are quick to draw and often used again.
    """
    geometry, pen, found = geometry_of(table.shape), _pen(theme.PAPER, _LIT_WIDTH), []
    for line in loops(table, fields):
        steps = zip(line, line[1:] + line[:1], strict=True)
        for tile, group in groupby(steps, lambda step: step[0].tile):
            run, (x, y) = list(group), geometry.top(table.tiles[tile])
            points = shifted([run[0][0].at, *(end.at for _, end in run)], (-x, -y))
            reach = max(abs(along) for point in points for along in point) + _LIT_WIDTH
            markup = f'<path d="{path(points)}" fill="none" stroke-linejoin="round" {pen}/>'
            found.append(Stamp(markup, (x, y), reach))
    return found


@lru_cache(maxsize=8)
def _rim(table: Table, fields: tuple[Field, ...]) -> list[tuple[_Edge, tuple[Point, Point]]]:
    """The outer edges of some fields, each with the ends of its piece of the border."""
    inset = _SQUARE_INSET * (geometry_of(table.shape) is not HEX)
    found: list[tuple[_Edge, tuple[Point, Point]]] = []
    for loop in _closed(list(_edges(table, fields))):
        starts = []
        for before, after in zip([loop[-1], *loop], loop, strict=False):
            mitre = (before.inwards + after.inwards) / (1 + before.inwards.dot(after.inwards))
            x, y = after.start + mitre * inset
            starts.append((x, y))
        found += zip(loop, pairwise([*starts, starts[0]]), strict=True)
    return found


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


def _square_pens(colours: Sequence[str]) -> list[str]:
    """A dark casing, the first colour, and over that ever shorter dashes of the others."""
    pens = [_pen(theme.INK, _SQUARE_WIDTH + 2 * _CASING), _pen(colours[0], _SQUARE_WIDTH)]
    for number, colour in enumerate(colours[1:], 1):
        gap = number / len(colours)
        pens.append(_pen(colour, _SQUARE_WIDTH, f'stroke-dasharray="{1 - gap:.2f} {gap:.2f}"'))
    return pens


def _pen(colour: str, width: float, style: str = 'stroke-linecap="round"') -> str:
    return f'stroke="{colour}" stroke-width="{width:.3f}" {style}'
