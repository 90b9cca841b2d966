"""The screen on which a puzzle is built."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.input.intents import Command, Hover, Intent, Pixel, Rotate
from game.engine.scripts import Script
from game.rules.board import Board
from game.rules.grid import Cell
from game.rules.symmetry import Symmetry
from game.scenes.common.app import App
from game.scenes.common.page import speaker
from game.scenes.puzzle.attempt import Attempt
from game.scenes.puzzle.build_area import Mat
from game.scenes.puzzle.celebration import Celebration, Onward
from game.scenes.puzzle.close_up import CloseUp
from game.scenes.puzzle.hints import Coach
from game.scenes.puzzle.layout import MOST_EDGE, PuzzleLayout
from game.scenes.puzzle.narrator import Narrator
from game.scenes.puzzle.picture_card import paint_card, paint_level
from game.scenes.puzzle.solution import Solution
from game.scenes.puzzle.target import Model
from game.scenes.puzzle.trace import Trace
from game.storage.puzzle_progress import HalfBuilt, HelpLevel
from game.ui import theme
from game.ui.board.board_input import BoardInput
from game.ui.board.state import BoardState
from game.ui.board.view import BoardView
from game.ui.layout import between
from game.ui.screen import Screen
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.control_hints import ControlHints
from game.ui.widgets.guiding_hand import rim
from game.ui.widgets.standard_buttons import back_button, redo_button, undo_button
from game.ui.widgets.tile_supply import TileSupply

# In edges: a ring of cells round a creature that is built without a trace.
_ELBOW_ROOM = 1.75
# The camera waits until the hands have been still for this long.
_SETTLE_SECONDS = 1.1
_NOTES = 8


class PuzzleScreen(Screen):
    """A subclass can keep the child's work and medal, and lead on to another puzzle."""

    first_focus = "table"

    def __init__(self, app: App, model: Model, left: HalfBuilt, *, guiding: bool = False) -> None:
        super().__init__(app.ui)
        self.app = app
        self.model = model
        self.view = BoardView(app.ui)
        self.view.show(BoardState(angle=model.angle))
        self.attempt = Attempt(model.puzzle, left, self._changed, self._missed, self._in_reach)
        self.board_input = BoardInput(app.ui, self.view, self.attempt)
        self.coach = Coach(self.attempt, self.board_input, self.view, app.thinker, guiding=guiding)
        self._board = left.board
        self._narrator = Narrator(self)
        self._spread_mat()
        self._show()
        self._frame()
        self.board_input.cursor.cell = next(iter(self.attempt.traced))

    def keep(self) -> None:
        """Store the table as it is."""

    def award(self, medal: HelpLevel) -> None:
        """Store that the puzzle is solved."""

    def onward(self) -> Onward:
        """Where the big button leads once it is solved."""
        return Onward(self.app.stack.pop)

    def afresh(self) -> PuzzleScreen:
        """The same puzzle on an empty table."""
        level = self.attempt.level
        return PuzzleScreen(self.app, self.model, HalfBuilt(level=level, medal=level))

    def enter(self) -> None:
        self._narrator.introduce(self.model, self._task)
        self.coach.follow()
        self._judge()

    def cover(self) -> None:
        super().cover()
        self._narrator.break_off()

    def leave(self) -> None:
        super().leave()
        self.ui.audio.stop_speaking()

    def build(self) -> Iterator[Widget]:
        layout, attempt, camera = PuzzleLayout(self.ui.m), self.attempt, self.view.camera
        supply = TileSupply(layout.supply, attempt.tiles_left)
        self.view.place(layout.viewport, most_edge=MOST_EDGE, supply=supply.pile.center)
        self.board_input.supply = supply.pile
        yield self.board_input
        yield supply
        if not self.coach.hint:
            yield ControlHints(layout.legend)
        yield from self._tools(layout)
        card = partial(paint_card, self.ui, self.model, attempt.level, attempt.medal)
        yield Button("card", layout.card, self._look_closer, paint=card)
        for level, rect in zip(HelpLevel, layout.levels, strict=True):
            yield Button(
                f"level-{level.name.lower()}",
                rect,
                partial(self.choose, level),
                paint=partial(paint_level, self.ui, self.model, level),
                tone=Tone.of(level is attempt.level),
            )
        leave = self.app.stack.pop
        yield back_button(layout.back, leave)
        yield speaker(self, layout.speak, self._task)
        if camera.manual:
            yield Button("fit", layout.fit, camera.recentre, icon="fit")
        yield self.coach

    def banner_area(self) -> Rect:
        """Never over the cell that a hint points at."""
        room, hint = PuzzleLayout(self.ui.m).viewport, self.coach.hint
        if hint and self.view.pixel(hint.cell)[1] < room.centery:
            return between(room, room.bottom - self.ui.m(70))
        return room

    def next_step(self) -> Pixel | None:
        lost = not (self.attempt.tracing or self.attempt.board or self.coach.hint)
        return rim(PuzzleLayout(self.ui.m).hint) if lost else None

    def handle(self, intent: Intent) -> None:
        if "solved" in self.scripts:
            return
        if "camera" in self.scripts and not isinstance(intent, Hover):
            self.scripts.start("camera", self._settle())
        super().handle(intent)

    def on_intent(self, intent: Intent) -> None:
        if not self.board_input.handle_edit(intent) and intent is Command.TAKE_BACK:
            self._use(self.attempt.undo)

    def choose(self, level: HelpLevel) -> None:
        self.scripts.start("thought", self._switch(level))

    def hint(self) -> None:
        if "thought" not in self.scripts:
            self.board_input.let_go()
            self.focus = self.board_input.name
            self._make_room()
            self.scripts.start("thought", self.coach.press(partial(self._narrator.tell, "hint")))

    def show_solution(self) -> None:
        self.board_input.let_go()
        self.attempt.helped(HelpLevel.TRACE)
        self.keep()
        self.app.stack.push(Solution(self.app, self.model))

    @property
    def _task(self) -> str:
        step = "guide" if self.coach.guiding else self.attempt.level.name.lower()
        return f"say.puzzle.{step}"

    def _tools(self, layout: PuzzleLayout) -> Iterator[Button]:
        attempt, history = self.attempt, self.attempt.history
        solution, restart, redo, undo, rotate = layout.tools
        yield Button(
            "hint",
            layout.hint,
            self.hint,
            icon="hint",
            tone=Tone.CHOSEN,
            beckons=not (attempt.holding or self.coach.hint),
            shortcut=Command.HINT,
            sound="hint",
        )
        turn = partial(self.board_input.rotate, 1)
        yield Button("rotate", rotate, turn, icon="rotate", shortcut=Rotate(1), sound="")
        yield undo_button(undo, partial(self._use, attempt.undo), enabled=history.can_undo)
        yield redo_button(redo, partial(self._use, attempt.redo), enabled=history.can_redo)
        yield Button(
            "restart",
            restart,
            partial(self._use, attempt.restart),
            icon="broom",
            enabled=bool(attempt.board),
            sound="undo",
            tip=self.words("puzzle.restart"),
        )
        yield Button(
            "solution",
            solution,
            self.show_solution,
            icon="solution",
            tip=self.words("puzzle.solution"),
        )

    def _use(self, deed: Callable[[], None]) -> None:
        self.board_input.let_go()
        deed()

    def _look_closer(self) -> None:
        self.app.stack.push(CloseUp(self.app, self.model, self.attempt.level))

    def _switch(self, level: HelpLevel) -> Script:
        attempt = self.attempt
        self.board_input.let_go()
        if level is not attempt.level:
            if not attempt.board:
                attempt.lay_trace(Symmetry())
            elif level is HelpLevel.TRACE:
                yield from self.coach.slide_trace()
            self.coach.dismiss()
            attempt.choose(level)
            self._spread_mat()
            self._show()
            self.coach.follow()
            self.keep()
            self._frame()
        self._narrator.tell("speak", self._task)

    def _spread_mat(self) -> None:
        attempt, model = self.attempt, self.model
        self._mat = Mat(attempt.traced, model.angle, 0 if attempt.tracing else _ELBOW_ROOM)
        trace = Trace(self.view, model.puzzle, attempt.trace) if attempt.tracing else None
        self.view.show(replace(self.view.state, underlay=trace))

    def _frame(self) -> None:
        self.view.show(replace(self.view.state, framed=frozenset(self._mat.corners)))

    def _show(self) -> None:
        attempt = self.attempt
        board = attempt.board
        self._mat.hold([*board, *(attempt.traced if attempt.tracing else board.frontier)])
        self._narrator.wordless = guiding = self.coach.guiding
        attempt.guarded = guiding
        attempt.mat = {*board, *attempt.traced} if guiding else self._mat.cells
        free = frozenset() if attempt.tracing else attempt.mat
        self.view.show(replace(self.view.state, board=attempt.shown, free=free))

    def _changed(self) -> None:
        self._show()
        before, self._board = self._board, self.attempt.board
        if before is not self._board:
            self.scripts.stop("thought")
            self.scripts.start("camera", self._settle())
            self.banner.hide()
            self.coach.follow()
            self.keep()
            if not self._judge():
                self._encourage(before)

    def _encourage(self, before: Board) -> None:
        attempt, hint = self.attempt, self.coach.hint
        if attempt.tracing:
            was, now = (
                len(board.items() & attempt.traced.items()) for board in (before, self._board)
            )
            if now > was:
                self.ui.audio.play(f"point-{1 + now * _NOTES // (attempt.supply + 1)}", 0.6)
        if self.coach.guiding and hint and hint.action != "lay":
            self._narrator.tell_once("hint", f"say.puzzle.{hint.action}")
        elif not (attempt.holding or attempt.tracing):
            self._narrator.tell_once("tiles", "say.puzzle.all-laid")

    def _missed(self, cell: Cell) -> None:
        """No tile can go on a cell: it is beside the first visit's snail, or none is left."""
        if not self._in_sight(cell):
            return
        self.view.shake([cell])
        self.ui.audio.play("refuse", 0.5)
        self._narrator.tell("tiles", self._task if self.attempt.holding else "say.puzzle.all-laid")

    def _settle(self) -> Script:
        yield _SETTLE_SECONDS
        yield lambda: not self.ui.input.pointer_down
        self._make_room()

    def _make_room(self) -> None:
        """Follow the tiles. A trace stays put, unless a stray tile is out of sight."""
        if not (self.attempt.tracing and all(map(self._in_sight, self.attempt.board))):
            self._frame()

    def _in_sight(self, cell: Cell) -> bool:
        return self.view.camera.viewport.collidepoint(self.view.pixel(cell))

    def _in_reach(self, cell: Cell) -> bool:
        """A finger that misses a button lays no tile, and on the first visit none goes astray."""
        return self._in_sight(cell) and not self.coach.guiding

    def _judge(self) -> bool:
        overlay = self.model.puzzle.solved(self.attempt.board)
        if overlay:
            self.award(self.attempt.medal)
            self.scripts.start("solved", self._celebrate(overlay))
        return overlay is not None

    def _celebrate(self, overlay: Symmetry) -> Script:
        self.board_input.selected = None
        yield theme.EASY
        medal, onward = self.attempt.medal, self.onward()
        party = Celebration(self.app, self.view, self.model, overlay, medal, onward, self.afresh)
        self.app.stack.replace(party, self)
