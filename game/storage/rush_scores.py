"""Berry Rush's best scores: each player's own, and a kiosk's table of the day.

>>> today, table = date(2026, 5, 1), DayTable()
>>> for score in (12, 30):
...     table.enter(today, Entry(score, face="frog"))
>>> [entry.score for entry in table.on(today)], table.on(date(2026, 5, 2))
([30, 12], [])
"""

from __future__ import annotations

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct, field

from game.storage.best_scores import PLACES, Entry
from game.storage.files.save_store import SaveStore
from game.storage.players import Player

DAILY = "daily"

_Score = Annotated[int, Meta(ge=0, le=10**6)]


class RushScores(Struct):
    """`best` is by the way to play. That of `DAILY` counts only on `day`."""

    best: dict[str, _Score] = field(default_factory=dict)
    day: date | None = None
    taught: bool = False  # whether the player has been shown how to catch a berry

    @staticmethod
    def load(saves: SaveStore, player: Player) -> RushScores:
        return saves.read_json(f"{player.folder}/rush", RushScores) or RushScores()

    def save(self, saves: SaveStore, player: Player) -> None:
        saves.write_json(f"{player.folder}/rush", self)

    def best_at(self, way: str, today: date) -> int:
        return 0 if way == DAILY and self.day != today else self.best.get(way, 0)

    def enter(self, way: str, today: date, score: int) -> bool:
        """Keep a score if it is a new best, and say whether it is."""
        if score <= self.best_at(way, today):
            return False
        self.best[way] = score
        self.day = today if way == DAILY else self.day
        return True


class DayTable:
    """The day's best scores, in memory. It outlasts a kiosk's visitors, so it keeps no names."""

    def __init__(self) -> None:
        self._day: date | None = None
        self._entries: list[Entry] = []

    def on(self, today: date) -> list[Entry]:
        return self._entries if today == self._day else []

    def enter(self, today: date, entry: Entry) -> None:
        """A tie goes to the older score."""
        entries = [*self.on(today), Entry(entry.score, face=entry.face)]
        self._day, self._entries = today, sorted(entries, key=lambda e: -e.score)[:PLACES]
