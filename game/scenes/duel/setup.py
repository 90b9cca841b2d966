"""Setting up a duel."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.board import MOST_TILES, Board
from game.rules.duel import SUPPLY, Duel, Move
from game.rules.grid import Colour
from game.rules.history import History
from game.scenes import modes
from game.scenes.common.app import App
from game.scenes.common.how_to import HowTo
from game.scenes.duel.how_to import SLIDES
from game.scenes.duel.mode import DuelMode
from game.scenes.duel.opponent_cards import CARD, OpponentCards, next_opponent
from game.scenes.duel.seating import COMPUTERS, DuelSeating
from game.scenes.match.free_play import open_match
from game.scenes.match.options import Choice, Option, Toggle
from game.scenes.match.setup import SetUp
from game.storage.matches import Match, Seat
from game.storage.results import results_of
from game.ui import drawing, theme
from game.ui.layout import between
from game.ui.screen import Screen
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.buttons import Button, Tone

_SUPPLIES = (24, SUPPLY, 96)
_LEAST_SUPPLY = 6
_CLOCK_MINUTES = (0, 3, 5, 10)


class DuelSetUp(SetUp):
    mode = "duel"
    seating = DuelSeating()
    seat_counts = (2,)

    def __init__(self, app: App, board: Board | None = None) -> None:
        super().__init__(app, [Seat(), Seat()])
        self.board = board or Board()  # the tiles that lie on the table at the start
        self._usual_supply = _SUPPLIES[0] if app.restrictions.short_games else SUPPLY
        self.supply = self._usual_supply
        self.clock_minutes = 0
        self._opponents = OpponentCards(app.ui)

    def enter(self) -> None:
        super().enter()
        self.scripts.start("line-up", self._opponents.line_up())

    def remembered(self) -> Mapping[str, Iterable[object]]:
        supplies = range(_LEAST_SUPPLY, MOST_TILES + 1)
        return {"supply": supplies, "serious": (False, True), "clock_minutes": _CLOCK_MINUTES}

    def more_options(self) -> Sequence[Choice | Toggle]:
        coaches = [self._coach(n) for n, seat in enumerate(self.seats) if not seat.by_computer]
        serious = self.serious_toggle(self.words("duel.serious.on"))
        return [*coaches, serious, self._clocks(), self._supplies()]

    def unusual(self) -> bool:
        return self.serious or self.supply != self._usual_supply

    def extra_buttons(self) -> Sequence[tuple[str, str, Callable[[], None]]]:
        return [
            ("how-to", "help", lambda: self.app.stack.push(HowTo(self.app, SLIDES))),
            ("school", "school", partial(modes.start, self.app, "school")),
        ]

    def match_screen(self) -> Screen:
        supply = min(self.supply, MOST_TILES - len(self.board))
        duel = Duel(self.app.rng.choice(list(Colour)), supply, self.board)
        seats = tuple(replace(seat, coach=self._coached(seat)) for seat in self.seats)
        match: Match[Duel, Move] = Match("duel", History(duel), seats, self.serious)
        match.clock_seconds = 60 * self.clock_minutes
        return open_match(self.app, match, DuelMode, intro=True)

    def stage(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        height = 150 if area.height > m(1020 if m.portrait else 640) else 116
        seats = between(area, bottom=area.top + m(2 * height + theme.GAP if m.portrait else height))
        yield from self._seats(seats, height)
        if not self.low:
            seats.height += self.chooser.heads_height
            yield from self.chooser.heads(seats)
        results = results_of(self.app.saves, self.app.family, self.seats[1 - self._opposite])
        first, *others = self._card_places(between(area, seats.bottom + m(24)))
        cooperate = partial(modes.start, self.app, "together")
        yield Button("together", first, cooperate, paint=self._opponents.paint_together)
        for strength, rect in zip((0, *COMPUTERS), others, strict=True):
            yield Button(
                f"opponent-{strength}",
                rect,
                partial(self._oppose, strength),
                paint=partial(self._opponents.paint, strength, results),
                tone=Tone.of(strength == self.seats[self._opposite].strength),
                tip=self.seating.player(self.words, Seat(strength=strength)),
                beckons=strength == next_opponent(results) != self.seats[self._opposite].strength,
                sound="" if strength else "tap",
            )

    def _card_places(self, area: Rect) -> list[Rect]:
        """For playing together, a friend and each computer. In a row, the first two share one."""
        m = self.ui.m
        count = len(COMPUTERS) + 1 + m.portrait
        columns = (count + 1) // 2 if m.portrait else count
        across = (area.width + m.gap) / columns - m.gap
        down = (area.height + m.gap) / (1 + m.portrait) - m.gap
        most = min(CARD[0], across / m.scale), min(CARD[1], down / m.scale)
        first, *others = m.grid(area, count, most)
        if m.portrait:
            return [first, *others]
        upper = between(first, bottom=first.centery - m.gap // 2)
        return [upper, upper.move_to(bottom=first.bottom), *others]

    @property
    def _opposite(self) -> int:
        """The seat that the opponents' cards fill."""
        return 0 if self.seats[0].by_computer and not self.seats[1].by_computer else 1

    def _seats(self, area: Rect, height: int) -> Iterator[Widget]:
        m = self.ui.m
        if m.portrait:
            widths = [theme.SMALL_BUTTON, 500, theme.SMALL_BUTTON]
            swap, first, _ = m.row(widths, height, midtop=area.midtop)
            second = first.move_to(bottom=area.bottom)
        else:
            first, swap, second = m.row([500, theme.SMALL_BUTTON, 500], height, center=area.center)
        for index, card in enumerate((first, second)):
            yield self.chooser.card(index, card)
            if self._coached(self.seats[index]):
                yield Painting(m.box(52, topright=card.move(m(10), -m(10)).topright), _paint_shield)
        middle = m.box(theme.SMALL_BUTTON, center=(swap.centerx, area.centery))
        yield Button("swap", middle, self.seats.reverse, icon="swap")

    def _coached(self, seat: Seat) -> bool:
        return seat.coach and not (seat.by_computer or self.serious)

    def _oppose(self, strength: int) -> None:
        if strength != self.seats[self._opposite].strength:
            self.chooser.line_up.put(self._opposite, Seat(strength=strength))
        self._opponents.greet(strength)

    def _coach(self, index: int) -> Toggle:
        seat = self.seats[index]
        return Toggle(
            f"coach-{index + 1}",
            "shield",
            self.words("duel.coach"),
            self.words("duel.coach.on", name=self.seating.name(self.words, index, seat)),
            self._coached(seat),
            partial(self.chooser.line_up.switch_coach, index),
            enabled=not self.serious,
        )

    def _clocks(self) -> Choice:
        options = [
            Option(
                f"clock-{minutes}",
                minutes == self.clock_minutes,
                partial(setattr, self, "clock_minutes", minutes),
                f"{minutes}:00" if minutes else self.words("duel.clock.off"),
                width=147,
            )
            for minutes in _CLOCK_MINUTES
        ]
        return Choice("duel.clock", options, enabled=self.serious)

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


def _paint_shield(canvas: Canvas, rect: Rect) -> None:
    drawing.stamp(canvas, drawing.badge("shield", rect.width, theme.GREEN), rect.center)
