"""A closed region as a creature with a face. Its colours can run along its rainbow parts."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.grid import Point
from game.rules.rainbow import RAINBOW, Region
from game.ui import theme
from game.ui.creatures.costume import DressedCreature
from game.ui.creatures.face import face
from game.ui.rainbow import tile_faces
from game.ui.rainbow.flat_table import FlatTable
from game.ui.rainbow.tile_geometry import HEX, path
from game.ui.tiles.outlines import Bounds

_REACH = 0.5
_BEADS_AN_EDGE = 8


@dataclass(frozen=True, eq=False)
class RainbowCreature(DressedCreature):
    """Its outline is `loops`, since with rainbow parts it is no figure of plain tiles."""

    loops: tuple[tuple[Point, ...], ...] = ()

    @cached_property
    def outline(self) -> str:
        return "".join(f"{path(loop)}Z" for loop in self.loops)

    @cached_property
    def bounds(self) -> Bounds:
        return Bounds.around([point for loop in self.loops for point in loop])

    def rims(self) -> list[list[Point]]:
        return [
            [
                (x + (to_x - x) * step / steps, y + (to_y - y) * step / steps)
                for (x, y), (to_x, to_y) in zip(loop, loop[1:] + loop[:1], strict=True)
                for steps in [1 + int(_BEADS_AN_EDGE * abs(complex(to_x - x, to_y - y)))]
                for step in range(steps)
            ]
            for loop in self.loops
        ]


def shimmering(flat: FlatTable, region: Region) -> list[RainbowCreature]:
    """The pictures that it goes through. Without a rainbow part there is only one."""
    rainbows = [(f, flat.table.tiles[f.tile]) for f in region.fields if f.colour == RAINBOW]

    def coat(shift: int) -> str:
        return "".join(
            tile_faces.moved(
                tile_faces.hex_rainbow(f.number, 120 * tile.turn, shift), *HEX.top(tile)
            )
            for f, tile in rainbows
        )

    costume = replace(face(flat.head(region), tile_faces.COLOURS[region.colour]), reach=_REACH)
    loops = tuple(map(tuple, flat.loops(region)))
    return [
        RainbowCreature((), 0, replace(costume, coat=coat(n)), loops=loops)
        for n in range(len(theme.RAINBOW) if rainbows else 1)
    ]
