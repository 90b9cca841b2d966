"""The screen on which a puzzle is built."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.content.road import StepKind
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
from game.scenes.puzzle.partners import Partners
from game.scenes.puzzle.picture_card import paint_card, paint_help_level
from game.scenes.puzzle.solution_screen import SolutionScreen
from game.scenes.puzzle.solved_screen import NextAction, SolvedScreen
from game.scenes.puzzle.table_aids import TableAids
from game.scenes.puzzle.target import Target
from game.storage.puzzle_progress import HalfBuilt, HelpLevel
from game.ui import theme
from game.ui.board.board_input import BoardInput
from game.ui.board.state import BoardState
from game.ui.board.view import BoardView
from game.ui.screen import Screen
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.control_hints import ControlHints
from game.ui.widgets.standard_buttons import back_button, redo_button, undo_button
from game.ui.widgets.tile_supply import TileSupply

# A ring of free cells round a creature that is built without a trace.
_BUILD_MARGIN_EDGES = 1.75
# The camera waits until there has been no input for this long.
_CAMERA_DELAY_SECONDS = 1.1
_PROGRESS_NOTE_COUNT = 8


class PuzzleScreen(Screen):
    """A subclass can save the board and the medal, and lead to another puzzle.

    A `small` puzzle of the road has no help levels to choose from, and always shows its shape.
    """

    first_focus = "table"

    def __init__(
        self,
        app: App,
        target: Target,
        saved: HalfBuilt,
        *,
        aid: StepKind = StepKind.TRACE,
        small: bool = False,
    ) -> None:
        super().__init__(app.ui)
        self.app = app
        self.target = target
        self.small = small
        self.view = BoardView(app.ui)
        self.view.scenery = target.habitat
        self._child = Child(app)
        self.partners = Partners(app, self.scripts)
        self._framed: frozenset[Point] | None = None
        self.attempt = Attempt(
            target.puzzle, saved, self._changed, self._refuse_cell, self._in_viewport, aid
        )
        self.board_input = BoardInput(app.ui, self.view, self.attempt, small_hands=True)
        self.aids = TableAids(self.view, target, self.attempt)
        self.hints = Hints(
            self.attempt, self.board_input, self.view, app.job_runner, self._show_hint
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
        yield from self.partners.widgets(layout.character, self._child.widget(layout.character))
        yield supply
        yield ControlHints(layout.legend)
        yield from self._tools(layout)
        medal = None if self.small else attempt.medal
        card = partial(paint_card, self.ui, self.target, self._card_level, medal)
        yield Button("card", layout.card, self._open_close_up, paint=card)
        yield from self._help_buttons(layout)
        leave = self.app.stack.pop
        yield back_button(layout.back, leave)
        yield speaker(self, layout.speak, self._instruction_key)
        if camera.manual:
            yield Button("fit", layout.fit, camera.recentre, icon="fit")
        yield self.hints

    def banner_area(self) -> Rect:
        return PuzzleLayout(self.ui.m).banner

    def next_step(self) -> Pixel | None:
        """The hand shows where to begin."""
        attempt = self.attempt
        if attempt.moves or self.hints.hint:
            return None
        if self.small and attempt.tracing:
            first = attempt.puzzle.hint(attempt.board, along=attempt.trace)
            return self.view.pixel(first.cell) if first else None
        if attempt.tracing or attempt.board:
            return None
        return self.view.pixel(self._build_area.middle)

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
        self.scripts.start("hint", self._switch_help(level, StepKind.TRACE))

    def make_easier(self) -> None:
        self.attempt.gave_in = True
        self.scripts.start("hint", self._switch_help(HelpLevel.TRACE, self.attempt.kind.easier))

    def hint(self) -> None:
        if "hint" not in self.scripts:
            self.board_input.cancel_drag()
            self.focus = self.board_input.name
            self._follow_tiles()
            self.scripts.start("hint", self.hints.press(partial(self._narrator.tell, "hint")))

    def show_solution(self) -> None:
        self.board_input.cancel_drag()
        self.attempt.record_help(HelpLevel.TRACE)
        self.attempt.gave_in = True
        self.save_board()
        self.app.stack.push(SolutionScreen(self.app, self.target))

    @property
    def _instruction_key(self) -> str:
        if self.hints.guiding:
            return "say.puzzle.guide"
        if self.attempt.kind not in (StepKind.TRACE, StepKind.SHAPE):
            return f"say.road.{self.attempt.kind.value}"
        return f"say.puzzle.{self.attempt.help_level.word}"

    @property
    def _card_level(self) -> HelpLevel:
        """The card shows the bare shape whenever the table does not."""
        attempt = self.attempt
        bare = self.small or (attempt.tracing and not attempt.chalked)
        return HelpLevel.SHAPE if bare else attempt.help_level

    @property
    def _tile_to_take_back(self) -> Cell | None:
        """The tile that was handled last. With a trace, a stray one goes back by a tap instead."""
        cell = self.board_input.selected
        return cell if cell in self.attempt.shown and not self.attempt.tracing else None

    def _help_buttons(self, layout: PuzzleLayout) -> Iterator[Button]:
        attempt = self.attempt
        if not self.small:
            for level, rect in zip(HelpLevel, layout.help_levels, strict=True):
                yield Button(
                    f"level-{level.word}",
                    rect,
                    partial(self.choose_help_level, level),
                    paint=partial(paint_help_level, self.ui, self.target, level),
                    tone=Tone.of(level is attempt.help_level),
                    beckons=attempt.struggling and level == attempt.help_level - 1,
                )
        elif attempt.struggling and not attempt.chalked:
            rect = self.ui.m.box(theme.BUTTON, center=layout.easier.center)
            yield Button("easier", rect, self.make_easier, icon="wand", tone=Tone.GO, beckons=True)

    def _tools(self, layout: PuzzleLayout) -> Iterator[Button]:
        attempt, history = self.attempt, self.attempt.history
        yield Button(
            "hint",
            layout.hint,
            self.hint,
            icon="hint",
            tone=Tone.CHOSEN,
            beckons=not (attempt.holding or self.hints.hint or attempt.kind is StepKind.TURN),
            shortcut=Command.HINT,
            sound="hint",
        )
        undo, redo = (partial(self._drop_tile_and, edit) for edit in (attempt.undo, attempt.redo))
        yield undo_button(layout.undo, undo, enabled=history.can_undo)
        if history.can_redo:
            yield redo_button(layout.redo, redo, enabled=True)
        if cell := self._tile_to_take_back:
            take = partial(self._drop_tile_and, partial(attempt.take, cell))
            yield Button("to-stack", layout.take_back, take, icon="to-stack", sound="remove")
        yield Button(
            "restart",
            layout.restart,
            partial(self._drop_tile_and, attempt.restart),
            icon="broom",
            enabled=attempt.board != attempt.first_board,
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
        self.app.stack.push(CloseUpDialog(self.app, self.target, self._card_level))

    def _switch_help(self, level: HelpLevel, aid: StepKind) -> Script:
        attempt = self.attempt
        self.board_input.cancel_drag()
        if (level, aid) != (attempt.help_level, attempt.aid):
            if not attempt.board:
                attempt.place_trace(Symmetry())
            elif level is HelpLevel.TRACE and not attempt.tracing:
                yield from self.hints.align_trace()
            self.hints.dismiss()
            attempt.aid = aid
            attempt.set_help_level(level)
            self._reset_build_area()
            self.hints.board_changed()
            self.save_board()
            self._frame_build_area()
        self._narrator.tell("speak", self._instruction_key)

    def _reset_build_area(self) -> None:
        attempt, target = self.attempt, self.target
        margin = _BUILD_MARGIN_EDGES * (attempt.kind in (StepKind.DOTS, StepKind.SHAPE))
        self._build_area = BuildArea(attempt.traced, target.angle, margin)
        self._update_build_area()

    def _update_build_area(self) -> None:
        attempt, area = self.attempt, self._build_area
        board = attempt.board
        area.include([*board, *(attempt.traced if attempt.tracing else board.frontier)])
        self._narrator.voice_only = self.hints.guiding
        attempt.build_cells = {*board, *attempt.traced} if attempt.keeps_to_trace else area.cells
        self.aids.update(area.offered(board))
        self._show()

    def _frame_build_area(self) -> None:
        self._framed = frozenset(self._build_area.corners)
        self._show()

    def _show(self) -> None:
        attempt = self.attempt
        state = BoardState(
            board=attempt.shown,
            tried=frozenset(filter(None, [self._tile_to_take_back])),
            marks=self.hints.marks,
            ghosts=self.hints.ghosts,
            framed=self._framed,
            angle=self.target.angle,
        )
        self.view.show(self.aids.added_to(state))

    def _show_hint(self) -> None:
        """Show the hint's marks, with its cell in view and large enough to see."""
        self._show()
        view, hint = self.view, self.hints.hint
        if hint and view.camera.manual:
            view.camera.reveal(hint.cell.centre)
        elif hint and view.edge < self.ui.m(MIN_LEGIBLE_EDGE):
            view.camera.zoom(self.ui.m(2 * MIN_LEGIBLE_EDGE) / view.edge, view.pixel(hint.cell))

    def _changed(self) -> None:
        parts_before = len(self.aids.parts)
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
                self.partners.board_changed(before, self.attempt)
                if len(self.aids.parts) > parts_before:
                    self._child.cheer()
                    self.ui.audio.play("sticker")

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
        """No tile can go on a cell: it is outside the trace, or none is left."""
        if not self._in_viewport(cell):
            return
        self.view.shake([cell])
        self.ui.audio.play("refuse", 0.5)
        ran_out = not (self.attempt.holding or self.attempt.keeps_to_trace)
        self._narrator.tell("tiles", "say.puzzle.all-laid" if ran_out else self._instruction_key)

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

    def _check_solved(self) -> bool:
        overlay = self.target.puzzle.solved(self.attempt.board)
        if overlay:
            self.save_medal(self.attempt.medal)
            self.scripts.start("solved", self._celebrate(overlay))
        return overlay is not None

    def _celebrate(self, overlay: Symmetry) -> Script:
        self.board_input.selected = None
        yield theme.SLOW_SECONDS
        medal = None if self.small and not self.target.creature else self.attempt.medal
        action = self.next_action()
        solved = SolvedScreen(
            self.app, self.view, self.target, overlay, medal, action, self.play_again
        )
        self.app.stack.replace(solved, self)
