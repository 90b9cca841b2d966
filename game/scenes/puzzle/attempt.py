"""One attempt at a puzzle: the board, the help level, and the medal that it would earn."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass

from game.content.road import StepKind
from game.rules.board import Board
from game.rules.grid import Cell
from game.rules.history import History
from game.rules.picture import Edit, Picture
from game.rules.puzzle import Puzzle
from game.rules.symmetry import Symmetry
from game.scenes.common.free_draft import FreeDraft
from game.storage.puzzle_progress import HalfBuilt, HelpLevel

# A puzzle is a struggle after this many moves for each tile, or this many hints.
_STRUGGLE_MOVES_A_TILE, _STRUGGLE_HINTS = 7, 3


@dataclass
class _SharedMedal:
    """All positions from one empty board to the next share their medal."""

    medal: HelpLevel


class Attempt(FreeDraft):
    """The medal goes by the most help that was used since the board was last empty.

    Tiles go on the `build_cells`, and on any other cell that is `in_reach`.
    The `aid` is what lies on the table at the level of tracing.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        saved: HalfBuilt,
        changed: Callable[[], None],
        ran_out: Callable[[Cell], None],
        in_reach: Callable[[Cell], bool],
        aid: StepKind,
    ) -> None:
        super().__init__(History(Picture(saved.board)), len(puzzle.solution), changed, ran_out)
        self.puzzle = puzzle
        self.help_level = saved.level
        self.build_cells: Set[Cell] = frozenset()  # the cells that are shown as free
        self.aid = aid if aid.level is HelpLevel.TRACE else StepKind.TRACE
        self.first_board = saved.board if aid in (StepKind.TURN, StepKind.GAPS) else Board()
        self.moves = self.hints_asked = 0
        self.gave_in = False  # whether the solution or an easier kind was asked for
        self._in_reach = in_reach
        self._medals = [_SharedMedal(saved.medal)]  # one for each position in the history
        self.place_trace(saved.trace)

    @property
    def tracing(self) -> bool:
        return self.help_level is HelpLevel.TRACE

    @property
    def kind(self) -> StepKind:
        return self.aid if self.tracing else StepKind.SHAPE

    @property
    def chalked(self) -> bool:
        """Whether the whole creature is drawn on the table, and wrong tiles wear a badge."""
        return self.kind in (StepKind.LESSON, StepKind.TRACE)

    @property
    def keeps_to_trace(self) -> bool:
        """Whether tiles go nowhere but on the creature's own cells."""
        return self.kind in (StepKind.LESSON, StepKind.TURN, StepKind.GAPS)

    @property
    def struggling(self) -> bool:
        long = self.moves > _STRUGGLE_MOVES_A_TILE * self.supply
        return long or self.gave_in or self.hints_asked >= _STRUGGLE_HINTS

    @property
    def medal(self) -> HelpLevel:
        return self._medals[self.history.cursor].medal if self.board else self.help_level

    @property
    def half_built(self) -> HalfBuilt:
        return HalfBuilt(self.board, self.help_level, self.medal, self.trace)

    def targets(self, lifted: Cell | None = None) -> Set[Cell]:
        return self.build_cells - self.board.keys()

    def allows(self, cell: Cell, lifted: Cell | None = None) -> bool:
        reached = cell in self.build_cells or (not self.keeps_to_trace and self._in_reach(cell))
        return reached and super().allows(cell, lifted)

    def is_settled(self, cell: Cell) -> bool:
        return self.chalked and cell in self.board and self.board[cell] == self.traced.get(cell)

    def is_stray(self, cell: Cell) -> bool:
        return self.tracing and cell in self.board and cell not in self.traced

    def put(self, cell: Cell, turn: int, lifted: Cell | None = None) -> None:
        if not (cell == lifted and self.is_settled(cell)):
            super().put(cell, turn, lifted)

    def take(self, cell: Cell) -> None:
        if self.kind is StepKind.TURN:
            self._ran_out(cell)
        else:
            super().take(cell)

    def cursor_cells(self) -> Iterable[Cell]:
        return self.build_cells

    def place_trace(self, overlay: Symmetry) -> None:
        self.trace = overlay
        self.traced = Board(overlay.tiles(self.puzzle.solution))

    def set_help_level(self, level: HelpLevel) -> None:
        self.help_level = level
        self._record_help_and_notify()

    def record_help(self, level: HelpLevel) -> None:
        """Lower the medal to this help level, unless the board is empty."""
        if self.board:
            shared = self._medals[self.history.cursor]
            shared.medal = min(shared.medal, level)

    def edit(self, edit: Edit, helped: HelpLevel = HelpLevel.PICTURE) -> None:
        cursor = self.history.cursor
        shared = self._medals[cursor] if self.board else _SharedMedal(self.help_level)
        shared.medal = min(shared.medal, helped)
        self._medals[cursor + 1 :] = [shared]
        self.moves += 1
        super().edit(edit)

    def restart(self) -> None:
        self.edit(Edit(tuple(self.first_board.tiles), tuple(self.board)))

    def undo(self) -> None:
        self.history.undo()
        self._record_help_and_notify()

    def redo(self) -> None:
        self.history.redo()
        self._record_help_and_notify()

    def _record_help_and_notify(self) -> None:
        self.record_help(self.help_level)
        self._changed()
