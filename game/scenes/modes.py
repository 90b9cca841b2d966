"""Finds a mode's screens. A mode is a package here, which is imported after the menu is up."""

from __future__ import annotations

import gc
from importlib import import_module
from typing import Protocol

from game.content.creatures import creatures
from game.options import MODES
from game.scenes.common import creature_art
from game.scenes.common.app import App
from game.storage.matches import saved_name
from game.storage.records import Record
from game.ui.screen import Screen

# The mode that opens a record, where that is not the mode of the same name.
_OPENED_BY = {"picture": "workshop"}


class Mode(Protocol):
    """What a mode's `__init__` offers."""

    def start(self, app: App) -> Screen:
        """Its first screen."""

    def open_record(self, app: App, record: Record) -> Screen:
        """The screen that carries on from a record, if the mode has records."""


def start(app: App, mode: str) -> None:
    if mode in app.restrictions.modes or mode not in MODES:
        app.stack.push(_mode(mode).start(app))


def open_record(app: App, record: Record) -> None:
    app.stack.push(_mode(_OPENED_BY.get(record.game, record.game)).open_record(app, record))


def waiting(app: App) -> list[str]:
    """The modes that have an unfinished game."""
    saved = app.saves.names(saved_name("").rstrip("/"))
    return [mode for mode in MODES if saved_name(mode) in saved]


def carry_on(app: App, mode: str) -> None:
    """Go on with a mode's unfinished game, if that can still be read."""
    record = app.saves.read_record(saved_name(mode))
    app.home()
    if record:
        open_record(app, record)


def preload() -> None:
    """Do ahead of time what would hold up the first frame of a mode."""
    for name in (*MODES, "discover", "school"):
        _mode(name)
    for creature in creatures():
        _ = creature_art.dressed(creature.key).bounds
    gc.freeze()  # all this stays for good, and going through it would cost a frame now and then


def _mode(name: str) -> Mode:
    return import_module(f"game.scenes.{name}")
