"""What follows an action: its figures are counted out, and the points fly to the cards."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect

from game.engine.input.intents import Pixel
from game.engine.scripts import Script
from game.rules.grid import DIRECTIONS, Cell
from game.rules.party import Closing, Move, Party
from game.scenes.common.app import App
from game.scenes.common.creature_art import awakened, with_a_face
from game.scenes.party.best_figure import uses_every_tile
from game.scenes.party.counting import Count
from game.scenes.party.move_preview import why_nothing
from game.scenes.party.status_line import Status
from game.scenes.party.turn import Turns
from game.storage.matches import Match
from game.ui import theme
from game.ui.creatures.animated import AnimatedCreature
from game.ui.widgets.confetti import Confetti

_TO_READ_WHY = 2.4
_TO_ADMIRE = 0.7
_BURSTS = 3
# On tiles smaller than this, the camera closes in on a figure to count it.
_COUNTABLE_EDGE = 56
_CLOSEST = 3  # in tiles from its middle


class Scoring(Turns):
    def __init__(self, app: App, match: Match[Party, Move]) -> None:
        super().__init__(app, match)
        self.paper = Confetti(app.ui)
        self.count = Count(app.ui, self.view, self.purse)
        self.scoring: Party | None = None  # the position before the action that is counted out
        self._unpaid = 0  # the points that have yet to land on the cards

    def seat_rect(self, seat: int) -> Rect:
        return self.layout.cards[seat]

    def purse(self, seat: int) -> Pixel:
        return self.card(seat, self.seat_rect(seat)).purse

    def score(self, index: int) -> int:
        paid = self.scoring and index in self.scoring.sharers
        return self.state.scores[index] - (self._unpaid if paid else 0)

    def celebrate(self, before: Party, move: Move) -> Script:
        if self.view.camera.manual:  # whoever zoomed in has finished, and the others want to see
            self.view.camera.recentre()
        if self.state.closings:
            yield from self.animation.run(self._count_out(before))
        if uses_every_tile(self.state):
            yield from self.animation.run(self._rejoice())

    def _count_out(self, before: Party) -> Script:
        closings = self.state.closings
        self.scoring, self._unpaid = before, max(self.state.gains)
        self.banner.hide()
        self.view.veil(True)
        try:
            for closing in (closing for closing in closings if closing.points):
                self._spotlight([closing])
                yield from self._score(closing, before)
            for verdict in dict.fromkeys(c.verdict for c in closings if not c.points):
                yield from self._excuse([c for c in closings if c.verdict is verdict])
        finally:
            self.scoring, self.remark = None, None
            self.count.clear()
            self.clear_table()

    def _spotlight(self, closings: Sequence[Closing]) -> None:
        view, dressed = self.view, [with_a_face(closing.figure) for closing in closings]
        self.count.clear()
        view.alive = [
            AnimatedCreature(self.ui, each, halo=theme.PAPER, restless=False) for each in dressed
        ]
        if view.edge < self.ui.m(_COUNTABLE_EDGE):
            middle = Cell.at(dressed[0].bounds.centre)
            around = (Cell(middle.q + q * _CLOSEST, middle.r + r * _CLOSEST) for q, r in DIRECTIONS)
            view.frame(set(around).union(*(c.figure.cells | c.strays for c in closings)))

    def _excuse(self, closings: Sequence[Closing]) -> Script:
        """Show the figures that score nothing for one and the same reason."""
        self._spotlight(closings)
        self.ui.audio.play("draw", 0.5)
        self.remark = why_nothing(self.words, closings[0])
        self.mark(closings[0].strays, theme.ORANGE)
        yield _TO_READ_WHY

    def _score(self, closing: Closing, before: Party) -> Script:
        def landed() -> None:
            self._unpaid -= 1

        self.ui.audio.play("close")
        yield theme.GLIDE
        for wait in self.count.count(closing.figure):
            self.remark = Status("count", self._sum(), theme.PURPLE)
            yield wait
        total = self.words("party.count.total", sum=self._sum(), count=closing.points)
        self.remark = Status("star", total, theme.GREEN, before.sharers)
        yield theme.EASY
        yield from self.count.pay(before.sharers, landed)
        self.view.alive[0].wiggle()
        yield _TO_ADMIRE

    def _sum(self) -> str:
        counted = {"outlines": self.count.outlines, "legs": self.count.legs}
        return " + ".join(self.words(f"party.count.{k}", count=n) for k, n in counted.items() if n)

    def _rejoice(self) -> Script:
        self.awaken(self.state.closings)
        self.remark = Status("trophy", self.words("say.party.whole"), theme.ORANGE)
        self.ui.speak("say.party.whole")
        stage = self.layout.viewport
        for burst in range(_BURSTS):
            self.ui.audio.play("cheer")
            self.paper.burst((stage.left + stage.width * (0.5, 0.2, 0.8)[burst], stage.centery))
            yield 1.5

    def awaken(self, closings: tuple[Closing, ...]) -> None:
        self.view.alive = [awakened(self.ui, closing.figure) for closing in closings]
        self.view.veil(bool(closings))
