"""Widgets that show a value and change it: a slider and a switch."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import Rect

from game.engine.clock import Tween
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Drag, Intent, Press, Step
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.layout import beside
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.buttons import Button, draw_focus

_NOTCHES = 10
_KNOB_SIZE = 60


@dataclass(eq=False)
class Slider(Widget):
    """A value from 0 to 1, in tenths. It is dragged, tapped, or stepped left and right."""

    name: str = field()
    rect: Rect
    value: float
    changed: Callable[[float], object]
    colour: str = theme.BLUE
    _focused: bool = field(default=False, init=False)

    def handle(self, ui: Ui, intent: Intent) -> bool:
        if isinstance(intent, Press | Drag):
            travel = self._knob_range(ui)
            notch = round((intent.at[0] - travel.left) / travel.width * _NOTCHES)
        elif isinstance(intent, Step) and intent.dx:
            notch = round(self.value * _NOTCHES) + intent.dx
        else:
            return False
        if (value := min(max(notch, 0), _NOTCHES) / _NOTCHES) != self.value:
            self.changed(value)
        return True

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        self._focused = focused

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m, travel = ui.m, self._knob_range(ui)
        if self._focused and ui.input.uses_focus:
            draw_focus(ui, canvas, m.inset(self.rect, 0, 6), self.rect.height)
        x = travel.left + round(travel.width * self.value)
        groove = Rect(0, 0, travel.width + m(36), m(36)).move_to(center=travel.center)
        drawing.panel(canvas, groove, groove.height, theme.PAPER, theme.INK, m(theme.LINE))
        for notch in range(_NOTCHES + 1):
            dot = m.box(10, center=(travel.left + travel.width * notch // _NOTCHES, travel.centery))
            drawing.panel(canvas, dot, dot.height, theme.INK if ui.high_contrast else theme.SAND)
        filled = beside(groove, right=x + m(18))
        drawing.panel(canvas, filled, filled.height, self.colour, theme.INK, m(theme.LINE))
        knob = m.box(_KNOB_SIZE, center=(x, travel.centery))
        fill = theme.YELLOW if self._focused else theme.PAPER
        drawing.panel(canvas, knob, knob.height, fill, theme.INK, m(theme.LINE), m(5))

    def _knob_range(self, ui: Ui) -> Rect:
        return ui.m.inset(self.rect, _KNOB_SIZE / 2 + 6, 0)


@dataclass(eq=False)
class Switch(Button):
    """A button with an icon and words, which shows whether something is `on`."""

    on: bool = field(default=False, kw_only=True)
    _slide: Tween | None = field(default=None, init=False)

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        super().set_highlight(ui, focused=focused, pressed=pressed)
        self._slide = (self._slide or Tween(ui.clock, self.on)).to(self.on, theme.MEDIUM_SECONDS)

    def copy_state_from(self, old: Widget) -> None:
        super().copy_state_from(old)
        self._slide = old._slide if isinstance(old, Switch) else None

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        super().draw(ui, canvas)
        m, slide = ui.m, self._slide.value if self._slide else self.on
        lift = self._lift.value if self._lift else 0
        track = m.box(92, 54, midright=self.rect.move(-m(20), -m(5 * lift)).midright)
        fill = ui.contrasted(theme.GREEN) if self.on else theme.GREY
        drawing.panel(canvas, track, track.height, fill, theme.INK, m(theme.LINE))
        knob = m.box(54, midleft=track.move(m(38 * slide), 0).midleft)
        drawing.panel(canvas, knob, knob.height, theme.PAPER, theme.INK, m(theme.LINE))
        if self.on:
            drawing.stamp(canvas, drawing.icon("check", m(28)), knob.center)

    def _label(self, ui: Ui, rect: Rect, ink: str) -> Label:
        room = beside(ui.m.inset(rect, 0, 8), rect.left + ui.m(92), rect.right - ui.m(118))
        return Label(room, self.text, theme.SMALL_TEXT + 1, ink, "left")
