"""A puzzle's help level, and its board while it is half built."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Literal, cast

from msgspec import Meta, Struct

from game.rules.board import MOST_TILES, Board
from game.rules.symmetry import SYMMETRIES, Symmetry
from game.storage.files.save_store import SaveStore
from game.storage.records.notation import FARTHEST, read_tiles, write_tiles

LevelName = Literal["trace", "shape", "picture"]
_SymmetryIndex = Annotated[int, Meta(ge=0, lt=len(SYMMETRIES))]
_Shift = Annotated[int, Meta(ge=-2 * FARTHEST, le=2 * FARTHEST)]


class HelpLevel(IntEnum):
    """How much help a puzzle gives, from most to least. Each level has its medal."""

    TRACE = 1
    SHAPE = 2
    PICTURE = 3

    @staticmethod
    def of(word: LevelName) -> HelpLevel:
        return HelpLevel[word.upper()]

    @property
    def word(self) -> LevelName:
        return cast(LevelName, self.name.lower())


@dataclass(frozen=True)
class HalfBuilt:
    """A puzzle's board as it was left. `trace` says where the faint creature lies on it."""

    board: Board = field(default_factory=Board)
    level: HelpLevel = HelpLevel.TRACE
    medal: HelpLevel = HelpLevel.TRACE
    trace: Symmetry = SYMMETRIES[0]


class _HalfBuiltFile(Struct):
    tiles: str
    level: LevelName
    medal: LevelName
    trace: tuple[_SymmetryIndex, _Shift, _Shift]

    def __post_init__(self) -> None:
        tiles = read_tiles(self.tiles)
        if not len(tiles) == len(Board(tiles)) <= MOST_TILES:
            raise ValueError("these tiles cannot lie on one board")


def read_half_built(saves: SaveStore, name: str) -> HalfBuilt | None:
    stored = saves.read_json(name, _HalfBuiltFile)
    if not stored:
        return None
    symmetry, q, r = stored.trace
    board, trace = Board(read_tiles(stored.tiles)), SYMMETRIES[symmetry]._replace(shift=(q, r))
    return HalfBuilt(board, HelpLevel.of(stored.level), HelpLevel.of(stored.medal), trace)


def write_half_built(saves: SaveStore, name: str, puzzle: HalfBuilt) -> None:
    """An empty board is not kept."""
    if not puzzle.board:
        saves.remove(name)
        return
    trace = SYMMETRIES.index(puzzle.trace._replace(shift=(0, 0))), *puzzle.trace.shift
    tiles = write_tiles(puzzle.board.tiles)
    saves.write_json(name, _HalfBuiltFile(tiles, puzzle.level.word, puzzle.medal.word, trace))
