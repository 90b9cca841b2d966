"""What there is to see on the table."""

from __future__ import annotations

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.grid import Cell, Point
from game.rules.rainbow import Field, Rainbow, Region, Spot, Table
from game.ui.board.state import ViewState
from game.ui.rainbow import tile_faces, towers
from game.ui.rainbow.tile_geometry import HEX, Stamp, geometry_of


@dataclass(frozen=True, eq=False)
class TowerPicture:
    """`ground` is the table without a tile that is only being tried.

    The `scored` regions stand out. The `lost` ones would, but for an opponent's pawn.
    """

    table: Table
    ground: Table
    pawns: tuple[Field | None, ...]
    regions: Sequence[Region]
    scored: tuple[Region, ...] = ()
    lost: tuple[Region, ...] = ()

    @staticmethod
    def of(
        state: Rainbow, scored: tuple[Region, ...] = (), lost: tuple[Region, ...] = ()
    ) -> TowerPicture:
        return TowerPicture(state.table, state.table, state.pawns, state.regions, scored, lost)

    @cached_property
    def settled(self) -> list[Stamp]:
        """All tiles, and the borders of the protected regions."""
        return list(towers.tile_stamps(self.table, regions=self.regions))

    @cached_property
    def without_last(self) -> list[Stamp]:
        """What lies still while the last tile moves."""
        count = len(self.table.tiles) - 1
        resting = [
            replace(region, fields=tuple(field for field in region.fields if field.tile < count))
            for region in self.regions
        ]
        return list(towers.tile_stamps(self.table, count, resting))

    @cached_property
    def shimmers(self) -> list[Stamp]:
        """The rainbow fields in other colours, unless a pile or a border is in the way."""
        table, geometry, found = self.table, geometry_of(self.table.shape), []
        bordered = {field for region in self.regions if region.owners for field in region.fields}
        for field in table.fields_in(table.visible & table.rainbows):
            tile, (x, y) = table.tiles[field.tile], field.spot
            ahead = (table.tops.get((x + dx, y + dy)) for dx, dy in geometry.ahead)
            if field not in bordered and not any(top and top.level > field.level for top in ahead):
                at = geometry.top(tile) if geometry is HEX else geometry.anchor(tile, field.number)
                markup = tile_faces.shimmer(geometry, field.number, tile.turn)
                found.append(Stamp(markup, at, 1.02 if geometry is HEX else 0.53))
        return found

    @cached_property
    def glints(self) -> list[Point]:
        """Where the rainbow fields twinkle."""
        table = self.table
        return [
            towers.pawn_point(table, field)
            for field in table.fields_in(table.visible & table.rainbows)
        ]


@dataclass(frozen=True, kw_only=True)
class TowerState(ViewState):
    """What a `TowerView` is told to show."""

    picture: TowerPicture
    held: str = ""  # the face of the tile that is about to be laid
    stackable: Set[Cell] = frozenset()
    faults: Set[Spot] = frozenset()
    pin: str = ""  # the colour of the pin that marks the last tile for a while

    @staticmethod
    def of(picture: TowerPicture) -> TowerState:
        """The tiles alone, as large as they fit."""
        return TowerState(picture=picture, framed=framed(picture.table, roomy=False))


def framed(table: Table, *, roomy: bool) -> frozenset[Point]:
    """The points that keep the tiles in view, and if `roomy` the free places round them."""
    geometry = geometry_of(table.shape)
    across, down = geometry.room if roomy else (0.2, 0.4)
    centres = [geometry.centre(tile.place) for tile in table.tiles]
    around = [(x + side * across, y + side * down) for x, y in centres for side in (1, -1)]
    return frozenset([*around, *map(geometry.top, table.tiles)])
