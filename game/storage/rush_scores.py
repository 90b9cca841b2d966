"""A player's best scores in Berry Rush."""

from __future__ import annotations

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct, field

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
