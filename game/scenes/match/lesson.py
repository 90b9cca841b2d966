"""Interactive lessons, played on a mode's own table."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pygame import Rect

from game.engine.input.intents import Command
from game.engine.scripts import Script
from game.rules.history import History, S
from game.scenes.common.app import App
from game.scenes.common.page import speaker
from game.scenes.common.thinking import Thinking
from game.scenes.match.flow import Advice
from game.scenes.match.layout import TableLayout, table_layout
from game.scenes.match.table import Table
from game.storage.matches import Match, Seat
from game.ui import theme
from game.ui.layout import beside
from game.ui.widgets.basic import Label, Panel, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.confetti import Confetti

M = TypeVar("M")


@dataclass(frozen=True)
class Exercise(Generic[S, M]):
    """One move to find. Its words are `say.lesson.KEY`, and afterwards `lesson.KEY.done`.

    A move that it does not accept gets `lesson.KEY.wrong`, if there are such words.
    """

    key: str
    state: S
    solution: M
    accepts: Callable[[S, M], bool]


class Lesson(Table[S, M]):
    """Mix it in before a mode's table: `class DuelLesson(Lesson[Duel, Move], DuelTable)`."""

    def __init__(
        self, app: App, game: str, exercises: Sequence[Exercise[S, M]], players: int, first: int = 0
    ) -> None:
        self.exercises = exercises
        self.index = first
        self.passed = False
        super().__init__(app, Match(game, History(self.exercise.state), (Seat(),) * players))
        self.saves = False
        self._confetti = Confetti(app.ui)

    @property
    def exercise(self) -> Exercise[S, M]:
        return self.exercises[self.index]

    @property
    def layout(self) -> TableLayout:
        m = self.ui.m
        return table_layout(m, len(self.match.seats), m(220 if m.portrait else 132))

    @property
    def can_undo(self) -> bool:
        return self.drafted() is not None

    def enter(self) -> None:
        self.set_exercise(self.index)

    def leave(self) -> None:
        super().leave()
        self.ui.audio.stop_speaking()

    def set_exercise(self, index: int) -> None:
        self.index, self.passed, self.focus = index, False, self.board_input.name
        self.match.history = History(self.exercise.state)
        self.board_input.view.camera.recentre()
        self.banner.hide()
        self.carry_on()
        self.ui.speak(f"say.lesson.{self.exercise.key}")

    def advise(self) -> Thinking[Advice[M]]:
        yield 0.0
        return Advice(self.exercise.solution)

    def commit(self, move: M) -> None:
        if self.exercise.accepts(self.state, move):
            super().commit(move)
            return
        own = f"lesson.{self.exercise.key}.wrong"
        self.ui.audio.play("refuse")
        self.say("hint", self.words(own if own in self.words else "lesson.wrong"), theme.ORANGE)

    def celebrate(self, before: S, move: M) -> Script:
        yield from super().celebrate(before, move)
        self.succeed()
        yield lambda: False  # the game goes no further

    def succeed(self) -> None:
        self.passed, self.focus = True, "confirm"
        self.ui.audio.play("cheer")
        self._confetti.burst(self.layout.viewport.center)

    def undo(self) -> None:
        if self.can_undo:
            super().undo()

    def caption(self) -> str:
        key = self.exercise.key
        return self.words(f"lesson.{key}.done" if self.passed else f"say.lesson.{key}")

    def header(self, layout: TableLayout) -> Iterator[Widget]:
        m, card = self.ui.m, layout.header
        yield Panel(card, theme.PAPER, theme.GREEN if self.passed else theme.SAND)
        count = m.box(130, 60, midleft=card.move(m(16), 0).midleft)
        again = m.box(theme.SMALL_BUTTON, midright=card.move(-m(24), 0).midright)
        yield Label(count, f"{self.index + 1} / {len(self.exercises)}", colour=self.ui.muted)
        yield Label(m.inset(beside(card, count.right, again.left), 14, 10), self.caption())
        yield speaker(self, again, f"say.lesson.{self.exercise.key}")

    def main_button(self, rect: Rect) -> Button:
        if not self.passed:
            return super().main_button(rect)
        return Button(
            "confirm",
            rect,
            self._go_on,
            icon="next",
            tone=Tone.GO,
            beckons=True,
            shortcut=Command.CONFIRM,
            tip=self.words("tip.next"),
        )

    def pause_button(self, rect: Rect) -> Button:
        return Button("close", rect, self.app.stack.pop, icon="cross", shortcut=Command.BACK)

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        yield self._confetti

    def _go_on(self) -> None:
        if self.index + 1 < len(self.exercises):
            self.set_exercise(self.index + 1)
        else:
            self.app.stack.pop()
