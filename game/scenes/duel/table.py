"""A duel being played."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import pygame
from pygame import Rect

from game.bots.duel import choose, coach
from game.engine.intents import Command, Intent, Tap
from game.engine.scripts import Script
from game.rules.duel import Duel, Move
from game.rules.grid import Cell
from game.scenes.app import App
from game.scenes.cast import awakened
from game.scenes.duel.lot import Lot
from game.scenes.duel.seating import DuelSeating
from game.scenes.duel.slides import SLIDES
from game.scenes.duel.trial import Pair
from game.scenes.how_to import HowTo
from game.scenes.match.flow import Advice, Thinking
from game.scenes.match.hex_table import HexTable
from game.storage.matches import Match
from game.ui import art, theme
from game.ui.portraits import portrait
from game.ui.text import word
from game.ui.widgets import Painting, Widget


class DuelTable(HexTable[Duel, Move]):
    seating = DuelSeating()
    trial_type = Pair

    def __init__(self, app: App, match: Match[Duel, Move], *, by_lot: bool = False) -> None:
        super().__init__(app, match)
        self._lot = Lot(app.kit, self.seating.colour(self.state.seat)) if by_lot else None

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
            self._lot.rect, self._lot.source = self.layout.viewport, self.hand.supply.center
            yield self._lot

    def active(self) -> int | None:
        return None if self._lot else super().active()

    def tiles_left(self) -> int:
        return self.state.tiles_left - len(self.trial.tiles)

    def score(self, index: int) -> int | None:
        seats = self.match.seats
        return seats[index].wins if any(seat.wins for seat in seats) else None

    def sync(self) -> None:
        self.clear_table()
        self.trial.begin(self.state.board)

    def begin_turn(self) -> None:
        self.trial.begin(self.state.board, min(2, self.state.tiles_left))
        history = self.match.history
        if history.cursor and self.match.seats[1 - self.state.seat].level:
            self.mark((tile.cell for tile in history.played[-1]), theme.PAPER)

    def drafted(self) -> Move | None:
        return self.trial.tiles if self.awaiting and self.trial.tiles else None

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

    def advise(self) -> Thinking[Advice[Move]]:
        hint = yield from self.think(coach.hint, self.state, self.app.seed())
        return Advice(hint.move, f"duel.hint.{hint.reason}")

    def point_out(self, move: Move) -> None:
        self.mark(tile.cell for tile in move)

    def try_out(self, move: Move) -> None:
        self.mark(())
        self.trial.set(move)

    def celebrate(self, before: Duel, move: Move) -> Script:
        if self.state.closed:
            self.kit.audio.play("close")
            self._awaken()
            yield self.kit.clock.paced(1.9)

    def show_ending(self) -> None:
        self.mark(())
        self.trial.begin(self.state.board)
        if not self.view.alive:
            self._awaken()

    def look_back(self) -> None:
        self._awaken()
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

    def showpiece(self, area: Rect) -> Iterator[Widget]:
        yield Painting(area, self._paint_tally)

    def _paint_tally(self, surface: pygame.Surface, area: Rect) -> None:
        m, seats = self.kit.m, self.tally()
        size = min(m(220), round(area.height * 0.56))
        for index, seat in enumerate(seats):
            x, y = area.centerx + (index * 2 - 1) * area.width * 0.25, area.centery - size * 0.14
            face = self.seating.face(index, seat)
            art.stamp(
                surface, portrait(face, size, self.seating.colour(index), self.mood(index)), (x, y)
            )
            art.stamp(surface, word(str(seat.wins), size * 2 // 5, theme.INK), (x, y + size * 0.76))
            if index == self.state.winner:
                art.stamp(
                    surface, art.icon("crown", size * 2 // 5, theme.ORANGE), (x, y - size * 0.6)
                )
        art.stamp(
            surface, word("–", size * 2 // 5, self.kit.muted), (area.centerx, y + size * 0.76)
        )

    def _awaken(self) -> None:
        self.view.alive = [awakened(self.kit, figure) for figure in self.state.closed]
        self.view.veil(bool(self.view.alive))

    def _draw_lot(self, lot: Lot) -> Script:
        yield 0.25
        yield from lot.draw_and_flip()
        self.say("flag", self.words("duel.starts", name=self.name(self.state.seat)), theme.GREEN)
        yield 0.9
        self._lot = None
