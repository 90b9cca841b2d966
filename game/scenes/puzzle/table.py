"""A puzzle's table: where tiles may go, what is shown there, and what the camera keeps in view."""

from __future__ import annotations

from collections.abc import Callable

from game.content.road import StepKind
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.engine.scripts import Script
from game.rules.grid import Cell, Point
from game.rules.symmetry import Symmetry
from game.scenes.common.app import App
from game.scenes.puzzle.attempt import Attempt
from game.scenes.puzzle.build_area import BuildArea
from game.scenes.puzzle.corner_dots import hand_tip
from game.scenes.puzzle.hints import MIN_LEGIBLE_EDGE, Hints
from game.scenes.puzzle.table_aids import TableAids
from game.scenes.puzzle.target import Target
from game.ui.board.board_input import BoardInput
from game.ui.board.state import BoardState
from game.ui.board.view import BoardView

# A ring of free cells round a creature that is built without a trace.
_BUILD_MARGIN_EDGES = 1.75
# The camera waits until there has been no input for this long.
_CAMERA_DELAY_SECONDS = 1.1


class PuzzleTable:
    """Call `update` when the attempt has changed, and `reset` when its kind of help has."""

    def __init__(self, app: App, view: BoardView, target: Target, attempt: Attempt) -> None:
        self.view = view
        self.attempt = attempt
        self.board_input = BoardInput(app.ui, view, attempt, small_hands=True)
        self.aids = TableAids(view, target, attempt)
        self.hints = Hints(
            attempt, self.board_input, view, app.job_runner, self._show_hint, self.hand_tip
        )
        self.solved: Symmetry | None = None  # how the creature lies, once it is whole
        self._angle = target.angle
        self._framed: frozenset[Point] | None = None
        self.reset()
        self.board_input.cursor.cell = next(iter(attempt.traced))

    @property
    def tile_to_take_back(self) -> Cell | None:
        """The tile that was handled last. With a trace, a stray one goes back by a tap instead."""
        cell = self.board_input.selected
        return cell if cell in self.attempt.shown and not self.attempt.tracing else None

    def reset(self) -> None:
        margin = _BUILD_MARGIN_EDGES * (self.attempt.kind in (StepKind.DOTS, StepKind.SHAPE))
        self.build_area = BuildArea(self.attempt.traced, self._angle, margin)
        self.update()
        self._frame()

    def update(self) -> None:
        attempt, area = self.attempt, self.build_area
        board = attempt.board
        self.solved = attempt.puzzle.solved(board)
        area.include([*board, *(attempt.traced if attempt.tracing else board.frontier)])
        attempt.build_cells = {*board, *attempt.traced} if attempt.keeps_to_trace else area.cells
        self.aids.update(area.offered(board))
        self._show()

    def hand_tip(self, cell: Cell) -> Pixel:
        return hand_tip(self.view, cell, self.aids.dots.body)

    def paint_framed_dots(self, canvas: Canvas) -> None:
        """The dots of the cells that wear a frame, once more, so that they lie on top of it."""
        board_input = self.board_input
        cursor = board_input.cursor.cell if self.view.ui.input.uses_focus else None
        framed = {*self.hints.marks, *filter(None, [cursor, board_input.pointed_target])}
        if not board_input.carrying:
            self.aids.dots.on(framed).paint(canvas, self.view.camera)

    def drop_tile_and(self, edit: Callable[[], None]) -> None:
        self.board_input.cancel_drag()
        edit()

    def follow_tiles(self) -> None:
        """A trace stays put, unless a stray tile is out of sight."""
        attempt = self.attempt
        if not (attempt.tracing and all(in_sight(self.view, cell) for cell in attempt.board)):
            self._frame()

    def follow_tiles_when_idle(self) -> Script:
        yield _CAMERA_DELAY_SECONDS
        yield lambda: not self.view.ui.input.pointer_down
        self.follow_tiles()

    def _frame(self) -> None:
        self._framed = frozenset(self.build_area.corners)
        self._show()

    def _show(self) -> None:
        state = BoardState(
            board=self.attempt.shown,
            tried=frozenset(filter(None, [self.tile_to_take_back])),
            marks=self.hints.marks,
            ghosts=self.hints.ghosts,
            framed=self._framed,
            angle=self._angle,
        )
        self.view.show(self.aids.added_to(state))

    def _show_hint(self) -> None:
        """Show the hint's marks, with its cell in view and large enough to see."""
        self._show()
        view, hint, m = self.view, self.hints.hint, self.view.ui.m
        if hint and view.camera.manual:
            view.camera.reveal(hint.cell.centre)
        elif hint and view.edge < m(MIN_LEGIBLE_EDGE):
            view.camera.zoom(m(2 * MIN_LEGIBLE_EDGE) / view.edge, view.pixel(hint.cell))


def in_sight(view: BoardView, cell: Cell) -> bool:
    return view.camera.viewport.collidepoint(view.pixel(cell))
