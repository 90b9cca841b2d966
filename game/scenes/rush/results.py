"""The end of a round: the players on a podium, and the best scores."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.scripts import Script
from game.rules.rush import Way
from game.scenes.common.app import App
from game.scenes.common.celebration import Celebration
from game.scenes.common.score_row import ScoreRow
from game.scenes.match.podium import Podium, headline
from game.scenes.match.seating import Roster
from game.scenes.rush import art
from game.scenes.rush.hud import RushLayout, ground
from game.scenes.rush.line_up import SEATING
from game.scenes.rush.round import Round
from game.scenes.rush.scores import best_entries, enter_scores
from game.storage.results import enter_result
from game.ui import theme
from game.ui.layout import beside, between
from game.ui.places.place import Place
from game.ui.text import outlined
from game.ui.widgets.basic import Background, Painting, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.standard_buttons import back_button

# Players are still pressing when the time runs out.
_IGNORE_INPUT_SECONDS = 1.2


class RushResults(Celebration):
    """Making it enters the scores."""

    first_focus = "again"
    skippable = False

    def __init__(self, app: App, round_: Round, again: Callable[[], None]) -> None:
        super().__init__(app)
        self.round = round_
        self.new_best = enter_scores(app, round_)
        self._again = again
        self._roster = Roster(app.ui.words, SEATING, round_.match)
        self._entries = (
            [] if round_.state.way is Way.CALM else best_entries(app, round_.options.table)
        )
        if round_.state.way is Way.VERSUS:
            enter_result(app.saves, app.family, round_.match)
        if round_.options.sitting:
            round_.options.sitting.report(round_.state.scores)

    def timeline(self) -> Script:
        self.ui.audio.play("win" if self.new_best else "cheer")
        self.reveal()
        yield from self.throw_confetti()
        yield _IGNORE_INPUT_SECONDS
        self.skippable = True

    def stage(self, room: Rect) -> Iterator[Widget]:
        # The round's own picture, which need not be painted again.
        yield Background(Place.NIGHT_GARDEN, ground(self.ui.m, RushLayout.of(self.ui.m, 1).room))
        yield self.confetti
        yield Podium(room, self._roster, self.round.state.scores)

    def headline(self) -> tuple[str, str]:
        way, names = self.round.state.way, [self._roster.name(seat) for seat in self.new_best]
        eaten = self.words("rush.berries", count=self.round.state.eaten)
        line = self.words("rush.new-best", name=names[0]) if names else eaten
        if way is Way.VERSUS:
            return headline(self._roster), line
        if way is Way.CALM:
            return self.words("rush.all-eaten"), eaten
        return self.words("rush.points", count=self.round.score(0)), line

    def award(self, area: Rect) -> Iterator[Widget]:
        split = area.top + round(area.height * 0.5) if self._entries else area.bottom
        yield Painting(between(area, bottom=split), self._paint_berries)
        if self._entries:
            yield ScoreRow(self.ui.m.inset(between(area, split), 20, 6), self._entries)

    def buttons(self, row: Rect) -> Iterator[Widget]:
        if sitting := self.round.options.sitting:
            text = self.words("tip.next")
            go_on = self.ui.m.inset(row, 100, 0)
            yield Button("again", go_on, sitting.go_on, icon="next", text=text, tone=Tone.GO)
            yield back_button(self.ui.m.box(theme.BUTTON, midleft=row.midleft), sitting.go_on)
            return
        back = beside(row, right=row.left + row.height)
        yield back_button(back, self.app.stack.pop)
        rect, text = beside(row, back.right + self.ui.m.gap), self.words("results.again.solo")
        yield Button("again", rect, self._again, icon="restart", text=text, tone=Tone.GO)

    def _paint_berries(self, canvas: Canvas, area: Rect) -> None:
        """How many were eaten."""
        radius = int(min(area.height * 0.36, area.width * 0.2))
        count = f"\N{MULTIPLICATION SIGN} {self.round.state.eaten}"
        text = outlined(count, radius, theme.PAPER, theme.INK)
        berry = area.move(-text.width // 2 - radius // 8, 0)
        self.draw_medal(canvas, berry, art.berry(radius))
        canvas.draw(text, (area.centerx + radius * 1.15, area.centery))
