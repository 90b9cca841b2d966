"""Stands above the scenes: it quits, opens dropped files, and passes on news from the shelf."""

from __future__ import annotations

from pathlib import Path

from game.engine.intents import Command, Intent, Open
from game.scenes import modes
from game.scenes.app import App, Deed
from game.storage.notation import RecordError
from game.storage.records import load_record
from game.ui import theme
from game.ui.screen import Screen


class Host:
    def __init__(self, app: App) -> None:
        self.app = app

    def intercept(self, intent: Intent) -> bool:
        if intent is Command.QUIT:
            self.app.quit()
        elif intent is Command.FULLSCREEN:
            self.app.switch_fullscreen()
        elif isinstance(intent, Open):
            self.open(intent.path)
        else:
            return False
        return True

    def update(self, dt: float) -> None:
        app, top = self.app, self.app.stack.top
        if app.shelf.notices and isinstance(top, Screen) and not top.banner.message:
            notice = app.shelf.notices.pop(0)
            text = app.kit.words(f"notice.{notice.key}", detail=notice.detail)
            app.say("warning", text, theme.ORANGE)

    def recover(self, error: Exception) -> None:
        raise error

    def open(self, path: Path) -> None:
        app = self.app
        if not app.allows(Deed.OPEN_FILE):
            return
        try:
            record = load_record(path)
        except RecordError as error:
            key = "open.refused-at" if error.line else "open.refused"
            text = app.kit.words(key, file=path.name, line=error.line, cause=error.message)
            app.say("warning", text, theme.RED)
        else:
            app.home()
            modes.open_record(app, record)
