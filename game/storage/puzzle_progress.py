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
from typing import Annotated, Literal, cast
from zlib import crc32

from msgspec import Meta, Struct

from game.rules.board import MOST_TILES, Board
from game.rules.symmetry import SYMMETRIES, Symmetry
from game.storage.files.save_store import SaveStore
from game.storage.records.notation import FARTHEST, read_tiles, write_tiles

_FOLDER = "profiles"
_INDEX = "puzzles"

_LevelName = Literal["trace", "shape", "picture"]
_SymmetryIndex = Annotated[int, Meta(ge=0, lt=len(SYMMETRIES))]
_Shift = Annotated[int, Meta(ge=-2 * FARTHEST, le=2 * FARTHEST)]


class HelpLevel(IntEnum):
    """How much help a puzzle gives, from most to least. Each level has its medal."""

    TRACE = 1
    SHAPE = 2
    PICTURE = 3


@dataclass(frozen=True)
class HalfBuilt:
    """A puzzle's board as it was left. `trace` says where the faint creature lies on it."""

    board: Board = field(default_factory=Board)
    level: HelpLevel = HelpLevel.TRACE
    medal: HelpLevel = HelpLevel.TRACE
    trace: Symmetry = SYMMETRIES[0]


class _IndexFile(Struct):
    """The number of the child who is playing, and the highest number given out."""

    playing: Annotated[int, Meta(ge=-(2**32), le=10**9)]
    issued: Annotated[int, Meta(ge=0, le=10**9)]


class _ChildFile(Struct):
    face: str
    level: _LevelName
    welcomed: bool
    medals: dict[str, _LevelName]


class _HalfBuiltFile(Struct):
    tiles: str
    level: _LevelName
    medal: _LevelName
    trace: tuple[_SymmetryIndex, _Shift, _Shift]

    def __post_init__(self) -> None:
        tiles = read_tiles(self.tiles)
        if not len(tiles) == len(Board(tiles)) <= MOST_TILES:
            raise ValueError("these tiles cannot lie on one board")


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
        if child := saves.read_json(f"{self.folder}/child", _ChildFile):
            self.face, self.level, self.welcomed = child.face, _level(child.level), child.welcomed
            self.medals = {key: _level(name) for key, name in child.medals.items()}

    def save(self) -> None:
        medals = {key: _level_name(level) for key, level in self.medals.items()}
        child = _ChildFile(self.face, _level_name(self.level), self.welcomed, medals)
        self._saves.write_json(f"{self.folder}/child", child)

    def award(self, creature: str, medal: HelpLevel) -> None:
        """A puzzle is solved. A better medal from before is kept."""
        self.medals[creature] = max(medal, self.medals.get(creature, medal))
        self.save()
        self._saves.remove(self._half_built_name(creature))

    def begun(self) -> set[str]:
        """The creatures that are half built."""
        return {name.rpartition("/")[2] for name in self._saves.names(f"{self.folder}/tables")}

    def half_built(self, creature: str) -> HalfBuilt:
        stored = self._saves.read_json(self._half_built_name(creature), _HalfBuiltFile)
        if not stored:
            return HalfBuilt(level=self.level, medal=self.level)
        symmetry, q, r = stored.trace
        board, trace = Board(read_tiles(stored.tiles)), SYMMETRIES[symmetry]._replace(shift=(q, r))
        return HalfBuilt(board, _level(stored.level), _level(stored.medal), trace)

    def keep(self, creature: str, puzzle: HalfBuilt) -> None:
        if puzzle.level != self.level:
            self.level = puzzle.level
            self.save()
        if not puzzle.board:
            self._saves.remove(self._half_built_name(creature))
            return
        stored = _HalfBuiltFile(
            write_tiles(puzzle.board.tiles),
            _level_name(puzzle.level),
            _level_name(puzzle.medal),
            (SYMMETRIES.index(puzzle.trace._replace(shift=(0, 0))), *puzzle.trace.shift),
        )
        self._saves.write_json(self._half_built_name(creature), stored)

    def _half_built_name(self, creature: str) -> str:
        return f"{self.folder}/tables/{creature}"


class Profiles:
    """All children, and which of them is playing."""

    def __init__(self, saves: SaveStore) -> None:
        self._saves = saves
        index = saves.read_json(_INDEX, _IndexFile) or _IndexFile(0, 0)
        self._playing, self._issued = index.playing, index.issued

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
        self._saves.write_json(_INDEX, _IndexFile(self._playing, self._issued))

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


def _level_name(level: HelpLevel) -> _LevelName:
    return cast(_LevelName, level.name.lower())


def _level(name: _LevelName) -> HelpLevel:
    return HelpLevel[name.upper()]
