"""The screen on which a puzzle is built."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.content.road import StepKind
from game.engine.input.intents import Command, Hover, Intent, Pixel
from game.engine.scripts import Script
from game.rules.grid import Cell
from game.rules.symmetry import Symmetry
from game.scenes.common.app import App
from game.scenes.common.page import speaker
from game.scenes.puzzle.attempt import Attempt
from game.scenes.puzzle.child import Child
from game.scenes.puzzle.close_up import CloseUpDialog
from game.scenes.puzzle.feedback import Feedback
from game.scenes.puzzle.layout import MAX_TILE_EDGE, PuzzleLayout
from game.scenes.puzzle.narrator import Narrator
from game.scenes.puzzle.partners import Partners
from game.scenes.puzzle.picture_card import paint_card
from game.scenes.puzzle.solution_screen import SolutionScreen
from game.scenes.puzzle.solved_screen import NextAction, SolvedScreen
from game.scenes.puzzle.stack import PuzzleStack
from game.scenes.puzzle.table import PuzzleTable, in_sight
from game.scenes.puzzle.target import Target
from game.scenes.puzzle.tool_buttons import edit_buttons, help_level_buttons
from game.storage.puzzle_progress import HalfBuilt, HelpLevel
from game.ui import theme
from game.ui.board.view import BoardView
from game.ui.screen import Screen
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.control_hints import ControlHints
from game.ui.widgets.standard_buttons import back_button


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
        visible = partial(in_sight, self.view)
        self.attempt = Attempt(target.puzzle, saved, self._changed, self._refuse, visible, aid)
        self.table = PuzzleTable(app, self.view, target, self.attempt)
        self.board_input, self.hints = self.table.board_input, self.table.hints
        self._board = saved.board
        self._narrator = Narrator(self, voice_only=lambda: self.hints.guiding)
        self._feedback = Feedback(self.table, self._child, self._narrator)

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
        supply = PuzzleStack(layout.supply, self.table)
        self.view.place(layout.viewport, max_edge=MAX_TILE_EDGE, supply=supply.pile.center)
        self.board_input.supply = supply.pile
        yield self.board_input
        yield Painting(layout.viewport, lambda canvas, _: self.table.paint_framed_dots(canvas))
        child = self._child.widget(layout.character, self.words(self._task_key))
        yield from self.partners.widgets(layout.character, child)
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
            return self.table.hand_tip(first.cell) if first else None
        if cell := self.table.aids.suggested:
            return self.table.hand_tip(cell)
        if attempt.tracing or attempt.board:
            return None
        return self.view.pixel(self.table.build_area.middle)

    def handle(self, intent: Intent) -> None:
        if "solved" in self.scripts:
            return
        if "camera" in self.scripts and not isinstance(intent, Hover):
            self.scripts.start("camera", self.table.follow_tiles_when_idle())
        super().handle(intent)

    def on_intent(self, intent: Intent) -> None:
        if not self.board_input.handle_edit(intent) and intent is Command.TAKE_BACK:
            self.table.drop_tile_and(self.attempt.undo)

    def choose_help_level(self, level: HelpLevel) -> None:
        self.scripts.start("hint", self._switch_help(level, StepKind.TRACE))

    def make_easier(self) -> None:
        self.attempt.gave_in = True
        self.scripts.start("hint", self._switch_help(HelpLevel.TRACE, self.attempt.kind.easier))

    def hint(self) -> None:
        if "hint" not in self.scripts:
            self.board_input.cancel_drag()
            self.focus = self.board_input.name
            self.table.follow_tiles()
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
    def _task_key(self) -> str:
        hint = self.hints.hint
        turning = hint.action == "turn" if hint else not self.attempt.holding
        return "puzzle.task.turn" if turning else "puzzle.task.lay"

    @property
    def _card_level(self) -> HelpLevel:
        """The card shows the bare shape whenever the table does not."""
        attempt = self.attempt
        bare = self.small or (attempt.tracing and not attempt.chalked)
        return HelpLevel.SHAPE if bare else attempt.help_level

    def _help_buttons(self, layout: PuzzleLayout) -> Iterator[Button]:
        attempt = self.attempt
        if not self.small:
            yield from help_level_buttons(self.ui, layout, attempt, self.choose_help_level)
        elif attempt.struggling and not attempt.chalked:
            rect = self.ui.m.box(theme.BUTTON, center=layout.easier.center)
            yield Button("easier", rect, self.make_easier, icon="wand", tone=Tone.GO, beckons=True)

    def _tools(self, layout: PuzzleLayout) -> Iterator[Button]:
        attempt = self.attempt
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
        yield from edit_buttons(self.ui, layout, self.table)
        yield Button(
            "solution",
            layout.solution,
            self.show_solution,
            icon="solution",
            tip=self.words("puzzle.solution"),
        )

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
            self.table.reset()
            self.hints.board_changed()
            self.save_board()
        self._narrator.tell("speak", self._instruction_key)

    def _changed(self) -> None:
        parts_before = len(self.table.aids.parts)
        self.table.update()
        before, self._board = self._board, self.attempt.board
        if before is not self._board:
            self.scripts.stop("hint")
            self.scripts.start("camera", self.table.follow_tiles_when_idle())
            self.banner.hide()
            self.hints.board_changed()
            self.save_board()
            if not self._check_solved():
                part_done = len(self.table.aids.parts) > parts_before
                self._feedback.board_changed(before, part_done=part_done)
                self.partners.board_changed(before, self.attempt)

    def _refuse(self, cell: Cell) -> None:
        self._feedback.refuse(cell, self._instruction_key)

    def _check_solved(self) -> bool:
        overlay = self.table.solved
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
