"""Reminders of the controls, for the device that was used last."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.devices import Device
from game.engine.input.intents import Command, Intent, Pick, Rotate
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.text import word
from game.ui.widgets.basic import Plate, Widget
from game.ui.widgets.buttons import Button

_DEEDS = "lay", "rotate", "take-back"
# What does each deed. An upper-case name is the letter on a key or on a gamepad's button.
_CONTROLS = {
    Device.MOUSE: ("mouse-click", "mouse-wheel", "mouse-drag"),
    Device.TOUCH: ("finger-tap", "finger-tap-again", "finger-drag"),
    Device.KEYBOARD: ("space-bar", "R", "backspace"),
    Device.GAMEPAD: ("A", "RB", "B"),
}
_CELL_SIZE = 112, 52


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
    if len(letter) == 1 and button.looks_ready:
        m = ui.m
        _draw_pad_button(canvas, m.box(44, center=button.rect.move(-m(14), m(12)).topright), letter)


@dataclass(eq=False)
class ControlHints(Widget):
    """Pictures of how to lay, rotate and take back a tile. They share one plate."""

    rect: Rect

    def plates(self, ui: Ui) -> list[Rect]:
        """They stand closer together than the cells of a grid do."""
        cells = ui.m.grid(ui.m.inset(self.rect, 6), len(_DEEDS), _CELL_SIZE)
        return [ui.m.inset(cell, -6) for cell in cells]

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m, device, plates = ui.m, ui.input.device, self.plates(ui)
        Plate(plates[0].unionall(plates)).draw(ui, canvas)
        for before, plate in pairwise(plates):
            if before.top == plate.top:
                between_them = (before.right + plate.left) // 2, plate.centery
                canvas.fill(theme.PLATE_RIM, m.box(2, 32, center=between_them))
        for plate, name, deed in zip(plates, _CONTROLS[device], _DEEDS, strict=True):
            size = round(plate.height * 0.66)
            left = Rect(0, 0, size, size).move_to(center=plate.move(-plate.w * 0.18, 0).center)
            if device is Device.GAMEPAD:
                _draw_pad_button(canvas, left, name)
            elif device is Device.KEYBOARD:
                _draw_key(canvas, left, name)
            else:
                drawing.stamp(canvas, drawing.icon(name, size, theme.PAPER), left.center)
            right = plate.move(plate.width * 0.19, 0).center
            drawing.stamp(canvas, drawing.icon(deed, size, theme.PAPER), right)


def _draw_key(canvas: Canvas, rect: Rect, name: str) -> None:
    size = rect.height
    top = rect.inflate(-size // 10, -size // 6).move(0, -size // 20)
    drawing.panel(canvas, rect, size // 5, theme.DIE_SHADE)
    drawing.panel(canvas, top, size // 6, theme.PAPER)
    mark = size * 2 // 3
    image = word(name, mark, theme.INK) if name.isupper() else drawing.icon(name, mark)
    drawing.stamp(canvas, image, top.center)


def _draw_pad_button(canvas: Canvas, rect: Rect, name: str) -> None:
    """A round button for one letter, and a shoulder button for two."""
    size, fill = rect.height, theme.PAD_BUTTONS.get(name, theme.GREY)
    shape = rect if len(name) == 1 else rect.inflate(size // 8, -size // 5)
    drawing.panel(canvas, shape, size // len(name) ** 2, fill, theme.INK, max(1, size // 16))
    drawing.stamp(
        canvas, word(name, size * 2 // 3 - size // 10 * (len(name) - 1), theme.INK), rect.center
    )
