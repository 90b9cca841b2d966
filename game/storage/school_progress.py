"""Which of the duel's lessons and puzzles a player has done."""

from __future__ import annotations

from msgspec import Struct

from game.storage.files.save_store import SaveStore

_NAME = "school"


class _SchoolFile(Struct):
    done: list[str]


def done_tasks(saves: SaveStore) -> frozenset[str]:
    """The keys of the tasks that have been done."""
    stored = saves.read_json(_NAME, _SchoolFile)
    return frozenset(stored.done if stored else ())


def mark_done(saves: SaveStore, key: str) -> None:
    saves.write_json(_NAME, _SchoolFile(sorted(done_tasks(saves) | {key})))
