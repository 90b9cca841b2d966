"""The playing screen: it takes everyone's input at once, and runs the round."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from game.engine.graphics.canvas import Canvas
from game.engine.input.devices import Device
from game.engine.input.intents import Command, Hover, Intent, Pixel, Press, Step, Touch
from game.engine.scripts import Script
from game.rules.grid import Cell
from game.rules.rush import Way
from game.scenes.common.app import App
from game.scenes.match.pause import Pause
from game.scenes.rush.computer import play_seat
from game.scenes.rush.effects import Shout
from game.scenes.rush.field import FieldView
from game.scenes.rush.hud import ClockBar, LastSeconds, RushLayout, ScoreBadge, Streak
from game.scenes.rush.line_up import claims_a_seat, turns_a_tile
from game.scenes.rush.results import RushResults
from game.scenes.rush.round import Round, RoundOptions
from game.scenes.rush.scores import best_entries
from game.scenes.rush.teacher import Teacher
from game.ui import theme
from game.ui.board.base_view import BoardWidget
from game.ui.creatures.portraits import Mood
from game.ui.screen import Screen
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button

_CALL_SECONDS = 12
_COUNT_SECONDS = 0.65
_COUNT_SIZE = 300
_HAPPY_SECONDS = 1.6
_ENDING_SECONDS = 1.6
_QUICKER_MUSIC_AFTER_SECONDS = 35


class RushScreen(Screen):
    every_finger = True
    first_focus = "field"

    def __init__(self, app: App, options: RoundOptions) -> None:
        super().__init__(app.ui)
        self.app = app
        self.round = Round(options, app.seed())
        self.view = FieldView(app.ui, self.round)
        self.teacher = Teacher(app, self.view)
        self.running = False
        self._called: int | None = None  # the seat that is asked to press a button
        self._to_beat = max((entry.score for entry in best_entries(app, options.table)), default=0)
        self._music_before = app.ui.audio.music_name

    @property
    def _layout(self) -> RushLayout:
        players = len(self.round.cursors)
        return RushLayout.of(self.ui.m, max(players, 2 if self._to_beat else 1))

    def enter(self) -> None:
        self.view.lay_out(self._layout.room)
        self.scripts.start("round", self._run())

    def cover(self) -> None:
        super().cover()
        self._play_music(self._music_before)

    def leave(self) -> None:
        super().leave()
        self._play_music(self._music_before)

    def build(self) -> Iterator[Widget]:
        round_, view, players = self.round, self.view, len(self.round.cursors)
        state, layout = round_.state, self._layout
        view.lay_out(layout.room)
        view.homes = {seat: place.center for seat, place in enumerate(layout.places)}
        field = BoardWidget(view)
        field.name = "field"  # it holds the focus, so that no key presses the pause button
        yield field
        best = max(state.scores)
        leads = state.way is Way.VERSUS and state.scores.count(best) == 1
        leader = state.scores.index(best) if leads else self._called
        for seat, place in enumerate(layout.places[:players]):
            mood = Mood.HAPPY if f"happy-{seat}" in self.scripts else Mood.CALM
            character = view.roster.character(seat, place, leader, state.scores[seat])
            yield replace(character, mood=mood)
            if state.multiplier(seat) > 1:
                yield Streak(character, state.multiplier(seat))
        clock = layout.clock
        if state.way is Way.TOGETHER and players > 1:
            total = self.ui.m.box(240, theme.SMALL_BUTTON, midright=clock.midright)
            clock = clock.move_to(width=clock.width - total.width)
            yield ScoreBadge(total, "people", round_.score(0))
        elif state.way is Way.TOGETHER and self._to_beat:
            yield ScoreBadge(layout.places[1], "trophy", self._to_beat)
        yield ClockBar(clock, round_)
        yield LastSeconds(clock, round_)
        yield Button("pause", layout.pause, self._pause, icon="pause", shortcut=Command.BACK)

    def handle(self, intent: Intent) -> None:
        by_mouse = self.ui.input.controller.device is Device.MOUSE
        if isinstance(intent, Touch) or (by_mouse and isinstance(intent, Press)):
            self._press(intent.at)
        elif by_mouse and isinstance(intent, Hover):
            self._hover(intent.at)
        if claims_a_seat(self.ui.input, intent):
            self._steer(intent)
        elif intent is Command.BACK or not self.ui.input.uses_focus:
            super().handle(intent)

    def update(self, dt: float) -> None:
        if self.running and not self.round.state.outcome:
            self.teacher.update(dt)
            self._run_clock(0 if self.teacher.holds_clock else dt)
        super().update(dt)
        entrants = enumerate(self.round.options.line_up.entrants)
        self.view.pointing = {
            seat
            for seat, each in entrants
            if each.seat.by_computer
            or (each.controller.device if each.controller else self.ui.input.device) != Device.TOUCH
        }
        self.view.update()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.running:
            self.teacher.draw(canvas)

    def _run(self) -> Script:
        view, state = self.view, self.round.state
        yield from self._call_players()
        yield _COUNT_SECONDS
        for count in () if state.way is Way.CALM else "321":
            view.add(Shout(count, view.middle, _COUNT_SIZE, seconds=_COUNT_SECONDS))
            self.ui.audio.play("count")
            yield _COUNT_SECONDS
        if state.way is not Way.CALM:
            self._announce(self.words("rush.go"), "go", _COUNT_SECONDS)
        self._begin()
        yield lambda: self.round.state.outcome is not None
        self.running = False
        if state.way is not Way.CALM:
            self._announce(self.words("rush.time-up"), "time-up", _ENDING_SECONDS)
        results = RushResults(self.app, self.round, self._restart)
        yield _ENDING_SECONDS
        self.app.stack.replace(results, self)

    def _call_players(self) -> Script:
        """A game night has no lobby, so each person in turn shows which controller is theirs."""
        options = self.round.options
        people = options.line_up.people
        for person in people if options.sitting and len(people) > 1 else ():
            self._called = options.line_up.entrants.index(person)
            self.say("gamepad", self.words("rush.call", name=self.view.roster.name(self._called)))
            for _ in range(round(_CALL_SECONDS / theme.FAST_SECONDS)):
                if not person.controller:
                    self.banner.extend()
                    yield theme.FAST_SECONDS
            if not person.controller:
                break
            self.ui.audio.play("confirm")
        self._called = None
        self.banner.hide()

    def _begin(self) -> None:
        self.running = True
        self.teacher.update(0)
        if self.teacher.cell:  # so that a first-timer's first press scores
            self.round.cursors[0].jump(self.teacher.cell)
        for index, seat in enumerate(self.round.match.seats):
            if seat.by_computer:
                script = play_seat(self.round, index, Random(self.app.seed()), self._twist)
                self.scripts.start(f"computer-{index}", script)

    def _announce(self, text: str, sound: str, seconds: float) -> None:
        self.view.add(Shout(text, self.view.middle, 190, theme.SPOTLIGHT, seconds))
        self.ui.audio.play(sound)

    def _run_clock(self, dt: float) -> None:
        round_, before = self.round, self.round.seconds_left
        if before is None:
            return
        round_.run_clock(dt)
        self.ui.clock.wake()
        if round_.ending and math.ceil(before) > math.ceil(round_.seconds_left or 0) > 0:
            self.ui.audio.play("count")
        # Once it is at its quickest it stays so, although berries may add time.
        quickest = round_.ending or self.ui.audio.music_name == "music-rush-3"
        pace = 3 if quickest else 1 + (round_.seconds > _QUICKER_MUSIC_AFTER_SECONDS)
        self._play_music(f"music-rush-{pace}", theme.FAST_SECONDS)

    def _play_music(self, name: str, fade_seconds: float = 1.5) -> None:
        if name and name != self.ui.audio.music_name:
            self.ui.audio.play_music(name, fade_seconds)

    def _seat_of(self, intent: Intent) -> int | None:
        line_up = self.round.options.line_up
        if self.round.state.outcome or not (entrant := line_up.seat_for(self.ui.input, intent)):
            return None
        if len(line_up.entrants) == len(self.round.cursors):
            return line_up.entrants.index(entrant)
        self.round.seat_newcomers()
        self.ui.audio.play("confirm")
        self.refresh()
        return len(line_up.entrants) - 1 if isinstance(intent, Press) else None

    def _press(self, at: Pixel) -> None:
        cell = self.view.cell_at(at)
        if cell in self.round.state.cells and (seat := self._seat_of(Press(at))) is not None:
            self.round.cursors[seat].jump(cell)
            self._twist(seat, cell)

    def _hover(self, at: Pixel) -> None:
        """Moving the mouse joins nobody. It moves the cursor that a click would take."""
        line_up, cell = self.round.options.line_up, self.view.cell_at(at)
        waiting = (each for each in line_up.people if not each.controller)
        entrant = line_up.holder(self.ui.input.controller) or next(waiting, None)
        if entrant and cell in self.round.state.cells:
            self.round.cursors[line_up.entrants.index(entrant)].jump(cell)

    def _steer(self, intent: Intent) -> None:
        if (seat := self._seat_of(intent)) is None:
            return
        cursor = self.round.cursors[seat]
        if isinstance(intent, Step):
            cursor.step(Step(intent.dy, -intent.dx) if self.view.state.angle else intent)
        elif turns_a_tile(intent):
            self._twist(seat, cursor.cell)

    def _twist(self, seat: int, cell: Cell) -> None:
        if not self.running or self.round.state.outcome:
            return
        self.view.twist(seat, cell)
        self.teacher.note_twist(seat)
        if seconds := round(sum(meal.seconds for meal in self.round.state.meals)):
            clock = self._layout.clock
            at = self.view.camera.point(clock.move(self.ui.m(150), self.ui.m(100)).midleft)
            self.view.add(Shout(f"+{seconds}", at, 64, theme.CLOCK_BAR))
        for meal in self.round.state.meals:
            if meal.berries:
                self.scripts.start(f"happy-{meal.seat}", _wait(_HAPPY_SECONDS))
        self.refresh()

    def _pause(self) -> None:
        restart = None if self.round.options.sitting else self._restart
        self.app.stack.push(Pause(self.app, restart))

    def _restart(self) -> None:
        """From the pause over this screen, or from the results in its place."""
        stack = self.app.stack
        self._play_music(self._music_before)
        stack.replace(
            RushScreen(self.app, self.round.options), self if self in stack.scenes else None
        )


def _wait(seconds: float) -> Script:
    yield seconds
