"""The time that a player has left in a serious match."""

from __future__ import annotations

import math
from dataclasses import dataclass

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.layout import beside
from game.ui.widgets.basic import Label, Widget

SIZE = 180, 64
HURRY_SECONDS = 20


@dataclass(eq=False)
class GameClock(Widget):
    rect: Rect
    seconds: float
    running: bool

    @property
    def text(self) -> str:
        minutes, seconds = divmod(math.ceil(self.seconds), 60)
        return f"{minutes}:{seconds:02}"

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m, rect, hurry = ui.m, self.rect, self.seconds <= HURRY_SECONDS
        fill, ink = (theme.PAPER, theme.INK) if self.running else (theme.INK, theme.PAPER)
        drawing.panel(canvas, rect, rect.height, fill, theme.RED if hurry else ink, m(theme.LINE))
        icon = drawing.icon("warning" if hurry else "clock", round(rect.height * 0.6), ink)
        drawing.stamp(canvas, icon, (rect.left + rect.height * 0.55, rect.centery))
        digits = beside(rect, rect.left + rect.height)
        Label(digits, self.text, 38, ink, "left", typed=True).draw(ui, canvas)
