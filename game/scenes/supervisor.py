"""Stands above the scenes: it quits, opens dropped files, gives notices, and survives errors."""

from __future__ import annotations

import math
import traceback
from pathlib import Path

from game.engine.input.devices import Device
from game.engine.input.intents import Command, Intent, Open
from game.scenes import modes
from game.scenes.common.app import App, Permission
from game.scenes.menu import Menu
from game.scenes.menu.quit_dialog import QuitDialog
from game.storage.files.log import Log
from game.storage.records import load_record
from game.storage.records.notation import RecordError
from game.ui import theme
from game.ui.screen import Screen

# So many errors, each this soon after the last, mean that the menu itself is failing.
_MAX_REPEATED_ERRORS, _REPEAT_SECONDS = 10, 0.25
_SAVE_AGAIN_SECONDS = 2.0


class Supervisor:
    """Unless it is `forgiving`, an error in a scene is raised, so that tests see it."""

    def __init__(self, app: App, log: Log) -> None:
        self.app = app
        self.log = log
        self.forgiving = False
        self._failed_at = -math.inf
        self._repeated_errors = 0
        self._save_again_in = _SAVE_AGAIN_SECONDS

    @property
    def pointing(self) -> bool:
        """Whether the mouse's cursor is of use."""
        return self.app.ui.input.device is Device.MOUSE

    def intercept(self, intent: Intent) -> bool:
        if intent is Command.QUIT:
            self._quit()
        elif intent is Command.FULLSCREEN:
            self.app.switch_fullscreen()
        elif isinstance(intent, Open):
            self.open(intent.path)
        else:
            return False
        return True

    def update(self, dt: float) -> None:
        app, top = self.app, self.app.stack.top
        app.loop.window.show_cursor(self.pointing)
        self._keep_saving(dt)
        if app.saves.notices and isinstance(top, Screen) and not top.banner.message:
            notice = app.saves.notices.pop(0)
            detail = notice.detail.encode(errors="replace").decode()  # a file name can be any bytes
            text = app.ui.words(f"notice.{notice.key}", detail=detail)
            app.say("warning", text, theme.ORANGE)

    def recover(self, error: Exception) -> None:
        if not self.forgiving:
            raise error
        app, now = self.app, self.app.ui.clock.now
        self._repeated_errors = (
            self._repeated_errors + 1 if now - self._failed_at < _REPEAT_SECONDS else 0
        )
        self._failed_at = now
        where = " > ".join(type(scene).__name__ for scene in app.stack.scenes)
        self.log.write(f"Error in {where}\n{''.join(traceback.format_exception(error))}")
        if self._repeated_errors >= _MAX_REPEATED_ERRORS:
            raise error
        try:
            self.start_afresh()
            app.say("warning", app.ui.words("error.recovered"), theme.ORANGE)
        except Exception as another:
            self.recover(another)

    def start_afresh(self) -> None:
        """Leave every scene for a new menu."""
        app = self.app
        while app.stack.scenes:
            try:
                app.stack.clear()
            except Exception:  # a scene that cannot even leave is gone all the same
                if not self.forgiving:
                    raise
                self.log.write(traceback.format_exc())
        app.ui.audio.stop_speaking()
        app.ui.input.ignore_held()
        app.stack.push(Menu(app))

    def open(self, path: Path) -> None:
        app = self.app
        if not app.allows(Permission.OPEN_FILE):
            return
        try:
            record = load_record(path)
        except RecordError as error:
            key = "open.refused-at" if error.line else "open.refused"
            text = app.ui.words(key, file=path.name, line=error.line, cause=error.message)
            app.say("warning", text, theme.RED)
        else:
            app.home()
            modes.open_record(app, record)

    def _keep_saving(self, dt: float) -> None:
        app = self.app
        self._save_again_in -= dt
        if self._save_again_in <= 0:
            self._save_again_in = _SAVE_AGAIN_SECONDS
            app.saves.catch_up()
        if app.ui.unsaved != app.unsaved:
            app.ui.unsaved = app.unsaved
            app.stack.refresh()

    def _quit(self) -> None:
        """Closing the window asks first if that would lose something."""
        app = self.app
        if app.unsaved and not isinstance(app.stack.top, QuitDialog):
            app.stack.push(QuitDialog(app))
        else:
            app.quit()
