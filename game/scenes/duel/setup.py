"""Setting up a duel."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect

from game.rules.board import MOST_TILES, Board
from game.rules.duel import SUPPLY, Duel
from game.rules.grid import Colour
from game.rules.history import History
from game.scenes import cast
from game.scenes.app import App
from game.scenes.duel.seating import OPPONENTS, DuelSeating
from game.scenes.duel.slides import SLIDES
from game.scenes.duel.table import DuelTable
from game.scenes.how_to import HowTo
from game.scenes.match.setup import Choice, Option, SetUp
from game.storage.matches import Match, Seat
from game.ui import art, theme
from game.ui.portraits import portrait
from game.ui.screen import Screen

_SUPPLIES = (24, SUPPLY, 96)
_LEAST_SUPPLY = 6


class DuelSetUp(SetUp):
    mode = "duel"
    seating = DuelSeating()

    def __init__(self, app: App, board: Board | None = None) -> None:
        super().__init__(app, [Seat(), Seat()])
        self.board = board or Board()  # the tiles that lie on the table at the start
        self.supply = _SUPPLIES[0] if app.house.short_games else SUPPLY

    def choices(self) -> Sequence[Choice]:
        return [self._opponents(), self._supplies()]

    def extras(self) -> Sequence[tuple[str, str, Callable[[], None]]]:
        return [
            ("how-to", "help", lambda: self.app.stack.push(HowTo(self.app, SLIDES))),
            ("swap", "swap", self.seats.reverse),
        ]

    def table(self) -> Screen:
        supply = min(self.supply, MOST_TILES - len(self.board))
        duel = Duel(self.app.rng.choice(list(Colour)), supply, self.board)
        return DuelTable(self.app, Match("duel", History(duel), tuple(self.seats)), by_lot=True)

    def _opponents(self) -> Choice:
        index = 0 if self.seats[0].level and not self.seats[1].level else 1
        seat = self.seats[index]

        def option(level: int) -> Option:
            chosen = replace(seat, level=level)
            return Option(
                f"opponent-{level}",
                level == seat.level,
                partial(self.set_seat, index, chosen),
                icon="" if level else "people",
                paint=partial(self._paint_opponent, level) if level else None,
                tip=self.seating.player(self.words, chosen),
            )

        return Choice("duel.opponent", [option(level) for level in range(len(OPPONENTS) + 1)])

    def _paint_opponent(self, level: int, surface: pygame.Surface, rect: Rect) -> None:
        face = portrait(cast.face(OPPONENTS[level - 1]), round(rect.height * 0.8), theme.SKY)
        art.stamp(surface, face, rect.center)

    def _supplies(self) -> Choice:
        def choosing(supply: int) -> Callable[[], None]:
            return partial(setattr, self, "supply", min(max(supply, _LEAST_SUPPLY), MOST_TILES))

        shown = list(_SUPPLIES)
        shown[min(range(len(shown)), key=lambda n: abs(shown[n] - self.supply))] = self.supply
        options = [
            Option(f"supply-{n}", supply == self.supply, choosing(supply), str(supply), width=124)
            for n, supply in enumerate(shown)
        ]
        options.append(Option("fewer", False, choosing(self.supply - 1), icon="minus"))
        options.append(Option("more", False, choosing(self.supply + 1), icon="plus"))
        return Choice("setup.supply", options)
