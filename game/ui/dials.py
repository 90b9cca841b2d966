"""Widgets that show a value and change it: a slider and a switch."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.clock import Tween
from game.engine.intents import Drag, Intent, Press, Step
from game.ui import art, theme
from game.ui.buttons import Button, draw_focus
from game.ui.kit import Kit
from game.ui.layout import beside
from game.ui.widgets import Label, Widget

_NOTCHES = 10
_KNOB = 60


@dataclass(eq=False)
class Slider(Widget):
    """A value from 0 to 1, in tenths. It is dragged, tapped, or stepped left and right."""

    name: str = field()
    rect: Rect
    value: float
    changed: Callable[[float], object]
    colour: str = theme.BLUE
    _focused: bool = field(default=False, init=False)

    def handle(self, kit: Kit, intent: Intent) -> bool:
        if isinstance(intent, Press | Drag):
            travel = self._travel(kit)
            notch = round((intent.at[0] - travel.left) / travel.width * _NOTCHES)
        elif isinstance(intent, Step) and intent.dx:
            notch = round(self.value * _NOTCHES) + intent.dx
        else:
            return False
        if (value := min(max(notch, 0), _NOTCHES) / _NOTCHES) != self.value:
            self.changed(value)
        return True

    def attend(self, kit: Kit, *, focused: bool, pressed: bool) -> None:
        self._focused = focused

    def draw(self, kit: Kit, canvas: Canvas) -> None:
        m, travel = kit.m, self._travel(kit)
        if self._focused and kit.input.steering:
            draw_focus(kit, canvas, m.inset(self.rect, 0, 6), self.rect.height)
        x = travel.left + round(travel.width * self.value)
        groove = Rect(0, 0, travel.width + m(36), m(36)).move_to(center=travel.center)
        art.panel(canvas, groove, groove.height, theme.PAPER, theme.INK, m(theme.LINE))
        for notch in range(_NOTCHES + 1):
            dot = m.box(10, center=(travel.left + travel.width * notch // _NOTCHES, travel.centery))
            art.panel(canvas, dot, dot.height, theme.INK if kit.contrast else theme.SAND)
        filled = beside(groove, right=x + m(18))
        art.panel(canvas, filled, filled.height, self.colour, theme.INK, m(theme.LINE))
        knob = m.box(_KNOB, center=(x, travel.centery))
        fill = theme.YELLOW if self._focused else theme.PAPER
        art.panel(canvas, knob, knob.height, fill, theme.INK, m(theme.LINE), m(5))

    def _travel(self, kit: Kit) -> Rect:
        return kit.m.inset(self.rect, _KNOB / 2 + 6, 0)


@dataclass(eq=False)
class Switch(Button):
    """A button with an icon and words, which shows whether something is `on`."""

    on: bool = field(default=False, kw_only=True)
    _slide: Tween | None = field(default=None, init=False)

    def attend(self, kit: Kit, *, focused: bool, pressed: bool) -> None:
        super().attend(kit, focused=focused, pressed=pressed)
        self._slide = (self._slide or Tween(kit.clock, self.on)).to(self.on, theme.BRISK)

    def succeed(self, old: Widget) -> None:
        super().succeed(old)
        self._slide = old._slide if isinstance(old, Switch) else None

    def draw(self, kit: Kit, canvas: Canvas) -> None:
        super().draw(kit, canvas)
        m, slide = kit.m, self._slide.value if self._slide else self.on
        lift = self._lift.value if self._lift else 0
        track = m.box(92, 54, midright=self.rect.move(-m(20), -m(5 * lift)).midright)
        fill = kit.stark(theme.GREEN) if self.on else theme.GREY
        art.panel(canvas, track, track.height, fill, theme.INK, m(theme.LINE))
        knob = m.box(54, midleft=track.move(m(38 * slide), 0).midleft)
        art.panel(canvas, knob, knob.height, theme.PAPER, theme.INK, m(theme.LINE))
        if self.on:
            art.stamp(canvas, art.icon("check", m(28)), knob.center)

    def _label(self, kit: Kit, rect: Rect, ink: str) -> Label:
        room = beside(kit.m.inset(rect, 0, 8), rect.left + kit.m(92), rect.right - kit.m(118))
        return Label(room, self.text, theme.SMALL_TEXT + 1, ink, "left")
