"""A tag with size × level for each region that a tile scores."""

from __future__ import annotations

import math
from collections.abc import Iterator

import pygame
from pygame import Rect, Vector2

from game.engine.graphics.canvas import Canvas
from game.rules.grid import Point
from game.rules.rainbow import RAINBOW, Region
from game.scenes.rainbow.view_state import TowerPicture
from game.ui import drawing, theme
from game.ui.board.camera import Camera
from game.ui.context import Ui
from game.ui.rainbow import marks, tile_faces, towers
from game.ui.rainbow.sprites import draw_pawn, picture
from game.ui.rainbow.tile_geometry import geometry_of
from game.ui.text import word

# Where the cross that takes a tile back lies: beside its fields.
CROSS = 1.05, -0.95

_TAG_HEIGHT = 54
_DIRECTIONS = 16


class ScoreLabels:
    """While a region is counted out, `counted` is how many of its fields have had their coin."""

    def __init__(self, ui: Ui, camera: Camera, shown: TowerPicture) -> None:
        self.counted: int | None = None
        self._ui = ui
        self._camera = camera
        self._sight = shown
        self._tile = shown.table.tiles[-1]
        self._middle = geometry_of(shown.table.shape).top(self._tile)
        self._placed: tuple[object, list[Rect]] = None, []

    def text(self, region: Region) -> str:
        """What a region's tag says."""
        if region in self._sight.lost:
            return "0"
        return f"{region.size if self.counted is None else self.counted} × {self._tile.level}"

    def draw_pointers(self, canvas: Canvas) -> None:
        """What lies on the tiles: the coins, and a line from each tag to its region."""
        if self.counted is not None:
            coin = picture(marks.COIN, round(self._camera.goal_edge), 0.25)
            for point in self._outwards(self._sight.scored[0])[: self.counted]:
                drawing.stamp(canvas, coin, self._camera.pixel(point))
        m = self._ui.m
        for region, rect in zip(self._regions, self._rects(), strict=True):
            root = self._root(region)
            bounds = m.inset(rect.union(Rect(root, (1, 1))), -12)
            for colour, width in ((theme.PAPER, 9), (theme.INK, 4)):
                canvas.paint(
                    bounds, pygame.draw.aaline, colour, rect.center, root, max(2, m(width))
                )
                canvas.paint(bounds, pygame.draw.aacircle, colour, root, m(width / 2 + 4))

    def draw_tags(self, canvas: Canvas) -> None:
        for region, rect in zip(self._regions, self._rects(), strict=True):
            self._draw_tag(canvas, region, rect)

    @property
    def _regions(self) -> tuple[Region, ...]:
        return self._sight.scored + self._sight.lost

    def _outwards(self, region: Region) -> list[Point]:
        points = (towers.pawn_point(self._sight.table, field) for field in region.fields)
        return sorted(points, key=lambda point: math.dist(point, self._middle))

    def _root(self, region: Region) -> Vector2:
        """The field of the new tile that a tag points at: a coloured one, if there is one."""
        field = max(region.fields, key=lambda field: (field.tile, field.colour != RAINBOW))
        return Vector2(self._camera.pixel(towers.pawn_point(self._sight.table, field)))

    def _rects(self) -> list[Rect]:
        seen = self._camera.origin, self._camera.edge
        if self._placed[0] != seen:
            self._placed = seen, list(self._place_tags())
        return self._placed[1]

    def _place_tags(self) -> Iterator[Rect]:
        """Round the new tile: each near its own field, and clear of the others and the pawns."""
        m, camera = self._ui.m, self._camera
        middle, edge = Vector2(camera.pixel(self._middle)), camera.edge
        taken = [Rect(0, 0, 2 * edge, 2 * edge).move_to(center=middle)]
        taken.append(m.box(56).move_to(center=middle + Vector2(CROSS) * edge))
        feet = (camera.pixel(foot) for foot, _, _ in self._sight.standing)
        taken += [Rect(0, 0, edge * 0.7, edge).move_to(midbottom=foot) for foot in feet]
        lit = [
            camera.pixel(p) for region in self._sight.scored for p in self._outwards(region)[:12]
        ]
        table, geometry = self._sight.table, geometry_of(self._sight.table.shape)
        tiles = {camera.pixel(geometry.centre(tile.place)) for tile in table.tiles}
        for region in self._regions:
            tag = m.box(112 + 20 * len(str(region.size)), _TAG_HEIGHT)
            reach = Vector2(tag.size) / 2 + Vector2(edge * 1.2 + m(12))
            arms = (Vector2(1.15, 0).rotate(360 * n / _DIRECTIONS) for n in range(_DIRECTIONS))
            rects = [tag.move_to(center=middle + arm.elementwise() * reach) for arm in arms]
            costs = [
                self._root(region).distance_to(rect.center) / edge
                + 20 * len(rect.inflate(m(8), m(8)).collidelistall(taken))
                + 10 * (not m.inset(camera.viewport, -30).contains(rect))
                + 0.7 * sum(map(rect.inflate(edge / 2, edge / 2).collidepoint, lit))
                + 0.8 * sum(map(rect.inflate(edge, edge).collidepoint, tiles))
                for rect in rects
            ]
            taken.append(rects[costs.index(min(costs))])
            yield taken[-1]

    def _draw_tag(self, canvas: Canvas, region: Region, rect: Rect) -> None:
        m, lost = self._ui.m, region in self._sight.lost
        fill = theme.CREAM if lost else tile_faces.COLOURS[region.colour]
        drawing.panel(canvas, m.inset(rect, -3), rect.height, theme.PAPER, lip=m(5))
        drawing.panel(canvas, rect, rect.height, fill, theme.INK, m(3))
        ink = theme.PAPER if fill in (theme.BLUE, theme.RED) else theme.INK
        number = word(self.text(region), m(theme.TEXT), ink)
        drawing.stamp(canvas, number, (rect.centerx + m(22) * lost, rect.centery))
        if lost:
            draw_pawn(canvas, (rect.centerx - m(22), rect.centery - m(6)), m(54), region.owners[0])
