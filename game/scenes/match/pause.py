"""The pause of a game with seats."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from pygame import Rect

from game.scenes.common.app import App, Permission
from game.scenes.match.mode import MenuEntry
from game.scenes.menu.settings import open_settings
from game.ui import theme
from game.ui.dialog import Dialog
from game.ui.layout import Size
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone

_ROW = (560, 96)


class Pause(Dialog):
    first_focus = "resume"

    def __init__(
        self,
        app: App,
        explain: Callable[[], None],
        restart: Callable[[], None] | None,
        export: Callable[[], None],
    ) -> None:
        super().__init__(app.ui, app.stack)
        self._app = app
        self._explain = explain
        self._restart = restart
        self._export = export

    def title(self) -> str:
        return self.words("pause.title")

    def size(self) -> Size:
        rows = len(self._entries()) if self.ui.m.portrait else (len(self._entries()) + 1) // 2
        return 660 if self.ui.m.portrait else 1240, 170 + rows * (_ROW[1] + theme.GAP)

    def content(self, area: Rect) -> Iterator[Widget]:
        entries = self._entries()
        tones = {"resume": Tone.GO, "coordinates": Tone.of(self._app.settings.coordinates)}
        for (name, icon, action), rect in zip(
            entries, self.ui.m.grid(area, len(entries), _ROW), strict=True
        ):
            text, tone = self.words(f"pause.{name}"), tones.get(name, Tone.PLAIN)
            yield Button(name, rect, action, icon=icon, text=text, tone=tone)

    def _entries(self) -> list[MenuEntry]:
        app = self._app
        entries: list[MenuEntry] = [
            ("resume", "continue", self.close),
            ("home", "home", app.home),
            ("how-to", "help", self._explain),
        ]
        if self._restart:
            entries.append(("restart", "restart", self._restart))
        entries.append(
            ("coordinates", "grid", lambda: app.change(coordinates=not app.settings.coordinates))
        )
        if app.allows(Permission.CHANGE_SETTINGS):
            entries.append(("settings", "settings", lambda: open_settings(app)))
        if app.allows(Permission.EXPORT):
            entries.append(("save", "save", self._export))
        return entries
