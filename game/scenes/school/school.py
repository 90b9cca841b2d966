"""The page from which lessons and puzzles are chosen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from game.content import duel_tasks
from game.content.duel_tasks import Task
from game.engine.graphics.canvas import Canvas
from game.scenes.common import creature_art
from game.scenes.common.app import App
from game.scenes.common.page import Page
from game.scenes.duel.seating import OPPONENTS
from game.scenes.school.cards import Card
from game.scenes.school.lesson import open_lesson
from game.scenes.school.openings import REFUTATIONS, Openings
from game.ui import drawing, theme
from game.ui.creatures.portraits import Mood, portrait
from game.ui.layout import beside, between
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.buttons import Button, Tone

_GRADE = (380, 140)
# The largest card of a lesson, and of a puzzle.
_CARDS = ((400, 280), (250, 260))
_UPRIGHT_CARDS = ((330, 340), (250, 280))


class School(Page):
    """Grade 0 holds the lessons, and each other grade the wins in so many turns."""

    introduction = "say.school"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._done = app.family.current().school
        self._grades = {0: duel_tasks.lessons(), **duel_tasks.puzzles()}
        self.grade = next((grade for grade in self._grades if not all(self._ticks(grade))), 0)
        self._focus_next()

    def resume(self) -> None:
        super().resume()
        self._done = self.app.family.current().school
        self._focus_next()

    def title(self) -> str:
        return self.words("school.title")

    def content(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        if m.portrait:
            side = between(area, bottom=area.top + m(3 * 116 + 2 * theme.GAP))
            rects = m.grid(side, len(self._grades), (_GRADE[0], 116))
            cards = between(area, side.bottom + m(36))
        else:
            side = beside(area, right=area.left + m(_GRADE[0]))
            height = min(_GRADE[1], (area.height / m.scale + theme.GAP) / len(self._grades) - 21)
            rects = m.column(_GRADE[0], [height] * len(self._grades), center=side.center)
            cards = beside(area, side.right + m(36))
        for grade, rect in zip(self._grades, rects, strict=True):
            yield Button(
                f"grade-{grade}",
                rect,
                partial(setattr, self, "grade", grade),
                paint=partial(self._paint_grade, grade),
                tone=Tone.of(grade == self.grade),
            )
        yield from self._cards(cards)

    def _tasks(self, grade: int) -> Sequence[Task]:
        """One for each card. After the lessons comes that on the openings."""
        tasks = self._grades[grade]
        return tasks if grade else [*tasks, next(iter(REFUTATIONS.values()))]

    def _ticks(self, grade: int) -> list[bool]:
        ticks = [task.key in self._done for task in self._grades[grade]]
        beaten = any(task.key in self._done for task in REFUTATIONS.values())
        return ticks if grade else [*ticks, beaten]

    def _focus_next(self) -> None:
        ticks = self._ticks(self.grade)
        self.focus = f"grade-{self.grade}" if all(ticks) else f"task-{ticks.index(False) + 1}"

    def _cards(self, area: Rect) -> Iterator[Widget]:
        m, tasks, ticks = self.ui.m, self._tasks(self.grade), self._ticks(self.grade)
        shapes = _UPRIGHT_CARDS if m.portrait else _CARDS
        rects = m.grid(area, len(tasks), shapes[bool(self.grade)])
        for index, (task, rect) in enumerate(zip(tasks, rects, strict=True)):
            name = "" if self.grade else self.words(f"school.name.{task.topic}")
            yield Card(
                f"task-{index + 1}",
                rect,
                partial(self._open, index),
                tone=Tone.of(not ticks[index] and all(ticks[:index])),
                ui=self.ui,
                tiles=tuple(task.duel.board.tiles),
                caption=name or str(index + 1),
                lines=2 if name and rect.width < m(360) else 1,
                done=ticks[index],
            )

    def _open(self, index: int) -> None:
        tasks = self._grades[self.grade]
        if index < len(tasks):
            self.app.stack.push(open_lesson(self.app, tasks, index, max(1, self.grade)))
        else:
            self.app.stack.push(Openings(self.app))

    def _paint_grade(self, grade: int, canvas: Canvas, rect: Rect) -> None:
        ui, m, ticks = self.ui, self.ui.m, self._ticks(grade)
        size = round(rect.height * 0.76)
        if grade:
            mood = Mood.HAPPY if all(ticks) else Mood.CALM
            picture = portrait(creature_art.robot(OPPONENTS[grade - 1]), size, theme.BLUE, mood)
        else:
            picture = drawing.badge("school", size, theme.PURPLE)
        drawing.stamp(canvas, picture, (rect.left + rect.height * 0.52, rect.centery))
        room = beside(rect, rect.left + rect.height, rect.right - m(20))
        name = self.words("school.win-in" if grade else "school.lessons", count=grade)
        title = between(room, room.centery - m(46), room.centery + m(4))
        Label(title, name, 38, align="left").draw(ui, canvas)
        foot = between(room, title.bottom, title.bottom + m(38))
        bar = m.box(room.width / m.scale - 100, 20, midleft=foot.midleft)
        drawing.panel(canvas, bar, bar.height, theme.PAPER, theme.INK, m(3))
        if any(ticks):
            bar.width = max(bar.height, bar.width * sum(ticks) // len(ticks))
            drawing.panel(canvas, bar, bar.height, theme.GREEN, theme.INK, m(3))
        count = f"{sum(ticks)}/{len(ticks)}"
        Label(foot, count, theme.SMALL_TEXT, align="right").draw(ui, canvas)
