"""What helps on a puzzle's table: the trace, the outline, the dots, and the parts that are done."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import replace

from game.content.road import StepKind
from game.rules.board import Board
from game.rules.figures import regions
from game.rules.grid import Cell, Corner
from game.rules.symmetry import Symmetry
from game.scenes.puzzle.attempt import Attempt
from game.scenes.puzzle.corner_dots import CornerDots
from game.scenes.puzzle.dressed_parts import DressedParts
from game.scenes.puzzle.target import Target
from game.scenes.puzzle.trace import Trace
from game.storage.puzzle_progress import HelpLevel
from game.ui.board.state import BoardState, Layer
from game.ui.board.view import BoardView

# A larger creature takes too long to find on the table after each move.
_MOST_TILES_MATCHED = 60


class TableAids:
    """Call `update` when the attempt has changed."""

    def __init__(self, view: BoardView, target: Target, attempt: Attempt) -> None:
        self.parts = DressedParts(view.ui.clock, target)
        self.suggested: Cell | None = None  # the empty cell of a trace to go on with
        self.dots = CornerDots()
        self._overlay = Symmetry()  # how the creature is taken to lie on a table without a trace
        self._view = view
        self._attempt = attempt
        self._state = BoardState()

    def update(self, offered: Set[Cell]) -> None:
        """`offered` are the free cells of a table without a trace."""
        attempt = self._attempt
        puzzle, kind, board = attempt.puzzle, attempt.kind, attempt.shown
        self.parts.update(board, attempt.trace if attempt.tracing else None)
        hint = puzzle.hint(attempt.board, along=attempt.trace) if attempt.chalked else None
        self.suggested = hint.cell if hint and hint.cell not in board else None
        overlays: list[Layer] = []
        if kind in (StepKind.TURN, StepKind.OUTLINE):
            overlays.append(self._trace(line_only=True))
        if attempt.tracing:
            self.dots = self._body_dots(board, attempt.trace)
            offered = offered if kind is StepKind.DOTS else attempt.traced.keys()
        elif attempt.help_level is HelpLevel.SHAPE:
            colour = puzzle.figures[0].colour
            self.dots = CornerDots.of_table({*board, *offered}, colour, self._corners_made(board))
        else:
            self.dots = CornerDots()
        self._state = BoardState(
            free=frozenset() if attempt.chalked else frozenset(offered - board.keys()),
            underlay=self._trace() if attempt.chalked else None,
            overlays=[*overlays, self.dots, self.parts],
        )

    def added_to(self, state: BoardState) -> BoardState:
        aids = self._state
        return replace(state, free=aids.free, underlay=aids.underlay, overlays=aids.overlays)

    def _body_dots(self, board: Board, overlay: Symmetry) -> CornerDots:
        puzzle = self._attempt.puzzle
        body = frozenset(map(overlay.corner, puzzle.body))
        return CornerDots.of_body(body, board, Board(overlay.tiles(puzzle.solution)))

    def _corners_made(self, board: Board) -> Set[Corner]:
        """Those whose three tiles lie as pictured, wherever the creature has been begun.

        The creature is taken to lie elsewhere only if that lights more dots, so none jump about.
        """
        puzzle = self._attempt.puzzle
        if len(puzzle.solution) > _MOST_TILES_MATCHED:
            return {c for region in regions(board) if region.closed for c in region.corners}
        overlays = self._overlay, puzzle.best_overlay(board)
        made = {overlay: self._body_dots(board, overlay).full for overlay in overlays}
        self._overlay = max(made, key=lambda overlay: len(made[overlay]))
        return made[self._overlay]

    def _trace(self, *, line_only: bool = False) -> Trace:
        """Of a large creature, the part to build next stands out."""
        attempt, puzzle = self._attempt, self._attempt.puzzle
        done = puzzle.parts_done(attempt.board, attempt.trace)
        part = next((part for part in puzzle.parts if part not in done), frozenset[Cell]())
        lit = None if line_only else self.suggested
        return Trace(self._view, puzzle, attempt.trace, bright=part, lit=lit, line_only=line_only)
