"""Speaks a puzzle's instructions, and shows them on the banner."""

from __future__ import annotations

from collections.abc import Callable

from game.engine.scripts import Script
from game.scenes.puzzle.target import Target
from game.ui import theme
from game.ui.screen import Screen

_NAME_SECONDS = 1.3


class Narrator:
    """It says `say.` keys aloud, and writes them too unless `voice_only` says otherwise."""

    def __init__(self, screen: Screen, voice_only: Callable[[], bool]) -> None:
        self._voice_only = voice_only
        self._screen = screen
        self._told: set[str] = set()

    def introduce(self, target: Target, task: str) -> None:
        def lines() -> Script:
            target.say_name(self._screen.ui)
            yield _NAME_SECONDS if target.creature else 0
            self._screen.ui.speak(task)

        self._screen.scripts.start("introduction", lines())

    def stop_introduction(self) -> None:
        self._screen.scripts.stop("introduction")

    def tell(self, icon: str, key: str) -> None:
        screen = self._screen
        self.stop_introduction()
        screen.ui.speak(key)
        if not self._voice_only():
            screen.say(icon, screen.words(key), theme.PURPLE)

    def tell_once(self, icon: str, key: str) -> None:
        if key not in self._told:
            self._told.add(key)
            self.tell(icon, key)
