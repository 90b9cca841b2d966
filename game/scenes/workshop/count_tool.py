"""The count tool: it shows what a figure is worth, and why."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.figures import LEAST_POINTS, Figure
from game.scenes.workshop.closed_figures import ClosedFigures
from game.scenes.workshop.creature_tool import CreatureTool
from game.scenes.workshop.layout import EditorLayout
from game.ui import drawing, theme
from game.ui.board.figure_count import LEG_COLOUR, OUTLINE_COLOUR, FigureCount
from game.ui.board.view import BoardView
from game.ui.context import Ui
from game.ui.layout import beside, between
from game.ui.text import word
from game.ui.widgets.basic import Label, Painting, Widget


class CountTool(CreatureTool):
    """It numbers the outlines and legs of the figure that was chosen, or else of the largest."""

    def __init__(self, ui: Ui, view: BoardView, closed: ClosedFigures) -> None:
        super().__init__(ui, view, closed)
        self.numbers = FigureCount(ui, view)
        self._chosen: Figure | None = None
        self._counted: Figure | None = None
        self._numbered: Figure | None = None

    @property
    def figure(self) -> Figure:
        found = self.closed.figures
        figure = next((f for f in found if f == self._chosen), None)
        figure = figure or max(found, key=lambda figure: len(figure.corners))
        board = self.view.board
        # What lies inside a figure can have changed since it was closed.
        if not self._counted or self._counted != figure or self._counted.board is not board:
            self._counted = Figure(figure.colour, figure.corners, board)
        return self._counted

    def choose(self) -> None:
        if figure := self.closed.figure_at(self.point):
            self._chosen = figure
            self.ui.audio.play("coin")

    def palette(self, layout: EditorLayout) -> Iterator[Widget]:
        m, figure = self.ui.m, self.figure
        rows = (
            ("tiles", "tiles", theme.BLUE, len(figure.cells)),
            ("outlines", "outline", OUTLINE_COLOUR, figure.outlines),
            ("legs", "leg", LEG_COLOUR, len(figure.legs)),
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
        if (figure := self.figure) is not self._numbered:
            self._numbered = figure
            self.numbers.show(figure)
        self.numbers.draw(self.ui, canvas)

    def _paint_count(self, icon: str, colour: str, count: int, canvas: Canvas, rect: Rect) -> None:
        size = round(rect.height * 0.86)
        drawing.stamp(
            canvas, drawing.badge(icon, size, colour), (rect.left + size / 2, rect.centery)
        )
        number = word(str(count), round(rect.height * 0.52), theme.INK)
        canvas.blit(number, (rect.left + rect.height, rect.top))
