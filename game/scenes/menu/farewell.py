"""The question before quitting, so that a stray Esc or a small finger ends nothing."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import Rect

from game.scenes import cast
from game.scenes.app import App
from game.ui import theme
from game.ui.alive import Alive
from game.ui.buttons import Button, Tone
from game.ui.dialog import Dialog
from game.ui.layout import Size, between
from game.ui.widgets import Label, Painting, Widget


class Farewell(Dialog):
    first_focus = "stay"

    def __init__(self, app: App) -> None:
        super().__init__(app.kit, app.stack)
        self._app = app
        self._snail = Alive(app.kit, cast.dressed("snail"), restless=False)

    def enter(self) -> None:
        self._snail.wiggle()

    def title(self) -> str:
        return self.words("unsaved.sign" if self._app.unsaved else "farewell.title")

    def size(self) -> Size:
        return 800, 660 if self._app.unsaved else 560

    def content(self, area: Rect) -> Iterator[Widget]:
        m, words = self.kit.m, self.words
        stay, leave = m.row([350, 350], 96, midbottom=area.midbottom)
        above = between(area, bottom=stay.top - m(32))
        if self._app.unsaved:
            warning = between(above, above.bottom - m(96))
            above = between(above, bottom=warning.top - m.gap)
            yield Label(warning, words("unsaved.warning"), theme.TEXT, theme.RED)
        yield Painting(above, self._snail.draw_in)
        yield Button(
            "stay", stay, self.close, icon="play", text=words("farewell.stay"), tone=Tone.GO
        )
        yield Button("quit", leave, self._app.quit, icon="quit", text=words("tip.quit"))
