"""The pause of a match, and of a round of Berry Rush."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import Rect

from game.scenes.common.app import App, Permission
from game.scenes.match.mode import MenuEntry
from game.scenes.menu.settings import open_settings
from game.ui import theme
from game.ui.dialog import Dialog
from game.ui.layout import Size
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone

_WIDTH = 520
_RESUME_HEIGHT = 124


class MatchActions(NamedTuple):
    """What only the pause of a match offers."""

    explain: Callable[[], None]
    export: Callable[[], None]
    resign: Callable[[], None] | None


class Pause(Dialog):
    first_focus = "resume"

    def __init__(
        self, app: App, restart: Callable[[], None] | None, match: MatchActions | None = None
    ) -> None:
        super().__init__(app.ui, app.stack)
        self._app = app
        self._restart = restart
        self._match = match
        self._resign = match.resign if match else None
        self._asked_to_resign = False

    def title(self) -> str:
        return self.words("pause.title")

    def size(self) -> Size:
        rows = len(self._choices()) * (theme.BUTTON + theme.GAP)
        extras = theme.SMALL_BUTTON if self._match else 0
        return _WIDTH + 100, 180 + _RESUME_HEIGHT + theme.GAP + rows + extras

    def content(self, area: Rect) -> Iterator[Widget]:
        m, choices, extras = self.ui.m, self._choices(), self._extras()
        heights = [_RESUME_HEIGHT, *[theme.BUTTON] * len(choices)]
        first, *rows = m.column(_WIDTH, heights, midtop=area.midtop)
        text = self.words("pause.resume")
        yield Button("resume", first, self.close, icon="continue", text=text, tone=Tone.GO)
        for (name, icon, action), rect in zip(choices, rows, strict=True):
            button = Button(name, rect, action, icon=icon, text=self.words(f"pause.{name}"))
            if name == "resign" and self._asked_to_resign:
                button.text, button.tone = self.words("pause.resign.sure"), Tone.DANGER
            yield button
        size = theme.SMALL_BUTTON
        places = m.row([size] * len(extras), size, midtop=rows[-1].move(0, m(28)).midbottom)
        for (name, icon, action), rect in zip(extras, places, strict=True):
            tone = Tone.of(name == "coordinates" and self._app.settings.coordinates)
            yield Button(name, rect, action, icon=icon, tone=tone, tip=self.words(f"pause.{name}"))

    def _choices(self) -> list[MenuEntry]:
        """The long buttons, under the one that plays on."""
        entries: list[MenuEntry] = [("how-to", "help", self._match.explain)] if self._match else []
        if self._restart:
            entries.append(("restart", "restart", self._restart))
        if self._resign:
            entries.append(("resign", "flag", self._press_resign))
        return [*entries, ("home", "home", self._app.home)]

    def _press_resign(self) -> None:
        """It takes a second press."""
        if self._resign and self._asked_to_resign:
            self.close()
            self._resign()
        self._asked_to_resign = True

    def _extras(self) -> list[MenuEntry]:
        """The small round buttons, for what few players need."""
        if not self._match:
            return []
        app = self._app
        entries: list[MenuEntry] = [
            ("coordinates", "grid", lambda: app.change(coordinates=not app.settings.coordinates))
        ]
        if app.allows(Permission.CHANGE_SETTINGS):
            entries.append(("settings", "settings", lambda: open_settings(app)))
        if app.allows(Permission.EXPORT):
            entries.append(("save", "export", self._match.export))
        return entries
