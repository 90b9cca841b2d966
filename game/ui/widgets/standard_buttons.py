"""Back, close, edit, undo and redo: buttons with the same icon, key and sound on every screen."""

from __future__ import annotations

from collections.abc import Callable

from pygame import Rect

from game.engine.input.intents import Command
from game.ui.widgets.buttons import Button, Tone


def back_button(rect: Rect, leave: Callable[[], object], icon: str = "back") -> Button:
    return Button("back", rect, leave, icon=icon, shortcut=Command.BACK, sound="back")


def close_button(rect: Rect, close: Callable[[], object]) -> Button:
    return Button("close", rect, close, icon="cross", shortcut=Command.BACK, sound="back")


def edit_button(rect: Rect, switch: Callable[[], object], *, on: bool) -> Button:
    """It shows and hides the bins of a list."""
    return Button("edit", rect, switch, icon="edit", tone=Tone.of(on))


def undo_button(rect: Rect, undo: Callable[[], object], *, enabled: bool) -> Button:
    return Button(
        "undo", rect, undo, icon="undo", enabled=enabled, shortcut=Command.UNDO, sound="undo"
    )


def redo_button(rect: Rect, redo: Callable[[], object], *, enabled: bool) -> Button:
    return Button(
        "redo", rect, redo, icon="redo", enabled=enabled, shortcut=Command.REDO, sound="undo"
    )


def start_button(name: str, rect: Rect, action: Callable[[], object], text: str) -> Button:
    return Button(
        name,
        rect,
        action,
        icon="play",
        text=text,
        tone=Tone.GO,
        shortcut=Command.CONFIRM,
        sound="confirm",
    )
