"""A board of stacked tiles as SVG pieces in drawing order, for the screen and for export."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from game.rules.grid import Cell, Point
from game.rules.rainbow import FIELDS, Field, Laid, Rainbow, Region, Table
from game.ui.rainbow import pawns, region_borders, tile_faces
from game.ui.rainbow.tile_geometry import HEX, SQUARE, Stamp, geometry_of, thickness
from game.ui.tiles.outlines import Bounds

_MARGIN_UNITS = 1.7


def visible_fields(table: Table, number: int) -> list[Field]:
    """The fields of a tile that are not covered."""
    return [
        f for f in table.fields[FIELDS * number : FIELDS * (number + 1)] if f.mask & table.visible
    ]


def tile_stamps(
    table: Table, count: int | None = None, regions: Sequence[Region] = ()
) -> Iterator[Stamp]:
    """All tiles or the first `count`, from the lowest level up, with the borders of `regions`."""
    geometry = geometry_of(table.shape)
    borders = region_borders.borders(table, regions)
    tiles = sorted(table.tiles[:count], key=lambda tile: (tile.level, geometry.top(tile)[1]))
    for level, group in groupby(tiles, lambda tile: tile.level):
        row, depth = list(group), tiles[-1].level - level
        for under in (
            tile_faces.shadow(geometry, level),
            tile_faces.side(geometry, thickness(level)),
        ):
            yield from (Stamp(under, geometry.top(tile), 1.7) for tile in row)
        for tile in row:
            face = tile_faces.top(geometry, tile.face, tile.turn, depth)
            yield Stamp(face, geometry.top(tile), 1.05)
        if geometry is HEX:
            yield from _brinks(table, row)
        yield from borders.get(level, ())


def _brinks(table: Table, tiles: Iterable[Laid]) -> Iterator[Stamp]:
    """A line along each edge of these hexagons beyond which the table is lower."""
    for tile in tiles:
        x, y = HEX.centre(tile.place)
        lower = tuple(
            (round(cell.centre[0] - x, 3), round(cell.centre[1] - y, 3))
            for cell in Cell(*tile.place).neighbours
            if cell not in table.tops or table.tops[cell].level < tile.level
        )
        yield Stamp(tile_faces.brink(lower), HEX.top(tile), 1.05)


def wash(table: Table, fields: Iterable[Field], colour: str, opacity: float) -> list[Stamp]:
    """A see-through colour on some fields, in one piece for each tile."""
    geometry = geometry_of(table.shape)
    return [
        Stamp(
            tile_faces.wash(geometry, numbers, tile.turn, colour, opacity), geometry.top(tile), 1.02
        )
        for tile, numbers in _by_tile(table, fields)
    ]


def _by_tile(table: Table, fields: Iterable[Field]) -> Iterator[tuple[Laid, tuple[int, ...]]]:
    for number, group in groupby(sorted(fields), lambda field: field.tile):
        yield table.tiles[number], tuple(field.number for field in group)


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
    yield from tile_stamps(table, regions=state.regions)
    yield from badges(table, range(len(table.tiles)))
    yield from pawn_stamps(table, state.pawns)


def pawn_stamps(table: Table, fields: Sequence[Field | None]) -> Iterator[Stamp]:
    standing = [(pawn_point(table, field), seat) for seat, field in enumerate(fields) if field]
    for at, seat in sorted(standing, key=lambda pair: pair[0][1]):
        yield Stamp(pawns.pawn(seat), at, pawns.REACH)


def stamps_markup(pieces: Iterable[Stamp]) -> str:
    return "".join(tile_faces.moved(s.markup, *s.at) for s in pieces)


def position_markup(state: Rainbow) -> str:
    return stamps_markup(stamps(state))


def position_bounds(state: Rainbow) -> Bounds:
    return Bounds.around(map(geometry_of(state.shape).top, state.tiles), _MARGIN_UNITS)
