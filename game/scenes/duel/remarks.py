"""What a computer player's creature has to say."""

from __future__ import annotations

import math

from game.content.creatures import creature
from game.ui.context import Ui

# A creature that called out at every turn would soon be a nuisance.
_QUIET_SECONDS = 12


class Remarks:
    def __init__(self, ui: Ui, key: str) -> None:
        self.remark = ""  # the end of a `chat.` key
        self._ui = ui
        self._key = key
        self._called = -math.inf

    @property
    def text(self) -> str:
        """Only the duel's own opponents have words for everything."""
        words, own = self._ui.words, f"chat.{self._key}.{self.remark}"
        key = next((each for each in (own, f"chat.{self.remark}") if each in words), None)
        return words(key) if key else ""

    def remark_on(self, remark: str) -> None:
        """Change the remark, and call out if there is cause to."""
        cause = remark != self.remark and remark in ("greets", "attacks", "wins")
        if cause and (remark == "wins" or self._ui.clock.now - self._called > _QUIET_SECONDS):
            self._called = self._ui.clock.now
            self._ui.audio.play(creature(self._key).call)
        self.remark = remark
