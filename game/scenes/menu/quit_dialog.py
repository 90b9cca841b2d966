"""The question before quitting, so that a stray Esc or a small finger ends nothing."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import Rect

from game.scenes.common import creature_art
from game.scenes.common.app import App
from game.ui import theme
from game.ui.creatures.animated import AnimatedCreature
from game.ui.dialog import Dialog
from game.ui.layout import Size, between
from game.ui.widgets.basic import Label, Painting, Widget
from game.ui.widgets.buttons import Button, Tone


class QuitDialog(Dialog):
    first_focus = "stay"

    def __init__(self, app: App) -> None:
        super().__init__(app.ui, app.stack)
        self._app = app
        self._snail = AnimatedCreature(app.ui, creature_art.dressed("snail"), restless=False)

    def enter(self) -> None:
        self._snail.wiggle()

    def title(self) -> str:
        return self.words("unsaved.sign" if self._app.unsaved else "farewell.title")

    def size(self) -> Size:
        return 800, 660 if self._app.unsaved else 560

    def content(self, area: Rect) -> Iterator[Widget]:
        m, words = self.ui.m, self.words
        stay, leave = m.row([350, 350], 96, midbottom=area.midbottom)
        above = between(area, bottom=stay.top - m(32))
        if self._app.unsaved:
            warning = between(above, above.bottom - m(96))
            above = between(above, bottom=warning.top - m.gap)
            yield Label(warning, words("unsaved.warning"), theme.TEXT, theme.RED)
        yield Painting(above, self._snail.draw_in)
        yield Button(
            "stay", stay, self.close, icon="continue", text=words("farewell.stay"), tone=Tone.GO
        )
        yield Button("quit", leave, self._app.quit, icon="quit", text=words("tip.quit"))
