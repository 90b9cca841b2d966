"""How far a player has come on the road."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct, field

from game.storage.files.save_store import SaveStore
from game.storage.players import Player

MOST_STRUGGLES = 3


class _RoadFile(Struct):
    done: set[str] = field(default_factory=set)
    last: str = ""
    struggles: Annotated[int, Meta(ge=0, le=MOST_STRUGGLES)] = 0


class RoadProgress:
    """The steps that are `done`, and the one that was solved `last`.

    `struggles` goes up with each puzzle that was too hard, and down with each that went well.
    """

    def __init__(self, saves: SaveStore, player: Player) -> None:
        self.player = player
        self._saves = saves
        self._name = f"{player.folder}/road"
        stored = saves.read_json(self._name, _RoadFile) or _RoadFile()
        self.done, self.last, self.struggles = stored.done, stored.last, stored.struggles

    def finish(self, key: str, *, struggled: bool) -> None:
        self.done.add(key)
        self.last = key
        self._count_and_save(1 if struggled else -1)

    def mark_done(self, key: str) -> None:
        """For a step that was built as another player's partner."""
        self.done.add(key)
        self._count_and_save(0)

    def give_up(self) -> None:
        self._count_and_save(1)

    def _count_and_save(self, change: int) -> None:
        self.struggles = min(max(0, self.struggles + change), MOST_STRUGGLES)
        self._saves.write_json(self._name, _RoadFile(self.done, self.last, self.struggles))
