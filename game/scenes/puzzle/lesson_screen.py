"""A lesson without words: a body grows from corner to corner, before the child builds it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Set
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command
from game.engine.scripts import Script
from game.rules.board import Board
from game.rules.grid import Cell, Corner
from game.scenes.common.app import App
from game.scenes.common.page import speaker
from game.scenes.puzzle.build_area import BuildArea
from game.scenes.puzzle.child import Child
from game.scenes.puzzle.corner_dots import CornerDots, hand_tip
from game.scenes.puzzle.layout import MAX_TILE_EDGE, PuzzleLayout
from game.scenes.puzzle.picture_card import paint_card
from game.scenes.puzzle.target import Target
from game.storage.puzzle_progress import HelpLevel
from game.ui import theme
from game.ui.board.base_view import BoardWidget
from game.ui.board.state import Awake, BoardState
from game.ui.board.view import BoardView
from game.ui.screen import Screen
from game.ui.widgets.basic import Painting, Panel, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.guiding_hand import draw_tapping
from game.ui.widgets.standard_buttons import back_button
from game.ui.widgets.tile_supply import TileSupply

_INTRODUCTION = "say.puzzle.watch"
_MOVE_SECONDS, _LOOK_SECONDS = 0.55, 1.2
_HAND_OVER_SECONDS = 1.8


class LessonScreen(Screen):
    """It plays once and leads to the `puzzle`. Only the big button cuts it short: a child who taps
    where the hand points must not see the tiles vanish.
    """

    first_focus = "my-turn"

    def __init__(self, app: App, target: Target, puzzle: Callable[[], Screen]) -> None:
        super().__init__(app.ui)
        self.app = app
        self.target = target
        self.view = BoardView(app.ui)
        self.view.scenery = target.habitat
        self._puzzle = puzzle
        self._child = Child(app)
        self._pointed: Cell | None = None
        cells = frozenset(tile.cell for tile in target.puzzle.solution)
        framed = frozenset(BuildArea(cells, target.angle, 0).corners)
        self.view.show(BoardState(angle=target.angle, free=cells, framed=framed))

    def enter(self) -> None:
        self.ui.speak(_INTRODUCTION)
        self.scripts.start("lesson", self._play())

    def build(self) -> Iterator[Widget]:
        layout, target = PuzzleLayout(self.ui.m), self.target
        supply = TileSupply(layout.supply, len(target.puzzle.solution) - len(self.view.board))
        self.view.place(layout.viewport, max_edge=MAX_TILE_EDGE, supply=supply.pile.center)
        yield BoardWidget(self.view)
        yield self._child.widget(layout.character)
        yield supply
        yield Panel(layout.card, theme.PAPER, theme.INK)
        yield Painting(layout.card, partial(paint_card, self.ui, target, HelpLevel.SHAPE, None))
        yield Button(
            "my-turn",
            layout.hint,
            self._begin,
            icon="play",
            tone=Tone.GO,
            shortcut=Command.CONFIRM,
            sound="confirm",
        )
        yield back_button(layout.back, self.app.stack.pop)
        yield speaker(self, layout.speak, _INTRODUCTION)
        yield Painting(self.ui.m.window, self._paint_hand)

    def _begin(self) -> None:
        self.app.stack.replace(self._puzzle())

    def _paint_hand(self, canvas: Canvas, _: Rect) -> None:
        if self._pointed:
            tip = hand_tip(self.view, self._pointed, self.target.puzzle.body)
            draw_tapping(self.ui, canvas, tip)

    def _play(self) -> Script:
        body: frozenset[Corner] = frozenset()
        for corner, board in self.target.puzzle.growth():
            yield from self._add_corner(body, corner, board)
            body |= {corner}
            yield from self._light_up(body)
        self.ui.speak("say.puzzle.your-turn")
        self._show_tiles(CornerDots(body))
        yield _HAND_OVER_SECONDS
        yield lambda: self.app.stack.top is self
        self._begin()

    def _add_corner(self, body: Set[Corner], corner: Corner, goal: Board) -> Script:
        """Tiles that lie there are turned towards the new dot, and then tips close it."""
        view = self.view
        self._show_tiles(CornerDots(body, {corner}))
        yield _MOVE_SECONDS
        for cell in sorted(corner.cells, key=lambda cell: cell not in view.board):
            if view.board.get(cell) != goal[cell]:
                self._pointed = cell
                yield _MOVE_SECONDS / 2
                self.ui.audio.play("rotate" if cell in view.board else "place", 0.7)
                board = Board({**view.board, cell: goal[cell]}.items())
                view.show(replace(view.state, board=board), fly=True)
                self.refresh()
                yield _MOVE_SECONDS
        self._pointed = None

    def _show_tiles(self, dots: CornerDots) -> None:
        self.view.show(replace(self.view.state, overlays=[dots], awake=(), faded=False))

    def _light_up(self, body: frozenset[Corner]) -> Script:
        """The tiles darken round what is closed, so that it stands out from their other pieces."""
        view = self.view
        lit = Awake(self.target.bare_body(body, view.board), restless=False, at_once=True)
        view.show(replace(view.state, overlays=(), awake=[lit], faded=True))
        self.ui.audio.play(f"point-{len(body)}", 0.7)
        self._child.cheer()
        yield _LOOK_SECONDS
