"""Each child's medals and half-built puzzles, under a picture profile.

>>> profile = Profiles(SaveStore(None)).add("frog")
>>> profile.award("snail", HelpLevel.SHAPE)
>>> profile.award("snail", HelpLevel.TRACE)
>>> profile.medals["snail"].name
'SHAPE'
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any
from zlib import crc32

from game.rules.board import MOST_TILES, Board
from game.rules.symmetry import SYMMETRIES, Symmetry
from game.storage.files.save_store import SaveStore
from game.storage.records.notation import FARTHEST, read_tiles, write_tiles

_FOLDER = "profiles"
_REGISTER = "puzzles"


class HelpLevel(IntEnum):
    """How much help a puzzle gives, from most to least. Each level has its medal."""

    TRACE = 1
    SHAPE = 2
    PICTURE = 3


@dataclass(frozen=True)
class HalfBuilt:
    """A table as it was left. `trace` says where the faint creature lies on it."""

    board: Board = field(default_factory=Board)
    level: HelpLevel = HelpLevel.TRACE
    medal: HelpLevel = HelpLevel.TRACE
    trace: Symmetry = SYMMETRIES[0]


class Profile:
    """One child. `level` is the one that was chosen last, at which new puzzles start."""

    def __init__(self, saves: SaveStore, number: int, folder: str = "") -> None:
        self.number = number
        self.folder = folder or f"{_FOLDER}/{number}"
        self._saves = saves
        self.face = ""
        self.level = HelpLevel.TRACE
        self.welcomed = False
        self.medals: dict[str, HelpLevel] = {}
        if found := saves.read_json(f"{self.folder}/child", _parse_child):
            self.face, self.level, self.welcomed, self.medals = found

    def save(self) -> None:
        medals = {key: _spelled(level) for key, level in self.medals.items()}
        child = {"face": self.face, "level": _spelled(self.level), "welcomed": self.welcomed}
        self._saves.write_json(f"{self.folder}/child", {**child, "medals": medals})

    def award(self, creature: str, medal: HelpLevel) -> None:
        """A puzzle is solved. A better medal from before is kept."""
        self.medals[creature] = max(medal, self.medals.get(creature, medal))
        self.save()
        self._saves.remove(self._table(creature))

    def begun(self) -> set[str]:
        """The creatures that are half built."""
        return {name.rpartition("/")[2] for name in self._saves.names(f"{self.folder}/tables")}

    def half_built(self, creature: str) -> HalfBuilt:
        found = self._saves.read_json(self._table(creature), _parse_table)
        return found or HalfBuilt(level=self.level, medal=self.level)

    def keep(self, creature: str, table: HalfBuilt) -> None:
        if table.level != self.level:
            self.level = table.level
            self.save()
        if not table.board:
            self._saves.remove(self._table(creature))
            return
        pose = SYMMETRIES.index(table.trace._replace(shift=(0, 0)))
        data = {
            "tiles": write_tiles(table.board.tiles),
            "level": _spelled(table.level),
            "medal": _spelled(table.medal),
            "trace": [pose, *table.trace.shift],
        }
        self._saves.write_json(self._table(creature), data)

    def _table(self, creature: str) -> str:
        return f"{self.folder}/tables/{creature}"


class Profiles:
    """All children, and which of them is playing."""

    def __init__(self, saves: SaveStore) -> None:
        self._saves = saves
        self._playing, self._issued = saves.read_json(_REGISTER, _parse_register) or (0, 0)

    def all(self) -> list[Profile]:
        """A folder that a person has named, such as `1 (copy)`, gets a number below zero."""
        children = []
        for name in self._saves.names(_FOLDER):
            leaf = name.removeprefix(f"{_FOLDER}/")
            if leaf.isdecimal() and leaf == str(int(leaf)):
                children.append(Profile(self._saves, int(leaf)))
            elif f"{name}/child" in self._saves.names(name):
                children.append(Profile(self._saves, -1 - crc32(ascii(name).encode()), name))
        return children

    def playing(self) -> Profile | None:
        """The child who played last, or any other if that one is gone."""
        return min(self.all(), key=lambda child: child.number != self._playing, default=None)

    def choose(self, profile: Profile) -> None:
        self._playing = profile.number
        self._issued = max(self._issued, profile.number)
        self._saves.write_json(_REGISTER, {"playing": self._playing, "issued": self._issued})

    def add(self, face: str) -> Profile:
        # No number is given out twice, so that a deleted child can always come back.
        number = max([self._issued, *(child.number for child in self.all())]) + 1
        profile = Profile(self._saves, number)
        profile.face = face
        profile.save()
        self.choose(profile)
        return profile

    def delete(self, profile: Profile) -> None:
        self._issued = max(self._issued, profile.number)
        self._saves.discard(profile.folder)

    def restore(self, profile: Profile) -> None:
        self._saves.restore(profile.folder)


def _spelled(level: HelpLevel) -> str:
    return level.name.lower()


def _level(word: str) -> HelpLevel:
    return HelpLevel[word.upper()]


def _whole(number: object, least: int, most: int) -> int:
    if type(number) is not int or not least <= number <= most:
        raise ValueError(f"{number!r} is not a whole number from {least} to {most}")
    return number


def _parse_register(data: dict[str, Any]) -> tuple[int, int]:
    return _whole(data["playing"], -(2**32), 10**9), _whole(data["issued"], 0, 10**9)


def _parse_child(data: dict[str, Any]) -> tuple[str, HelpLevel, bool, dict[str, HelpLevel]]:
    medals = {key: _level(word) for key, word in data["medals"].items()}
    return str(data["face"]), _level(data["level"]), bool(data["welcomed"]), medals


def _parse_table(data: dict[str, Any]) -> HalfBuilt:
    pose, q, r = data["trace"]
    shift = _whole(q, -2 * FARTHEST, 2 * FARTHEST), _whole(r, -2 * FARTHEST, 2 * FARTHEST)
    trace = SYMMETRIES[_whole(pose, 0, len(SYMMETRIES) - 1)]._replace(shift=shift)
    tiles = read_tiles(data["tiles"])
    board = Board(tiles)
    if not len(tiles) == len(board) <= MOST_TILES:
        raise ValueError("these tiles cannot lie on one table")
    return HalfBuilt(board, _level(data["level"]), _level(data["medal"]), trace)
