"""The outline of a region, which may run over tiles of several levels."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from game.rules.grid import Point
from game.rules.rainbow import Field, Table
from game.ui.rainbow.cuts import cut_of, lifted

# Where a stretch ends on the table, and its two ends as they are seen.
_Stretch = tuple[Point, Point, Point]


def borders(table: Table, fields: Iterable[Field]) -> Iterator[list[Point]]:
    """The closed lines round some fields. They climb where the level changes."""
    leaving = _stretches(table, fields)
    for start in list(leaving):
        line: list[Point] = []
        here = start
        while leaving[here]:
            here, *ends = leaving[here].pop()
            line += ends[1:] if line and _key(line[-1]) == _key(ends[0]) else ends
        if line:
            yield line if _key(line[-1]) == _key(line[0]) else [*line, line[0]]


def _stretches(table: Table, fields: Iterable[Field]) -> dict[Point, list[_Stretch]]:
    """The fields' edges by where they start, without those that two of the fields share."""
    cut = cut_of(table.shape)
    edges: dict[tuple[Point, Point], tuple[Point, Point]] = {}
    for field in fields:
        points = cut.polygon(table.tiles[field.tile], field.number)
        for start, end in zip(points, points[1:] + points[:1], strict=True):
            if not edges.pop((_key(end), _key(start)), None):
                edges[_key(start), _key(end)] = lifted(start, field.level), lifted(end, field.level)
    leaving = defaultdict(list)
    for (start, end), ends in edges.items():
        leaving[start].append((end, *ends))
    return leaving


def _key(point: Point) -> Point:
    return round(point[0], 4), round(point[1], 4)
