"""Hints: the first press points, the second shows the tile, and the third puts it right."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.bots.worker import JobRunner
from game.content.road import StepKind
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.engine.scripts import Script
from game.rules.board import Board
from game.rules.grid import Cell
from game.rules.puzzle import Hint, Puzzle
from game.scenes.common.background_job import ScriptReturning, run_job
from game.scenes.puzzle.attempt import Attempt
from game.storage.puzzle_progress import HelpLevel
from game.ui import drawing, theme
from game.ui.board.board_input import BoardInput
from game.ui.board.view import BoardView
from game.ui.context import Ui
from game.ui.widgets.basic import Widget
from game.ui.widgets.guiding_hand import draw_dragging, draw_tapping

# Up to this many tiles, a hint takes less than a frame.
_MAX_TILES_WITHOUT_WORKER = 60
# On tiles with a shorter edge than this, a hint zooms in and badges are left out.
MIN_LEGIBLE_EDGE = 20


class Hints(Widget):
    """The current hint, and the hand that points at it. While `guiding`, every step has a hint.

    It only reads the view. It calls `changed`, and the screen then shows its `marks` and `ghosts`.
    """

    rect = Rect(0, 0, 0, 0)

    def __init__(
        self,
        attempt: Attempt,
        board_input: BoardInput,
        view: BoardView,
        job_runner: JobRunner,
        changed: Callable[[], None],
        hand_tip: Callable[[Cell], Pixel],
    ) -> None:
        self.hint: Hint | None = None
        self.tile_shown = False
        self._attempt = attempt
        self._board_input = board_input
        self._view = view
        self._job_runner = job_runner
        self._changed = changed
        self._hand_tip = hand_tip
        self._last_hint: Hint | None = None
        self._board_at_hint = attempt.board

    @property
    def guiding(self) -> bool:
        return self._attempt.kind is StepKind.LESSON

    @property
    def marks(self) -> dict[Cell, str]:
        marks = dict.fromkeys(filter(self._attempt.is_stray, self._attempt.shown), theme.RED)
        if self.hint:
            marks[self.hint.cell] = theme.RED if self.hint.action == "take" else theme.PURPLE
        return marks

    @property
    def ghosts(self) -> Board:
        if self.hint and self.tile_shown and self.hint.turn is not None:
            return Board([(self.hint.cell, self.hint.turn)])
        return Board()

    def press(self, tell: Callable[[str], None]) -> Script:
        """`tell` is given the `say.` key of what there is to say."""
        if not self.hint:
            self._attempt.hints_asked += 1
            self._set_hint((yield from self._next_hint()))
            if self.hint:
                tell(f"say.puzzle.{self.hint.action}")
        elif not self.tile_shown and self.hint.turn is not None:
            self._set_hint(self.hint, tile_shown=True)
            tell("say.puzzle.like-this")
        else:
            self._view.ui.audio.play("remove" if self.hint.turn is None else "place")
            self._attempt.edit(self.hint.edit, helped=HelpLevel.TRACE)
        if self.hint and self._view.ui.input.uses_focus:
            self._board_input.cursor.cell = self.hint.cell

    def board_changed(self) -> None:
        """A hint stays only while the player is turning the tile on its cell."""
        hint, board = self.hint, self._attempt.board
        if self.guiding:
            self._set_hint(self._attempt.puzzle.hint(board, along=self._attempt.trace))
        elif hint and self._still_applies(hint):
            self._set_hint(hint._replace(action="turn"), tile_shown=self.tile_shown)
        else:
            self._set_hint(None)

    def dismiss(self) -> None:
        self._set_hint(None)

    def align_trace(self) -> Script:
        """Put the trace under what has been built."""
        attempt = self._attempt
        kept = self._last_hint or Hint("lay", *attempt.puzzle.solution[0], attempt.trace)
        found = yield from self._think(partial(Puzzle.hint, attempt.puzzle, attempt.board, kept))
        if found:
            attempt.place_trace(found.overlay)

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        view, attempt = self._view, self._attempt
        if attempt.tracing and view.edge >= ui.m(MIN_LEGIBLE_EDGE):
            size = round(view.edge * 0.8)
            for cell in attempt.shown:
                if attempt.is_stray(cell):
                    badge = drawing.badge("to-stack", size, theme.PAPER, theme.INK)
                elif attempt.chalked and not attempt.is_settled(cell) and cell not in self.ghosts:
                    badge = drawing.badge("rotate", size, theme.ORANGE)
                else:
                    continue
                drawing.stamp(canvas, badge, view.pixel(cell))
        if not self.hint or attempt.lifted:
            return
        x, y = view.pixel(self.hint.cell)
        if self.hint.action == "take" and not attempt.tracing:
            draw_dragging(ui, canvas, (x, y), self._board_input.supply.center)
        elif self.tile_shown:
            draw_tapping(ui, canvas, (x + view.edge * 0.2, y + view.edge * 0.58))
        else:
            draw_tapping(ui, canvas, self._hand_tip(self.hint.cell))

    def _still_applies(self, hint: Hint) -> bool:
        board = self._attempt.board
        wrong = hint.turn is not None and board.get(hint.cell, hint.turn) != hint.turn
        return wrong and board.differences(self._board_at_hint) <= {hint.cell}

    def _next_hint(self) -> ScriptReturning[Hint | None]:
        attempt = self._attempt
        along = attempt.trace if attempt.tracing else None
        return self._think(
            partial(Puzzle.hint, attempt.puzzle, attempt.board, self._last_hint, along=along)
        )

    def _think(self, question: Callable[[], Hint | None]) -> ScriptReturning[Hint | None]:
        if self._attempt.supply <= _MAX_TILES_WITHOUT_WORKER:
            return question()
        return (yield from run_job(self._job_runner, question))

    def _set_hint(self, hint: Hint | None, *, tile_shown: bool = False) -> None:
        self.hint, self.tile_shown, self._last_hint = hint, tile_shown, hint or self._last_hint
        self._board_at_hint = self._attempt.board
        if hint:  # the take-back button acts on the selected tile
            self._board_input.selected = hint.cell if hint.turn is None else None
        self._changed()
        if hint and tile_shown and hint.turn is not None:
            self._board_input.set_turn(hint.turn)
