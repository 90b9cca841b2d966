"""Palago tiles that are being tried out, before a turn is confirmed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence, Set

from game.engine.audio import Audio
from game.engine.scripts import Script
from game.rules.board import Board
from game.rules.duel import MIDDLE
from game.rules.grid import Cell, Tile, Turn
from game.ui.board.draft import Draft
from game.ui.board.state import BoardState, centres

_SECONDS_A_TILE = 0.42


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

    def retract(self) -> None:
        self.set(self.tiles[:-1])

    def board_state(self, *, editable: bool) -> BoardState:
        """The board with the draft on it, framed with room for the next tiles."""
        free = self.free if editable else frozenset()
        around = self.board.frontier or {MIDDLE, *MIDDLE.neighbours}
        framed = centres([*self.board, *self.tried, *free, *around])
        return BoardState(board=self.shown, tried=self.tried, free=free, framed=framed)

    def refusal(self, cell: Cell) -> tuple[str, list[Cell]]:
        """Why no tile goes on a cell, and the cells at fault."""
        if cell in self.board:
            return "occupied", [cell]
        if not self.holding:
            return "hand-empty", []
        return "detached" if self.shown else "middle", [cell]

    def lay_one_by_one(self, tiles: Sequence[Tile], audio: Audio) -> Script:
        """Lay a computer's tiles, each after one that it touches where that can be."""
        left = list(tiles)
        while left:
            left.sort(key=lambda tile: not self.shown.touches(tile.cell))
            self.set([*self.tiles, left.pop(0)])
            yield _SECONDS_A_TILE * 0.7
            audio.play("place")
            yield _SECONDS_A_TILE * 0.3
        yield 0.2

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

    def choose_blocked(self, cell: Cell) -> None:
        self._touched(cell)

    def cursor_cells(self) -> Iterable[Cell]:
        return {*self.board, *self.board.frontier, *self.tried, *self.targets()}
