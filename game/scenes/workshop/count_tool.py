"""Counting: what a figure is worth, and why."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.rules.figures import LEAST_POINTS, Figure
from game.rules.grid import Point
from game.scenes.workshop.creature_tool import CreatureTool
from game.scenes.workshop.layout import StudioLayout
from game.scenes.workshop.palette import swatch
from game.ui import drawing, theme
from game.ui.layout import beside, between
from game.ui.text import word
from game.ui.tiles.outlines import border_points
from game.ui.widgets.basic import Label, Painting, Widget

_OUTLINE, _LEG = theme.PURPLE, theme.GREEN
_TOKEN = 52


class Counting(CreatureTool):
    """It numbers the outlines and legs of the figure that was chosen, or else of the largest."""

    _chosen: Figure | None = None
    _counted: Figure | None = None
    _rim: tuple[Point, ...] = ()

    @property
    def figure(self) -> Figure:
        found = self.menagerie.figures
        figure = next((f for f in found if f == self._chosen), None)
        figure = figure or max(found, key=lambda figure: len(figure.corners))
        board = self.view.board
        # What lies inside a figure can have changed since it was closed.
        if not self._counted or self._counted != figure or self._counted.board is not board:
            self._counted = Figure(figure.colour, figure.corners, board)
            self._rim = tuple(border_points(figure.borders[0], steps=12))
        return self._counted

    def choose(self) -> None:
        if figure := self.menagerie.figure_at(self.point):
            self._chosen = figure
            self.ui.audio.play("coin")

    def palette(self, layout: StudioLayout) -> Iterator[Widget]:
        m, figure = self.ui.m, self.figure
        rows = (
            ("tiles", "tiles", theme.BLUE, len(figure.cells)),
            ("outlines", "outline", _OUTLINE, figure.outlines),
            ("legs", "leg", _LEG, len(figure.legs)),
            ("points", "star", theme.ORANGE, figure.points),
        )
        room = m.inset(layout.palette, 16)
        foot = between(room, room.bottom - m(44 if m.portrait else 120))
        rects = m.grid(between(room, bottom=foot.top), len(rows), (330, 130))
        for (key, icon, colour, count), rect in zip(rows, rects, strict=True):
            yield Painting(rect, partial(self._paint_count, icon, colour, count))
            caption = between(beside(rect, rect.left + rect.height), rect.bottom - m(42))
            text = self.ui.words(f"workshop.{key}", count=count)
            yield Label(caption, text, theme.SMALL_TEXT, self.ui.muted, "left")
        key = "workshop.sum" if figure.points else "workshop.too-few"
        values = {"outlines": figure.outlines, "legs": len(figure.legs), "points": figure.points}
        yield Label(foot, self.ui.words(key, least=LEAST_POINTS, **values))

    def draw_marks(self, canvas: Canvas) -> None:
        figure, camera = self.figure, self.view.camera
        rim = [camera.pixel(point) for point in self._rim]
        size = max(3, round(camera.edge * 0.17))
        bead = swatch(f'<circle r="1" fill="{_OUTLINE}"/>', size)
        canvas.scatter([(bead, (x - size / 2, y - size / 2)) for x, y in rim])
        inner = sorted(min(region.corners) for region in figure.inner)
        self._number(canvas, min(rim, key=lambda at: at[0] + at[1]), 1, _OUTLINE)
        for number, corner in enumerate(inner, 2):
            self._number(canvas, camera.pixel(corner.point), number, _OUTLINE)
        for number, corner in enumerate(figure.legs, 1):
            self._number(canvas, camera.pixel(corner.point), number, _LEG)

    def _number(self, canvas: Canvas, at: Pixel, number: int, colour: str) -> None:
        """On a table that is far away there is room for dots only."""
        m = self.ui.m
        near = self.view.camera.edge > m(_TOKEN / 2)
        rect = m.box(_TOKEN if near else _TOKEN / 2.6, center=(round(at[0]), round(at[1])))
        drawing.panel(canvas, rect, rect.height, colour, theme.PAPER, m(4))
        if near:
            drawing.stamp(canvas, word(str(number), m(theme.SMALL_TEXT), theme.PAPER), rect.center)

    def _paint_count(self, icon: str, colour: str, count: int, canvas: Canvas, rect: Rect) -> None:
        size = round(rect.height * 0.86)
        drawing.stamp(
            canvas, drawing.badge(icon, size, colour), (rect.left + size / 2, rect.centery)
        )
        number = word(str(count), round(rect.height * 0.52), theme.INK)
        canvas.blit(number, (rect.left + rect.height, rect.top))
