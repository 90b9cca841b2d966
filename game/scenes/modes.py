"""Opens a mode: on its first screen, on a record, or on its unfinished game."""

from __future__ import annotations

from game.scenes.common.app import App
from game.storage.records import Record
from game.ui.screen import Screen


def start(app: App, mode: str) -> None:
    if app.offers(mode):
        app.stack.push(app.modes[mode].load().start(app))


def open_record(app: App, record: Record) -> None:
    app.stack.push(screen_for(app, record))


def screen_for(app: App, record: Record) -> Screen:
    for mode in app.modes.values():
        if record.game in mode.records and (open_screen := mode.load().open_record):
            return open_screen(app, record)
    raise LookupError(f"no entry in the list of modes opens a {record.game} record")


def unfinished(app: App) -> dict[str, str]:
    """The modes that have an unfinished game, each with the key of the one played last."""
    return {
        mode.name: key
        for mode in app.modes.values()
        for key in map(app.games.waiting, reversed(mode.records))  # The first kind of record wins.
        if key
    }


def continue_game(app: App, mode: str) -> None:
    """Go on with a mode's unfinished game, if that can still be read."""
    key = unfinished(app).get(mode)
    record = app.games.load(key) if key else None
    app.home()
    if record:
        open_record(app, record)
