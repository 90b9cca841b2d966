"""Going through a finished duel with the coach."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from pygame import Rect

from game.bots.duel import coach
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command
from game.engine.scripts import Script
from game.rules.duel import Duel, Move
from game.rules.history import History
from game.scenes.common.app import App
from game.scenes.common.background_job import run_job
from game.scenes.common.creature_art import with_awake
from game.scenes.duel.review_timeline import Timeline
from game.scenes.match.mode import Recap
from game.scenes.match.replay import Replay
from game.storage.matches import Match
from game.ui import drawing, theme
from game.ui.board.state import BoardState
from game.ui.board.view import BoardView
from game.ui.creatures.portraits import Mood, portrait
from game.ui.layout import beside, between
from game.ui.widgets.basic import Label, Painting, Panel, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.standard_buttons import back_button
from game.ui.widgets.stepper import Stepper

_BADGES = {"lost": ("warning", theme.RED), "missed-win": ("star", theme.ORANGE)}
_CARD = 460


class Review(Replay):
    """A stop shows the table after that many turns, or at a mark after the `better` turn."""

    first_focus = "timeline"

    def __init__(
        self,
        app: App,
        recap: Recap[Duel, Move],
        view: BoardView,
        play_on: Callable[[Match[Duel, Move]], None],
    ) -> None:
        super().__init__(app, recap)
        self._view = view
        self._switch_to = play_on
        self.marks: dict[int, coach.Mark] = {}  # by stop
        self.better = False

    @property
    def mark(self) -> coach.Mark | None:
        return self.marks.get(self.stop)

    def enter(self) -> None:
        super().enter()
        self.scripts.start("review", self._review())

    def room(self) -> Rect:
        m, card = self.ui.m, self._card()
        if m.portrait:
            return between(m.area, m.area.top + m(theme.BUTTON), card.top - m.gap)
        return beside(between(m.area, bottom=card.bottom), m(theme.BUTTON), card.left - m.gap)

    def go_to(self, stop: int) -> None:
        self.better = False
        super().go_to(stop)
        if self.mark:
            played = self.history.moves[self.mark.ply]
            marks = dict.fromkeys(dict(played), _BADGES[self.mark.kind][1])
            self._view.show(replace(self._view.state, marks=marks))

    def build(self) -> Iterator[Widget]:
        m = self.ui.m
        yield self.board()
        yield from self._verdict(self._card())
        foot = between(m.area, m.area.bottom - m(theme.BUTTON))
        previous = m.box(theme.BUTTON, topleft=foot.topleft)
        onward = m.box(theme.BUTTON, topright=foot.topright)
        stepper = Stepper(self.stop, range(len(self.stops)), self.go_to, sound="")
        yield stepper.previous(previous)
        yield Timeline(
            beside(foot, previous.right + m.gap, onward.left - m.gap),
            [self.roster.colour(self._mover(stop)) for stop in self.stops[1:]],
            {stop: _BADGES[mark.kind] for stop, mark in self.marks.items()},
            self.stop,
            self.go_to,
        )
        yield stepper.next(onward)
        corner = m.box(theme.BUTTON, topleft=m.area.topleft)
        yield back_button(corner, self.app.stack.pop)

    def caption(self) -> str:
        mark, name = self.mark, self.roster.name(self._mover(self.stop))
        if mark:
            other = self.roster.name(1 - self._mover(self.stop))
            return self.words(self._reason(mark), name=name, other=other, count=mark.turns)
        if "review" in self.scripts:
            return self.words("review.thinking")
        if self.stop:
            return self.words("review.played", name=name)
        return self.words("review.found" if self.marks else "review.clean", count=len(self.marks))

    def _reason(self, mark: coach.Mark) -> str:
        duel, played = self.history.state_at(mark.ply), self.history.moves[mark.ply]
        if self.better and mark.turns:
            return "review.wins"
        if self.better:
            return "review.parries" if coach.attacks(duel) else "review.holds"
        if mark.kind != "lost":
            return "review.missed"
        if loss := coach.loses_at_once(duel, played):
            return "review.lost.at-once" if loss.reply else "review.lost.closed"
        return "review.lost" if duel.board else "review.lost.opening"

    def _review(self) -> Script:
        history = self.history
        found = yield from run_job(self.app.job_runner, coach.review, history.start, history.moves)
        for mark in found:
            # A turn may both miss a win and lose. It then counts as the loss.
            known = self.marks.get(mark.ply + 1)
            self.marks[mark.ply + 1] = mark._replace(kind="lost") if known else mark
        if self.marks and not self.stop:
            self._next_mark()
            self.focus = "better"
        else:
            self.go_to(self.stop)

    def _mover(self, stop: int) -> int:
        """The seat whose turn led to a stop."""
        return (int(self.history.start.mover) + max(0, stop - 1)) % 2

    def _card(self) -> Rect:
        m = self.ui.m
        bottom = m.area.bottom - m(theme.BUTTON + 30)
        if m.portrait:
            return m.box(900, 430, midbottom=(m.area.centerx, bottom)).clip(m.area)
        column = beside(between(m.area, bottom=bottom), m.area.right - m(_CARD))
        return m.box(_CARD, 800, center=column.center).clip(column)

    def _verdict(self, card: Rect) -> Iterator[Widget]:
        m, inner = self.ui.m, self.ui.m.inset(card, 26)
        rim = _BADGES[self.mark.kind][1] if self.mark else theme.PAPER
        yield Panel(card, rim=theme.GREEN if self.better else rim)
        if m.portrait:
            buttons = m.grid(between(inner, inner.bottom - m(200)), 3, (400, 96))
            top = between(inner, bottom=buttons[0].top - m(12))
            face = beside(top, right=top.left + top.height)
            text = beside(top, face.right + m.gap)
        else:
            buttons = m.column(_CARD - 52, [80] * 3, midbottom=inner.midbottom)
            text = between(inner, buttons[0].top - m(236), buttons[0].top - m(14))
            face = between(inner, bottom=text.top)
        title = self.words("review.turn" if self.stop else "review.start", number=self.stop)
        yield Painting(face, self._paint_face)
        yield Label(between(text, bottom=text.top + m(66)), title, theme.HEADING - 4)
        yield Label(between(text, text.top + m(66)), self.caption(), 34, typed=True)
        yield from self._actions(*buttons)

    def _actions(self, better: Rect, onward: Rect, play: Rect) -> Iterator[Button]:
        yield Button(
            "better",
            better,
            self._switch_better,
            icon="hint",
            text=self.words("review.better"),
            tone=Tone.of(self.better),
            enabled=self.mark is not None,
            shortcut=Command.HINT,
            sound="hint",
        )
        yield Button(
            "next-mark",
            onward,
            self._next_mark,
            icon="flag",
            text=self.words("review.next-mark"),
            enabled=bool(self.marks.keys() - {self.stop}),
        )
        text = self.words("review.play-on")
        yield Button("play-on", play, self._play_on, icon="continue", text=text, tone=Tone.GO)

    def _paint_face(self, canvas: Canvas, rect: Rect) -> None:
        index = self._mover(self.stop)
        mood = Mood.HAPPY if self.better else Mood.WORRIED if self.mark else Mood.CALM
        face = self.roster.face(index)
        size = min(*rect.size, self.ui.m(200))
        drawing.stamp(canvas, portrait(face, size, self.roster.colour(index), mood), rect.center)

    def _next_mark(self) -> None:
        self.go_to(min(self.marks, key=lambda stop: (stop <= self.stop, stop)))

    def _switch_better(self) -> None:
        mark = self.mark
        if not mark or self.better:
            self.go_to(self.stop)
            return
        self.better = True
        before = self.history.state_at(mark.ply)
        after, cells = before.play(mark.better), frozenset(dict(mark.better))
        marks = {} if after.closed else dict.fromkeys(cells, theme.GREEN)
        state = replace(BoardState.of(after.board), tried=cells, marks=marks)
        self._view.show(with_awake(state, after.closed), fly=True)

    def _play_on(self) -> None:
        """From before a marked turn, or the last one, so that it can be played otherwise."""
        cursor = self.mark.ply if self.mark else min(self.stop, len(self.stops) - 2)
        history = History(self.history.start, self.history.moves[:cursor])
        self._switch_to(replace(self.roster.match, history=history, serious=False, assisted=True))
