"""Stepping through a finished game of any mode, and through what might have been."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect

from game.engine.input.intents import Command, Drag, Intent, Pan, Rotate, Zoom
from game.engine.scripts import Script
from game.rules.game import Chance
from game.rules.history import History
from game.scenes.common.app import App
from game.scenes.match.layout import MatchLayout, match_layout
from game.scenes.match.mode import Moment, Recap
from game.scenes.match.timeline import Timeline
from game.storage.matches import Match
from game.ui import drawing, theme
from game.ui.board.base_view import BoardWidget
from game.ui.layout import beside, between
from game.ui.screen import Screen
from game.ui.widgets.basic import Label, Painting, Panel, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.standard_buttons import back_button
from game.ui.widgets.stepper import Stepper, play_button

_SECONDS_A_MOVE = 0.9
_ROW = theme.SMALL_BUTTON
_UPRIGHT_CARD_HEIGHT = 170
_NARROWEST_WITH_ICON = 250


class _Places(NamedTuple):
    board: Rect
    card: Rect
    actions: list[Rect]
    steps: Rect
    back: Rect


class _Detour(NamedTuple):
    """Moves that were not played, shown in place of the game: `better` or `why`."""

    name: str
    moment: Moment[Any]


class Review(Screen):
    """A stop is a cursor that is worth seeing: the start, and each move but a roll."""

    first_focus = "timeline"

    def __init__(
        self, app: App, recap: Recap[Any, Any], play_on: Callable[[Match[Any, Any]], None]
    ) -> None:
        super().__init__(app.ui)
        self.app = app
        self.recap = recap
        self.moments: list[Moment[Any]] = []
        self.detour: _Detour | None = None
        self._game = recap.roster.match.history
        self._switch_to = play_on
        self._follow(copy(self._game), 0)

    @property
    def layout(self) -> MatchLayout:
        return match_layout(self.ui.m, len(self.roster.match.seats))

    @property
    def moment(self) -> Moment[Any] | None:
        """The one that is on show, or that the detour leads from."""
        if self.detour:
            return self.detour.moment
        return next((each for each in self.moments if each.ply + 1 == self.history.cursor), None)

    def enter(self) -> None:
        self.go_to(0)
        self.scripts.start("think", self._think())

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
        return self._places().board

    def build(self) -> Iterator[Widget]:
        places, view = self._places(), self.recap.view
        coordinates = self.app.settings.coordinates
        view.place(places.board, max_edge=theme.DISPLAY_EDGE, coordinates=coordinates)
        yield BoardWidget(view)
        yield from self.recap.seats(self.roster, self.layout)
        yield from self._card(places.card)
        yield from self._steps(places.steps)
        for button in self._actions(places.actions):
            narrow = button.rect.width < self.ui.m(_NARROWEST_WITH_ICON)
            yield replace(button, icon="") if narrow else button
        leave = self._end_detour if self.detour else self.app.stack.pop
        yield back_button(places.back, leave, icon="undo" if self.detour else "cross")

    def caption(self) -> str:
        moment = self.moment
        if moment and self.detour:
            if self.detour.name == "better":
                return moment.better_text
            key = "review.line.end" if self.history.state.outcome else "review.line"
            return self.words(key, name=self.roster.name(self._game.state_at(moment.ply + 1).seat))
        if moment:
            return moment.text
        if "think" in self.scripts:
            return self.words("review.thinking")
        if (mover := self.roster.match.history.last_mover) is not None:
            return self.words("review.played", name=self.roster.name(mover))
        count = len(self.moments)
        return self.words("review.found" if count else "review.clean", count=count)

    # The widgets.

    def _places(self) -> _Places:
        m, layout = self.ui.m, self.layout
        foot = between(m.area, m.area.bottom - m(_ROW))
        if m.portrait:
            row = foot.move(0, -foot.height - m.gap)
            top = row.top - m(_UPRIGHT_CARD_HEIGHT) - m.gap
            card, steps = between(m.area, top, row.top - m.gap), foot
            width = (row.width / m.scale - _ROW) / 3 - theme.GAP
            back, *actions = m.row([_ROW, *[width] * 3], _ROW, center=row.center)
            board = between(layout.viewport, bottom=top - m(36))
        else:
            card = between(layout.left, max(layout.banner.top + m(24), foot.bottom - m(330)))
            steps = beside(foot, layout.viewport.left, layout.viewport.right)
            width = layout.right.width / m.scale
            actions = m.column(width, [_ROW + 8] * 3, midbottom=layout.right.midbottom)
            back, board = layout.pause, between(layout.viewport, bottom=foot.top - m(12))
        return _Places(board, card, actions, steps, back)

    def _card(self, card: Rect) -> Iterator[Widget]:
        m, moment = self.ui.m, self.moment
        icon, colour = _badge(moment) if moment else ("review", theme.BLUE)
        if self.detour and self.detour.name == "better":
            icon, colour = "hint", theme.GREEN
        title = self.words("review.turn" if self.stop else "review.start", number=self.stop)
        if self.detour:
            title = self.words(f"review.{self.detour.name}.title")
        inner = between(m.inset(card, 18, 14), card.top + m(34))
        badge = drawing.badge(icon, m(70), colour)
        yield Panel(card, rim=colour if moment else theme.PAPER)
        yield Painting(card, lambda canvas, rect: drawing.stamp(canvas, badge, rect.midtop))
        yield Label(between(inner, bottom=inner.top + m(50)), title, 42)
        yield Label(between(inner, inner.top + m(50)), self.caption(), 34, typed=True)

    def _steps(self, row: Rect) -> Iterator[Widget]:
        m = self.ui.m
        play, previous = m.row([_ROW] * 2, _ROW, midleft=row.midleft)
        forward = m.box(_ROW, midright=row.midright)
        stepper = Stepper(self.stop, range(len(self.stops)), self._step, sound="")
        moments = () if self.detour else self.moments
        yield play_button("play", play, self._toggle, playing="play" in self.scripts)
        yield stepper.previous(previous)
        yield Timeline(
            beside(row, previous.right + m.gap, forward.left - m.gap),
            self._colours,
            {self.stops.index(each.ply + 1): _badge(each) for each in moments},
            self.stop,
            self._step,
        )
        yield stepper.next(forward)

    def _actions(self, rects: Sequence[Rect]) -> Iterator[Button]:
        """Only those that are of use are shown, and each keeps its place."""
        moment, words = self.moment, self.words
        on = self.detour.name if self.detour else ""
        if moment and moment.line:
            action, text = partial(self._take_detour, "why", moment), words("review.why")
            yield Button("why", rects[0], action, icon="eye", text=text, tone=Tone.of(on == "why"))
        if moment and moment.better is not None:
            yield Button(
                "better",
                rects[1],
                partial(self._take_detour, "better", moment),
                icon="hint",
                text=words("review.better"),
                tone=Tone.of(on == "better"),
                shortcut=Command.HINT,
                sound="hint",
            )
        elif self.moments:
            text = words("review.next-mark")
            yield Button("next-mark", rects[1], self._next_moment, icon="flag", text=text)
        text = words("review.play-on")
        yield Button("play-on", rects[2], self._play_on, icon="continue", text=text, tone=Tone.GO)

    # What is on show.

    def _follow(self, history: History[Any, Any], first: int) -> None:
        """Let the stops be those of a history, from the cursor `first`."""
        roster = self.recap.roster
        self.history = history
        self.roster = replace(roster, match=replace(roster.match, history=history))
        turns = [
            (ply + 1, roster.colour(state.seat))
            for ply, (state, move) in enumerate(zip(history.states(), history.played, strict=False))
            if ply >= first and not isinstance(move, Chance)
        ]
        self.stops = [first, *(cursor for cursor, _ in turns)]
        self._colours = [colour for _, colour in turns]
        self.stop = 0

    def _think(self) -> Script:
        self.moments = yield from self.recap.moments(self.app.job_runner)
        if self.moments and not self.stop:
            self._show(self.moments[0])

    def _show(self, moment: Moment[Any]) -> None:
        self.focus = self.first_focus
        self._step(self.stops.index(moment.ply + 1))

    def _next_moment(self) -> None:
        self._show(min(self.moments, key=lambda each: (each.ply < self.history.cursor, each.ply)))

    def _take_detour(self, name: str, moment: Moment[Any]) -> None:
        if self.detour == (name, moment):
            self._end_detour()
            return
        first = moment.ply + (name == "why")
        moves = moment.line if name == "why" else (moment.better,)
        self.detour, self.focus = _Detour(name, moment), self.first_focus
        self._follow(History(self._game.start, [*self._game.moves[:first], *moves]), first)
        self._step(1)

    def _end_detour(self) -> None:
        if self.detour:
            moment, self.detour = self.detour.moment, None
            self._follow(copy(self._game), 0)
            self._show(moment)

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

    def _play_on(self) -> None:
        """From before a marked turn, or the last one, so that it can be played otherwise."""
        game, moment = self._game, self.moment
        cursor = moment.ply if moment else min(self.history.cursor, max(0, game.cursor - 1))
        history = History(game.start, game.moves[:cursor])
        self._switch_to(replace(self.roster.match, history=history, serious=False, assisted=True))


def _badge(moment: Moment[Any]) -> tuple[str, str]:
    if moment.better is None:
        return "crown", theme.GREEN
    return ("warning", theme.RED) if moment.lost else ("star", theme.ORANGE)
