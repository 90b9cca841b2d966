"""Palago tiles that are being tried out, before a turn is confirmed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Set

from game.rules.board import Board
from game.rules.duel import MIDDLE
from game.rules.grid import Cell, Tile, Turn
from game.ui.board.draft import Draft


class TileDraft(Draft):
    """Up to `count` tiles beside those on the table. `changed` is called after each change."""

    def __init__(self, changed: Callable[[], None], touched: Callable[[Cell], None]) -> None:
        self.board = Board()
        self.count = 0
        self.tiles: tuple[Tile, ...] = ()
        self.lifted: Cell | None = None
        self._changed = changed
        self._touched = touched

    @property
    def tried(self) -> frozenset[Cell]:
        return frozenset(tile.cell for tile in self.tiles) - {self.lifted}

    @property
    def shown(self) -> Board:
        """The table with the tried tiles on it."""
        return self.board.lay(self.others(self.lifted))

    @property
    def free(self) -> Set[Cell]:
        """The cells to show as free."""
        return self.targets(self.lifted) if self.holding or self.lifted else frozenset()

    @property
    def holding(self) -> bool:
        return len(self.tiles) < self.count

    def begin(self, board: Board, count: int = 0, tiles: Iterable[Tile] = ()) -> None:
        self.board, self.count, self.lifted = board, count, None
        self.set(tiles)

    def set(self, tiles: Iterable[Tile]) -> None:
        self.tiles = tuple(tiles)
        self._changed()

    def others(self, lifted: Cell | None) -> list[Tile]:
        return [tile for tile in self.tiles if tile.cell != lifted]

    def targets(self, lifted: Cell | None = None) -> Set[Cell]:
        cells = {tile.cell for tile in self.others(lifted)}
        beside = {n for cell in cells for n in cell.neighbours if n not in self.board}
        return (self.board.frontier | beside) - cells or {MIDDLE}

    def turn_at(self, cell: Cell) -> int | None:
        return dict(self.tiles).get(cell) if self.count else None

    def put(self, cell: Cell, turn: int, lifted: Cell | None = None) -> None:
        self.set([*self.others(lifted), Tile(cell, Turn(turn))])

    def take(self, cell: Cell) -> None:
        self.set(self.others(cell))

    def lift(self, cell: Cell | None) -> None:
        self.lifted = cell
        self._changed()

    def touch(self, cell: Cell) -> None:
        self._touched(cell)

    def roam(self) -> Iterable[Cell]:
        return {*self.board, *self.board.frontier, *self.tried, *self.targets()}
