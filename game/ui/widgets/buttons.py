"""Buttons: round ones with a picture, long ones with words, and cards."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum

import pygame
from pygame import Rect

from game.engine.clock import Tween
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.engine.input.intents import Command, Intent, Press, Tap
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.widgets.basic import Label, Painter, Widget

_ACTIVATING = (Command.SELECT, Command.CONFIRM)
_SIDE = 6  # how much shows of a button's lower side


class Tone(Enum):
    """A button's fill colour and text colour."""

    PLAIN = theme.PAPER, theme.INK
    GO = theme.GREEN, theme.PAPER
    CHOSEN = theme.YELLOW, theme.INK
    DANGER = theme.RED, theme.PAPER

    @staticmethod
    def of(chosen: bool) -> Tone:
        return Tone.CHOSEN if chosen else Tone.PLAIN


@dataclass(eq=False)
class Button(Widget):
    """It shows an icon, text, both, or what `paint` draws.

    `shortcut` is the intent that presses it wherever the focus is. Its tooltip is `tip`, or for
    a button without text the locale key `tip.NAME`. With `beckons` it bobs to draw attention.
    """

    name: str = field()
    rect: Rect
    action: Callable[[], object]
    _: KW_ONLY
    icon: str = ""
    text: str = ""
    paint: Painter | None = None
    tone: Tone = Tone.PLAIN
    enabled: bool = True
    faint: bool = False  # it looks disabled, but a press still gets an answer
    beckons: bool = False
    typed: bool = False  # its text is a player's, and may be cut short
    shortcut: Intent | None = None
    tip: str = ""
    sound: str = "tap"
    _lift: Tween | None = field(default=None, init=False)
    _focused: bool = field(default=False, init=False)

    def press(self, ui: Ui) -> None:
        if self.enabled:
            if self.sound:
                ui.audio.play(self.sound)
            if self._lift:
                self._lift.jump(-1)
            self.action()

    def handle(self, ui: Ui, intent: Intent) -> bool:
        if isinstance(intent, Tap) or intent in _ACTIVATING:
            self.press(ui)
            return True
        return False

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        self._focused = focused
        self._lift = self._lift or Tween(ui.clock)
        self._lift.to(self.enabled * (-1 if pressed else focused), theme.FAST_SECONDS)

    def copy_state_from(self, old: Widget) -> None:
        if isinstance(old, Button):
            self._lift, self._focused = old._lift, old._focused

    def fits(self, ui: Ui) -> bool:
        return not self.text or self._label(ui, self.rect, theme.INK).fits(ui)

    def lifted_rect(self, ui: Ui) -> Rect:
        """Where it is seen: it rises under the pointer, sinks when pressed, and may bob."""
        lift = self._lift.value if self._lift else 0
        if self.beckons and self.enabled:
            lift += abs(ui.clock.wave(1.6)) * 1.6
        return self.rect.move(0, -ui.m(5 * lift))

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m, rect = ui.m, self.lifted_rect(ui)
        fill, ink = self.tone.value if self.looks_ready else (theme.GREY, theme.INK)
        tall, oblong = rect.height > m(theme.BIG_BUTTON), rect.width != rect.height
        card = (tall or oblong) if self.paint else (tall and oblong)
        radius = m(theme.CORNER) if card else rect.height
        if self._focused and ui.input.uses_focus:
            draw_focus(ui, canvas, rect, radius)
        if self.looks_ready:
            self._draw_body(ui, canvas, rect, radius, ui.contrasted(fill))
        else:
            drawing.panel(canvas, rect, radius, fill, ink, m(theme.LINE), alpha=theme.FAINT_ALPHA)
        if self.paint:
            self.paint(canvas, rect)
        face = rect.move(0, -m(_SIDE / 2) * self.looks_ready)
        if self.icon:
            size = round(rect.height * (0.5 if self.text else 0.58))
            x = rect.left + rect.height * 0.58 if self.text else rect.centerx
            alpha = 1 if self.looks_ready else 0.55
            drawing.stamp(canvas, drawing.icon(self.icon, size, ink), (x, face.centery), alpha)
        if self.text:
            self._label(ui, face, ink if self.looks_ready else ui.muted).draw(ui, canvas)

    @property
    def looks_ready(self) -> bool:
        return self.enabled and not self.faint

    def _draw_body(self, ui: Ui, canvas: Canvas, rect: Rect, radius: int, fill: str) -> None:
        """A thick button. A card is flat, because its picture covers it."""
        m = ui.m
        line = m(theme.LINE + 2 * ui.high_contrast)
        side = fill if self.paint else drawing.mix(fill, theme.INK, 0.22)
        drawing.panel(canvas, rect, radius, side, theme.INK, line, m(7))
        if not self.paint:
            top = rect.inflate(-2 * line, -2 * line)
            top.height -= m(_SIDE)
            drawing.panel(canvas, top, radius - line, fill)

    def _label(self, ui: Ui, rect: Rect, ink: str) -> Label:
        side = min(ui.m(22), rect.width // 10)
        left = rect.height if self.icon else side
        room = Rect(rect.left + left, rect.top, rect.width - left - side, rect.height)
        if self.icon and rect.width > 3.5 * rect.height and len(self.text) < 9:
            room.width -= left - side  # centre a short word on the whole button
        size = theme.HEADING - 4 if rect.height > ui.m(theme.BUTTON) else theme.TEXT
        return Label(ui.m.inset(room, 0, 5), self.text, size, ink, typed=self.typed)


@dataclass(eq=False)
class HoldButton(Button):
    """A button that acts after a long press, while a ring fills. A short one calls `too_short`."""

    seconds: float = theme.LONG_PRESS_SECONDS
    too_short: Callable[[], object] | None = None
    _since: float | None = field(default=None, init=False)

    def handle(self, ui: Ui, intent: Intent) -> bool:
        if isinstance(intent, Press) or intent in _ACTIVATING:
            self._since = ui.clock.now if self.enabled else None
        elif isinstance(intent, Tap) or intent is Command.RELEASE:
            if self._since is not None and self.too_short:
                self.too_short()
            self._since = None
        else:
            return False
        return True

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        if not (pressed or (focused and ui.input.uses_focus and ui.input.select_down)):
            self._since = None
        super().set_highlight(ui, focused=focused, pressed=self._since is not None)
        if self._since is not None:
            ui.clock.wake()
            if ui.clock.now - self._since >= self.seconds:
                self._since = None
                self.press(ui)

    def copy_state_from(self, old: Widget) -> None:
        super().copy_state_from(old)
        self._since = old._since if isinstance(old, HoldButton) else None

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        super().draw(ui, canvas)
        if self._since is not None:
            share = round((ui.clock.now - self._since) / self.seconds * 40) / 40
            drawing.stamp(
                canvas, progress_ring(round(self.rect.height * 1.5), share), self.rect.center
            )


def draw_focus(ui: Ui, canvas: Canvas, rect: Rect, radius: int) -> None:
    m, reach = ui.m, 17 if ui.high_contrast else 12
    ring = m.inset(rect, -reach)
    drawing.panel(
        canvas, ring, radius + m(reach), theme.PAPER, ui.contrasted(theme.PURPLE), m(reach - 4)
    )


@Sprite
def progress_ring(size: int, share: float, colour: str = theme.RED) -> pygame.Surface:
    """Part of a ring, clockwise from the top."""
    angle = min(share, 0.999) * math.tau
    arc = f"M0-1A1 1 0 {int(share > 0.5)} 1 {math.sin(angle):.4f} {-math.cos(angle):.4f}"
    style = f'fill="none" stroke="{colour}" stroke-width=".22" stroke-linecap="round"'
    return rasterise(f'<path d="{arc}" {style}/>', (-1.15, -1.15, 2.3, 2.3), (size, size))
