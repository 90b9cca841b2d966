"""The lesson on the six openings, of which the losing ones can be beaten."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.bots.duel.openings import OPENINGS, Opening
from game.content.duel_tasks import Task
from game.scenes.common.page import Page
from game.scenes.school.cards import Card
from game.scenes.school.lesson import open_lesson
from game.storage.records.notation import write_tiles
from game.ui import theme
from game.ui.layout import between
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.picture_card import pale

# Judging a turn of a longer win takes minutes.
_LONGEST_WIN = 4

# From easy to hard: after each of these openings, blue is to move and win.
REFUTATIONS = {
    opening: Task(f"openings/{tiles}", "openings", opening.loses_in, f"game: duel\n{tiles}")
    for opening in reversed(OPENINGS)
    if opening.loses_in and opening.loses_in <= _LONGEST_WIN
    for tiles in [write_tiles(opening.move)]
}


class Openings(Page):
    introduction = "say.school.openings"
    first_focus = "opening-1"

    def title(self) -> str:
        return self.words("school.name.openings")

    def content(self, area: Rect) -> Iterator[Widget]:
        m, done = self.ui.m, self.app.family.current().school
        words = between(area, bottom=area.top + m(140 if m.portrait else 84))
        yield Label(words, self.words(self.introduction))
        rects = m.grid(between(area, words.bottom + m.gap), len(OPENINGS), (440, 360))
        for number, (opening, rect) in enumerate(zip(reversed(OPENINGS), rects, strict=True), 1):
            task, turns = REFUTATIONS.get(opening), opening.loses_in
            colour = theme.RED if task else theme.ORANGE if turns else theme.TEAL
            yield Card(
                f"opening-{number}",
                rect,
                partial(self._open, opening),
                ui=self.ui,
                tiles=opening.move,
                caption=self.words("school.loses" if turns else "school.sound", count=turns),
                done=task is not None and task.key in done,
                ground=pale(colour),
                badge="play" if task else "",
            )

    def _open(self, opening: Opening) -> None:
        if opening in REFUTATIONS:
            tasks = list(REFUTATIONS.values())
            self.app.stack.push(open_lesson(self.app, tasks, tasks.index(REFUTATIONS[opening])))
        elif opening.loses_in:
            self.say("info", self.words("school.too-deep", count=opening.loses_in), theme.ORANGE)
        else:
            self.say("shield", self.words("school.is-sound"), theme.TEAL)
