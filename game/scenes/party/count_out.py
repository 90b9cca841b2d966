"""What follows an action: its figures are counted out, and the points fly to the cards."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.input.intents import Pixel
from game.engine.scripts import Script
from game.rules.grid import DIRECTIONS, Cell
from game.rules.party import Closing, Party
from game.scenes.common.creature_art import with_a_face, with_awake
from game.scenes.party.move_preview import why_nothing
from game.scenes.party.status_line import Status
from game.ui import theme
from game.ui.board.figure_count import FigureCount
from game.ui.board.state import Awake, centres
from game.ui.board.view import BoardView
from game.ui.context import Ui
from game.ui.widgets.confetti import Confetti

_SHOW_REASON_SECONDS = 2.4
_SHOW_CREATURE_SECONDS = 0.7
# On tiles smaller than this, the camera closes in on a figure to count it.
_COUNTABLE_EDGE = 56
_CLOSE_UP_RADIUS = 3  # in tiles


class CountOut:
    """`score_at` gives the pixel to which a seat's points fly."""

    def __init__(self, ui: Ui, view: BoardView, score_at: Callable[[int], Pixel]) -> None:
        self.confetti = Confetti(ui, view.faces)
        self.count = FigureCount(ui, view)
        self.before: Party | None = None  # the position before the action that is counted out
        self.unpaid = 0  # the points that have yet to land on the cards
        self.status: Status | None = None
        self._ui = ui
        self._view = view
        self._score_at = score_at

    def run(self, before: Party, after: Party) -> Script:
        closings, view = after.closings, self._view
        self.before, self.unpaid = before, max(after.gains)
        try:
            for closing in (closing for closing in closings if closing.points):
                yield from self._score(closing, before)
            for verdict in dict.fromkeys(c.verdict for c in closings if not c.points):
                yield from self._explain_nothing([c for c in closings if c.verdict is verdict])
        finally:
            self.before = self.status = None
            self.count.clear()
            view.show(replace(view.state, marks={}, awake=(), faded=False))

    def cheer_whole_set(self, party: Party, stage: Rect) -> Script:
        """For one figure of all the tiles, which ends the game."""
        self._view.show(with_awake(self._view.state, (c.figure for c in party.closings)))
        self.status = Status("trophy", self._ui.words("say.party.whole"), theme.ORANGE)
        self._ui.speak("say.party.whole")
        for across in (0.5, 0.2, 0.8):
            self._ui.audio.play("cheer")
            self.confetti.burst((stage.left + stage.width * across, stage.centery))
            yield 1.5

    def _single_out(self, closings: Sequence[Closing], strays: Sequence[Cell] = ()) -> None:
        view, framed = self._view, self._view.state.framed
        awake = [Awake(with_a_face(c.figure), restless=False, at_once=True) for c in closings]
        if view.edge < self._ui.m(_COUNTABLE_EDGE):
            q, r = Cell.at(awake[0].creature.bounds.centre)
            reach = _CLOSE_UP_RADIUS
            around = {Cell(q + dq * reach, r + dr * reach) for dq, dr in DIRECTIONS}
            framed = centres(around.union(*(c.figure.cells | c.strays for c in closings)))
        self.count.clear()
        marks = dict.fromkeys(strays, theme.ORANGE)
        view.show(replace(view.state, awake=awake, faded=True, framed=framed, marks=marks))

    def _explain_nothing(self, closings: Sequence[Closing]) -> Script:
        """Show the figures that score nothing for one and the same reason."""
        self._single_out(closings, list(closings[0].strays))
        self._ui.audio.play("draw", 0.5)
        self.status = why_nothing(self._ui.words, closings[0])
        yield _SHOW_REASON_SECONDS

    def _score(self, closing: Closing, before: Party) -> Script:
        def landed() -> None:
            self.unpaid -= 1

        self._single_out([closing])
        self._ui.audio.play("close")
        yield theme.GLIDE_SECONDS
        for wait in self.count.count(closing.figure):
            self.status = Status("count", self._sum(), theme.PURPLE)
            yield wait
        total = self._ui.words("party.count.total", sum=self._sum(), count=closing.points)
        self.status = Status("star", total, theme.GREEN, before.sharers)
        yield theme.SLOW_SECONDS
        scores = [partial(self._score_at, seat) for seat in before.sharers]
        yield from self.count.pay(scores, landed)
        self._view.wiggle()
        yield _SHOW_CREATURE_SECONDS

    def _sum(self) -> str:
        words, counted = self._ui.words, {"outlines": self.count.outlines, "legs": self.count.legs}
        return " + ".join(words(f"party.count.{key}", count=n) for key, n in counted.items() if n)
