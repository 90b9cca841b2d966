"""A scene made of widgets: it routes the pointer, keeps the focus, and runs scripts."""

from __future__ import annotations

import math
from collections.abc import Iterable

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.input import Device
from game.engine.intents import (
    Command,
    Cycle,
    Drop,
    Hover,
    Intent,
    Pixel,
    Pointing,
    Press,
    Step,
    Tap,
)
from game.engine.scene import Scene
from game.engine.scripts import Scripts
from game.ui import theme
from game.ui.banner import Banner, Message, draw_unsaved_sign
from game.ui.buttons import Button
from game.ui.controls import draw_pad_letter, draw_tip
from game.ui.focus import nearest
from game.ui.kit import Kit
from game.ui.pointing import Nudge
from game.ui.widgets import Widget

_TIP_DELAY = 0.5


class Screen(Scene):
    """A subclass holds its state, and says in `build` which widgets show that state.

    The widgets are built again after each intent and each step of a script, so nothing has to
    keep them up to date. An intent goes to the widget in focus, then to the button whose shortcut
    it is, and then to `react`.
    """

    first_focus = ""

    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.words = kit.words
        self.scripts = Scripts()
        self.banner = Banner(kit)
        self.nudge = Nudge(kit)
        self.focus = self.first_focus
        self._widgets: list[Widget] = []
        self._stale = True
        self._pointer: Pixel | None = None
        self._pressed = ""
        self._covered = False
        self._dwelling = "", 0.0  # the widget that is being pointed at, and since when

    def build(self) -> Iterable[Widget]:
        """The widgets, from back to front."""
        raise NotImplementedError

    def react(self, intent: Intent) -> None:
        """Act on an intent that no widget took. By default, taking back means going back."""
        if intent is Command.TAKE_BACK:
            self._shortcut(Command.BACK)

    def next_step(self) -> Pixel | None:
        """Where a hand points if the player hesitates."""
        return None

    def banner_area(self) -> Rect:
        return self.kit.m.area

    def say(self, icon: str, text: str, colour: str = theme.BLUE) -> None:
        self.banner.show(Message(icon, text, colour))

    @property
    def widgets(self) -> list[Widget]:
        if self._stale:
            self._stale = False
            old = {widget.name: widget for widget in self._widgets}
            self._widgets = list(self.build())
            for widget in self._widgets:
                if widget.name and widget.name in old:
                    widget.succeed(old[widget.name])
            self._mend_focus()
        return self._widgets

    def find(self, name: str) -> Widget | None:
        return next((widget for widget in self.widgets if name and widget.name == name), None)

    def refresh(self) -> None:
        self._stale = True
        self.kit.clock.wake()

    def cover(self) -> None:
        self._pointer, self._covered = None, True
        self.banner.hide()
        self.nudge.update(None, 0)
        self._end_press()

    def resume(self) -> None:
        self._covered = False

    def leave(self) -> None:
        self.scripts.stop_all()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointing):
            self._point(intent)
        else:
            self._steer(intent)
        if not isinstance(intent, Hover):
            self._dwelling = self._dwelling[0], math.inf
            self.nudge.reset()
            self.refresh()

    def update(self, dt: float) -> None:
        if self.scripts.update(dt):
            self.refresh()
        self.banner.update(dt)
        self.nudge.update(None if self._covered else self.next_step(), dt)
        if self._pressed and not self.kit.input.pointer_down:
            self._end_press()
        attended = self._attended()
        self._dwell(attended.name if attended else "", dt)
        for widget in self.widgets:
            pressed = bool(widget.name) and widget.name == self._pressed
            widget.attend(self.kit, focused=widget is attended, pressed=pressed)

    def draw(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            widget.draw(self.kit, canvas)
            if isinstance(widget, Button):
                draw_pad_letter(self.kit, canvas, widget)
        if self.kit.unsaved:
            draw_unsaved_sign(self.kit, canvas)
        self.banner.draw(canvas, self.banner_area())
        self.nudge.draw(canvas)
        attended = self._attended()
        if isinstance(attended, Button) and self.kit.clock.now >= self._dwelling[1] + _TIP_DELAY:
            draw_tip(self.kit, canvas, attended)

    def _end_press(self) -> None:
        """Cut a press short, so that it neither taps nor drops anything."""
        self._pressed = ""
        for widget in self._widgets:
            widget.attend(self.kit, focused=False, pressed=False)
        self.refresh()

    def _dwell(self, name: str, dt: float) -> None:
        """A tip comes up after a while, and goes when the button is used."""
        now = self.kit.clock.now
        if name != self._dwelling[0]:
            self._dwelling = name, now
        if now - dt < self._dwelling[1] + _TIP_DELAY <= now:
            self.kit.clock.wake()

    def _attended(self) -> Widget | None:
        if self._covered:
            return None
        if self.kit.input.steering:
            return self.find(self.focus)
        if self._pressed:
            return self.find(self._pressed)
        return self._at(self._pointer) if self.kit.input.device is Device.MOUSE else None

    def _at(self, at: Pixel | None) -> Widget | None:
        return next((widget for widget in reversed(self.widgets) if at and widget.hit(at)), None)

    def _point(self, intent: Pointing) -> None:
        if isinstance(intent, Press) and self._pressed:
            self._end_press()
        self._pointer = intent.at
        under = self._at(intent.at)
        if isinstance(intent, Press) and under and under.name:
            self._pressed = under.name
        target = under if isinstance(intent, Hover) else self.find(self._pressed)
        if isinstance(intent, Tap | Drop):
            self._pressed = ""
        # A child's finger wanders. As long as it ends on the button, that is still a tap.
        if isinstance(intent, Drop) and isinstance(target, Button) and target is under:
            intent = Tap(intent.at)
        if not (target and target.handle(self.kit, intent)):
            self.react(intent)

    def _steer(self, intent: Intent) -> None:
        focused = self.find(self.focus)
        # A button with a shortcut of its own leaves Enter to the button that has that one.
        defers = isinstance(focused, Button) and focused.shortcut not in (None, Command.BACK)
        if intent is Command.CONFIRM and defers and self._shortcut(intent):
            return
        if focused and focused.handle(self.kit, intent):
            return
        if isinstance(intent, Step | Cycle):
            self._move_focus(focused, intent)
        elif not self._shortcut(intent):
            self.react(intent)

    def _shortcut(self, intent: Intent) -> bool:
        for widget in self.widgets:
            if isinstance(widget, Button) and widget.shortcut == intent:
                widget.press(self.kit)
                return True
        return False

    def _move_focus(self, focused: Widget | None, intent: Step | Cycle) -> None:
        named = [widget for widget in self.widgets if widget.name]
        if not focused:
            return
        if isinstance(intent, Cycle):
            target = named[(named.index(focused) + intent.steps) % len(named)]
        else:
            others = (widget for widget in named if widget is not focused)
            target = nearest(focused.focus_rect(), intent, others) or focused
        if target is not focused:
            self.focus = target.name
            self.kit.audio.play("focus")

    def _mend_focus(self) -> None:
        names = [widget.name for widget in self._widgets if widget.name]
        if names and self.focus not in names:
            self.focus = self.first_focus if self.first_focus in names else names[0]
