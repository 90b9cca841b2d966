"""How a puzzle answers a move: with a note, a cheer, or a word of advice."""

from __future__ import annotations

from game.rules.board import Board
from game.rules.grid import Cell
from game.scenes.puzzle.child import Child
from game.scenes.puzzle.narrator import Narrator
from game.scenes.puzzle.table import PuzzleTable, in_sight

_PROGRESS_NOTE_COUNT = 8


class Feedback:
    def __init__(self, table: PuzzleTable, child: Child, narrator: Narrator) -> None:
        self._table = table
        self._audio = table.view.ui.audio
        self._child = child
        self._narrator = narrator

    def board_changed(self, before: Board, *, part_done: bool) -> None:
        attempt, hints = self._table.attempt, self._table.hints
        if attempt.tracing:
            was, now = (
                len(board.items() & attempt.traced.items()) for board in (before, attempt.board)
            )
            if now > was:
                self._child.cheer()
                note = 1 + now * _PROGRESS_NOTE_COUNT // (attempt.supply + 1)
                self._audio.play(f"point-{note}", 0.6)
        if hints.guiding and hints.hint and hints.hint.action != "lay":
            self._narrator.tell_once("hint", f"say.puzzle.{hints.hint.action}")
        elif not (attempt.holding or attempt.tracing):
            self._narrator.tell_once("tiles", "say.puzzle.all-laid")
        if part_done:
            self._child.cheer()
            self._audio.play("sticker")

    def refuse(self, cell: Cell, instruction: str) -> None:
        """No tile can go on a cell: it is outside the trace, or none is left."""
        attempt, view = self._table.attempt, self._table.view
        if in_sight(view, cell):
            view.shake([cell])
            self._audio.play("refuse", 0.5)
            ran_out = not (attempt.holding or attempt.keeps_to_trace)
            self._narrator.tell("tiles", "say.puzzle.all-laid" if ran_out else instruction)
