"""Building freely: tiles are laid, turned, moved and taken anywhere, each as a move of its own."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Set

from game.rules.board import Board
from game.rules.grid import Cell, Tile, Turn
from game.rules.history import History
from game.rules.picture import Edit, Picture
from game.storage.records.notation import FARTHEST
from game.ui.board.draft import Draft


class FreeDraft(Draft):
    """`changed` is called after each edit and lift, and `ran_out` when the stack is empty."""

    def __init__(
        self,
        history: History[Picture, Edit],
        supply: int,
        changed: Callable[[], None],
        ran_out: Callable[[Cell], None],
    ) -> None:
        self.history = history
        self.supply = supply
        self.lifted: Cell | None = None
        self._changed = changed
        self._ran_out = ran_out

    @property
    def board(self) -> Board:
        return self.history.state.board

    @property
    def shown(self) -> Board:
        """The board without the tile that is being carried."""
        return self.board.without([self.lifted]) if self.lifted else self.board

    @property
    def tiles_left(self) -> int:
        return max(0, self.supply - len(self.board))

    @property
    def holding(self) -> bool:
        return self.tiles_left > 0

    def targets(self, lifted: Cell | None = None) -> Set[Cell]:
        return self.board.frontier or {Cell(0, 0)}

    def allows(self, cell: Cell, lifted: Cell | None = None) -> bool:
        return (cell == lifted or cell not in self.board) and max(map(abs, cell)) <= FARTHEST

    def turn_at(self, cell: Cell) -> int | None:
        return self.board.get(cell)

    def put(self, cell: Cell, turn: int, lifted: Cell | None = None) -> None:
        if cell != lifted or self.board[cell] != turn:
            self.edit(Edit((Tile(cell, Turn(turn)),), (lifted,) if lifted else ()))

    def take(self, cell: Cell) -> None:
        self.edit(Edit(take=(cell,)))

    def lift(self, cell: Cell | None) -> None:
        self.lifted = cell
        self._changed()

    def choose_blocked(self, cell: Cell) -> None:
        self._ran_out(cell)

    def cursor_cells(self) -> Iterable[Cell]:
        return {*self.board, *self.targets()}

    def edit(self, edit: Edit) -> None:
        self.lifted = None
        self.history.play(edit)
        self._changed()
