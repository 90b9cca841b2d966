"""Computer players for a monkey: cheap, repeatable, and not always ready at once."""

from __future__ import annotations

import inspect
import math
import pickle
from collections.abc import Callable
from contextlib import closing
from functools import partial
from random import Random
from typing import Any, TypeVar, cast
from unittest.mock import patch

from game.bots.budget import Budget
from game.bots.duel import coach
from game.bots.worker import Job, Worker

T = TypeVar("T")

_TOP_LEVEL = 2
_COACH_POSITIONS = 200
_READY_CHANCE = 0.4
_EXPORT_CHANCE = 0.05


class SlowRunner:
    """It answers some steps later, so that jobs get cancelled. No level is above the top."""

    def __init__(self, random: Random) -> None:
        self.top_level = _TOP_LEVEL
        self._random = random
        self._open: list[tuple[Job[Any], Callable[[], object]]] = []

    def ask(self, function: Callable[..., T], *args: object) -> Job[T]:
        call = inspect.signature(function).bind(*args)
        if isinstance(call.arguments.get("level"), int):
            call.arguments["level"] = min(call.arguments["level"], self.top_level)
        job: Job[T] = Job()
        self._open.append((job, partial(function, *call.args)))
        return job

    def ask_once(self, function: Callable[..., T], *args: object) -> Job[T]:
        """An export. Most are left empty, and the rest are made in a process, as the game does."""
        if self._random.random() < _EXPORT_CHANCE:
            return self.ask(partial(_in_a_process, function, args))
        pickle.dumps((function, args))
        return cast("Job[T]", self.ask(lambda: b""))

    def step(self) -> None:
        self._open = [(job, work) for job, work in self._open if not job.cancelled]
        if self._open and self._random.random() < _READY_CHANCE:
            job, work = self._open.pop(0)
            with patch.object(coach, "Budget", _thrifty):
                job.settle(work())

    def close(self) -> None:
        self._open.clear()


def _in_a_process(function: Callable[..., T], args: tuple[object, ...]) -> T:
    with closing(Worker()) as worker:
        return worker.ask(function, *args).answer


def _thrifty(positions: float = math.inf) -> Budget:
    """A search without a limit is one that has to finish."""
    return Budget(min(positions, _COACH_POSITIONS) if positions < math.inf else positions)
