"""Shows what to turn: in a first round at once and with a hand, and later after a pause."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from game.bots.rush import best_plan
from game.engine.graphics.canvas import Canvas
from game.engine.input.devices import Device
from game.invention.rush_field import NEAR_TWISTS
from game.rules.figures import Border, figures
from game.rules.grid import Cell
from game.rules.rush import Way
from game.scenes.common.app import App
from game.scenes.rush.field import FieldView
from game.storage.rush_scores import RushScores
from game.ui import drawing, theme
from game.ui.widgets.guiding_hand import draw_tapping

_TAUGHT_BERRIES = 3
_HINT_AFTER_SECONDS = 6.0
_WIGGLE_EVERY_SECONDS = 2.5
_AFTER_A_MEAL_SECONDS = 1.0


class Teacher:
    def __init__(self, app: App, view: FieldView) -> None:
        self._app, self._view, self._round = app, view, view.round
        players = filter(None, map(app.family.in_seat, view.round.match.seats))
        self._pupils = [each for each in players if not RushScores.load(app.saves, each).taught]
        self._caught = 0
        self._hint_in = 0.0 if self._pupils else _HINT_AFTER_SECONDS
        self.cell: Cell | None = None  # the tile that the hand points at

    @property
    def holds_clock(self) -> bool:
        """A first round's clock waits for the first berry, unless there are rivals."""
        state = self._round.state
        return bool(self._pupils) and state.way is not Way.VERSUS and not state.eaten

    def note_twist(self, seat: int) -> None:
        meals = self._round.state.meals
        fed = any(meal.berries for meal in meals)
        self._caught += fed and not self._round.match.seats[seat].by_computer
        if self._caught >= _TAUGHT_BERRIES:
            self._finish_lesson()
        self._point(None)
        if self._pupils:
            self._hint_in = _AFTER_A_MEAL_SECONDS if meals else theme.SLOW_SECONDS
        elif fed:
            self._hint_in = _HINT_AFTER_SECONDS

    def update(self, dt: float) -> None:
        self._hint_in -= dt
        if self._hint_in <= 0:
            self.hint()

    def hint(self) -> None:
        self._hint_in = _WIGGLE_EVERY_SECONDS
        self._round.deal()
        state = self._round.state
        if not (plan := best_plan(state, 0, 1) or best_plan(state, 0, NEAR_TWISTS)):
            return
        self._view.hint(plan.twists[0])
        if self._pupils:
            tiles = dict(state.board)
            for cell in plan.twists:
                tiles[cell] = tiles[cell].next()
            closed = [f for f in figures(tiles, plan.twists) if f.corners == plan.corners]
            self._point(plan.twists[0], [(f.borders[0], theme.BERRY) for f in closed])

    def draw(self, canvas: Canvas) -> None:
        if not self.cell:
            return
        ui, (x, y) = self._view.ui, self._view.pixel(self.cell)
        if ui.input.uses_focus:
            icon = "gamepad" if ui.input.device is Device.GAMEPAD else "space-bar"
            badge = drawing.badge(icon, round(self._view.edge * 0.8), theme.GREEN)
            drawing.stamp(canvas, badge, (x, y))
            x, y = x + badge.width * 0.25, y + badge.width * 0.25
        draw_tapping(ui, canvas, (x, y))

    def _point(self, cell: Cell | None, outlined: Sequence[tuple[Border, str]] = ()) -> None:
        self.cell = cell
        self._view.show(replace(self._view.state, outlined=outlined))

    def _finish_lesson(self) -> None:
        for player in self._pupils:
            scores = RushScores.load(self._app.saves, player)
            scores.taught = True
            scores.save(self._app.saves, player)
        self._pupils = []
