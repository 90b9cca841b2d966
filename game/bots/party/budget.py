"""How long a player may think."""

from __future__ import annotations

import time


class Budget:
    """A number of positions, which repeats on any machine, and a cap in seconds."""

    def __init__(self, positions: int, seconds: float) -> None:
        self.positions = positions
        self._deadline = time.monotonic() + seconds

    @property
    def out_of_time(self) -> bool:
        return time.monotonic() >= self._deadline

    def spend(self) -> bool:
        """Pay for one position, if that is still possible."""
        self.positions -= 1
        return self.positions >= 0 and not self.out_of_time
