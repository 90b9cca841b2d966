"""The lesson on the six openings, of which the losing ones can be beaten."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.bots.duel.openings import OPENINGS
from game.rules.duel import Duel
from game.scenes.page import Page
from game.scenes.school.cards import Card
from game.scenes.school.drill import Drill
from game.storage import school
from game.storage.school import Task
from game.ui import art, theme
from game.ui.layout import between
from game.ui.widgets import Label, Widget

# By the opening's number: blue to move, and to win.
REFUTATIONS = {
    number: Task(f"openings/{number}", "openings", Duel().play(opening.move), opening.loses_in)
    for number, opening in enumerate(OPENINGS, 1)
    if opening.loses_in
}


class Openings(Page):
    introduction = "say.school.openings"
    first_focus = f"opening-{max(REFUTATIONS)}"

    def title(self) -> str:
        return self.words("school.name.openings")

    def content(self, area: Rect) -> Iterator[Widget]:
        m, done = self.kit.m, school.done(self.app.shelf)
        words = between(area, bottom=area.top + m(140 if m.portrait else 84))
        yield Label(words, self.words(self.introduction))
        rects = m.grid(between(area, words.bottom + m.gap), len(OPENINGS), (440, 360))
        for number, (opening, rect) in enumerate(zip(OPENINGS, rects, strict=True), 1):
            task = REFUTATIONS.get(number)
            yield Card(
                f"opening-{number}",
                rect,
                partial(self._open, task),
                kit=self.kit,
                tiles=opening.move,
                caption=self.words(
                    f"school.{'loses' if task else 'sound'}", count=opening.loses_in
                ),
                done=task is not None and task.key in done,
                ground=art.mix(theme.RED if task else theme.TEAL, theme.PAPER, 0.78),
            )

    def _open(self, task: Task | None) -> None:
        if task:
            self.app.stack.push(Drill(self.app, [task]))
        else:
            self.say("shield", self.words("school.is-sound"), theme.TEAL)
