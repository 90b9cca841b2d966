"""The pause of a round."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from pygame import Rect

from game.scenes.common.app import App
from game.ui import theme
from game.ui.dialog import Dialog
from game.ui.layout import Size
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone

_WIDTH = 520


class RushPause(Dialog):
    first_focus = "resume"

    def __init__(self, app: App, restart: Callable[[], None] | None) -> None:
        super().__init__(app.ui, app.stack)
        again = [("restart", "restart", restart)] if restart else []
        self._choices = [("resume", "continue", self.close), *again, ("home", "home", app.home)]

    def title(self) -> str:
        return self.words("pause.title")

    def size(self) -> Size:
        return _WIDTH + 100, 170 + len(self._choices) * (theme.BUTTON + theme.GAP)

    def content(self, area: Rect) -> Iterator[Widget]:
        rows = self.ui.m.column(_WIDTH, [theme.BUTTON] * len(self._choices), midtop=area.midtop)
        for (name, icon, action), rect in zip(self._choices, rows, strict=True):
            tone = Tone.GO if name == "resume" else Tone.PLAIN
            yield Button(name, rect, action, icon=icon, text=self.words(f"pause.{name}"), tone=tone)
