"""The policy of a lesson: a row of exercises, each of which ends when its move is found."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from pygame import Rect

from game.engine.input.intents import Command
from game.engine.scripts import Script
from game.rules.history import History, S
from game.scenes.common.background_job import ScriptReturning
from game.scenes.common.page import speaker
from game.scenes.match.layout import MatchLayout, match_layout
from game.scenes.match.mode import Hud, MatchMode
from game.scenes.match.screen import MatchScreen
from game.scenes.match.turns import Advice
from game.storage.matches import Match, Seat
from game.ui import theme
from game.ui.layout import beside, between
from game.ui.text import render_text
from game.ui.widgets.basic import Label, Panel, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.confetti import Confetti
from game.ui.widgets.standard_buttons import close_button

M = TypeVar("M")

_PADDING = 18
_TEXT_MARGIN = 10  # in a column, which is hardly wider than a long word


@dataclass(frozen=True)
class Exercise(Generic[S, M]):
    """One move to find. Its words are `say.lesson.KEY`, and afterwards `lesson.KEY.done`.

    A move that it does not accept gets `lesson.KEY.wrong`, if there are such words.
    """

    key: str
    state: S
    solution: M
    accepts: Callable[[S, M], bool]

    def match(self, game: str, players: int) -> Match[S, M]:
        return Match(game, History(self.state), (Seat(),) * players)


class Lesson(Generic[S, M]):
    """Nothing is saved, and a move that has been accepted cannot be undone."""

    guides = False
    can_undo = False

    def __init__(
        self,
        screen: MatchScreen[S, M],
        mode: MatchMode[S, M],
        exercises: Sequence[Exercise[S, M]],
        first: int = 0,
    ) -> None:
        self.screen = screen
        self.exercises = exercises
        self.index = first
        self.answered = False  # whether a move of the learner's has been accepted
        self.passed = False
        self._mode = mode
        self._confetti = Confetti(screen.ui, self._kept_clear)

    @property
    def exercise(self) -> Exercise[S, M]:
        return self.exercises[self.index]

    @property
    def layout(self) -> MatchLayout:
        return match_layout(self.screen.ui.m, len(self.screen.match.seats), lesson=True)

    def start(self) -> None:
        """Set the present exercise."""
        screen = self.screen
        self.answered = self.passed = False
        screen.focus = screen.board_input.name
        screen.match.history = History(self.exercise.state)
        screen.view.camera.recentre()
        screen.banner.hide()
        screen.turns.start()
        screen.ui.speak(f"say.lesson.{self.exercise.key}")

    def go_to(self, index: int) -> None:
        if index < len(self.exercises):
            self.index = index
            self.start()
        else:
            self.screen.app.stack.pop()

    def undo(self) -> None:
        """Only a draft can be taken back, and the screen does that."""

    def judge(self, move: M) -> ScriptReturning[bool]:
        yield from ()
        if self.exercise.accepts(self.screen.state, move):
            return True
        words, own = self.screen.words, f"lesson.{self.exercise.key}.wrong"
        self.correct(words(own if own in words else "lesson.wrong"))
        return False

    def correct(self, text: str) -> None:
        """Say what is wrong with a move."""
        self.screen.ui.audio.play("refuse")
        self.screen.say("hint", text, theme.ORANGE)

    def computer_move(self, strength: int) -> ScriptReturning[M]:
        return self._mode.choose(strength)

    def advice(self) -> ScriptReturning[Advice[M]]:
        yield 0.0
        return Advice(self.exercise.solution)

    def history_changed(self, *, by_person: bool) -> None:
        self.answered |= by_person

    def over(self) -> bool:
        return self.answered

    def finish(self) -> Script:
        yield from ()
        self.passed, self.screen.focus = True, "confirm"
        self.screen.ui.audio.play("cheer")
        self._confetti.burst(self.layout.viewport.center)

    def _kept_clear(self) -> list[Rect]:
        return [self.layout.task, self.layout.banner, *self.layout.seats, *self.screen.view.faces()]

    def caption(self) -> str:
        key = self.exercise.key
        return self.screen.words(f"lesson.{key}.done" if self.passed else f"say.lesson.{key}")

    def complete(self, hud: Hud) -> Hud:
        leave = self.screen.app.stack.pop
        close = close_button(self.layout.pause, leave)
        return replace(
            hud,
            seats=[*hud.seats, *self._task_card()],
            main_button=self._next_button() if self.passed else hud.main_button,
            corner_button=close,
            overlay=[*hud.overlay, self._confetti],
        )

    @property
    def task_rect(self) -> Rect:
        """In a column, the card is only as high as its words."""
        m, room = self.screen.ui.m, self.layout.task
        if m.portrait:
            return room
        around = m(theme.SMALL_BUTTON + 3 * _PADDING)
        text = Label(m.inset(between(room, room.top + around), _TEXT_MARGIN, 0), self.caption())
        words = render_text(text.text_layout(self.screen.ui), theme.INK)
        return between(room, bottom=min(room.bottom, room.top + around + words.height + m(8)))

    def _task_card(self) -> Iterator[Widget]:
        ui, card = self.screen.ui, self.task_rect
        m = ui.m
        yield Panel(card, theme.CREAM, theme.GREEN if self.passed else theme.PAPER)
        inside = m.inset(card, _PADDING)
        again = m.box(theme.SMALL_BUTTON, topright=inside.topright)
        if m.portrait:
            count = beside(between(inside, again.bottom), again.left - m(14)).move(m(7), 0)
            text = beside(inside, right=count.left - m(8))
        else:
            count = beside(between(inside, bottom=again.bottom), inside.left + m(12), again.left)
            text = between(m.inset(card, _TEXT_MARGIN, _PADDING), again.bottom + m(8))
        step, align = f"{self.index + 1}/{len(self.exercises)}", "center" if m.portrait else "left"
        yield Label(count, step, colour=ui.muted, align=align)
        yield Label(text, self.caption())
        yield speaker(self.screen, again, f"say.lesson.{self.exercise.key}")

    def _next_button(self) -> Button:
        return Button(
            "confirm",
            self.layout.confirm,
            lambda: self.go_to(self.index + 1),
            icon="next",
            tone=Tone.GO,
            beckons=True,
            shortcut=Command.CONFIRM,
            tip=self.screen.words("tip.next"),
        )
