"""Setting up a duel."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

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
from game.scenes.match.setup import Choice, Option, SetUp
from game.storage.matches import Match, Seat
from game.storage.results import results_of
from game.ui import theme
from game.ui.layout import between
from game.ui.screen import Screen
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone

_SUPPLIES = (24, SUPPLY, 96)
_LEAST_SUPPLY = 6
_CLOCK_MINUTES = (0, 3, 5, 10)
_FOOT = 112


class DuelSetUp(SetUp):
    mode = "duel"
    seating = DuelSeating()
    seat_counts = (2,)

    def __init__(self, app: App, board: Board | None = None) -> None:
        super().__init__(app, [Seat(), Seat()])
        self.board = board or Board()  # the tiles that lie on the table at the start
        self.supply = _SUPPLIES[0] if app.restrictions.short_games else SUPPLY
        self.clock_minutes = 0
        self._opponents = OpponentCards(app.ui)

    def enter(self) -> None:
        super().enter()
        self.scripts.start("line-up", self._opponents.line_up())

    def remembered(self) -> Mapping[str, Iterable[object]]:
        supplies = range(_LEAST_SUPPLY, MOST_TILES + 1)
        return {"supply": supplies, "serious": (False, True), "clock_minutes": _CLOCK_MINUTES}

    def choices(self) -> Sequence[Choice]:
        return [self._supplies(), self._clocks()] if self.serious else [self._supplies()]

    def extra_buttons(self) -> Sequence[tuple[str, str, Callable[[], None]]]:
        return [
            ("how-to", "help", lambda: self.app.stack.push(HowTo(self.app, SLIDES))),
            ("together", "heart", partial(modes.start, self.app, "together")),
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
        cards, count = between(area, seats.bottom + m(24)), len(COMPUTERS) + 1
        columns = (count + 1) // 2 if m.portrait else count
        across = (cards.width + m.gap) / columns - m.gap
        down = (cards.height + m.gap) / (1 + m.portrait) - m.gap
        most = min(CARD[0], across / m.scale), min(CARD[1], down / m.scale)
        results = results_of(self.app.saves, self.app.family, self.seats[1 - self._opposite])
        for strength, rect in zip((0, *COMPUTERS), m.grid(cards, count, most), strict=True):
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

    def foot_height(self) -> int:
        return self.ui.m(_FOOT + (theme.BUTTON + theme.GAP) * self.ui.m.portrait)

    def foot(self, foot: Rect) -> Iterator[Widget]:
        m = self.ui.m
        yield from super().foot(between(foot, foot.bottom - m(_FOOT)))
        if m.portrait:
            school, serious = m.row([340, 410], theme.BUTTON, midtop=foot.midtop)
        else:
            width = 290 if foot.width > m(1520) else theme.BUTTON
            school = m.box(width, theme.BUTTON, midleft=foot.move(m(232), 0).midleft)
            serious = m.box(410, theme.BUTTON, midright=foot.midright)
        enrol = partial(modes.start, self.app, "school")
        word = self.words("duel.school")
        text, tip = (word, "") if school.width > school.height else ("", word)
        yield Button("school", school, enrol, icon="school", text=text, tip=tip)
        yield self.serious_button(serious, self.words("duel.serious.on"))

    @property
    def _opposite(self) -> int:
        """The seat that the opponents' cards fill."""
        return 0 if self.seats[0].by_computer and not self.seats[1].by_computer else 1

    def _seats(self, area: Rect, height: int) -> Iterator[Widget]:
        m = self.ui.m
        if m.portrait:
            widths = [theme.SMALL_BUTTON, 420, 230]
            swap, first, first_coach = m.row(widths, height, midtop=area.midtop)
            _, second, second_coach = m.row(widths, height, midbottom=area.midbottom)
        else:
            width = 440 if area.width > m(1500) else 350
            widths = [230, width, theme.SMALL_BUTTON, width, 230]
            first_coach, first, swap, second, second_coach = m.row(
                widths, height, center=area.center
            )
        for index, (card, coach) in enumerate(((first, first_coach), (second, second_coach))):
            seat = self.seats[index]
            yield self.chooser.card(index, card)
            yield Button(
                f"coach-{index + 1}",
                m.box(230, theme.SMALL_BUTTON, center=coach.center),
                partial(self._switch_coach, index),
                icon="shield",
                text=self.words("duel.coach"),
                tone=Tone.of(self._coached(seat)),
                enabled=not (seat.by_computer or self.serious),
            )
        middle = m.box(theme.SMALL_BUTTON, center=(swap.centerx, area.centery))
        yield Button("swap", middle, self.seats.reverse, icon="swap")

    def _coached(self, seat: Seat) -> bool:
        return seat.coach and not (seat.by_computer or self.serious)

    def _oppose(self, strength: int) -> None:
        if strength != self.seats[self._opposite].strength:
            self.chooser.line_up.put(self._opposite, Seat(strength=strength))
        self._opponents.greet(strength)

    def _switch_coach(self, index: int) -> None:
        self.chooser.line_up.switch_coach(index)
        seat = self.seats[index]
        self.banner.hide()
        if seat.coach:
            name = self.seating.name(self.words, index, seat)
            self.say("shield", self.words("duel.coach.on", name=name), theme.GREEN)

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
        return Choice("duel.clock", options)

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
