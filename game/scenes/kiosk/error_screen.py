"""What a kiosk that cannot start shows, since it may have no console."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pygame import Rect

from game.engine.input.intents import Hover, Intent
from game.engine.scripts import Script
from game.scenes.common import creature_art
from game.scenes.common.app import App
from game.ui import theme
from game.ui.creatures.animated import AnimatedCreature
from game.ui.layout import between
from game.ui.screen import Screen
from game.ui.widgets.basic import Background, Label, Painting, Panel, Widget

_SHOW_SECONDS = 10.0


class ErrorScreen(Screen):
    """It ends the game after a while, or on any input."""

    def __init__(self, app: App, cause: str) -> None:
        super().__init__(app.ui)
        self._loop = app.loop
        # Visitors see this, and the quoted part of a faulty line may hold the PIN.
        self._cause = re.sub("'[^']*[0-9]{3}[^']*'", "'…'", cause)
        self._snail = AnimatedCreature(app.ui, creature_art.dressed("snail"), restless=False)

    def enter(self) -> None:
        self.scripts.start("wait", self._wait())

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Hover):
            self._loop.stop()

    def build(self) -> Iterator[Widget]:
        m = self.ui.m
        card = m.box(1300, 760, center=m.window.center).clip(m.area)
        inner = m.inset(card, 40)
        title = Rect(inner.left, inner.top + m(260), inner.width, m(110))
        yield Background()
        yield Panel(card)
        yield Painting(between(inner, bottom=title.top), self._snail.draw_in)
        yield Label(title, self.words("kiosk.out-of-order"), theme.TITLE)
        yield Label(between(inner, title.bottom), self._cause, typed=True)

    def _wait(self) -> Script:
        yield _SHOW_SECONDS
        self._loop.stop()
