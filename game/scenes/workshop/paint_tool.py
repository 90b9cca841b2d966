"""The paint tool: a colour and a pattern for each figure."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, partial

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.rules.figures import Figure
from game.rules.outfit import Dye, Pattern
from game.scenes.workshop.closed_figures import ClosedFigures
from game.scenes.workshop.creature_tool import CreatureTool
from game.scenes.workshop.draft import WorkshopDraft
from game.scenes.workshop.layout import EditorLayout
from game.scenes.workshop.palette import palette_button, palette_tabs, swatch, swatch_painter
from game.ui import drawing, theme
from game.ui.board.view import BoardView
from game.ui.context import Ui
from game.ui.creatures.swatches import dye_swatch, pattern_swatch
from game.ui.widgets.basic import Painter, Widget

_BRUSH_SIZE = 76
_pattern_swatch = cache(pattern_swatch)


class PaintTool(CreatureTool):
    """It holds a colour, and a pattern once one has been chosen."""

    def __init__(
        self, ui: Ui, view: BoardView, closed: ClosedFigures, draft: WorkshopDraft
    ) -> None:
        super().__init__(ui, view, closed)
        self.dye = Dye.ORANGE
        self.pattern: Pattern | None = None
        self._draft = draft
        self._page = "colours"

    def palette(self, layout: EditorLayout) -> Iterator[Widget]:
        tabs = {
            "colours": swatch_painter(dye_swatch(self.dye)),
            "patterns": self._pattern_picture(Pattern.SPOTS),
        }
        yield from palette_tabs(self.ui, layout, tabs, self._page, self._turn_to)
        if self._page == "colours":
            for dye, rect in zip(Dye, layout.choices(len(Dye)), strict=True):
                action, drop = partial(self._select, dye, None), swatch_painter(dye_swatch(dye))
                yield palette_button(f"dye-{dye.value}", rect, action, drop, dye is self.dye)
        else:
            for pattern, rect in zip(Pattern, layout.choices(len(Pattern)), strict=True):
                name, action = f"pattern-{pattern.value}", partial(self._select, None, pattern)
                picture = self._pattern_picture(pattern)
                yield palette_button(name, rect, action, picture, pattern is self.pattern)

    def begin(self) -> None:
        super().begin()
        if len(self.closed.figures) == 1:
            self.dye, self.pattern, _ = self._draft.creation.outfit.paint_of(*self.closed.figures)

    def choose(self) -> None:
        if figure := self.closed.figure_at(self.point):
            self._paint(figure, self.dye, self.pattern)

    def draw_tool(self, canvas: Canvas, at: Pixel) -> None:
        size = self.ui.m(_BRUSH_SIZE)
        handle = at[0] + size * 0.42, at[1] - size * 0.42
        drawing.stamp(canvas, drawing.icon("brush", size, theme.INK), handle)
        drawing.stamp(canvas, swatch(dye_swatch(self.dye), size // 2), at)

    def _pattern_picture(self, pattern: Pattern) -> Painter:
        return swatch_painter(_pattern_swatch(pattern, self.dye), close_up=True)

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _select(self, dye: Dye | None, pattern: Pattern | None) -> None:
        """A figure that is alone on the board is painted at once."""
        self.dye, self.pattern = dye or self.dye, pattern or self.pattern
        if len(self.closed.figures) == 1:
            self._paint(self.closed.figures[0], self.dye, pattern)

    def _paint(self, figure: Figure, dye: Dye, pattern: Pattern | None) -> None:
        self.ui.audio.play("paint")
        self._draft.change(outfit=self._draft.creation.outfit.paint(figure, dye, pattern))
        self.view.wiggle(self.closed.family_of(figure).dressed)
