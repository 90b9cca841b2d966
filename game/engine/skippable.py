"""Animations that a click cuts short."""

from __future__ import annotations

from contextlib import closing

from game.engine.clock import Clock
from game.engine.scripts import Script, Wait


class Skippable:
    """It runs one script at a time. A skipped script ends through its `finally` blocks."""

    def __init__(self, clock: Clock) -> None:
        self.running = False
        self._clock = clock

    def run(self, script: Script) -> Script:
        self.running = True
        try:
            with closing(script):
                for wait in script:
                    yield self._unless_skipped(wait)
                    if not self.running:
                        return
        finally:
            self.running = False

    def skip(self) -> None:
        self.running = False

    def _unless_skipped(self, wait: Wait) -> Wait:
        since = self._clock.now
        return lambda: (
            not self.running or (wait() if callable(wait) else self._clock.now - since >= wait)
        )
