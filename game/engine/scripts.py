"""Things that take time, written as generators that yield what they wait for."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass

from game.engine.clock import Clock

# Seconds to wait, or a condition to wait for.
Wait = float | Callable[[], bool]
Script = Generator[Wait, None, None]


@dataclass
class _Running:
    script: Script
    wait: Wait = 0.0


class Scripts:
    """Runs scripts side by side, one to a name. Stopping one runs its `finally` blocks."""

    def __init__(self) -> None:
        self._running: dict[str, _Running] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._running

    def start(self, name: str, script: Script) -> None:
        """Run a script up to its first wait, in place of any other of that name."""
        self.stop(name)
        self._running[name] = _Running(script)
        self._advance(name, self._running[name])

    def stop(self, name: str) -> None:
        running = self._running.pop(name, None)
        # A script may replace itself. It is then dropped at its next wait.
        if running and not getattr(running.script, "gi_running", False):
            running.script.close()

    def stop_all(self) -> None:
        for name in list(self._running):
            self.stop(name)

    def update(self, dt: float) -> bool:
        """Let time pass, and say whether any script moved on."""
        moved = False
        for name, running in list(self._running.items()):
            if self._running.get(name) is not running:
                continue
            if callable(running.wait):
                due = running.wait()
            else:
                running.wait -= dt
                due = running.wait <= 0
            if due:
                self._advance(name, running)
                moved = True
        return moved

    def _advance(self, name: str, running: _Running) -> None:
        wait = next(running.script, None)
        if wait is not None:
            running.wait = wait
        elif self._running.get(name) is running:
            del self._running[name]


class Skippable:
    """Runs one animation that the player can skip. Skipping runs its `finally` blocks."""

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
