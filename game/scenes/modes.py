"""Finds a mode's screens. A mode is a package here, which is imported when it is first opened."""

from __future__ import annotations

from importlib import import_module
from typing import Protocol, cast

from game.options import MODES
from game.scenes.app import App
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
    if mode in app.house.modes or mode not in MODES:
        app.stack.push(_mode(mode).start(app))


def open_record(app: App, record: Record) -> None:
    app.stack.push(_mode(_OPENED_BY.get(record.game, record.game)).open_record(app, record))


def _mode(name: str) -> Mode:
    return cast(Mode, import_module(f"game.scenes.{name}"))
