"""The PIN with which staff leave a kiosk."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.clock import Clock
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command, Intent, Type
from game.engine.scripts import Script
from game.scenes.common.app import App
from game.ui import drawing, theme
from game.ui.dialog import Dialog
from game.ui.layout import Size
from game.ui.widgets.basic import Icon, Label, Painting, Panel, Widget
from game.ui.widgets.buttons import Button, Tone

_MAX_DIGITS = 8
_MAX_TRIES = 3
_LOCKED_SECONDS = 60.0


class PinLock:
    """After a few wrong tries in quick succession it takes none for a while, to stop guessing."""

    def __init__(self, clock: Clock, pin: str, report: Callable[[str], None]) -> None:
        self._clock = clock
        self._report = report
        self._pin = pin
        self._wrong_tries = 0
        self._wrong_expires_at = 0.0
        self._locked_until = 0.0

    @property
    def locked_seconds(self) -> int:
        """How much longer it refuses every PIN, or 0."""
        return max(0, math.ceil(self._locked_until - self._clock.now))

    def try_pin(self, attempt: str) -> bool:
        if self.locked_seconds:
            return False
        if attempt == self._pin:
            return True
        self._wrong_tries = self._wrong_tries + 1 if self._clock.now < self._wrong_expires_at else 1
        self._wrong_expires_at = self._clock.now + _LOCKED_SECONDS
        if self._wrong_tries == _MAX_TRIES:
            self._locked_until = self._wrong_expires_at
            self._report(f"The keypad is locked, after {_MAX_TRIES} wrong PINs.")
        return False


class PinPad(Dialog):
    typing = True
    first_focus = "digit-5"

    def __init__(self, app: App, lock: PinLock, opened: Callable[[], None]) -> None:
        super().__init__(app.ui, app.stack)
        self._lock = lock
        self._opened = opened
        self._digits = ""

    def enter(self) -> None:
        self.scripts.start("count", self._refresh_regularly())

    def title(self) -> str:
        return self.words("kiosk.pin")

    def size(self) -> Size:
        return 620, 750

    def content(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        field, *rows = m.column(490, [theme.BUTTON] * 5, center=area.center)
        yield Panel(field, theme.PAPER, theme.SAND)
        free = not self._lock.locked_seconds
        if free:
            yield Painting(field, self._paint_dots)
        else:
            yield Icon(m.box(60, center=field.move(-m(56), 0).center), "lock", theme.RED)
            yield Label(
                m.box(100, center=field.move(m(36), 0).center),
                str(self._lock.locked_seconds),
                theme.HEADING,
            )
        keys = [key for row in rows for key in m.row([150] * 3, theme.BUTTON, center=row.center)]
        *digits, erase, zero, done = keys
        for digit, rect in zip("1234567890", [*digits, zero], strict=True):
            action = partial(self._add, digit)
            yield Button(
                f"digit-{digit}", rect, action, text=digit, enabled=free, shortcut=Type(digit)
            )
        yield Button("erase", erase, self._erase, icon="backspace", shortcut=Command.TAKE_BACK)
        yield Button(
            "done",
            done,
            self._submit,
            icon="check",
            tone=Tone.GO,
            enabled=bool(self._digits),
            shortcut=Command.CONFIRM,
        )

    def on_intent(self, intent: Intent) -> None:
        if isinstance(intent, Type) and intent.text.isdecimal():
            self._add(intent.text)

    def _paint_dots(self, canvas: Canvas, rect: Rect) -> None:
        for dot in self.ui.m.row([30] * len(self._digits), 30, center=rect.center):
            drawing.panel(canvas, dot, dot.height, theme.INK)

    def _add(self, digits: str) -> None:
        if not self._lock.locked_seconds:
            self._digits = (self._digits + digits)[:_MAX_DIGITS]

    def _refresh_regularly(self) -> Script:
        """Each step of a script rebuilds the screen, which updates the seconds shown."""
        while True:
            yield 0.5

    def _erase(self) -> None:
        self._digits = self._digits[:-1]

    def _submit(self) -> None:
        attempt, self._digits = self._digits, ""
        if self._lock.try_pin(attempt):
            self._opened()
        else:
            self.ui.audio.play("refuse")
            key = "kiosk.locked" if self._lock.locked_seconds else "kiosk.wrong-pin"
            self.say("lock", self.words(key), theme.RED)
