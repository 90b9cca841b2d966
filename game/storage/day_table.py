"""A kiosk's best scores of the day in Berry Rush.

>>> today, table = date(2026, 5, 1), DayTable()
>>> for score in (12, 30):
...     table.enter(today, Entry(score, face="frog"))
>>> [entry.score for entry in table.on(today)], table.on(date(2026, 5, 2))
([30, 12], [])
"""

from __future__ import annotations

from datetime import date

from game.storage.best_scores import PLACES, Entry


class DayTable:
    """It is held in memory. It outlasts the visitors, so it keeps no names."""

    def __init__(self) -> None:
        self._day: date | None = None
        self._entries: list[Entry] = []

    def on(self, today: date) -> list[Entry]:
        return self._entries if today == self._day else []

    def enter(self, today: date, entry: Entry) -> None:
        """A tie goes to the older score."""
        entries = [*self.on(today), Entry(entry.score, face=entry.face)]
        self._day, self._entries = today, sorted(entries, key=lambda e: -e.score)[:PLACES]
