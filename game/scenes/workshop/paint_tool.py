"""Painting: a colour and a pattern for each figure."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, partial

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.rules.figures import Figure
from game.rules.outfit import Dye, Pattern
from game.scenes.workshop.creature_tool import CreatureTool
from game.scenes.workshop.draft import WorkshopDraft
from game.scenes.workshop.layout import StudioLayout
from game.scenes.workshop.live_creatures import LiveCreatures
from game.scenes.workshop.palette import pot, showing, swatch
from game.scenes.workshop.view import WorkshopView
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.swatches import dye_swatch, pattern_swatch
from game.ui.widgets.basic import Widget

_BRUSH = 76
_pattern_swatch = cache(pattern_swatch)


class PaintTool(CreatureTool):
    """It holds a colour, and a pattern once one has been chosen."""

    def __init__(
        self, ui: Ui, view: WorkshopView, menagerie: LiveCreatures, bench: WorkshopDraft
    ) -> None:
        super().__init__(ui, view, menagerie)
        self.dye = Dye.ORANGE
        self.pattern: Pattern | None = None
        self._bench = bench

    def palette(self, layout: StudioLayout) -> Iterator[Widget]:
        slots = iter(layout.slots)
        for dye in Dye:
            action, drop = partial(self._dip, dye, None), showing(dye_swatch(dye))
            yield pot(f"dye-{dye.value}", next(slots), action, drop, dye is self.dye)
        for pattern in Pattern:
            action = partial(self._dip, None, pattern)
            picture = showing(_pattern_swatch(pattern, self.dye), close_up=True)
            name, chosen = f"pattern-{pattern.value}", pattern is self.pattern
            yield pot(name, next(slots), action, picture, chosen)

    def begin(self) -> None:
        super().begin()
        if len(self.menagerie.figures) == 1:
            self.dye, self.pattern, _ = self._bench.creation.outfit.paint_of(
                *self.menagerie.figures
            )

    def choose(self) -> None:
        if figure := self.menagerie.figure_at(self.point):
            self._paint(figure, self.dye, self.pattern)

    def draw_tool(self, canvas: Canvas, at: Pixel) -> None:
        size = self.ui.m(_BRUSH)
        handle = at[0] + size * 0.42, at[1] - size * 0.42
        drawing.stamp(canvas, drawing.icon("brush", size, theme.INK), handle)
        drawing.stamp(canvas, swatch(dye_swatch(self.dye), size // 2), at)

    def _dip(self, dye: Dye | None, pattern: Pattern | None) -> None:
        """A figure that is alone on the table is painted at once."""
        self.dye, self.pattern = dye or self.dye, pattern or self.pattern
        if len(self.menagerie.figures) == 1:
            self._paint(self.menagerie.figures[0], self.dye, pattern)

    def _paint(self, figure: Figure, dye: Dye, pattern: Pattern | None) -> None:
        self.ui.audio.play("paint")
        self._bench.change(outfit=self._bench.creation.outfit.paint(figure, dye, pattern))
        self.menagerie.being(figure).alive.wiggle()
