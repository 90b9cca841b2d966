"""A duel being played."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from pygame import Rect

from game.bots.duel import choose
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command, Intent, Tap
from game.engine.scripts import Script
from game.rules.duel import Duel, Move
from game.rules.grid import Cell, Colour
from game.scenes.common.app import App
from game.scenes.common.how_to import HowTo
from game.scenes.common.thinking import Thinking
from game.scenes.duel.coached import CoachedTable
from game.scenes.duel.first_player_draw import FirstPlayerDraw
from game.scenes.duel.goal_card import GoalCard
from game.scenes.duel.how_to import SLIDES
from game.scenes.duel.opponent_creature import OpponentCreature
from game.scenes.duel.review import Review
from game.scenes.duel.seating import OPPONENTS, DuelSeating
from game.scenes.match.layout import TableLayout
from game.storage.matches import Match
from game.ui import drawing, theme
from game.ui.creatures.portraits import Mood, portrait
from game.ui.layout import beside, between
from game.ui.text import word
from game.ui.widgets.basic import Painter, Painting, Widget

_STAND = 280
_TILES_WITH_THE_GOAL = 8
_REMARKS = {Mood.THINKING: "thinks", Mood.HAPPY: "attacks", Mood.WORRIED: "worries"}


class DuelTable(CoachedTable):
    seating = DuelSeating()

    def __init__(self, app: App, match: Match[Duel, Move], *, by_lot: bool = False) -> None:
        super().__init__(app, match)
        self._lot = (
            FirstPlayerDraw(app.ui, self.seating.colour(self.state.seat)) if by_lot else None
        )
        self._goals = {colour: GoalCard(app.ui, colour) for colour in Colour}

    @cached_property
    def rivals(self) -> dict[int, OpponentCreature]:
        seats = [(index, seat.level) for index, seat in enumerate(self.match.seats) if seat.level]
        return {index: OpponentCreature(self.ui, OPPONENTS[level - 1]) for index, level in seats}

    def viewports(self, layout: TableLayout) -> list[Rect]:
        """Keep the tiles clear of whoever stands to the right of them."""
        m, viewports = self.ui.m, super().viewports(layout)
        if m.portrait or 1 not in self.standing():
            return viewports
        free = beside(m.area, right=m.area.right - m(_STAND + theme.GAP))
        return [viewport.clip(free) for viewport in viewports]

    def standing(self) -> dict[int, Painter]:
        """Who stands beside the table, by seat."""
        return {index: rival.paint for index, rival in self.rivals.items()}

    def enter(self) -> None:
        self.carry_on(self._draw_lot(self._lot) if self._lot else ())

    def handle(self, intent: Intent) -> None:
        if self._lot and (isinstance(intent, Tap) or intent in (Command.SELECT, Command.CONFIRM)):
            self._lot = None
            self.carry_on()
        else:
            super().handle(intent)

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        if self._lot:
            self._lot.rect, self._lot.source = self.layout.viewport, self.board_input.supply.center
            yield self._lot

    def tray(self, rect: Rect) -> Iterator[Widget]:
        m, layout, standing = self.ui.m, self.layout, self.standing()
        if not m.portrait:
            right = between(m.area, layout.fit.bottom, layout.confirm.top - m.gap)
            right = beside(right, right.right - m(_STAND))
            stands = [between(rect, right.top, min(rect.bottom, right.bottom)), right]
        elif len(standing) == 2:
            stands = [beside(rect, right=rect.centerx), beside(rect, rect.centerx)]
        else:
            stands = [rect, rect]
        for index, paint in standing.items():
            yield Painting(stands[index], paint)
        early = self.saves and len(self.state.board) < _TILES_WITH_THE_GOAL
        if early and self.awaiting and not m.portrait:
            yield Painting(stands[0 in standing], self._goals[self.state.mover].paint)

    def header(self, layout: TableLayout) -> Iterator[Widget]:
        yield from super().header(layout)
        for index, card in enumerate(layout.cards):
            if self.coached(index):
                corner = card.left + card.height * 7 // 8, card.top + card.height * 3 // 4
                yield Painting(self.ui.m.box(50, center=corner), _paint_shield)

    def mood(self, index: int) -> Mood:
        """A face that shows an attack gives it away, so a person's does so only with the coach."""
        if self.state.winner is not None:
            return Mood.HAPPY if index == self.state.winner else Mood.WORRIED
        tells = index in self.rivals or self.coached(self.state.seat)
        if self.attacks and tells and not self.match.serious:
            return Mood.WORRIED if index == self.state.seat else Mood.HAPPY
        return super().mood(index)

    def active(self) -> int | None:
        return None if self._lot else super().active()

    def tiles_left(self) -> int:
        return self.state.tiles_left - len(self.trial.tiles)

    def score(self, index: int) -> int | None:
        seats = self.match.seats
        return seats[index].wins if any(seat.wins for seat in seats) else None

    def sync(self) -> None:
        super().sync()
        for index, rival in self.rivals.items():
            rival.feel("" if self.cleared else self.remark(index))

    def remark(self, index: int) -> str:
        """What a rival has to say just now."""
        if self.state.winner is not None:
            return "wins" if index == self.state.winner else "loses"
        return _REMARKS.get(self.mood(index), "" if self.match.history.cursor else "greets")

    def touch(self, cell: Cell) -> None:
        if (
            self.awaiting
            and self.trial.holding
            and self.trial.tiles
            and cell not in self.state.board
        ):
            self.refuse("apart", [cell])
        else:
            super().touch(cell)

    def choose(self, level: int) -> Thinking[Move]:
        return self.think(choose, self.state, level, self.app.seed())

    def act_out(self, move: Move) -> Script:
        return self.lay_one_by_one(move)

    def celebrate(self, before: Duel, move: Move) -> Script:
        if self.state.closed:
            self.ui.audio.play("close")
            self.awaken(self.state.closed)
            yield self.ui.clock.paced(1.9)

    def show_ending(self) -> None:
        self.mark(())
        self.trial.begin(self.state.board)
        if not self.view.alive:
            self.awaken(self.state.closed)

    def look_back(self) -> None:
        self.awaken(self.state.closed)
        if self.match.history.cursor and not self.state.closed:
            self.mark((tile.cell for tile in self.match.history.played[-1]), theme.PAPER)

    def fresh(self) -> Duel:
        return self.match.history.start

    def next_start(self) -> Duel:
        return replace(self.fresh(), mover=self.fresh().mover.other)

    def explain(self) -> None:
        self.app.stack.push(HowTo(self.app, SLIDES))

    def headline(self) -> tuple[str, str]:
        state = self.state
        if state.winner is None or state.outcome is None:
            return self.words("duel.draw"), self.words("duel.end.draw")
        colour = self.words(f"duel.figure.{state.winner.word}")
        why = self.words(
            f"duel.end.{state.outcome.reason}", name=self.name(state.mover.other), figure=colour
        )
        return self.words("results.wins", name=self.name(state.winner)), why

    def afterplay(self) -> Iterable[tuple[str, str, Callable[[], None]]]:
        return [("review", "review", lambda: self.app.stack.push(Review(self)))]

    def showpiece(self, area: Rect) -> Iterator[Widget]:
        yield Painting(area, self._paint_tally)

    def _paint_tally(self, canvas: Canvas, area: Rect) -> None:
        m, seats = self.ui.m, self.tally()
        size = min(m(220), round(area.height * 0.56))
        for index, seat in enumerate(seats):
            x, y = area.centerx + (index * 2 - 1) * area.width * 0.25, area.centery - size * 0.14
            face = self.seating.face(index, seat)
            drawing.stamp(
                canvas, portrait(face, size, self.seating.colour(index), self.mood(index)), (x, y)
            )
            drawing.stamp(
                canvas, word(str(seat.wins), size * 2 // 5, theme.INK), (x, y + size * 0.76)
            )
            if index == self.state.winner:
                drawing.stamp(
                    canvas, drawing.icon("crown", size * 2 // 5, theme.ORANGE), (x, y - size * 0.6)
                )
        drawing.stamp(
            canvas, word("–", size * 2 // 5, self.ui.muted), (area.centerx, y + size * 0.76)
        )

    def _draw_lot(self, lot: FirstPlayerDraw) -> Script:
        yield 0.25
        yield from lot.draw_and_flip()
        self.say("flag", self.words("duel.starts", name=self.name(self.state.seat)), theme.GREEN)
        yield 0.9
        self._lot = None
        self.sync()


def _paint_shield(canvas: Canvas, rect: Rect) -> None:
    drawing.stamp(canvas, drawing.badge("shield", rect.width, theme.GREEN), rect.center)
