"""A duel lesson or puzzle, played against a creature that defends as long as it can."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from game.bots.duel import coach
from game.content import duel_tasks
from game.content.duel_tasks import Task
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.engine.scripts import Script
from game.rules.duel import Duel, Move
from game.rules.history import History
from game.scenes.common.app import App
from game.scenes.common.background_job import ScriptReturning
from game.scenes.duel.coaching import Objection, immediate_loss
from game.scenes.duel.mode import DuelMode
from game.scenes.match.lesson import Exercise, Lesson
from game.scenes.match.mode import Hud
from game.scenes.match.screen import MatchScreen
from game.scenes.match.turns import Advice
from game.storage.matches import Match, Seat
from game.ui import drawing, theme
from game.ui.creatures.portraits import Mood
from game.ui.layout import between
from game.ui.places.place import Place
from game.ui.widgets.basic import Painting
from game.ui.widgets.character import Character

# How long the learner's threats are on show before the defence comes.
_LOOK_SECONDS = 0.9
_SAY_THINKING_AFTER_SECONDS = 0.6
_TAIL_SIZE = 64


def open_lesson(
    app: App, tasks: Sequence[Task], first: int = 0, strength: int = 1
) -> MatchScreen[Duel, Move]:
    """In all the tasks the same colour is to move. The creature of `strength` has the other."""
    duel = tasks[first].duel
    seats = tuple(Seat() if index == duel.seat else Seat(strength=strength) for index in range(2))
    match: Match[Duel, Move] = Match("duel", History(duel), seats)
    return MatchScreen(app, match, DuelMode, partial(DuelLesson, tasks=tasks, first=first))


class DuelLesson(Lesson[Duel, Move]):
    def __init__(
        self, screen: MatchScreen[Duel, Move], mode: DuelMode, tasks: Sequence[Task], first: int
    ) -> None:
        exercises = [
            Exercise(task.topic, task.duel, task.solution, partial(_promising, task))
            for task in tasks
        ]
        super().__init__(screen, mode, exercises, first)
        mode.view.scenery = Place.SCHOOL
        self.tasks = tasks
        self.learner = tasks[first].duel.mover
        self._duel = mode
        self._words = screen.words
        mode.learner = self.learner

    @property
    def task(self) -> Task:
        return self.tasks[self.index]

    @property
    def turns_left(self) -> int:
        return self.task.turns - (self.screen.match.history.cursor + 1) // 2

    def start(self) -> None:
        match, coach = self.screen.match, not self.task.turns
        match.seats = tuple(replace(seat, coach=coach) for seat in match.seats)
        super().start()
        if self.task == duel_tasks.lessons()[0]:  # a beginner does not yet know where to look
            self.screen.turns.advice = self._first_advice()
            self._duel.point_out(self.task.solution)

    def judge(self, move: Move) -> ScriptReturning[bool]:
        if not self.exercise.accepts(self.screen.state, move):
            self._refuse(move)
        elif self.task.turns and (escape := (yield from self._escape(move))) is not None:
            self._refuse(move, escape)
        else:
            return True
        return False

    def computer_move(self, strength: int) -> ScriptReturning[Move]:
        yield _LOOK_SECONDS
        return (yield from self.screen.run_job(coach.longest_defence, self.screen.state))

    def advice(self) -> ScriptReturning[Advice[Move]]:
        if self.screen.match.history.cursor or not self.task.solution:
            return (yield from self._duel.advise())
        return self._first_advice()

    def over(self) -> bool:
        return self.answered and (self.screen.state.outcome is not None or not self.task.turns)

    def finish(self) -> Script:
        self.screen.app.family.current().finish_task(self.task.key)
        return super().finish()

    def caption(self) -> str:
        screen, words = self.screen, self._words
        if self.passed or not self.answered or not self.task.turns:
            return super().caption()
        if screen.state.outcome:
            return words(f"lesson.{self.task.topic}.done")
        if screen.state.mover is self.learner:
            return words("school.go-on", count=self.turns_left)
        return words("school.defends", name=self._duel.roster.name(self.learner.other))

    def complete(self, hud: Hud) -> Hud:
        """The learner's plate says whose side it is, and beads count the turns."""
        characters = [widget for widget in hud.seats if isinstance(widget, Character)]
        learner, teacher = characters[self.learner], characters[self.learner.other]
        learner.mood = Mood.HAPPY if self.passed else learner.mood
        learner.badge = ""
        teacher.title = self._words(f"colour.{self.learner.other.word}")  # as the tasks call it
        m, layout = self.screen.ui.m, self.layout
        if not m.portrait:  # the teacher stands under the task, which is its speech bubble
            learner.rect = learner.rect.union(teacher.rect)
            top, bottom = self.task_rect.bottom + m.gap, layout.supply.top - m(16)
            teacher.rect = between(layout.left, top, min(bottom, top + learner.rect.height))
        if m.portrait or learner.whole:
            learner.title = self._words("school.you", colour=learner.title)
        hud = super().complete(hud)
        if not m.portrait:
            tail = m.box(_TAIL_SIZE, midtop=self.task_rect.move(-m(90), -m(10)).midbottom)
            bordered = self.screen.ui.high_contrast  # a tail would break the card's border
            seats = hud.seats if bordered else [*hud.seats, Painting(tail, _paint_tail)]
            hud = replace(hud, seats=seats, banner_area=between(layout.left, layout.supply.top))
        if self.task.turns > 1:
            return replace(hud, tray=[Painting(layout.legend, self._paint_turns)], below=[])
        return hud

    def _first_advice(self) -> Advice[Move]:
        reasons = {0: "parries" if self._duel.attacks else "attacks", 1: "wins", 2: "double-attack"}
        return Advice(self.task.solution, f"duel.hint.{reasons.get(self.task.turns, 'forces-win')}")

    def _escape(self, move: Move) -> ScriptReturning[Move | None]:
        """The tiles are held fast meanwhile, so that the verdict is about what lies there."""
        screen, draft = self.screen, self._duel.draft
        duel, count = screen.state, draft.count
        screen.board_input.cancel_drag()
        screen.banner.hide()
        screen.scripts.start("say-thinking", self._say_thinking())
        try:
            with screen.turns.judging():
                draft.begin(duel.board, 0, move)
                return (yield from screen.run_job(coach.escape, duel, move, self.turns_left))
        finally:
            screen.scripts.stop("say-thinking")
            screen.banner.hide()
            draft.begin(duel.board, count, move)

    def _say_thinking(self) -> Script:
        yield _SAY_THINKING_AFTER_SECONDS
        while True:
            self.screen.say("clock", self._words("hint.thinking"), theme.PURPLE)
            yield lambda: not self.screen.banner.message

    def _refuse(self, move: Move, escape: Move = ()) -> None:
        roster, words, own = self._duel.roster, self._words, f"lesson.{self.task.topic}.wrong"
        objection = immediate_loss(roster.state, move)
        if escape and not objection and own not in words:
            objection = Objection(move, "school.answered", escape)
        if objection:
            self._duel.show_objection(objection)
            self.correct(words(objection.key, name=roster.name(self.learner.other)))
        else:
            self.correct(words(own if own in words else "school.too-slow", count=self.turns_left))

    def _paint_turns(self, canvas: Canvas, rect: Rect) -> None:
        """A bead for each turn that the win may take."""
        m, turns, colour = self.screen.ui.m, self.task.turns, self._duel.roster.colour(self.learner)
        for turn, bead in enumerate(m.row([38] * turns, 38, center=rect.center) if turns else ()):
            fill = colour if turn < turns - self.turns_left else theme.PAPER
            drawing.panel(canvas, bead, bead.height, fill, theme.INK, m(3))


def _paint_tail(canvas: Canvas, rect: Rect) -> None:
    canvas.blit(_tail(rect.width), rect)


@Sprite
def _tail(size: int) -> Surface:
    markup = f'<path d="M0 0H8Q6 5 9 10Q1 8 0 0Z" fill="{theme.CREAM}"/>'
    return rasterise(markup, (0, 0, 10, 10), (size, size))


def _promising(task: Task, duel: Duel, move: Move) -> bool:
    """What can be told without a search: it is safe, and if need be it parries or attacks."""
    if coach.loses_at_once(duel, move):
        return False
    return bool(task.turns or coach.attacks(duel) or coach.attacks(duel.play(move)))
