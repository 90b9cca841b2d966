"""Which finished parts of the map a player has been cheered for, and which are still due."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct, field

from game.storage.files.save_store import SaveStore
from game.storage.players import Player


class _CelebrationsFile(Struct):
    held: list[str] = field(default_factory=list)
    due: list[str] = field(default_factory=list)


class Celebrations:
    def __init__(self, saves: SaveStore, player: Player) -> None:
        self._saves = saves
        self._name = f"{player.folder}/celebrations"
        self._stored = saves.read_json(self._name, _CelebrationsFile) or _CelebrationsFile()

    @property
    def due(self) -> bool:
        return bool(self._stored.due)

    def earn(self, parts: Iterable[str]) -> None:
        """Each part is earned only once."""
        stored = self._stored
        if new := [part for part in parts if part not in stored.held + stored.due]:
            stored.due += new
            self._saves.write_json(self._name, stored)

    def take(self) -> str | None:
        """The next part that is due, which from now on counts as held."""
        stored = self._stored
        if not stored.due:
            return None
        stored.held.append(stored.due.pop(0))
        self._saves.write_json(self._name, stored)
        return stored.held[-1]
