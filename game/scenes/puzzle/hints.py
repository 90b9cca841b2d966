"""Hints: the first press points, the second shows the tile, and the third puts it right."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.bots.worker import Thinker
from game.engine.graphics.canvas import Canvas
from game.engine.scripts import Script
from game.rules.board import Board
from game.rules.puzzle import Hint, Puzzle
from game.scenes.common.thinking import Thinking, think
from game.scenes.puzzle.attempt import Attempt
from game.storage.puzzle_progress import HelpLevel
from game.ui import drawing, theme
from game.ui.board.board_input import BoardInput
from game.ui.board.view import BoardView
from game.ui.context import Ui
from game.ui.widgets.basic import Widget
from game.ui.widgets.guiding_hand import draw_dragging, draw_tapping

# Up to this many tiles, a hint takes less than a frame.
_QUICK_TILES = 60
# On tiles with a shorter edge than this, a hint zooms in and badges are left out.
_LEAST_EDGE = 20


class Coach(Widget):
    """It draws the pointing hand. While it is `guiding`, it points at each step unasked."""

    rect = Rect(0, 0, 0, 0)

    def __init__(
        self,
        attempt: Attempt,
        board_input: BoardInput,
        view: BoardView,
        thinker: Thinker,
        *,
        guiding: bool,
    ) -> None:
        self.hint: Hint | None = None
        self.shown = False
        self._attempt = attempt
        self._board_input = board_input
        self._view = view
        self._thinker = thinker
        self._guide = guiding
        self._last: Hint | None = None
        self._seen = attempt.board  # the table when the hint was given

    @property
    def guiding(self) -> bool:
        return self._guide and self._attempt.tracing

    def press(self, tell: Callable[[str], None]) -> Script:
        """`tell` is given the `say.` key of what there is to say."""
        if not self.hint:
            self._point((yield from self._next()))
            if self.hint:
                tell(f"say.puzzle.{self.hint.action}")
        elif not self.shown and self.hint.turn is not None:
            self._point(self.hint, shown=True)
            tell("say.puzzle.like-this")
        else:
            self._view.ui.audio.play("remove" if self.hint.turn is None else "place")
            self._attempt.edit(self.hint.edit, helped=HelpLevel.TRACE)
        if self.hint and self._view.ui.input.uses_focus:
            self._board_input.cursor.cell = self.hint.cell

    def follow(self) -> None:
        """The table has changed. A hint stays for as long as work goes on at its cell."""
        hint, board = self.hint, self._attempt.board
        if self.guiding:
            self._point(self._attempt.puzzle.hint(board, along=self._attempt.trace))
        elif hint and self._worked_on(hint):
            self._point(hint._replace(action="turn"), shown=self.shown)
        else:
            self._point(None)

    def dismiss(self) -> None:
        self._point(None)

    def slide_trace(self) -> Script:
        """Put the trace under what has been built."""
        attempt = self._attempt
        kept = self._last or Hint("lay", *attempt.puzzle.solution[0], attempt.trace)
        found = yield from self._think(partial(Puzzle.hint, attempt.puzzle, attempt.board, kept))
        if found:
            attempt.lay_trace(found.overlay)

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        view, attempt = self._view, self._attempt
        if attempt.tracing and view.edge >= ui.m(_LEAST_EDGE):
            badge = drawing.badge("rotate", round(view.edge * 0.8), theme.ORANGE)
            for cell, turn in attempt.shown.items():
                if attempt.traced.get(cell, turn) != turn and cell not in view.state.ghosts:
                    drawing.stamp(canvas, badge, view.pixel(cell))
        if not self.hint or attempt.lifted:
            return
        x, y = view.pixel(self.hint.cell)
        if self.hint.action == "take" and (cross := self._board_input.cross()):
            draw_tapping(ui, canvas, cross[1])
        elif self.hint.action == "take":
            draw_dragging(ui, canvas, (x, y), self._board_input.supply.center)
        else:
            draw_tapping(ui, canvas, (x + view.edge * 0.2, y + view.edge * (0.25 + self.shown / 3)))

    def _worked_on(self, hint: Hint) -> bool:
        board = self._attempt.board
        wrong = hint.turn is not None and board.get(hint.cell, hint.turn) != hint.turn
        return wrong and board.differences(self._seen) <= {hint.cell}

    def _next(self) -> Thinking[Hint | None]:
        attempt = self._attempt
        along = attempt.trace if attempt.tracing else None
        return self._think(
            partial(Puzzle.hint, attempt.puzzle, attempt.board, self._last, along=along)
        )

    def _think(self, question: Callable[[], Hint | None]) -> Thinking[Hint | None]:
        if self._attempt.supply <= _QUICK_TILES:
            return question()
        return (yield from think(self._thinker, question))

    def _point(self, hint: Hint | None, *, shown: bool = False) -> None:
        self.hint, self.shown, self._last = hint, shown, hint or self._last
        self._seen = self._attempt.board
        view = self._view
        view.show(replace(view.state, marks={}, ghosts=Board()))
        if not hint:
            return
        colour = theme.RED if hint.action == "take" else theme.PURPLE
        view.show(replace(view.state, marks={hint.cell: colour}))
        if view.camera.manual:
            view.camera.reveal(hint.cell.centre)
        elif view.edge < view.ui.m(_LEAST_EDGE):
            view.camera.zoom(view.ui.m(2 * _LEAST_EDGE) / view.edge, view.pixel(hint.cell))
        # The cross that takes a tile back shows only where that is the thing to do.
        self._board_input.selected = hint.cell if hint.turn is None else None
        if shown and hint.turn is not None:
            view.show(replace(view.state, ghosts=Board([(hint.cell, hint.turn)])))
            self._board_input.set_turn(hint.turn)
