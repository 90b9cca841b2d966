"""The screen that celebrates a finished creature, with confetti and spoken praise."""

from __future__ import annotations

from collections.abc import Iterator

from game.engine.input.intents import Command, Intent, Pixel
from game.engine.scripts import Script
from game.scenes.common.app import App
from game.ui.screen import Screen
from game.ui.widgets.basic import Widget
from game.ui.widgets.confetti import Confetti


class Celebration(Screen):
    """A subclass gives the `content` and the `timeline`. `praise_key` is a `say.` key."""

    # While this is False, Select and Confirm are ignored, so that stray presses skip nothing.
    skippable = True

    def __init__(self, app: App, praise_key: str) -> None:
        super().__init__(app.ui)
        self.app = app
        self.praise_key = praise_key
        self._confetti: list[Confetti] = []

    def content(self) -> Iterator[Widget]:
        """The creature, its medal and the buttons."""
        raise NotImplementedError

    def timeline(self) -> Script:
        """The sounds and movements, from the moment that the screen opens."""
        raise NotImplementedError

    def throw_confetti(self, at: Pixel) -> None:
        confetti = Confetti(self.ui)
        confetti.burst(at)
        self._confetti.append(confetti)

    def praise(self) -> None:
        self.skippable = True
        self.ui.speak(self.praise_key)

    def enter(self) -> None:
        self.scripts.start("timeline", self.timeline())

    def leave(self) -> None:
        super().leave()
        self.ui.audio.stop_speaking()

    def build(self) -> Iterator[Widget]:
        yield from self.content()
        yield from self._confetti

    def handle(self, intent: Intent) -> None:
        if self.skippable or intent not in (Command.SELECT, Command.CONFIRM):
            super().handle(intent)
