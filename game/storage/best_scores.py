"""Solo's best scores: one short table for each size of the supply.

>>> saves = SaveStore(None)
>>> enter(saves, 48, Entry(12)), enter(saves, 48, Entry(30, "Ada")), enter(saves, 24, Entry(7))
(0, 0, 0)
>>> [entry.score for entry in best_scores(saves, 48)]
[30, 12]
"""

from __future__ import annotations

from dataclasses import dataclass

from game.storage.files.save_store import SaveStore

PLACES = 5

_NAME = "best-scores"


@dataclass(frozen=True)
class Entry:
    """A finished game. It is `whole` if it ended with one figure made of all the tiles."""

    score: int
    name: str = ""
    face: str = ""
    whole: bool = False


def best_scores(saves: SaveStore, supply: int) -> list[Entry]:
    return _tables(saves).get(supply, [])


def all_entries(saves: SaveStore) -> list[Entry]:
    return [entry for table in _tables(saves).values() for entry in table]


def enter(saves: SaveStore, supply: int, entry: Entry) -> int | None:
    """Keep a score if it is among the best, and give its place from 0. A tie goes to the older."""
    tables = _tables(saves)
    table = tables.setdefault(supply, [])
    place = sum(other.score >= entry.score for other in table)
    if place >= PLACES or not (entry.score or entry.whole):
        return None
    table.insert(place, entry)
    del table[PLACES:]
    saves.write_json(_NAME, tables)
    return place


def _tables(saves: SaveStore) -> dict[int, list[Entry]]:
    stored = saves.read_json(_NAME, dict[int, list[Entry]]) or {}
    return {
        supply: sorted(table, key=lambda entry: -entry.score)[:PLACES]
        for supply, table in stored.items()
    }
