"""A board of stacked tiles as SVG pieces in drawing order, for the screen and for export."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from game.rules.grid import Point
from game.rules.rainbow import FIELDS, Field, Laid, Rainbow, Table
from game.ui.rainbow import pawns, tile_faces
from game.ui.rainbow.tile_geometry import HEX, SQUARE, TileGeometry, geometry_of
from game.ui.tiles.outlines import Bounds

Owners = Mapping[Field, tuple[int, ...]]

_MARGIN_UNITS = 1.7


class Stamp(NamedTuple):
    """Markup, where its origin goes, and how far from there it reaches."""

    markup: str
    at: Point
    reach: float


def layers(table: Table) -> Iterator[list[int]]:
    """The numbers of the tiles at each height, from the lowest up."""
    order = sorted(range(len(table.tiles)), key=lambda number: table.tiles[number].level)
    return (list(row) for _, row in groupby(order, lambda number: table.tiles[number].level))


def visible_fields(table: Table, number: int) -> list[Field]:
    """The fields of a tile that are not covered."""
    return [
        f for f in table.fields[FIELDS * number : FIELDS * (number + 1)] if f.mask & table.visible
    ]


def tile_stamps(geometry: TileGeometry, tiles: Sequence[Laid]) -> Iterator[Stamp]:
    """The tiles at one height."""
    for tile in sorted(tiles, key=lambda tile: geometry.top(tile)[1]):
        yield Stamp(tile_faces.base(geometry, tile.level), geometry.top(tile), 1.47)
    for tile in tiles:
        if geometry is HEX:
            yield Stamp(tile_faces.hex_face(tile.face, 120 * tile.turn), geometry.top(tile), 1.02)
        else:
            for number, colour in enumerate(tile.face):
                yield Stamp(tile_faces.square(colour, number), geometry.anchor(tile, number), 0.53)
    for tile in () if geometry is HEX else tiles:
        yield Stamp(tile_faces.square_rim(), geometry.top(tile), 1.05)


def marks(table: Table, numbers: Iterable[int], owners: Owners) -> Iterator[Stamp]:
    """The owners' marks on some tiles."""
    geometry = geometry_of(table.shape)
    for field in (field for number in numbers for field in visible_fields(table, number)):
        if field in owners:
            at = geometry.anchor(table.tiles[field.tile], field.number)
            yield Stamp(pawns.mark(*owners[field]), at, 0.3)


def badges(table: Table, numbers: Iterable[int]) -> Iterator[Stamp]:
    """The height of each of these tiles that is stacked, where some of it can be seen."""
    geometry = geometry_of(table.shape)
    for number in numbers:
        tile, fields = table.tiles[number], visible_fields(table, number)
        if tile.level > 1 and fields:
            (x, y), (dx, dy) = (
                geometry.top(tile),
                (0, 0) if geometry is HEX else _square_badge(fields),
            )
            yield Stamp(tile_faces.height_badge(tile.level), (x + dx, y + dy), 0.28)


def _square_badge(fields: Sequence[Field]) -> Point:
    """On the lines between a tile's squares, as far as the tiles on top let it."""
    x, y = (
        sum(along) / 2 for along in zip(*(SQUARE.anchors[f.number] for f in fields), strict=True)
    )
    if len(fields) > 2 or (len(fields) == 2 and (x or y)):
        return x, y
    x, y = SQUARE.anchors[fields[0].number]
    return x - 0.24, y - 0.24


def pawn_point(table: Table, field: Field) -> Point:
    """Where a pawn on a field stands."""
    return geometry_of(table.shape).anchor(table.tiles[field.tile], field.number)


def stamps(state: Rainbow) -> Iterator[Stamp]:
    table = state.table
    for numbers in layers(table):
        yield from tile_stamps(
            geometry_of(state.shape), [table.tiles[number] for number in numbers]
        )
        yield from marks(table, numbers, state.protectors)
    yield from badges(table, range(len(table.tiles)))
    standing = [(pawn_point(table, field), seat) for seat, field in enumerate(state.pawns) if field]
    for at, seat in sorted(standing, key=lambda pair: pair[0][1]):
        yield Stamp(pawns.pawn(seat), at, pawns.REACH)


def position_markup(state: Rainbow) -> str:
    return tile_faces.GRADIENTS + "".join(tile_faces.moved(s.markup, *s.at) for s in stamps(state))


def position_bounds(state: Rainbow) -> Bounds:
    return Bounds.around(map(geometry_of(state.shape).top, state.tiles), _MARGIN_UNITS)
