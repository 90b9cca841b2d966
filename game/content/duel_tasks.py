"""The duel's lessons and puzzles."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache, cached_property

from game.content.lessons import lesson_keys, lesson_text
from game.rules.duel import Duel, Move
from game.storage.records import Record, read_record
from game.storage.records.notation import read_tiles

# In the order in which they are taught.
LESSONS = (
    *("closing", "eyes-dont-count", "both-colours", "hole"),
    *("direct-attack", "parry", "double-attack", "tips-in-a-row"),
)


@dataclass(frozen=True)
class Task:
    """A position to win within so many `turns`, or without any, to attack or parry in.

    `key` names it in the player's progress, and `topic` in the locale files.
    """

    key: str
    topic: str
    turns: int
    record: str

    @property
    def duel(self) -> Duel:
        state: Duel = self._replayed.history.state
        return state

    @property
    def solution(self) -> Move:
        """A right first turn, if the record names one."""
        return read_tiles(self._replayed.notes.get("solution", ""))

    @cached_property
    def _replayed(self) -> Record:
        # Replaying all the puzzles at once would hold up a frame.
        return read_record(self.record)


@cache
def lessons() -> tuple[Task, ...]:
    return tuple(_load(f"duel/{name}", name) for name in LESSONS)


@cache
def puzzles() -> dict[int, list[Task]]:
    """By the number of turns to win, each from easy to hard."""
    graded: dict[int, list[Task]] = {}
    for task in map(_load, lesson_keys("tactics")):
        graded.setdefault(task.turns, []).append(task)
    return dict(sorted(graded.items()))


def _load(key: str, topic: str = "") -> Task:
    record = lesson_text(key)
    header = re.search(r"^win-in: *([0-9]+)", record, re.MULTILINE)
    turns = int(header[1]) if header else 0
    return Task(key, topic or f"win-in-{turns}", turns, record)
