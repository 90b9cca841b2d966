"""What lies on the Palago tiles in Rainbow creatures, for the screen and for export."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property

from game.rules.board import Board
from game.rules.grid import Cell, Corner, Point
from game.rules.rainbow import RAINBOW, Field, Region
from game.rules.rainbow.creatures import RainbowCreatures, corners_of
from game.ui import theme
from game.ui.board.marks import SLEEPING_FACE
from game.ui.rainbow import region_borders, tile_faces, towers
from game.ui.rainbow.tile_geometry import HEX, Stamp
from game.ui.tiles.outlines import turned

_FIELDS_AT_A_CORNER = 3
_TIPS = 0, 3
_SIGN_OFFSET = 0.32


class FlatTable:
    """A position with every tile at one height. It need not be the end of a turn."""

    def __init__(self, state: RainbowCreatures) -> None:
        table = state.table
        self.state = state
        self.table = replace(
            table,
            tiles=tuple(tile._replace(level=1) for tile in table.tiles),
            fields=_flat(table.fields),
        )
        self.faces = {Cell(*spot): top.colours for spot, top in table.tops.items()}
        self.board = Board((Cell(*s), table.tiles[top.tile].turn) for s, top in table.tops.items())

    @cached_property
    def rainbows(self) -> dict[Cell, Stamp]:
        return {
            cell: Stamp(rainbow_field(face, self.board[cell]), cell.centre, 1.05)
            for cell, face in self.faces.items()
            if RAINBOW in face
        }

    @cached_property
    def sleepers(self) -> list[Stamp]:
        """The closed creatures, pale and with shut eyes."""
        found: list[Stamp] = []
        for region in filter(self.state.is_creature, self.state.regions):
            fields, colour = _flat(region.fields), theme.SLEEPER_COLOURS[region.colour]
            found += towers.wash(self.table, (f for f in fields if f.colour != RAINBOW), colour, 1)
            found += region_borders.inked(self.table, fields)
            found.append(Stamp(SLEEPING_FACE, self.head(region), 0.5))
        return found

    @cached_property
    def borders(self) -> list[Stamp]:
        """The borders of the claimed regions. They go round a sleeper's rainbow fields."""
        regions = self.state.regions
        asleep = {field for r in filter(self.state.is_creature, regions) for field in r.fields}
        claimed = (
            replace(region, fields=_flat(f for f in region.fields if f not in asleep))
            for region in regions
        )
        return region_borders.borders(self.table, claimed).get(1, [])

    def shade_around(self, region: Region) -> list[Stamp]:
        """Shade on every field but the region's."""
        others = set(self.state.table.fields_in(self.table.visible)) - set(region.fields)
        return towers.wash(self.table, _flat(others), theme.TILE_SHADOW, 0.3)

    def lit(self, region: Region) -> list[Stamp]:
        """A white line round a region."""
        return region_borders.lit(self.table, _flat(region.fields))

    def loops(self, region: Region) -> list[list[Point]]:
        loops = region_borders.loops(self.table, _flat(region.fields))
        return [[corner.at for corner in loop] for loop in loops]

    def point(self, field: Field) -> Point:
        """Where things stand on a field."""
        return towers.pawn_point(self.table, field)

    def sign_point(self, cell: Cell) -> Point:
        """Where a sign on a tile leaves its rainbow field clear."""
        (x, y), face = cell.centre, self.faces[cell]
        if RAINBOW not in face:
            return x, y
        dx, dy = turned((0, _SIGN_OFFSET), 120 * self.board[cell] + 180 * (face.index(RAINBOW) > 1))
        return x + dx, y + dy

    def fields_on(self, cell: Cell) -> tuple[Field, ...]:
        return self.state.table.fields_in(self.table.on_spot.get(cell, 0))

    def field_at(self, point: Point) -> Field | None:
        cell = Cell.at(point)
        if cell not in self.board:
            return None
        return self.fields_on(cell)[HEX.field_at(point, cell, self.board[cell])]

    def regions_with(self, fields: Iterable[Field]) -> list[Region]:
        """The largest first. A rainbow field can be in two."""
        wanted = set(fields)
        found = (region for region in self.state.regions if not wanted.isdisjoint(region.fields))
        return sorted(found, key=lambda region: -region.size)

    def head(self, creature: Region) -> Point:
        """Where a creature's face goes: on a high, round end, if it can be one without rainbow."""
        around: dict[Corner, list[Field]] = {}
        for field in creature.fields:
            for corner in corners_of(self.table, [field]):
                around.setdefault(corner, []).append(field)

        def merit(corner: Corner) -> tuple[bool, bool, bool, float, Corner]:
            fields = around[corner]
            whole, tips = len(fields) == _FIELDS_AT_A_CORNER, sum(f.number in _TIPS for f in fields)
            plain = all(field.colour != RAINBOW for field in fields)
            return whole, plain, tips > 1, -corner.point[1], corner

        return max(around, key=merit).point

    def stamps(self) -> Iterator[Stamp]:
        """Everything, from the bottom up."""
        yield from (*self.rainbows.values(), *self.sleepers, *self.borders)
        yield from towers.pawn_stamps(self.table, self.state.pawns)


@cache
def rainbow_field(face: str, turn: int) -> str:
    """What makes a plain tile into this one."""
    return tile_faces.moved(tile_faces.hex_rainbow(face.index(RAINBOW), 120 * turn), 0, 0, 1.01)


def _flat(fields: Iterable[Field]) -> tuple[Field, ...]:
    return tuple(field._replace(level=1) for field in fields)
