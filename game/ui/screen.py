"""A scene made of widgets: it routes the pointer, keeps the focus, and runs scripts."""

from __future__ import annotations

import math
from collections.abc import Iterable

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.devices import Device
from game.engine.input.intents import (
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
from game.ui.context import Ui
from game.ui.focus import nearest
from game.ui.widgets.banner import Banner, Message, draw_unsaved_sign
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_hints import draw_pad_letter, draw_tip
from game.ui.widgets.guiding_hand import GuidingHand

_TIP_DELAY = 0.5


class Screen(Scene):
    """A subclass holds its state, and says in `build` which widgets show that state.

    The widgets are built again after each intent and each step of a script, so nothing has to
    keep them up to date. An intent goes to the widget in focus, then to the button whose shortcut
    it is, and then to `on_intent`.
    """

    first_focus = ""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.words = ui.words
        self.scripts = Scripts()
        self.banner = Banner(ui)
        self.guiding_hand = GuidingHand(ui)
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

    def on_intent(self, intent: Intent) -> None:
        """Act on an intent that no widget took. By default, taking back means going back."""
        if intent is Command.TAKE_BACK:
            self._shortcut(Command.BACK)

    def next_step(self) -> Pixel | None:
        """Where a hand points if the player hesitates."""
        return None

    def banner_area(self) -> Rect:
        return self.ui.m.area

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
                    widget.copy_state_from(old[widget.name])
            self._mend_focus()
        return self._widgets

    def find(self, name: str) -> Widget | None:
        return next((widget for widget in self.widgets if name and widget.name == name), None)

    def refresh(self) -> None:
        self._stale = True
        self.ui.clock.wake()

    def cover(self) -> None:
        self._pointer, self._covered = None, True
        self.banner.hide()
        self.guiding_hand.update(None, 0)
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
            self.guiding_hand.reset()
            self.refresh()

    def update(self, dt: float) -> None:
        if self.scripts.update(dt):
            self.refresh()
        self.banner.update(dt)
        self.guiding_hand.update(None if self._covered else self.next_step(), dt)
        if self._pressed and not self.ui.input.pointer_down:
            self._end_press()
        attended = self._attended()
        self._dwell(attended.name if attended else "", dt)
        for widget in self.widgets:
            pressed = bool(widget.name) and widget.name == self._pressed
            widget.set_highlight(self.ui, focused=widget is attended, pressed=pressed)

    def draw(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            widget.draw(self.ui, canvas)
            if isinstance(widget, Button):
                draw_pad_letter(self.ui, canvas, widget)
        if self.ui.unsaved:
            draw_unsaved_sign(self.ui, canvas)
        self.banner.draw(canvas, self.banner_area())
        self.guiding_hand.draw(canvas)
        attended = self._attended()
        if isinstance(attended, Button) and self.ui.clock.now >= self._dwelling[1] + _TIP_DELAY:
            draw_tip(self.ui, canvas, attended)

    def _end_press(self) -> None:
        """Cut a press short, so that it neither taps nor drops anything."""
        self._pressed = ""
        for widget in self._widgets:
            widget.set_highlight(self.ui, focused=False, pressed=False)
        self.refresh()

    def _dwell(self, name: str, dt: float) -> None:
        """A tip comes up after a while, and goes when the button is used."""
        now = self.ui.clock.now
        if name != self._dwelling[0]:
            self._dwelling = name, now
        if now - dt < self._dwelling[1] + _TIP_DELAY <= now:
            self.ui.clock.wake()

    def _attended(self) -> Widget | None:
        if self._covered:
            return None
        if self.ui.input.uses_focus:
            return self.find(self.focus)
        if self._pressed:
            return self.find(self._pressed)
        return self._at(self._pointer) if self.ui.input.device is Device.MOUSE else None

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
        if not (target and target.handle(self.ui, intent)):
            self.on_intent(intent)

    def _steer(self, intent: Intent) -> None:
        focused = self.find(self.focus)
        # A button with a shortcut of its own leaves Enter to the button that has that one.
        defers = isinstance(focused, Button) and focused.shortcut not in (None, Command.BACK)
        if intent is Command.CONFIRM and defers and self._shortcut(intent):
            return
        if focused and focused.handle(self.ui, intent):
            return
        if isinstance(intent, Step | Cycle):
            self._move_focus(focused, intent)
        elif not self._shortcut(intent):
            self.on_intent(intent)

    def _shortcut(self, intent: Intent) -> bool:
        for widget in self.widgets:
            if isinstance(widget, Button) and widget.shortcut == intent:
                widget.press(self.ui)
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
            self.ui.audio.play("focus")

    def _mend_focus(self) -> None:
        names = [widget.name for widget in self._widgets if widget.name]
        if names and self.focus not in names:
            self.focus = self.first_focus if self.first_focus in names else names[0]
