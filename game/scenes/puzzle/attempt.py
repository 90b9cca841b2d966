"""One go at a puzzle: the tiles on the table, the level of help, and the medal that it is worth."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass

from game.rules.board import Board
from game.rules.grid import Cell
from game.rules.history import History
from game.rules.picture import Edit, Picture
from game.rules.puzzle import Puzzle
from game.rules.symmetry import Symmetry
from game.scenes.common.free_draft import FreeDraft
from game.storage.puzzle_progress import HalfBuilt, HelpLevel


@dataclass
class _Run:
    """All positions from one empty table to the next share their medal."""

    medal: HelpLevel


class Attempt(FreeDraft):
    """The medal goes by the most help that was used since the table was last empty.

    Tiles go on the `mat`, and on any other cell that is `in_reach`.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        left: HalfBuilt,
        changed: Callable[[], None],
        ran_out: Callable[[Cell], None],
        in_reach: Callable[[Cell], bool],
    ) -> None:
        super().__init__(History(Picture(left.board)), len(puzzle.solution), changed, ran_out)
        self.puzzle = puzzle
        self.level = left.level
        self.mat: Set[Cell] = frozenset()  # the cells that invite a tile
        self.guarded = False  # whether a second tap leaves a tile that lies right as it is
        self._in_reach = in_reach
        self._runs = [_Run(left.medal)]  # one for each position in the history
        self.lay_trace(left.trace)

    @property
    def tracing(self) -> bool:
        return self.level is HelpLevel.TRACE

    @property
    def medal(self) -> HelpLevel:
        return self._runs[self.history.cursor].medal if self.board else self.level

    @property
    def half_built(self) -> HalfBuilt:
        return HalfBuilt(self.board, self.level, self.medal, self.trace)

    def targets(self, lifted: Cell | None = None) -> Set[Cell]:
        return self.mat - self.board.keys()

    def allows(self, cell: Cell, lifted: Cell | None = None) -> bool:
        return super().allows(cell, lifted) and (cell in self.mat or self._in_reach(cell))

    def put(self, cell: Cell, turn: int, lifted: Cell | None = None) -> None:
        if not (self.guarded and cell == lifted and self.board[cell] == self.traced.get(cell)):
            super().put(cell, turn, lifted)

    def cursor_cells(self) -> Iterable[Cell]:
        return self.mat

    def lay_trace(self, overlay: Symmetry) -> None:
        self.trace = overlay
        self.traced = Board(overlay.tiles(self.puzzle.solution))

    def choose(self, level: HelpLevel) -> None:
        self.level = level
        self._changed_at_level()

    def helped(self, level: HelpLevel) -> None:
        """The tiles that are on the table have had this much help."""
        if self.board:
            run = self._runs[self.history.cursor]
            run.medal = min(run.medal, level)

    def edit(self, edit: Edit, helped: HelpLevel = HelpLevel.PICTURE) -> None:
        cursor = self.history.cursor
        run = self._runs[cursor] if self.board else _Run(self.level)
        run.medal = min(run.medal, helped)
        self._runs[cursor + 1 :] = [run]
        super().edit(edit)

    def restart(self) -> None:
        self.edit(Edit(take=tuple(self.board)))

    def undo(self) -> None:
        self.history.undo()
        self._changed_at_level()

    def redo(self) -> None:
        self.history.redo()
        self._changed_at_level()

    def _changed_at_level(self) -> None:
        self.helped(self.level)
        self._changed()
