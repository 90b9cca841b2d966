"""Reminders of the controls, for the device that was used last."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.devices import Device
from game.engine.input.intents import Command, Intent, Pick, Rotate
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.text import word
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button


def control(ui: Ui, intent: Intent | None) -> str:
    """What to press for an intent, if the device has something for it."""
    device = Device.GAMEPAD if ui.input.device is Device.GAMEPAD else Device.KEYBOARD
    if isinstance(intent, Pick):
        return str(intent.index + 1) if device is Device.KEYBOARD else ""
    name = intent.name.lower() if isinstance(intent, Command) else ""
    key = f"control.{device.value}.{'rotate' if isinstance(intent, Rotate) else name}"
    return ui.words(key) if key in ui.words else ""


def draw_tip(ui: Ui, canvas: Canvas, button: Button) -> None:
    """Draw a button's tooltip, with its shortcut."""
    key = f"tip.{button.name}"
    text = button.tip or (ui.words(key) if key in ui.words and not button.text else "")
    if not text:
        return
    m = ui.m
    shortcut = control(ui, button.shortcut)
    image = word(f"{text}  ({shortcut})" if shortcut else text, m(theme.SMALL_TEXT), theme.PAPER)
    rect = m.inset(image.get_rect(midbottom=button.rect.move(0, -m(32)).midtop), -20, -8)
    if rect.top < m(8):
        rect.top = button.rect.bottom + m(24)
    rect.clamp_ip(m.inset(m.window, 8))
    drawing.panel(canvas, rect, rect.height, theme.INK)
    drawing.stamp(canvas, image, rect.center)


def draw_pad_letter(ui: Ui, canvas: Canvas, button: Button) -> None:
    """Mark a button with the gamepad's button that presses it."""
    letter = control(ui, button.shortcut) if ui.input.device is Device.GAMEPAD else ""
    if len(letter) == 1 and button.enabled:
        m = ui.m
        rect = m.box(44, center=button.rect.move(-m(14), m(12)).topright)
        drawing.panel(canvas, rect, rect.height, theme.INK, theme.PAPER, m(3))
        drawing.stamp(canvas, word(letter, m(theme.SMALL_TEXT), theme.PAPER), rect.center)


@dataclass(eq=False)
class ControlHints(Widget):
    """A line such as "Click lay  Wheel turn". What has no room is left out, from the end."""

    rect: Rect
    actions: Sequence[str] = ("place", "rotate", "take_back")

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m, size = ui.m, ui.m(theme.SMALL_TEXT)
        keys = ((f"control.{ui.input.device.value}.{action}", action) for action in self.actions)
        pairs = [
            (
                word(ui.words(key), size, ui.muted),
                word(ui.words(f"deed.{action}"), size, ui.muted),
            )
            for key, action in keys
            if key in ui.words
        ]
        widths = [cap.width + label.width + m(66) for cap, label in pairs]
        while sum(widths) > self.rect.width:
            widths.pop()
        x = self.rect.centerx - sum(widths) // 2 + m(28)
        for (cap, label), width in zip(pairs, widths, strict=False):
            place = cap.get_rect(midleft=(x, self.rect.centery))
            drawing.panel(canvas, m.inset(place, -13, -4), m(14), theme.CREAM, theme.SAND, m(2))
            canvas.blit(cap, place)
            canvas.blit(label, label.get_rect(midleft=(place.right + m(22), place.centery)))
            x += width
