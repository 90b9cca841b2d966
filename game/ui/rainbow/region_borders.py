"""The lines round regions: an owner's border, and the light on one that is scored."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from pygame import Vector2

from game.rules.grid import Point
from game.rules.rainbow import Field, Laid, Region, Shape, Table
from game.ui import theme
from game.ui.rainbow.tile_geometry import (
    HEX,
    Stamp,
    geometry_of,
    lifted,
    path,
    shifted,
)

# An owner's border lies just inside its region, so that two neighbours each show their own.
_BORDER_INSET, _BORDER_WIDTH, _BORDER_CASING = 0.065, 0.1, 0.15
# A light line along its inner side tells which side is the region.
_LINING_INSET, _LINING_WIDTH = 0.115, 0.065
_DASH_LENGTH = 0.26
_LIT_WIDTH, _CASING_WIDTH, _INK_WIDTH = 0.07, 0.125, 0.075
_UPRIGHT = 0.01


class _Edge(NamedTuple):
    start: Point
    end: Point
    field: Field

    @property
    def upright(self) -> bool:
        return abs(self.end[0] - self.start[0]) < _UPRIGHT


class _Run(NamedTuple):
    """A stretch of a border on one tile, and the levels that its ends step down to, if they do."""

    edges: tuple[_Edge, ...]  # with the one before it and the one after it
    level: int
    level_before: int | None
    level_after: int | None


class Corner(NamedTuple):
    """A point of a border as it is seen, and the number of the tile that it belongs to."""

    at: Point
    tile: int


def loops(table: Table, fields: Iterable[Field]) -> Iterator[list[Corner]]:
    """The lines round some fields, and round each hole in them.

    Where a tower in front hides the fields' edge, the line runs along the top of that tower.
    """
    levels = _levels(table)
    for loop in _closed(_outer_edges(table, tuple(fields))):
        corners = []
        for before, after in zip([loop[-1], *loop], loop, strict=False):
            # An upright edge just grows or shrinks to meet its neighbours.
            heights = [_seen_level(edge, levels) for edge in (before, after) if not edge.upright]
            seen = (lifted(after.start, height) for height in heights or [after.field.level])
            corners += [Corner(at, after.field.tile) for at in dict.fromkeys(seen)]
        yield corners


def borders(table: Table, regions: Iterable[Region]) -> dict[int, list[Stamp]]:
    """The borders of the claimed regions, by the level after whose tiles they are drawn."""
    pieces = []
    for region in (region for region in regions if region.owners):
        for number, run in _border_runs(table, region.fields):
            tile = table.tiles[number]
            layers = _run_stamps(run, tuple(region.owners))
            pieces += [(layer, tile.level, stamp) for layer, stamp in enumerate(layers)]
    by_level: dict[int, list[Stamp]] = {}
    for _, level, stamp in sorted(pieces, key=lambda piece: piece[0]):
        by_level.setdefault(level, []).append(stamp)
    return by_level


def lit(table: Table, fields: Iterable[Field]) -> list[Stamp]:
    """A white line round a region that is pointed at or scored."""
    return _traced(table, fields, (theme.INK, _CASING_WIDTH), (theme.PAPER, _LIT_WIDTH))


def inked(table: Table, fields: Iterable[Field]) -> list[Stamp]:
    """A line like the tiles' own."""
    return _traced(table, fields, (theme.INK, _INK_WIDTH))


def _traced(table: Table, fields: Iterable[Field], *pens: tuple[str, float]) -> list[Stamp]:
    """In pieces of a tile each, since small pictures are quick to draw and often used again."""
    geometry, pieces = geometry_of(table.shape), []
    for line in loops(table, fields):
        steps = zip(line, line[1:] + line[:1], strict=True)
        for tile, group in groupby(steps, lambda step: step[0].tile):
            run, (x, y) = list(group), geometry.top(table.tiles[tile])
            points = shifted([run[0][0].at, *(end.at for _, end in run)], (-x, -y))
            pieces.append((points, (x, y)))
    return [Stamp(_line(piece, *pen), at, _reach(piece)) for pen in pens for piece, at in pieces]


@lru_cache(maxsize=512)
def _run_stamps(run: _Run, owners: tuple[int, ...]) -> tuple[Stamp, ...]:
    """Its casing, lining and colour. They are kept, since a new tile leaves most runs alone."""

    def seen(inset: float) -> Sequence[Point]:
        corners = [_inside(before, after, inset) for before, after in pairwise(run.edges)]
        points = [lifted(corner, run.level) for corner in corners]
        if run.level_before is not None:
            points.insert(0, lifted(corners[0], run.level_before))
        if run.level_after is not None:
            points.append(lifted(corners[-1], run.level_after))
        return points

    # Pictures centred on the run are small, and runs of one shape share them.
    xs, ys = zip(*seen(_BORDER_INSET), strict=True)
    at = x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    border, lining = (shifted(seen(inset), (-x, -y)) for inset in (_BORDER_INSET, _LINING_INSET))
    return (
        Stamp(_line(border, theme.INK, _BORDER_CASING), at, _reach(border)),
        Stamp(_line(lining, theme.PAPER, _LINING_WIDTH), at, _reach(lining)),
        Stamp(_dashes(border, owners), at, _reach(border)),
    )


def _border_runs(table: Table, fields: tuple[Field, ...]) -> Iterator[tuple[int, _Run]]:
    """The stretches of a border as they are seen, each with the number of its tile."""
    levels, on_squares = _levels(table), geometry_of(table.shape) is not HEX

    def height(edge: _Edge) -> int:
        """A tower hides a square's whole edge, so there the border moves up to stay in sight."""
        return _seen_level(edge, levels) if on_squares else edge.field.level

    for loop in _closed(_outer_edges(table, fields)):
        turns = zip([loop[-1], *loop], loop, [*loop[1:], loop[0]], strict=False)
        for (tile, level), group in groupby(turns, lambda t: (t[1].field.tile, height(t[1]))):
            run = list(group)
            (before, first, _), (_, last, after) = run[0], run[-1]
            edges = before, *(edge for _, edge, _ in run), after
            level_before = height(before) if _steps_down(first.field, before.field) else None
            level_after = height(after) if _steps_down(last.field, after.field) else None
            yield tile, _Run(edges, level, level_before, level_after)


def _steps_down(field: Field, to: Field) -> bool:
    """Whether a border goes down a side that the player can see."""
    return to.level < field.level and to.spot[1] >= field.spot[1]


def _inside(before: _Edge, after: _Edge, inset: float) -> Point:
    """The corner between two edges, moved into their region."""
    one, other = ((Vector2(e.end) - e.start).normalize().rotate(90) for e in (before, after))
    x, y = after.start + (one + other) * inset / (1 + one.dot(other))
    return x, y


def _dashes(points: Sequence[Point], seats: Sequence[int]) -> str:
    """A line in the seats' colours. Each gets the same share of it."""
    first, *others = (theme.BORDER_COLOURS[seat] for seat in seats)
    length = sum(map(math.dist, points, points[1:]))
    period = length / max(1, round(length / (_DASH_LENGTH * len(seats))))
    markup = _line(points, first, _BORDER_WIDTH)
    for place, colour in enumerate(others, 1):  # each covers the start of the dash beneath it
        gap = period * place / len(seats)
        dashed = f'stroke-dasharray="{period - gap:.3f} {gap:.3f}"'
        markup += _line(points, colour, _BORDER_WIDTH, dashed)
    return markup


@lru_cache(maxsize=8)
def _levels(table: Table) -> dict[tuple[Point, Point], int]:
    """The level of each edge of each field that can be seen."""
    edges = _edges(table, table.fields_in(table.visible))
    return {(edge.start, edge.end): edge.field.level for edge in edges}


def _seen_level(edge: _Edge, levels: dict[tuple[Point, Point], int]) -> int:
    """Its own, or that of a tower in front which hides it."""
    faces_the_player = edge.end[0] < edge.start[0]
    return max(edge.field.level, levels.get((edge.end, edge.start), 0) * faces_the_player)


@lru_cache(maxsize=8)
def _outer_edges(table: Table, fields: tuple[Field, ...]) -> list[_Edge]:
    """Those that no two of the fields share."""
    edges = list(_edges(table, fields))
    shared = {(edge.end, edge.start) for edge in edges}
    return [edge for edge in edges if (edge.start, edge.end) not in shared]


def _edges(table: Table, fields: Iterable[Field]) -> Iterator[_Edge]:
    for field in fields:
        yield from _field_edges(table.shape, table.tiles[field.tile], field)


@lru_cache(maxsize=1024)
def _field_edges(shape: Shape, tile: Laid, field: Field) -> tuple[_Edge, ...]:
    points = geometry_of(shape).polygon(tile.place, tile.turn, field.number)
    return tuple(_Edge(start, end, field) for start, end in pairwise([*points, points[0]]))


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


def _line(
    points: Iterable[Point], colour: str, width: float, style: str = 'stroke-linecap="round"'
) -> str:
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-linejoin="round" {style}'
    return f'<path d="{path(points)}" fill="none" {pen}/>'


def _reach(points: Iterable[Point]) -> float:
    return round(max(abs(along) for point in points for along in point) + _CASING_WIDTH, 2)
