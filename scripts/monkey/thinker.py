"""Computer players for a monkey: cheap, repeatable, and not always ready at once."""

from __future__ import annotations

import inspect
import math
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, TypeVar
from unittest.mock import patch

from game.bots.budget import Budget
from game.bots.duel import coach
from game.bots.worker import Thought

T = TypeVar("T")

_TOP_LEVEL = 2
_COACH_POSITIONS = 200
_READY_CHANCE = 0.4


class Dawdler:
    """It answers some steps later, so that thoughts get cancelled. No level is above the top."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._open: list[tuple[Thought[Any], Callable[[], object]]] = []

    def ask(self, function: Callable[..., T], *args: object) -> Thought[T]:
        call = inspect.signature(function).bind(*args)
        if isinstance(call.arguments.get("level"), int):
            call.arguments["level"] = min(call.arguments["level"], _TOP_LEVEL)
        thought: Thought[T] = Thought()
        self._open.append((thought, partial(function, *call.args)))
        return thought

    def step(self) -> None:
        self._open = [(thought, work) for thought, work in self._open if not thought.cancelled]
        if self._open and self._random.random() < _READY_CHANCE:
            thought, work = self._open.pop(0)
            with patch.object(coach, "Budget", _thrifty):
                thought.settle(work())

    def close(self) -> None:
        self._open.clear()


def _thrifty(positions: float = math.inf) -> Budget:
    """A search without a limit is one that has to finish."""
    return Budget(min(positions, _COACH_POSITIONS) if positions < math.inf else positions)
