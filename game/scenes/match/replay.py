"""Stepping through a finished game of any mode."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Any

from pygame import Rect

from game.engine.input.intents import Drag, Intent, Pan, Rotate, Zoom
from game.engine.scripts import Script
from game.rules.game import Chance
from game.scenes.common.app import App
from game.scenes.match.layout import MatchLayout, match_layout
from game.scenes.match.mode import Recap
from game.ui import theme
from game.ui.board.base_view import BoardWidget
from game.ui.layout import between
from game.ui.screen import Screen
from game.ui.widgets.basic import Label, Panel, Widget
from game.ui.widgets.buttons import Tone
from game.ui.widgets.standard_buttons import back_button
from game.ui.widgets.stepper import Stepper, play_button

_SECONDS_A_MOVE = 0.9


class Replay(Screen):
    """It moves the cursor of its own copy of the game's history."""

    first_focus = "next"

    def __init__(self, app: App, recap: Recap[Any, Any]) -> None:
        super().__init__(app.ui)
        self.app = app
        self.recap = recap
        self.history = copy(recap.roster.match.history)
        self.roster = replace(recap.roster, match=replace(recap.roster.match, history=self.history))
        actions = (
            n for n, move in enumerate(self.history.moves, 1) if not isinstance(move, Chance)
        )
        self.stops = [0, *actions]  # the cursors that are worth seeing
        self.stop = 0

    @property
    def layout(self) -> MatchLayout:
        return match_layout(self.ui.m, len(self.roster.match.seats))

    def enter(self) -> None:
        self.go_to(0)

    def board(self) -> Widget:
        view, coordinates = self.recap.view, self.app.settings.coordinates
        view.place(self.room(), max_edge=theme.DISPLAY_EDGE, coordinates=coordinates)
        return BoardWidget(view)

    def room(self) -> Rect:
        m, layout = self.ui.m, self.layout
        return between(layout.viewport, bottom=m.area.bottom - m(theme.BUTTON + 70))

    def go_to(self, stop: int) -> None:
        self.stop = max(0, min(stop, len(self.stops) - 1))
        self.history.seek(self.stops[self.stop])
        if self.stop:
            self.ui.audio.play("place")
        self.recap.show_move(self.history)

    def on_intent(self, intent: Intent) -> None:
        if isinstance(intent, Pan | Zoom):
            self.recap.view.camera.handle(intent)
        elif isinstance(intent, Drag):
            self.recap.view.camera.pan(intent.by)
        elif isinstance(intent, Rotate):
            self._step(self.stop + intent.steps)
        else:
            super().on_intent(intent)

    def banner_area(self) -> Rect:
        return self.room()

    def build(self) -> Iterator[Widget]:
        m, last = self.ui.m, len(self.stops) - 1
        yield self.board()
        yield from self.recap.seats(self.roster, self.layout)
        back, *rects = m.row([theme.BUTTON] * 6, theme.BUTTON, midbottom=m.area.midbottom)
        count = self.words("replay.count", number=self.stop, total=last)
        plate = m.box(400, 52, midbottom=(m.area.centerx, back.top - m(12)))
        yield from (Panel(plate), Label(m.inset(plate, 16, 0), count))
        if not m.portrait:
            back.left = m.area.left
            rects = m.row([theme.BUTTON] * 5, theme.BUTTON, midbottom=m.area.midbottom)
        yield back_button(back, self.app.stack.pop, icon="cross")
        stepper = Stepper(self.stop, range(len(self.stops)), self._step, sound="")
        yield stepper.first(rects[0])
        yield stepper.previous(rects[1])
        yield stepper.next(rects[3])
        yield stepper.last(rects[4])
        playing = "play" in self.scripts
        yield play_button("play", rects[2], self._toggle, playing=playing, tone=Tone.GO)

    def _step(self, stop: int) -> None:
        self.scripts.stop("play")
        self.go_to(stop)

    def _toggle(self) -> None:
        if "play" in self.scripts:
            self.scripts.stop("play")
        else:
            self.scripts.start("play", self._play())

    def _play(self) -> Script:
        self.go_to((self.stop + 1) % len(self.stops))
        while self.stop + 1 < len(self.stops):
            yield _SECONDS_A_MOVE
            self.go_to(self.stop + 1)
