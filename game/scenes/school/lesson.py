"""A lesson or a puzzle, played against a creature that defends as long as it can."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.bots.duel import coach
from game.engine.graphics.canvas import Canvas
from game.engine.scripts import Script
from game.rules.duel import Duel, Move
from game.scenes.common.app import App
from game.scenes.common.thinking import Thinking
from game.scenes.duel.table import DuelTable
from game.scenes.match.flow import Advice
from game.scenes.match.lesson import Exercise, Lesson
from game.storage import school
from game.storage.matches import Seat
from game.storage.school import Task
from game.ui import drawing, theme
from game.ui.creatures.portraits import Mood, portrait
from game.ui.layout import between
from game.ui.widgets.basic import Label, Painter

# How long the learner's threats are on show before the defence comes.
_LOOK_SECONDS = 0.9
_PATIENCE = 0.6


class DuelLesson(Lesson[Duel, Move], DuelTable):
    """In all its tasks the same colour is to move. The creature of `level` has the other."""

    def __init__(self, app: App, tasks: Sequence[Task], first: int = 0, level: int = 1) -> None:
        self.tasks = tasks
        self.learner = tasks[first].duel.mover
        self._proving = False
        exercises = [
            Exercise(task.topic, task.duel, task.solution, partial(_promising, task))
            for task in tasks
        ]
        super().__init__(app, "duel", exercises, 2, first)
        self.match.seats = tuple(Seat(level=level * (n != self.learner)) for n in range(2))

    @property
    def task(self) -> Task:
        return self.tasks[self.index]

    @property
    def turns_left(self) -> int:
        return self.task.turns - (self.match.history.cursor + 1) // 2

    @property
    def can_undo(self) -> bool:
        return self._proving or super().can_undo

    def undo(self) -> None:
        """A turn can be taken back while it is being judged."""
        if self._proving:
            self.scripts.stop("turns")
        super().undo()

    def update(self, dt: float) -> None:
        spoke = self.banner.message
        super().update(dt)
        if spoke and not self.banner.message:
            self.refresh()

    def banner_area(self) -> Rect:
        """In the caption's place, where it would otherwise hide tiles."""
        m = self.ui.m
        return super().banner_area() if m.portrait else m.inset(self.layout.header, 140, 16)

    def begin_turn(self) -> None:
        if self.task == school.lessons()[0]:  # a beginner does not yet know where to look
            self.advice = self._first_advice()
        super().begin_turn()
        self.banner.hide()  # the caption tells of the attack already

    def coached(self, index: int) -> bool:
        return index == self.learner and not self.task.turns

    def remark(self, index: int) -> str:
        """It does not greet, because the task is being read out."""
        return super().remark(index) if self.match.history.cursor else ""

    def sync(self) -> None:
        super().sync()
        if self.state.mover is not self.learner:
            self.mark((tile.cell for move in self.attacks for tile in move), theme.GREEN)

    def commit(self, move: Move) -> None:
        self.scripts.stop("hint")
        self.scripts.start("turns", self._judge(move))

    def celebrate(self, before: Duel, move: Move) -> Script:
        if self.state.outcome or not self.task.turns:
            yield from super().celebrate(before, move)

    def succeed(self) -> None:
        school.mark_done(self.app.saves, self.task)
        super().succeed()

    def choose(self, level: int) -> Thinking[Move]:
        yield _LOOK_SECONDS
        return (yield from self.think(coach.longest_defence, self.state))

    def advise(self) -> Thinking[Advice[Move]]:
        if self.match.history.cursor or not self.task.solution:
            return (yield from DuelTable.advise(self))
        return self._first_advice()

    def caption(self) -> str:
        if self.banner.message and not self.ui.m.portrait:
            return ""
        if self.passed or not self.match.history.cursor or not self.task.turns:
            return super().caption()
        if self.state.outcome:
            return self.words(f"lesson.{self.task.topic}.done")
        if self.state.mover is self.learner:
            return self.words("school.go-on", count=self.turns_left)
        return self.words("school.defends", name=self.name(self.learner.other))

    def standing(self) -> dict[int, Painter]:
        return {**super().standing(), self.learner: self._paint_learner}

    def _first_advice(self) -> Advice[Move]:
        reasons = {0: "parries" if self.attacks else "attacks", 1: "wins", 2: "double-attack"}
        return Advice(self.task.solution, f"duel.hint.{reasons.get(self.task.turns, 'forces-win')}")

    def _judge(self, move: Move) -> Script:
        if not self.exercise.accepts(self.state, move):
            self._refuse(move)
        elif self.task.turns and (escape := (yield from self._escape(move))) is not None:
            self._refuse(move, escape)
        else:
            super().commit(move)

    def _escape(self, move: Move) -> Thinking[Move | None]:
        """The tiles are held fast meanwhile, so that the verdict is about what lies there."""
        board, count = self.state.board, self.trial.count
        self.board_input.let_go()
        self.banner.hide()
        self.awaiting, self._proving = False, True
        self.trial.begin(board, 0, move)
        self.scripts.start("patience", self._ask_for_patience())
        try:
            return (yield from self.think(coach.escape, self.state, move, self.turns_left))
        finally:
            self.scripts.stop("patience")
            self.banner.hide()
            self.awaiting, self._proving = True, False
            self.trial.begin(board, count, move)

    def _ask_for_patience(self) -> Script:
        yield _PATIENCE
        while True:
            self.say("clock", self.words("hint.thinking"), theme.PURPLE)
            yield lambda: not self.banner.message

    def _refuse(self, move: Move, escape: Move = ()) -> None:
        own = f"lesson.{self.task.topic}.wrong"
        if loss := coach.loses_at_once(self.state, move):
            text = self.show_loss(move, loss)
        elif own in self.words:
            text = self.words(own)
        elif escape:
            self.show_reply(move, escape)
            text = self.words("school.answered", name=self.name(self.learner.other))
        else:
            text = self.words("school.too-slow", count=self.turns_left)
        self.ui.audio.play("refuse")
        self.say("hint", text, theme.ORANGE)

    def _paint_learner(self, canvas: Canvas, rect: Rect) -> None:
        """Whose side the learner is on, and a bead for each turn that the win may take."""
        ui, m = self.ui, self.ui.m
        colour = self.seating.colour(self.learner)
        room = m.box(280, 280, center=rect.center).clip(rect)
        beads = between(room, room.bottom - m(34))
        label = between(room, beads.top - m(48), beads.top - m(4))
        face = between(room, bottom=label.top)
        mood = Mood.HAPPY if self.passed or self.state.outcome else self.mood(self.learner)
        drawing.stamp(canvas, portrait(None, min(face.size), colour, mood), face.center)
        text = self.words("school.you", colour=self.name(self.learner))
        Label(label, text, 32).draw(ui, canvas)
        turns = self.task.turns
        for turn, bead in enumerate(m.row([30] * turns, 30, center=beads.center) if turns else ()):
            fill = colour if turn < turns - self.turns_left else theme.PAPER
            drawing.panel(canvas, bead, bead.height, fill, theme.INK, m(3))


def _promising(task: Task, duel: Duel, move: Move) -> bool:
    """What can be told without a search: it is safe, and if need be it parries or attacks."""
    if coach.loses_at_once(duel, move):
        return False
    return bool(task.turns or coach.attacks(duel) or coach.attacks(duel.play(move)))
