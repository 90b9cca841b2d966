"""The buttons that change a puzzle's tiles, and those that choose a level of help."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from game.scenes.puzzle.attempt import Attempt
from game.scenes.puzzle.layout import PuzzleLayout
from game.scenes.puzzle.picture_card import paint_help_level
from game.scenes.puzzle.table import PuzzleTable
from game.storage.puzzle_progress import HelpLevel
from game.ui.context import Ui
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.standard_buttons import redo_button, undo_button


def edit_buttons(ui: Ui, layout: PuzzleLayout, table: PuzzleTable) -> Iterator[Button]:
    """Each appears once there is a use for it."""
    attempt, history = table.attempt, table.attempt.history
    undo, redo = (partial(table.drop_tile_and, edit) for edit in (attempt.undo, attempt.redo))
    if history.can_undo or history.can_redo:
        yield undo_button(layout.undo, undo, enabled=history.can_undo)
    if history.can_redo:
        yield redo_button(layout.redo, redo, enabled=True)
    if cell := table.tile_to_take_back:
        take = partial(table.drop_tile_and, partial(attempt.take, cell))
        yield Button("to-stack", layout.take_back, take, icon="to-stack", sound="remove")
    if attempt.board != attempt.first_board:
        restart, tip = partial(table.drop_tile_and, attempt.restart), ui.words("puzzle.restart")
        yield Button("restart", layout.restart, restart, icon="broom", sound="undo", tip=tip)


def help_level_buttons(
    ui: Ui, layout: PuzzleLayout, attempt: Attempt, choose: Callable[[HelpLevel], None]
) -> Iterator[Button]:
    for level, rect in zip(HelpLevel, layout.help_levels, strict=True):
        yield Button(
            f"level-{level.word}",
            rect,
            partial(choose, level),
            paint=partial(paint_help_level, ui, level),
            tone=Tone.of(level is attempt.help_level),
            beckons=attempt.struggling and level == attempt.help_level - 1,
        )
