"""Reminders of the controls, for the device that was used last."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.input import Device
from game.engine.intents import Command, Intent, Pick, Rotate
from game.ui import art, theme
from game.ui.buttons import Button
from game.ui.kit import Kit
from game.ui.text import word
from game.ui.widgets import Widget


def control(kit: Kit, intent: Intent | None) -> str:
    """What to press for an intent, if the device has something for it."""
    device = Device.GAMEPAD if kit.input.device is Device.GAMEPAD else Device.KEYBOARD
    if isinstance(intent, Pick):
        return str(intent.index + 1) if device is Device.KEYBOARD else ""
    name = intent.name.lower() if isinstance(intent, Command) else ""
    key = f"control.{device.value}.{'rotate' if isinstance(intent, Rotate) else name}"
    return kit.words(key) if key in kit.words else ""


def draw_tip(kit: Kit, canvas: Canvas, button: Button) -> None:
    """Name a picture button, and its shortcut."""
    key = f"tip.{button.name}"
    text = button.tip or (kit.words(key) if key in kit.words and not button.text else "")
    if not text:
        return
    m = kit.m
    shortcut = control(kit, button.shortcut)
    image = word(f"{text}  ({shortcut})" if shortcut else text, m(theme.SMALL_TEXT), theme.PAPER)
    rect = m.inset(image.get_rect(midbottom=button.rect.move(0, -m(32)).midtop), -20, -8)
    if rect.top < m(8):
        rect.top = button.rect.bottom + m(24)
    rect.clamp_ip(m.inset(m.window, 8))
    art.panel(canvas, rect, rect.height, theme.INK)
    art.stamp(canvas, image, rect.center)


def draw_pad_letter(kit: Kit, canvas: Canvas, button: Button) -> None:
    """Mark a button with the gamepad's button that presses it."""
    letter = control(kit, button.shortcut) if kit.input.device is Device.GAMEPAD else ""
    if len(letter) == 1 and button.enabled:
        m = kit.m
        rect = m.box(44, center=button.rect.move(-m(14), m(12)).topright)
        art.panel(canvas, rect, rect.height, theme.INK, theme.PAPER, m(3))
        art.stamp(canvas, word(letter, m(theme.SMALL_TEXT), theme.PAPER), rect.center)


@dataclass(eq=False)
class Legend(Widget):
    """A line such as "Click lay  Wheel turn". What has no room is left out, from the end."""

    rect: Rect
    deeds: Sequence[str] = ("place", "rotate", "take_back")

    def draw(self, kit: Kit, canvas: Canvas) -> None:
        m, size = kit.m, kit.m(theme.SMALL_TEXT)
        keys = ((f"control.{kit.input.device.value}.{deed}", deed) for deed in self.deeds)
        pairs = [
            (
                word(kit.words(key), size, kit.muted),
                word(kit.words(f"deed.{deed}"), size, kit.muted),
            )
            for key, deed in keys
            if key in kit.words
        ]
        widths = [cap.width + deed.width + m(66) for cap, deed in pairs]
        while sum(widths) > self.rect.width:
            widths.pop()
        x = self.rect.centerx - sum(widths) // 2 + m(28)
        for (cap, deed), width in zip(pairs, widths, strict=False):
            place = cap.get_rect(midleft=(x, self.rect.centery))
            art.panel(canvas, m.inset(place, -13, -4), m(14), theme.CREAM, theme.SAND, m(2))
            canvas.blit(cap, place)
            canvas.blit(deed, deed.get_rect(midleft=(place.right + m(22), place.centery)))
            x += width
