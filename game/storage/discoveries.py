"""A player's creatures that are not on the map: eggs, presents, and those from Discover.

Each waits to be built, with its half-built board. Once it is solved it lives in the meadow.
"""

from __future__ import annotations

from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from msgspec import Struct, field

from game.rules.creation import Creation
from game.rules.figures import figures
from game.storage.files.paths import name_stem
from game.storage.files.save_store import SaveStore
from game.storage.gallery import Gallery, creation_record
from game.storage.players import Player
from game.storage.puzzle_progress import HalfBuilt, read_half_built, write_half_built

RECENT_SHAPE_COUNT = 16
_LATEST_COUNT = 8
_SENDER = "from"
_SOLVED = "found"


class Source(Enum):
    """Where a creature comes from. The value names the folder in which it waits."""

    EGG = "eggs"
    PRESENT = "presents"
    DISCOVER = "begun"


class Waiting(NamedTuple):
    """A creature that is yet to be built. An egg's `key` is its day, and any other's a number."""

    source: Source
    key: str
    creation: Creation

    @property
    def sender(self) -> str:
        """The face of the player whose present it is."""
        return dict(self.creation.notes).get(_SENDER, "")


class _DiscoveriesFile(Struct):
    recent: list[int] = field(default_factory=list)
    hatched_day: str = ""
    hatched: str = ""  # its key among the solved ones
    shell_on: bool = False  # whether the meadow has yet to show it hatch

    def __post_init__(self) -> None:
        if self.hatched:
            name_stem(f"{_SOLVED}/{self.hatched}")  # It raises if no file can have that name.


class Discoveries:
    def __init__(self, saves: SaveStore, player: Player) -> None:
        self.player = player
        self._saves = saves
        self._name = f"{player.folder}/discoveries"

    @property
    def recent_shapes(self) -> list[int]:
        """The numbers of the shapes that were shown last, the oldest first."""
        return self._stored().recent

    def note_shape(self, shape: int) -> None:
        stored = self._stored()
        stored.recent = [*(s for s in stored.recent if s != shape), shape][-RECENT_SHAPE_COUNT:]
        self._saves.write_json(self._name, stored)

    def waiting(self, source: Source) -> list[str]:
        """Their keys, the oldest first."""
        return self._keys(source.value)

    def load(self, source: Source, key: str) -> Waiting | None:
        """`None` if it cannot be read, or has no closed figure to build."""
        creation = self._read(f"{source.value}/{key}")
        return Waiting(source, key, creation) if creation and figures(creation.board) else None

    def newest(self, source: Source) -> Waiting | None:
        keys = reversed(self.waiting(source))
        return next(filter(None, (self.load(source, key) for key in keys)), None)

    def unsaved(self, source: Source, creation: Creation) -> Waiting:
        """A creature with the next free key, which is stored only by `add` or `keep`."""
        return Waiting(source, self._next_number(source.value), creation)

    def add(self, waiting: Waiting) -> None:
        self._saves.write_record(self._record_name(waiting), creation_record(waiting.creation))

    def receive(self, creation: Creation, sender: Player) -> None:
        """A present arrives. One that is waiting already does not arrive twice."""
        present = replace(creation, notes=((_SENDER, sender.face),))
        others = (self.load(Source.PRESENT, key) for key in self.waiting(Source.PRESENT))
        if not any(other and _alike(other.creation, present) for other in others):
            self.add(self.unsaved(Source.PRESENT, present))

    def half_built(self, waiting: Waiting) -> HalfBuilt:
        level = self.player.level
        stored = read_half_built(self._saves, self._board_name(waiting))
        return stored or HalfBuilt(level=level, medal=level)

    def keep(self, waiting: Waiting, puzzle: HalfBuilt) -> None:
        """A creature from Discover is kept only while it has tiles on its board."""
        if waiting.source is Source.DISCOVER and not puzzle.board:
            self.drop(waiting)
            return
        if not self._saves.holds_record(self._record_name(waiting)):
            self.add(waiting)
        write_half_built(self._saves, self._board_name(waiting), puzzle)

    def drop(self, waiting: Waiting) -> None:
        self._saves.remove(self._board_name(waiting))
        self._saves.remove(self._record_name(waiting))

    def solve(self, waiting: Waiting) -> None:
        key = self.adopt(waiting.creation)
        if waiting.source is Source.EGG:
            stored = self._stored()
            stored.hatched_day, stored.hatched, stored.shell_on = waiting.key, key, True
            self._saves.write_json(self._name, stored)
        self.drop(waiting)

    def adopt(self, creation: Creation) -> str:
        """Let a creature live in the meadow, and give its key there. It may just have come."""
        for key in self.solved()[:_LATEST_COUNT]:
            if (other := self.load_solved(key)) and _alike(other, creation):
                return key
        key = self._next_number(_SOLVED)
        self._saves.write_record(f"{self.player.folder}/{_SOLVED}/{key}", creation_record(creation))
        return key

    def solved(self) -> list[str]:
        """Their keys, the newest first."""
        return self._keys(_SOLVED)[::-1]

    def load_solved(self, key: str) -> Creation | None:
        return self._read(f"{_SOLVED}/{key}")

    def hatched_on(self, day: str) -> str | None:
        """The key of the creature from that day's egg, if it is the last that hatched."""
        stored = self._stored()
        return stored.hatched if stored.hatched_day == day else None

    def take_hatchling(self) -> str | None:
        """The key of a creature that has not been seen to hatch. It is given only once."""
        stored = self._stored()
        if not stored.shell_on:
            return None
        stored.shell_on = False
        self._saves.write_json(self._name, stored)
        return stored.hatched

    def _stored(self) -> _DiscoveriesFile:
        return self._saves.read_json(self._name, _DiscoveriesFile) or _DiscoveriesFile()

    def _read(self, name: str) -> Creation | None:
        return Gallery(self._saves).load(f"{self.player.folder}/{name}")

    def _keys(self, folder: str) -> list[str]:
        """The key of a file that a person has named starts with a slash."""
        path = f"{self.player.folder}/{folder}"
        return [name.removeprefix(f"{path}/") for name in self._saves.names(path)]

    def _next_number(self, folder: str) -> str:
        numbers = (int(key) for key in self._keys(folder) if key.isdecimal())
        return str(max(numbers, default=0) + 1)

    def _record_name(self, waiting: Waiting) -> str:
        return f"{self.player.folder}/{waiting.source.value}/{waiting.key}"

    def _board_name(self, waiting: Waiting) -> str:
        return f"{self.player.folder}/boards/{waiting.source.value}-{waiting.key}"


def _alike(one: Creation, other: Creation) -> bool:
    return (one.board, one.name, one.notes) == (other.board, other.name, other.notes)
