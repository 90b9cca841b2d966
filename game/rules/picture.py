"""Free building: tiles without turns, which need not touch."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.rules.board import Board
from game.rules.grid import Cell, Tile


class Edit(NamedTuple):
    """Take tiles off, then put tiles on. Moving or turning a tile does both."""

    put: tuple[Tile, ...] = ()
    take: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Picture:
    """A creature, or anything else built freely. It is shown `angle` degrees clockwise."""

    board: Board = field(default_factory=Board)
    angle: int = 0

    @property
    def seat(self) -> int:
        return 0

    @property
    def outcome(self) -> None:
        return None

    def play(self, move: Edit) -> Picture:
        return replace(self, board=self.board.without(move.take).lay(move.put))
