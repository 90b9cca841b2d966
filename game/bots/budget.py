"""How long a computer player may think."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

Clock = Callable[[], float]


class Spent(Exception):
    """The budget is used up."""


class Budget:
    """A number of positions and of seconds. Whichever runs out first stops the search."""

    def __init__(
        self, positions: float = math.inf, seconds: float = math.inf, clock: Clock = time.monotonic
    ) -> None:
        self.used = 0
        self._clock = clock
        self._most = positions
        self._deadline = clock() + seconds

    @property
    def out_of_time(self) -> bool:
        return self._clock() > self._deadline

    def afford(self) -> bool:
        """Pay for one position, and say whether that was still possible."""
        self.used += 1
        return self.used <= self._most and not self.out_of_time

    def spend(self, positions: int = 1) -> None:
        """Count positions, and look at the clock. Raises `Spent`."""
        self.used += positions
        if self.used > self._most or self._clock() > self._deadline:
            raise Spent

    def share(self, part: float) -> AbstractContextManager[None]:
        """Run a block on a part of what is left, and go on after it if that runs out.

        Where the positions are limited only they are shared out, so that the clock does not change
        the result until it stops the whole search.
        """
        if self._most < math.inf or self._deadline == math.inf:
            return self.at_most(part * (self._most - self.used))
        now = self._clock()
        return self._limited(self._most, now + part * (self._deadline - now))

    def at_most(self, positions: float) -> AbstractContextManager[None]:
        """Run a block on at most so many positions, and go on after it if they run out."""
        return self._limited(min(self._most, self.used + positions), self._deadline)

    @contextmanager
    def _limited(self, most: float, deadline: float) -> Iterator[None]:
        outer = self._most, self._deadline
        self._most, self._deadline = most, deadline
        try:
            with suppress(Spent):
                yield
        finally:
            self._most, self._deadline = outer
