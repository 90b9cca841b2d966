"""What helps on a puzzle's table: the trace, the outline, the dots, and the parts that are done."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import replace

from game.content.road import StepKind
from game.rules.grid import Cell
from game.scenes.puzzle.attempt import Attempt
from game.scenes.puzzle.corner_dots import CornerDots
from game.scenes.puzzle.dressed_parts import DressedParts
from game.scenes.puzzle.target import Target
from game.scenes.puzzle.trace import Trace
from game.storage.puzzle_progress import HelpLevel
from game.ui.board.state import BoardState, Layer
from game.ui.board.view import BoardView


class TableAids:
    """Call `update` when the attempt has changed."""

    def __init__(self, view: BoardView, target: Target, attempt: Attempt) -> None:
        self.parts = DressedParts(view.ui.clock, target)
        self.suggested: Cell | None = None  # the empty cell of a trace to go on with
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
            body = frozenset(map(attempt.trace.corner, puzzle.body))
            overlays.append(CornerDots.of_body(body, board, attempt.traced))
            offered = offered if kind is StepKind.DOTS else attempt.traced.keys()
        elif attempt.help_level is HelpLevel.SHAPE:
            overlays.append(CornerDots.of_table(board, offered, puzzle.figures[0].colour))
        self._state = BoardState(
            free=frozenset() if attempt.chalked else frozenset(offered - board.keys()),
            underlay=self._trace() if attempt.chalked else None,
            overlays=[*overlays, self.parts],
        )

    def added_to(self, state: BoardState) -> BoardState:
        aids = self._state
        return replace(state, free=aids.free, underlay=aids.underlay, overlays=aids.overlays)

    def _trace(self, *, line_only: bool = False) -> Trace:
        """Of a large creature, the part to build next stands out."""
        attempt, puzzle = self._attempt, self._attempt.puzzle
        done = puzzle.parts_done(attempt.board, attempt.trace)
        part = next((part for part in puzzle.parts if part not in done), frozenset[Cell]())
        lit = None if line_only else self.suggested
        return Trace(self._view, puzzle, attempt.trace, bright=part, lit=lit, line_only=line_only)
