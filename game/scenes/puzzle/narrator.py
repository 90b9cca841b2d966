"""The voice that goes with a puzzle."""

from __future__ import annotations

from game.engine.scripts import Script
from game.scenes.puzzle.target import Model
from game.ui import theme
from game.ui.screen import Screen

_NAME_SECONDS = 1.3


class Narrator:
    """It says `say.` keys aloud, and writes them too unless it is `wordless`."""

    def __init__(self, screen: Screen) -> None:
        self.wordless = False
        self._screen = screen
        self._told: set[str] = set()

    def introduce(self, model: Model, task: str) -> None:
        def lines() -> Script:
            model.say_name(self._screen.ui)
            yield _NAME_SECONDS if model.spoken else 0
            self._screen.ui.speak(task)

        self._screen.scripts.start("introduction", lines())

    def break_off(self) -> None:
        self._screen.scripts.stop("introduction")

    def tell(self, icon: str, key: str) -> None:
        screen = self._screen
        self.break_off()
        screen.ui.speak(key)
        if not self.wordless:
            screen.say(icon, screen.words(key), theme.PURPLE)

    def tell_once(self, icon: str, key: str) -> None:
        if key not in self._told:
            self._told.add(key)
            self.tell(icon, key)
