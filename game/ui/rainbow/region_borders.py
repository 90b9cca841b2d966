"""The outline of a region, tile by tile, because it may run over several heights."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from game.rules.grid import Point
from game.rules.rainbow import Field, Table
from game.ui import theme
from game.ui.rainbow.tile_geometry import TileGeometry, geometry_of, path

# A field's number, and that of a corner of its polygon: the edge from there to the next corner.
FieldEdge = tuple[int, int]


def borders(table: Table, regions: Iterable[Iterable[Field]]) -> dict[int, frozenset[FieldEdge]]:
    """By tile: the edges of its fields that no other field of the same region shares."""
    geometry, found = geometry_of(table.shape), defaultdict(set)
    for fields in regions:
        edges: dict[tuple[Point, Point], tuple[int, FieldEdge]] = {}
        for field in fields:
            tile = table.tiles[field.tile]
            points = geometry.polygon(tile.place, tile.turn, field.number)
            for corner, edge in enumerate(zip(points, points[1:] + points[:1], strict=True)):
                if not edges.pop((edge[1], edge[0]), None):
                    edges[edge] = field.tile, (field.number, corner)
        for number, field_edge in edges.values():
            found[number].add(field_edge)
    return {number: frozenset(field_edges) for number, field_edges in found.items()}


@lru_cache(maxsize=1024)
def border_markup(geometry: TileGeometry, field_edges: frozenset[FieldEdge], turn: int) -> str:
    """A white line with dark rims, which end short so that it runs on into the next tile's."""
    lines = ""
    for number, corner in sorted(field_edges):
        points = geometry.fields[number]
        line = path([points[corner], points[(corner + 1) % len(points)]])
        lines += line[line.index("L") :] if (number, corner - 1) in field_edges else line
    return (
        f'<g transform="rotate({120 * turn})" fill="none" stroke-linejoin="round">'
        f'<path d="{lines}" stroke="{theme.INK}" stroke-width=".17"/>'
        f'<path d="{lines}" stroke="{theme.PAPER}" stroke-width=".09" stroke-linecap="round"/></g>'
    )
