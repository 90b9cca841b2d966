"""Computer players for a monkey: cheap, repeatable, and not always ready at once."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, TypeVar

from game.bots.worker import Thought

T = TypeVar("T")

TOP_LEVEL = 2
_READY_CHANCE = 0.4


class Dawdler:
    """It answers some steps later, so that thoughts get cancelled. No level is above the top."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._open: list[tuple[Thought[Any], Callable[[], object]]] = []

    def ask(self, function: Callable[..., T], *args: object) -> Thought[T]:
        call = inspect.signature(function).bind(*args)
        if isinstance(call.arguments.get("level"), int):
            call.arguments["level"] = min(call.arguments["level"], TOP_LEVEL)
        thought: Thought[T] = Thought()
        self._open.append((thought, partial(function, *call.args)))
        return thought

    def step(self) -> None:
        self._open = [(thought, work) for thought, work in self._open if not thought.cancelled]
        if self._open and self._random.random() < _READY_CHANCE:
            thought, work = self._open.pop(0)
            thought.settle(work())

    def close(self) -> None:
        self._open.clear()
