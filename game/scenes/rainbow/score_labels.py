"""What a tile scores: a card with size × level beside the tiles, and a line round one region."""

from __future__ import annotations

import math
from collections.abc import Iterator

from pygame import Rect, Vector2

from game.engine.clock import Tween, linear
from game.engine.graphics.canvas import Canvas
from game.rules.rainbow import Region
from game.scenes.rainbow.view_state import TowerPicture
from game.ui import drawing, theme
from game.ui.board.camera import Camera
from game.ui.context import Ui
from game.ui.rainbow import marks, region_borders, tile_faces, towers
from game.ui.rainbow.sprites import draw_pawn
from game.ui.rainbow.tile_geometry import Stamp, geometry_of
from game.ui.text import word

_TAG = 186, 50
_PITCH = 58
_PADDING = 14
_TOTAL = 76
_DIRECTIONS = 12
_FARTHEST_EDGES = 12
# Where the card may stand, in edges from the new tile.
_AROUND = [
    Vector2(step / 2, 0).rotate(360 * n / _DIRECTIONS)
    for step in range(3, 2 * _FARTHEST_EDGES)
    for n in range(_DIRECTIONS)
]
_SECONDS_A_REGION = 1.1
_ROUNDS = 3
_GLOW = 0.14


class ScoreLabels:
    """The regions are lit in turn for a while, and then the largest stays lit.

    While a region is counted out, `counted` is how many of its fields have had their coin.
    """

    def __init__(self, ui: Ui, camera: Camera, shown: TowerPicture) -> None:
        self.counted: int | None = None
        self.shown = shown
        self.regions = [*sorted(shown.scored, key=lambda region: -region.size), *shown.lost]
        self._ui = ui
        self._camera = camera
        self._tile = shown.table.tiles[-1]
        self._middle = geometry_of(shown.table.shape).top(self._tile)
        self._marks: dict[Region, tuple[list[Stamp], list[Stamp]]] = {}
        self._placed: tuple[object, Rect] = None, Rect(0, 0, 0, 0)
        self._turns = Tween(ui.clock)
        if len(self.regions) > 1 and not ui.clock.reduced_motion:
            turns = _ROUNDS * len(self.regions)
            self._turns.to(turns, turns * _SECONDS_A_REGION, linear)

    @property
    def lit(self) -> Region | None:
        return self.regions[int(self._turns.value) % len(self.regions)] if self.regions else None

    @property
    def rect(self) -> Rect:
        """Where the tags stand."""
        seen = self._camera.origin, self._camera.edge
        if self._placed[0] != seen:
            self._placed = seen, self._clear_place()
        return self._placed[1]

    def text(self, region: Region) -> str:
        """What a region's tag says."""
        if region in self.shown.lost:
            return "0"
        return f"{region.size if self.counted is None else self.counted} × {self._tile.level}"

    def stamps(self) -> Iterator[Stamp]:
        """A coin on each field that has been counted, and a white line round the lit region.

        A claimed region has its border already, and glows.
        """
        if region := self.lit:
            if region not in self._marks:
                table, fields = self.shown.table, region.fields
                glow = towers.wash(table, fields, theme.PAPER, _GLOW)
                line = glow if region.owners else region_borders.lit(table, fields)
                self._marks[region] = line, self._coins(region)
            line, coins = self._marks[region]
            yield from line
            yield from coins[: self.counted or 0]

    def draw_tags(self, canvas: Canvas) -> None:
        if not self.regions:
            return
        m, rect = self._ui.m, self.rect
        drawing.panel(canvas, rect, m(28), theme.CREAM, theme.INK, m(theme.LINE), m(6))
        fields = sum(r.size for r in self.shown.scored) if self.counted is None else self.counted
        total = word(f"+{fields * self._tile.level}", m(theme.HEADING + 8), theme.INK)
        drawing.stamp(canvas, total, (rect.centerx, rect.top + m(_TOTAL / 2 + 4)))
        for row, region in enumerate(self.regions):
            middle = rect.centerx, rect.top + m(_TOTAL + _PITCH * (row + 0.5))
            self._draw_tag(canvas, region, m.box(*_TAG, center=middle))

    def _coins(self, region: Region) -> list[Stamp]:
        """From the new tile outwards."""
        points = [towers.pawn_point(self.shown.table, field) for field in region.fields]
        points.sort(key=lambda point: math.dist(point, self._middle))
        return [Stamp(marks.COIN, point, 0.2) for point in points]

    def _clear_place(self) -> Rect:
        """The nearest to the new tile that covers no tile, or else as few as can be."""
        m, camera, table = self._ui.m, self._camera, self.shown.table
        geometry, edge = geometry_of(table.shape), camera.edge
        tile = Rect(0, 0, 2.4 * edge, 2.6 * edge)
        taken = [tile.move_to(center=camera.pixel(geometry.top(each))) for each in table.tiles]
        taken.append(m.box(theme.SMALL_BUTTON, center=taken[-1].topright))  # the take-back button
        block = m.box(_TAG[0] + 2 * _PADDING, _TOTAL + _PADDING + _PITCH * len(self.regions))
        middle = Vector2(camera.pixel(self._middle))
        room = m.inset(camera.viewport, theme.GAP)
        places = (block.move_to(center=middle + away * edge).clamp(room) for away in _AROUND)
        return min(
            places, key=lambda at: (len(at.collidelistall(taken)), middle.distance_to(at.center))
        )

    def _draw_tag(self, canvas: Canvas, region: Region, rect: Rect) -> None:
        m, lost = self._ui.m, region in self.shown.lost
        fill = theme.SAND if lost else tile_faces.COLOURS[region.colour]
        if region == self.lit:
            drawing.panel(canvas, m.inset(rect, -4), rect.height, theme.INK)
        drawing.panel(canvas, rect, rect.height, fill)
        ink = theme.PAPER if fill in (theme.BLUE, theme.RED) else theme.INK
        number = word(self.text(region), m(theme.TEXT), ink)
        drawing.stamp(canvas, number, rect.move(m(26) * bool(region.owners), 0).center)
        for place, seat in enumerate(region.owners):
            aside = m(40 + 22 * (place - (len(region.owners) - 1) / 2))
            draw_pawn(canvas, (rect.left + aside, rect.centery - m(2)), m(38), seat)
