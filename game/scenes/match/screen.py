"""The one screen of every game with seats. It holds a turn controller, a mode and a policy."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import Any, Generic, Protocol, TypeVar

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command, Intent, Pixel, Rotate
from game.rules.game import IllegalMove
from game.rules.grid import Cell
from game.rules.history import S
from game.scenes.common.app import App
from game.scenes.common.background_job import ScriptReturning, run_job
from game.scenes.match.goal_card import GoalCard
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import Hud, MatchMode
from game.scenes.match.turns import Advice, Phase, TurnController, TurnPolicy
from game.storage.matches import Match
from game.ui import drawing, theme
from game.ui.screen import Screen
from game.ui.widgets.basic import Icon, Painting, Plate, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.control_hints import ControlHints
from game.ui.widgets.guiding_hand import point_at_button
from game.ui.widgets.standard_buttons import redo_button, undo_button

M = TypeVar("M")
T = TypeVar("T")
Mode = TypeVar("Mode", bound=MatchMode[Any, Any])


class MatchPolicy(TurnPolicy[M], Protocol):
    """An ordinary game or a lesson, as the screen sees it."""

    @property
    def layout(self) -> MatchLayout: ...

    @property
    def guides(self) -> bool:
        """Whether a hand shows a player who hesitates what to press."""

    @property
    def can_undo(self) -> bool:
        """Whether a move that has been played can be taken back."""

    def start(self) -> None: ...

    def undo(self) -> None: ...

    def complete(self, hud: Hud) -> Hud:
        """Add the way out, and whatever else is its own."""


class MatchScreen(Screen, Generic[S, M]):
    first_focus = "table"

    def __init__(
        self,
        app: App,
        match: Match[S, M],
        new_mode: Callable[[MatchScreen[S, M]], Mode],
        new_policy: Callable[[MatchScreen[S, M], Mode], MatchPolicy[M]],
    ) -> None:
        super().__init__(app.ui)
        self.app = app
        self.match = match
        mode = new_mode(self)
        self.mode: MatchMode[S, M] = mode
        self.policy = new_policy(self, mode)
        self.turns = TurnController(match, self.mode, self.policy, self, self.scripts)
        self.board_input = self.mode.board_input
        self.view = self.board_input.view
        self._goal = cache(self.mode.goal)
        self.hud: Hud | None = None  # as it was last built

    # For modes and policies.

    @property
    def state(self) -> S:
        return self.match.history.state

    @property
    def layout(self) -> MatchLayout:
        return self.policy.layout

    @property
    def awaiting(self) -> bool:
        """Whether a person is making a move."""
        return self.turns.awaiting

    @property
    def legal(self) -> bool:
        """Whether the drafted move can be confirmed."""
        return self.turns.is_legal(self.mode.drafted())

    def run_job(self, function: Callable[..., T], *args: object) -> ScriptReturning[T]:
        return run_job(self.app.job_runner, function, *args)

    def save_clock(self) -> None:
        if self.awaiting and self.match.seconds_used:
            self.policy.history_changed(by_person=False)

    def refuse(self, reason: str, cells: Iterable[Cell] = ()) -> None:
        """Shake the cells, and say why."""
        self.view.shake(cells)
        self.ui.audio.play("refuse")
        self.say("cross", self.mode.refusal_text(reason), theme.RED)

    def control_hints(self) -> list[Widget]:
        """They are shown in lessons and in a game's first rounds."""
        layout = self.layout
        return [ControlHints(layout.legend)] if layout.lesson or self.policy.guides else []

    def confirm_button(self, action: Callable[[], None] | None = None) -> Button:
        return Button(
            "confirm",
            self.layout.confirm,
            action or self.confirm,
            icon="check",
            tone=Tone.GO if self.legal else Tone.PLAIN,
            enabled=self.awaiting,
            faint=not self.legal,
            shortcut=Command.CONFIRM,
            sound="",
        )

    # What the player can do.

    @property
    def can_undo(self) -> bool:
        judging = self.turns.phase is Phase.JUDGING
        return judging or self.mode.drafted() is not None or self.policy.can_undo

    def confirm(self) -> None:
        self.turns.confirm(self.mode.drafted())

    def undo(self) -> None:
        self.turns.cancel_judging()
        self.banner.hide()
        if self.mode.drafted() is not None:
            self.board_input.cancel_drag()
            self.mode.retract()
        else:
            self.policy.undo()

    def hint(self) -> None:
        """The first press shows where, and the second what."""
        if self.awaiting and self.turns.advice:
            self.board_input.cancel_drag()
            self.banner.hide()
            self.mode.try_out(self.turns.advice.move)
        else:
            self.turns.seek_advice()

    # As the controller's listener.

    def position_changing(self) -> None:
        self.board_input.cancel_drag()
        self.refresh()

    def turn_begun(self) -> None:
        draft = self.board_input.draft
        if draft.holding:
            self.board_input.cursor.keep_near(draft.targets())

    def move_accepted(self) -> None:
        self.focus = self.board_input.name
        self.banner.hide()
        self.ui.audio.play("confirm")

    def move_refused(self, refusal: IllegalMove) -> None:
        self.refuse(refusal.reason, (Cell(*place) for place in refusal.places))

    def seeking_advice(self) -> None:
        self.say("hint", self.words("hint.thinking"), theme.PURPLE)

    def advice_found(self, advice: Advice[M]) -> None:
        self.say("hint", self.words(advice.reason), theme.PURPLE)
        self.banner.extend()
        self.mode.point_out(advice.move)

    # As a screen.

    def enter(self) -> None:
        self.policy.start()

    def cover(self) -> None:
        super().cover()
        self.save_clock()

    def leave(self) -> None:
        self.save_clock()
        super().leave()
        self.ui.audio.stop_speaking()

    def handle(self, intent: Intent) -> None:
        passed = self.mode.intercept(intent)
        owner, devices = self.turns.mover.pad, self.ui.input
        anothers = owner is not None and owner in devices.gamepads
        if passed is None:
            self.refresh()
        elif passed is Command.BACK or not anothers or devices.pad in (None, owner):
            drafted, message = self.mode.drafted(), self.banner.message
            super().handle(passed)
            invites = message and message.text == self.words("hint.where")
            if invites and message is self.banner.message and self.mode.drafted() != drafted:
                self.banner.hide()

    def on_intent(self, intent: Intent) -> None:
        worked = self.board_input.handle_edit(intent)
        if not worked and intent is Command.TAKE_BACK and self.mode.drafted():
            self.undo()

    def update(self, dt: float) -> None:
        message = self.banner.message
        super().update(dt)
        if self.awaiting:
            self.mode.pass_time(dt)
            self._give_tip()
        if message and not self.banner.message:  # something may have made way for it
            self.refresh()

    def build(self) -> Iterator[Widget]:
        layout, view = self.layout, self.view
        hud = self.hud = self.policy.complete(self.mode.hud(layout))
        coordinates = self.app.settings.coordinates
        view.place(*hud.viewports, supply=hud.supply.pile.center, coordinates=coordinates)
        view.mover_colour = self.mode.roster.colour(self.state.seat)
        self.board_input.supply = hud.drag_source or hud.supply.pile
        yield from (self.board_input, Plate(hud.supply.rect), hud.supply, Plate(layout.dock))
        yield from (*hud.seats, *hud.tray)
        if self.awaiting:
            yield from hud.below
            if self.policy.guides and not layout.lesson:
                yield GoalCard(self._goal(self.state.seat), view, hud.viewports[0])
        yield from (*self._tools(layout), hud.main_button)
        if hud.corner_button:
            yield hud.corner_button
        if view.camera.manual:
            yield Button("fit", layout.fit, view.camera.recentre, icon="fit")
        yield from hud.overlay

    def banner_area(self) -> Rect:
        return self.hud.banner_area if self.hud else self.layout.banner

    def next_step(self) -> Pixel | None:
        if not (self.widgets and self.hud and self.policy.guides) or self.match.serious:
            return None
        if self.hud.next_step or not self.awaiting:
            return self.hud.next_step
        if self.legal and (move := self.mode.drafted()) is not None:
            unwise = self.mode.is_unwise(move)
            return point_at_button(self.layout.undo if unwise else self.layout.confirm)
        view = self.view
        free = view.state.free
        places = [cell for cell in view.state.marks if cell in free] or sorted(free)
        return view.pixel(places[-1]) if places and self.board_input.draft.holding else None

    def _give_tip(self) -> None:
        if self.banner.message or self.layout.lesson or self.match.serious:
            return
        given = self.app.tips_given
        if tip := next((tip for tip in self.mode.tips() if tip.key not in given), None):
            given.add(tip.key)
            self.say(tip.icon, self.words(tip.key, name=tip.name))
            self.refresh()

    def _tools(self, layout: MatchLayout) -> Iterator[Widget]:
        yield undo_button(layout.undo, self.undo, enabled=self.can_undo)
        if self.match.serious:
            yield Icon(self.ui.m.inset(layout.hint, 18), "trophy", theme.ORANGE)
        else:
            yield Button(
                "hint",
                layout.hint,
                self.hint,
                icon="hint",
                enabled=self.awaiting,
                shortcut=Command.HINT,
                sound="hint",
            )
        if self.mode.drafted() is not None:
            turn = partial(self.board_input.rotate, 1)
            yield Button(
                "rotate",
                layout.spare_tool,
                turn,
                icon=self.view.turn_icon,
                shortcut=Rotate(1),
                sound="",
            )
        elif self.turns.can_redo and not self.match.serious:
            yield redo_button(layout.spare_tool, self.turns.redo, enabled=True)
        else:
            yield Painting(layout.spare_tool, partial(_paint_socket, self.view.turn_icon))


def _paint_socket(icon: str, canvas: Canvas, rect: Rect) -> None:
    """The empty place of the tool that turns a tile."""
    drawing.panel(canvas, rect, rect.height, theme.INK)
    drawing.stamp(canvas, drawing.icon(icon, rect.height // 2, theme.PAPER), rect.center, 0.3)
