"""The countdown that asks an idle visitor whether they are still there."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.scene import SceneBelow
from game.engine.scripts import Script
from game.scenes.common import creature_art
from game.scenes.common.app import App
from game.ui import drawing, theme
from game.ui.creatures.portraits import Mood, portrait
from game.ui.layout import between
from game.ui.screen import Screen
from game.ui.text import word
from game.ui.widgets.basic import Label, Painting, Panel, Widget
from game.ui.widgets.buttons import Button, Tone, progress_ring

SECONDS = 10
_WARNING_SECONDS = 3


class IdleCountdown(Screen):
    """`KioskSupervisor` closes it on any input. The button only shows visitors what to do."""

    scene_below = SceneBelow.DIMMED

    def __init__(self, app: App) -> None:
        super().__init__(app.ui)
        self._stack = app.stack
        self._seconds_left = SECONDS

    @property
    def over(self) -> bool:
        return not self._seconds_left

    def enter(self) -> None:
        self.ui.audio.play("hint")
        self.restart()

    def restart(self) -> None:
        self._seconds_left = SECONDS
        self.scripts.start("count", self._count())

    def build(self) -> Iterator[Widget]:
        m = self.ui.m
        card = m.box(720, 740, center=m.window.center)
        inner = m.inset(card, 36)
        title = between(inner, bottom=inner.top + m(90))
        here = m.box(480, 112, midbottom=inner.midbottom)
        yield Panel(card)
        yield Label(title, self.words("kiosk.still-there"), theme.TITLE)
        yield Painting(between(inner, title.bottom + m(12), here.top - m(36)), self._paint_clock)
        text = self.words("kiosk.here")
        yield Button(
            "here", here, self._stack.pop, icon="touch", text=text, tone=Tone.GO, beckons=True
        )

    def _paint_clock(self, canvas: Canvas, rect: Rect) -> None:
        m, size = self.ui.m, rect.height
        colour = theme.RED if self._seconds_left <= _WARNING_SECONDS else theme.BLUE
        drawing.stamp(canvas, progress_ring(size, 1, theme.SAND), rect.center)
        drawing.stamp(
            canvas, progress_ring(size, self._seconds_left / SECONDS, colour), rect.center
        )
        mood = Mood.WORRIED if self._seconds_left <= _WARNING_SECONDS else Mood.CALM
        face = portrait(creature_art.face("cat"), round(size * 0.74), theme.YELLOW, mood)
        drawing.stamp(canvas, face, rect.center)
        disc = m.box(136, center=rect.move(size * 0.4, size * 0.3).center)
        drawing.panel(canvas, disc, disc.height, theme.INK, theme.CREAM, m(7))
        drawing.stamp(
            canvas, word(str(self._seconds_left), m(theme.TITLE), theme.PAPER), disc.center
        )

    def _count(self) -> Script:
        while self._seconds_left:
            if self._seconds_left <= _WARNING_SECONDS:
                self.ui.audio.play("tick")
            yield 1.0
            self._seconds_left -= 1
