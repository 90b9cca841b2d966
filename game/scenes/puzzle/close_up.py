"""The puzzle's picture, as large as the window allows."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Intent, Tap
from game.scenes.common.app import App
from game.scenes.puzzle.sprites import draw_creature
from game.scenes.puzzle.target import Target
from game.storage.puzzle_progress import HelpLevel
from game.ui import theme
from game.ui.dialog import Dialog
from game.ui.layout import Size
from game.ui.widgets.basic import Label, Painting, Widget


class CloseUpDialog(Dialog):
    """A tap anywhere closes it."""

    def __init__(self, app: App, target: Target, level: HelpLevel) -> None:
        super().__init__(app.ui, app.stack)
        self._target = target
        self._shown = target.picture(level)

    def enter(self) -> None:
        self._target.say_name(self.ui)

    def title(self) -> str:
        return ""

    def size(self) -> Size:
        return 1300, 1100

    def content(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        heading = m.inset(area, theme.BUTTON, 0).move_to(height=m(80), bottom=area.top - m.gap)
        yield Label(heading, self._target.title(self.ui), theme.HEADING, typed=True)
        yield Painting(m.inset(area, 24), self._paint)

    def on_intent(self, intent: Intent) -> None:
        if isinstance(intent, Tap):
            self.close()
        else:
            super().on_intent(intent)

    def _paint(self, canvas: Canvas, rect: Rect) -> None:
        draw_creature(canvas, self._shown, rect)
