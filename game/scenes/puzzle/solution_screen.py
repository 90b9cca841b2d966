"""The full solution, tile by tile, on a board of its own."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.engine.input.intents import Command
from game.engine.scripts import Script
from game.rules.board import Board
from game.rules.symmetry import Symmetry
from game.scenes.common.app import App
from game.scenes.puzzle.child import Child
from game.scenes.puzzle.layout import MAX_TILE_EDGE, PuzzleLayout
from game.scenes.puzzle.picture_card import paint_card
from game.scenes.puzzle.target import Target
from game.scenes.puzzle.trace import Trace
from game.storage.puzzle_progress import HelpLevel
from game.ui import theme
from game.ui.board.base_view import BoardWidget
from game.ui.board.state import Awake, BoardState, centres
from game.ui.board.view import BoardView
from game.ui.screen import Screen
from game.ui.widgets.basic import Painting, Panel, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.standard_buttons import back_button
from game.ui.widgets.stepper import Stepper, play_button
from game.ui.widgets.tile_supply import TileSupply

_TOTAL_SECONDS = 24.0
_MAX_STEP_SECONDS, _MIN_STEP_SECONDS = 0.8, 0.05


class SolutionScreen(Screen):
    """It plays by itself, and can be paused and stepped through. The attempt is not changed."""

    first_focus = "watch"

    def __init__(self, app: App, target: Target) -> None:
        super().__init__(app.ui)
        self.app = app
        self.view = BoardView(app.ui)
        self.view.scenery = target.habitat
        self._target = target
        self._child = Child(app)
        self._tiles = target.puzzle.solution
        self._creature = Awake(target.dressed, restless=False)
        trace = Trace(self.view, target.puzzle, Symmetry())
        self.view.show(
            BoardState(angle=target.angle, underlay=trace, framed=centres(dict(self._tiles)))
        )

    def enter(self) -> None:
        self.ui.speak("say.puzzle.solution")
        self._toggle_playback()

    def build(self) -> Iterator[Widget]:
        m, laid, total = self.ui.m, len(self.view.board), len(self._tiles)
        layout = PuzzleLayout(m)
        supply = TileSupply(layout.supply, total - laid)
        earlier, watch, later = (
            m.box(theme.SMALL_BUTTON, center=rect.center) for rect in layout.help_levels
        )
        self.view.place(layout.viewport, max_edge=MAX_TILE_EDGE, supply=supply.pile.center)
        yield BoardWidget(self.view)
        yield self._child.widget(layout.character)
        yield supply
        yield Panel(layout.card, theme.PAPER, theme.INK)
        yield Painting(
            layout.card, partial(paint_card, self.ui, self._target, HelpLevel.TRACE, None)
        )
        stepper = Stepper(laid, range(total + 1), self._step_to)
        yield stepper.previous(earlier, icon="previous")
        yield play_button("watch", watch, self._toggle_playback, playing="playback" in self.scripts)
        yield stepper.next(later, icon="step")
        leave = self.app.stack.pop
        yield Button(
            "my-turn",
            layout.hint,
            leave,
            icon="check",
            tone=Tone.GO,
            beckons=laid == total,
            shortcut=Command.CONFIRM,
        )
        yield back_button(layout.back, leave)

    def _toggle_playback(self) -> None:
        if "playback" in self.scripts:
            self.scripts.stop("playback")
        else:
            self.scripts.start("playback", self._playback())

    def _step_to(self, count: int) -> None:
        self.scripts.stop("playback")
        self._show(count)

    def _show(self, count: int) -> None:
        awake = [self._creature] if count >= len(self._tiles) else []
        board = Board(self._tiles[:count])
        self.view.show(replace(self.view.state, board=board, awake=awake), fly=True)

    def _playback(self) -> Script:
        total = len(self._tiles)
        pause = max(_MIN_STEP_SECONDS, min(_MAX_STEP_SECONDS, _TOTAL_SECONDS / total))
        self._show(len(self.view.board) % total)
        while len(self.view.board) < total:
            yield pause / 2
            self._show(len(self.view.board) + 1)
            yield pause / 2
            self.ui.audio.play("place")
        self.ui.audio.play("close")
        self._child.cheer()
        self.ui.speak("say.puzzle.your-turn")
