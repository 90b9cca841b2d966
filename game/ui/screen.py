"""A scene made of widgets: it routes the pointer, keeps the focus, and runs scripts."""

from __future__ import annotations

import math
from collections.abc import Iterable

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import CACHE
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
from game.ui.widgets.banner import Banner, Message, draw_unsaved_sign
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.control_hints import draw_pad_letter, draw_tip
from game.ui.widgets.guiding_hand import GuidingHand

_TOOLTIP_DELAY_SECONDS = 0.5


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
        self._tooltip = "", 0.0  # the widget that is being pointed at, and since when

    def build(self) -> Iterable[Widget]:
        """The widgets, from back to front."""
        raise NotImplementedError

    def on_intent(self, intent: Intent) -> None:
        """Act on an intent that no widget took. By default, taking back means going back."""
        if intent is Command.TAKE_BACK:
            self._press_shortcut(Command.BACK)

    def next_step(self) -> Pixel | None:
        """Where the guiding hand points if the player hesitates."""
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
            self._ensure_valid_focus()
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
        self._cancel_press()

    def resume(self) -> None:
        self._covered = False

    def leave(self) -> None:
        self.scripts.stop_all()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointing):
            self._handle_pointer(intent)
        else:
            self._handle_key(intent)
        if not isinstance(intent, Hover):
            self._tooltip = self._tooltip[0], math.inf
            self.guiding_hand.reset()
            self.refresh()

    def update(self, dt: float) -> None:
        if self.scripts.update(dt):
            self.refresh()
        self.banner.update(dt)
        self.guiding_hand.update(None if self._covered else self.next_step(), dt)
        if self._pressed and not self.ui.input.pointer_down:
            self._cancel_press()
        highlighted = self._highlighted()
        self._time_tooltip(highlighted.name if highlighted else "", dt)
        for widget in self.widgets:
            pressed = bool(widget.name) and widget.name == self._pressed
            widget.set_highlight(self.ui, focused=widget is highlighted, pressed=pressed)

    def draw(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            if canvas.hidden and CACHE.puts_off_the_rest():
                return
            widget.draw(self.ui, canvas)
            if isinstance(widget, Button):
                draw_pad_letter(self.ui, canvas, widget)
        if self.ui.unsaved:
            draw_unsaved_sign(self.ui, canvas)
        self.banner.draw(canvas, self.banner_area())
        self.guiding_hand.draw(canvas)
        highlighted = self._highlighted()
        if (
            isinstance(highlighted, Button)
            and self.ui.clock.now >= self._tooltip[1] + _TOOLTIP_DELAY_SECONDS
        ):
            draw_tip(self.ui, canvas, highlighted)

    def _cancel_press(self) -> None:
        """Cancel a press, so that it neither taps nor drops anything."""
        self._pressed = ""
        for widget in self._widgets:
            widget.set_highlight(self.ui, focused=False, pressed=False)
        self.refresh()

    def _time_tooltip(self, name: str, dt: float) -> None:
        """A tooltip appears after a delay, and goes when the button is used."""
        now = self.ui.clock.now
        if name != self._tooltip[0]:
            self._tooltip = name, now
        if now - dt < self._tooltip[1] + _TOOLTIP_DELAY_SECONDS <= now:
            self.ui.clock.wake()

    def _highlighted(self) -> Widget | None:
        if self._covered:
            return None
        if self.ui.input.uses_focus:
            return self.find(self.focus)
        if self._pressed:
            return self.find(self._pressed)
        return self._widget_at(self._pointer) if self.ui.input.device is Device.MOUSE else None

    def _widget_at(self, at: Pixel | None) -> Widget | None:
        return next((widget for widget in reversed(self.widgets) if at and widget.hit(at)), None)

    def _handle_pointer(self, intent: Pointing) -> None:
        if isinstance(intent, Press) and self._pressed:
            self._cancel_press()
        self._pointer = intent.at
        under = self._widget_at(intent.at)
        if isinstance(intent, Press) and under and under.name:
            self._pressed = under.name
        target = under if isinstance(intent, Hover) else self.find(self._pressed)
        if isinstance(intent, Tap | Drop):
            self._pressed = ""
        # A drag that starts and ends on one button counts as a tap: children's fingers slip.
        if isinstance(intent, Drop) and isinstance(target, Button) and target is under:
            intent = Tap(intent.at)
        if not (target and target.handle(self.ui, intent)):
            self.on_intent(intent)

    def _handle_key(self, intent: Intent) -> None:
        focused = self.find(self.focus)
        # A button with a shortcut of its own leaves Enter to the button that has that one.
        defers = isinstance(focused, Button) and focused.shortcut not in (None, Command.BACK)
        if intent is Command.CONFIRM and defers and self._press_shortcut(intent):
            return
        if focused and focused.handle(self.ui, intent):
            return
        if isinstance(intent, Step | Cycle):
            self._move_focus(focused, intent)
        elif not self._press_shortcut(intent):
            self.on_intent(intent)

    def _press_shortcut(self, intent: Intent) -> bool:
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
            target = nearest_widget(focused.focus_rect(), intent, others) or focused
        if target is not focused:
            self.focus = target.name
            self.ui.audio.play("focus")

    def _ensure_valid_focus(self) -> None:
        names = [widget.name for widget in self._widgets if widget.name]
        if names and self.focus not in names:
            self.focus = self.first_focus if self.first_focus in names else names[0]


def nearest_widget(origin: Rect, step: Step, widgets: Iterable[Widget]) -> Widget | None:
    """The next widget in a direction. One in line is preferred to a nearer one off to the side."""

    def cost(widget: Widget) -> float | None:
        rect = widget.rect
        ahead = (rect.centerx - origin.centerx) * step.dx + (
            rect.centery - origin.centery
        ) * step.dy
        apart_x = max(0, rect.left - origin.right, origin.left - rect.right)
        apart_y = max(0, rect.top - origin.bottom, origin.top - rect.bottom)
        along, aside = (apart_x, apart_y) if step.dx else (apart_y, apart_x)
        off_centre = abs(
            rect.centery - origin.centery if step.dx else rect.centerx - origin.centerx
        )
        if ahead <= 0 or (aside and not along):
            return None
        return along + 3 * aside + off_centre / 20 + ahead / 10

    costs = {widget: found for widget in widgets if (found := cost(widget)) is not None}
    return min(costs, key=costs.__getitem__, default=None)
