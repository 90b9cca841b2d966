"""The screen on which a puzzle is built."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.input.intents import Command, Hover, Intent, Pixel
from game.engine.scripts import Script
from game.rules.board import Board
from game.rules.grid import Cell, Point
from game.rules.symmetry import Symmetry
from game.scenes.common.app import App
from game.scenes.common.page import speaker
from game.scenes.puzzle.attempt import Attempt
from game.scenes.puzzle.build_area import BuildArea
from game.scenes.puzzle.child import Child
from game.scenes.puzzle.close_up import CloseUpDialog
from game.scenes.puzzle.hints import MIN_LEGIBLE_EDGE, Hints
from game.scenes.puzzle.layout import MAX_TILE_EDGE, PuzzleLayout
from game.scenes.puzzle.narrator import Narrator
from game.scenes.puzzle.picture_card import paint_card, paint_help_level
from game.scenes.puzzle.solution_screen import SolutionScreen
from game.scenes.puzzle.solved_screen import NextAction, SolvedScreen
from game.scenes.puzzle.target import Target
from game.scenes.puzzle.trace import Trace
from game.storage.puzzle_progress import HalfBuilt, HelpLevel
from game.ui import theme
from game.ui.board.board_input import BoardInput
from game.ui.board.state import BoardState
from game.ui.board.view import BoardView
from game.ui.screen import Screen
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.control_hints import ControlHints
from game.ui.widgets.guiding_hand import point_at_button
from game.ui.widgets.standard_buttons import back_button, redo_button, undo_button
from game.ui.widgets.tile_supply import TileSupply

# A ring of free cells round a creature that is built without a trace.
_BUILD_MARGIN_EDGES = 1.75
# The camera waits until there has been no input for this long.
_CAMERA_DELAY_SECONDS = 1.1
_PROGRESS_NOTE_COUNT = 8


class PuzzleScreen(Screen):
    """A subclass can save the board and the medal, and lead to another puzzle."""

    first_focus = "table"

    def __init__(
        self, app: App, target: Target, saved: HalfBuilt, *, guiding: bool = False
    ) -> None:
        super().__init__(app.ui)
        self.app = app
        self.target = target
        self.view = BoardView(app.ui)
        self.view.scenery = target.habitat
        self._child = Child(app)
        self._framed: frozenset[Point] | None = None
        self.attempt = Attempt(
            target.puzzle, saved, self._changed, self._refuse_cell, self._in_reach
        )
        self.board_input = BoardInput(app.ui, self.view, self.attempt)
        self.hints = Hints(
            self.attempt,
            self.board_input,
            self.view,
            app.job_runner,
            self._show_hint,
            guiding=guiding,
        )
        self._board = saved.board
        self._narrator = Narrator(self)
        self._reset_build_area()
        self._frame_build_area()
        self.board_input.cursor.cell = next(iter(self.attempt.traced))

    def save_board(self) -> None:
        """Save the half-built board."""

    def save_medal(self, medal: HelpLevel) -> None:
        """Save that the puzzle is solved."""

    def next_action(self) -> NextAction:
        """Where the big button leads once it is solved."""
        return NextAction(self.app.stack.pop)

    def play_again(self) -> PuzzleScreen:
        """The same puzzle on an empty board."""
        level = self.attempt.help_level
        return PuzzleScreen(self.app, self.target, HalfBuilt(level=level, medal=level))

    def enter(self) -> None:
        self._narrator.introduce(self.target, self._instruction_key)
        self.hints.board_changed()
        self._check_solved()

    def cover(self) -> None:
        super().cover()
        self._narrator.stop_introduction()

    def leave(self) -> None:
        super().leave()
        self.ui.audio.stop_speaking()

    def build(self) -> Iterator[Widget]:
        layout, attempt, camera = PuzzleLayout(self.ui.m), self.attempt, self.view.camera
        supply = TileSupply(layout.supply, attempt.tiles_left)
        self.view.place(layout.viewport, max_edge=MAX_TILE_EDGE, supply=supply.pile.center)
        self.board_input.supply = supply.pile
        yield self.board_input
        yield self._child.widget(layout.character)
        yield supply
        yield ControlHints(layout.legend)
        yield from self._tools(layout)
        card = partial(paint_card, self.ui, self.target, attempt.help_level, attempt.medal)
        yield Button("card", layout.card, self._open_close_up, paint=card)
        for level, rect in zip(HelpLevel, layout.help_levels, strict=True):
            yield Button(
                f"level-{level.name.lower()}",
                rect,
                partial(self.choose_help_level, level),
                paint=partial(paint_help_level, self.ui, self.target, level),
                tone=Tone.of(level is attempt.help_level),
            )
        leave = self.app.stack.pop
        yield back_button(layout.back, leave)
        yield speaker(self, layout.speak, self._instruction_key)
        if camera.manual:
            yield Button("fit", layout.fit, camera.recentre, icon="fit")
        yield self.hints

    def banner_area(self) -> Rect:
        return PuzzleLayout(self.ui.m).banner

    def next_step(self) -> Pixel | None:
        stuck = not (self.attempt.tracing or self.attempt.board or self.hints.hint)
        return point_at_button(PuzzleLayout(self.ui.m).hint) if stuck else None

    def handle(self, intent: Intent) -> None:
        if "solved" in self.scripts:
            return
        if "camera" in self.scripts and not isinstance(intent, Hover):
            self.scripts.start("camera", self._follow_tiles_when_idle())
        super().handle(intent)

    def on_intent(self, intent: Intent) -> None:
        if not self.board_input.handle_edit(intent) and intent is Command.TAKE_BACK:
            self._drop_tile_and(self.attempt.undo)

    def choose_help_level(self, level: HelpLevel) -> None:
        self.scripts.start("hint", self._switch_help_level(level))

    def hint(self) -> None:
        if "hint" not in self.scripts:
            self.board_input.cancel_drag()
            self.focus = self.board_input.name
            self._follow_tiles()
            self.scripts.start("hint", self.hints.press(partial(self._narrator.tell, "hint")))

    def show_solution(self) -> None:
        self.board_input.cancel_drag()
        self.attempt.record_help(HelpLevel.TRACE)
        self.save_board()
        self.app.stack.push(SolutionScreen(self.app, self.target))

    @property
    def _instruction_key(self) -> str:
        step = "guide" if self.hints.guiding else self.attempt.help_level.name.lower()
        return f"say.puzzle.{step}"

    def _tools(self, layout: PuzzleLayout) -> Iterator[Button]:
        attempt, history = self.attempt, self.attempt.history
        yield Button(
            "hint",
            layout.hint,
            self.hint,
            icon="hint",
            tone=Tone.CHOSEN,
            beckons=not (attempt.holding or self.hints.hint),
            shortcut=Command.HINT,
            sound="hint",
        )
        undo, redo = (partial(self._drop_tile_and, edit) for edit in (attempt.undo, attempt.redo))
        yield undo_button(layout.undo, undo, enabled=history.can_undo)
        if history.can_redo:
            yield redo_button(layout.redo, redo, enabled=True)
        yield Button(
            "restart",
            layout.restart,
            partial(self._drop_tile_and, attempt.restart),
            icon="broom",
            enabled=bool(attempt.board),
            sound="undo",
            tip=self.words("puzzle.restart"),
        )
        yield Button(
            "solution",
            layout.solution,
            self.show_solution,
            icon="solution",
            tip=self.words("puzzle.solution"),
        )

    def _drop_tile_and(self, edit: Callable[[], None]) -> None:
        self.board_input.cancel_drag()
        edit()

    def _open_close_up(self) -> None:
        self.app.stack.push(CloseUpDialog(self.app, self.target, self.attempt.help_level))

    def _switch_help_level(self, level: HelpLevel) -> Script:
        attempt = self.attempt
        self.board_input.cancel_drag()
        if level is not attempt.help_level:
            if not attempt.board:
                attempt.place_trace(Symmetry())
            elif level is HelpLevel.TRACE:
                yield from self.hints.align_trace()
            self.hints.dismiss()
            attempt.set_help_level(level)
            self._reset_build_area()
            self.hints.board_changed()
            self.save_board()
            self._frame_build_area()
        self._narrator.tell("speak", self._instruction_key)

    def _reset_build_area(self) -> None:
        attempt, target = self.attempt, self.target
        margin = 0 if attempt.tracing else _BUILD_MARGIN_EDGES
        self._build_area = BuildArea(attempt.traced, target.angle, margin)
        self._trace = Trace(self.view, target.puzzle, attempt.trace) if attempt.tracing else None
        self._update_build_area()

    def _update_build_area(self) -> None:
        attempt, area = self.attempt, self._build_area
        board = attempt.board
        area.include([*board, *(attempt.traced if attempt.tracing else board.frontier)])
        self._narrator.voice_only = attempt.protect_correct_tiles = guiding = self.hints.guiding
        attempt.build_cells = {*board, *attempt.traced} if guiding else area.cells
        self._show()

    def _frame_build_area(self) -> None:
        self._framed = frozenset(self._build_area.corners)
        self._show()

    def _show(self) -> None:
        attempt = self.attempt
        state = BoardState(
            board=attempt.shown,
            free=frozenset() if attempt.tracing else self._build_area.offered(attempt.board),
            marks=self.hints.marks,
            ghosts=self.hints.ghosts,
            underlay=self._trace,
            framed=self._framed,
            angle=self.target.angle,
        )
        self.view.show(state)

    def _show_hint(self) -> None:
        """Show the hint's marks, with its cell in view and large enough to see."""
        self._show()
        view, hint = self.view, self.hints.hint
        if hint and view.camera.manual:
            view.camera.reveal(hint.cell.centre)
        elif hint and view.edge < self.ui.m(MIN_LEGIBLE_EDGE):
            view.camera.zoom(self.ui.m(2 * MIN_LEGIBLE_EDGE) / view.edge, view.pixel(hint.cell))

    def _changed(self) -> None:
        self._update_build_area()
        before, self._board = self._board, self.attempt.board
        if before is not self._board:
            self.scripts.stop("hint")
            self.scripts.start("camera", self._follow_tiles_when_idle())
            self.banner.hide()
            self.hints.board_changed()
            self.save_board()
            if not self._check_solved():
                self._give_feedback(before)

    def _give_feedback(self, before: Board) -> None:
        attempt, hint = self.attempt, self.hints.hint
        if attempt.tracing:
            was, now = (
                len(board.items() & attempt.traced.items()) for board in (before, self._board)
            )
            if now > was:
                self._child.cheer()
                self.ui.audio.play(
                    f"point-{1 + now * _PROGRESS_NOTE_COUNT // (attempt.supply + 1)}", 0.6
                )
        if self.hints.guiding and hint and hint.action != "lay":
            self._narrator.tell_once("hint", f"say.puzzle.{hint.action}")
        elif not (attempt.holding or attempt.tracing):
            self._narrator.tell_once("tiles", "say.puzzle.all-laid")

    def _refuse_cell(self, cell: Cell) -> None:
        """No tile can go on a cell: it is outside the guided puzzle's trace, or none is left."""
        if not self._in_viewport(cell):
            return
        self.view.shake([cell])
        self.ui.audio.play("refuse", 0.5)
        self._narrator.tell(
            "tiles", self._instruction_key if self.attempt.holding else "say.puzzle.all-laid"
        )

    def _follow_tiles_when_idle(self) -> Script:
        yield _CAMERA_DELAY_SECONDS
        yield lambda: not self.ui.input.pointer_down
        self._follow_tiles()

    def _follow_tiles(self) -> None:
        """A trace stays put, unless a stray tile is out of sight."""
        if not (self.attempt.tracing and all(map(self._in_viewport, self.attempt.board))):
            self._frame_build_area()

    def _in_viewport(self, cell: Cell) -> bool:
        return self.view.camera.viewport.collidepoint(self.view.pixel(cell))

    def _in_reach(self, cell: Cell) -> bool:
        """Outside the build area, tiles go only in the viewport, and never while guiding."""
        return self._in_viewport(cell) and not self.hints.guiding

    def _check_solved(self) -> bool:
        overlay = self.target.puzzle.solved(self.attempt.board)
        if overlay:
            self.save_medal(self.attempt.medal)
            self.scripts.start("solved", self._celebrate(overlay))
        return overlay is not None

    def _celebrate(self, overlay: Symmetry) -> Script:
        self.board_input.selected = None
        yield theme.SLOW_SECONDS
        medal, action = self.attempt.medal, self.next_action()
        solved = SolvedScreen(
            self.app, self.view, self.target, overlay, medal, action, self.play_again
        )
        self.app.stack.replace(solved, self)
