"""Setting up a party game, or a solo game."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.rules.history import History
from game.rules.party import SEATS, SUPPLY, Party, QuickParty
from game.scenes.common.app import App
from game.scenes.common.how_to import HowTo
from game.scenes.match.free_play import open_match
from game.scenes.match.setup import Choice, Option, SetUp
from game.scenes.party.best_scores import BestScores
from game.scenes.party.how_to import SLIDES
from game.scenes.party.lesson import open_lesson
from game.scenes.party.mode import PartyMode
from game.storage.matches import Match, Seat
from game.storage.players import FACES
from game.ui import theme
from game.ui.layout import between
from game.ui.screen import Screen
from game.ui.widgets.basic import Widget

_SHORT, _LONG = 24, 96
_CROWD = 6  # from this many seats on, the long game is advised
_NARROW = 78


class PartySetUp(SetUp):
    mode = "party"
    seat_counts = SEATS

    def __init__(self, app: App) -> None:
        super().__init__(app, [Seat(), Seat(strength=1), Seat(strength=2)])
        self._chosen_supply: int | None = None
        self.quick_ending = False

    @property
    def people(self) -> int:
        return sum(not seat.by_computer for seat in self.seats)

    @property
    def computers(self) -> int:
        return len(self.seats) - self.people

    @property
    def supply(self) -> int:
        """The advised supply, until one is chosen."""
        advised = _LONG if len(self.seats) >= _CROWD else SUPPLY
        return self._chosen_supply or (_SHORT if self.app.restrictions.short_games else advised)

    @property
    def _offers_quick_ending(self) -> bool:
        return self.supply == _SHORT and len(self.seats) > 1

    def title(self) -> str:
        return self.words("party.solo") if len(self.seats) == 1 else super().title()

    def choices(self) -> Sequence[Choice]:
        return [self._people(), self._computers(), self._supplies()]

    def extra_buttons(self) -> Sequence[tuple[str, str, Callable[[], None]]]:
        app, push = self.app, self.app.stack.push
        return [
            ("how-to", "help", lambda: push(HowTo(app, SLIDES))),
            ("lesson", "school", lambda: push(open_lesson(app))),
            ("best-scores", "trophy", lambda: push(BestScores(app, self.supply))),
        ]

    def match_screen(self) -> Screen:
        kind = QuickParty if self.quick_ending and self._offers_quick_ending else Party
        party, seats = kind(len(self.seats), self.supply), tuple(self.seats)
        return open_match(self.app, Match("party", History(party), seats, self.serious), PartyMode)

    def foot_height(self) -> int:
        return super().foot_height() + self.ui.m(theme.BUTTON + theme.GAP) * self.ui.m.portrait

    def foot(self, foot: Rect) -> Iterator[Widget]:
        m = self.ui.m
        yield from super().foot(between(foot, foot.bottom - super().foot_height()))
        anchor = {"midtop": foot.midtop} if m.portrait else {"midright": foot.midright}
        yield self.serious_button(
            m.box(410, theme.BUTTON, **anchor), self.words("party.serious.on")
        )

    def _people(self) -> Choice:
        options = [
            Option(f"people-{n}", n == self.people, partial(self._invite, n), str(n), width=_NARROW)
            for n in range(1, max(SEATS) + 1)
        ]
        return Choice("party.people", options)

    def _computers(self) -> Choice:
        def option(count: int) -> Option:
            action = partial(self._seat, self.people, count)
            text, width = str(count), _NARROW
            if (self.people, count) == (1, 0):
                text, width = self.words("party.solo"), 2 * _NARROW + 20
            return Option(f"computers-{count}", count == self.computers, action, text, width=width)

        counts = (seats - self.people for seats in SEATS if seats >= self.people)
        return Choice("party.computers", list(map(option, counts)))

    def _supplies(self) -> Choice:
        options = [
            Option(
                f"supply-{supply}",
                supply == self.supply,
                partial(setattr, self, "_chosen_supply", supply),
                str(supply),
                width=2 * _NARROW + 20,
                tip=self.words(f"party.supply.{supply}"),
            )
            for supply in (_SHORT, SUPPLY, _LONG)
        ]
        if self._offers_quick_ending:
            text, switch = self.words("party.quick"), self._switch_quick_ending
            options.append(Option("quick-ending", self.quick_ending, switch, text, width=330))
        return Choice("setup.supply", options)

    def _switch_quick_ending(self) -> None:
        self.quick_ending = not self.quick_ending
        self.banner.hide()
        if self.quick_ending:
            self.say("tiles", self.words("party.quick.on"))

    def _invite(self, people: int) -> None:
        """People take the computers' places, and computers make up the three that it takes."""
        computers = min(self.computers, max(0, len(self.seats) - people))
        if people + computers not in SEATS:
            computers += 1
        self._seat(people, computers)
        if (people, computers) == (2, 1):
            self.say("computer", self.words("party.third"))

    def _seat(self, people: int, computers: int) -> None:
        crowded = len(self.seats) >= _CROWD
        faces = [self.seating.face_key(*pair) for pair in enumerate(self.seats)]
        known = [replace(seat, face=face) for seat, face in zip(self.seats, faces, strict=True)]
        persons = [seat for seat in known if not seat.by_computer][:people]
        machines = [seat for seat in known if seat.by_computer][:computers]
        taken = {seat.face for seat in persons + machines}
        spare = (face for face in FACES if face not in taken)
        persons += [Seat(face=next(spare)) for _ in range(people - len(persons))]
        machines += [Seat(face=next(spare), strength=2) for _ in range(computers - len(machines))]
        self.seats = persons + machines
        if len(self.seats) >= _CROWD and not crowded:
            self.say("tiles", self.words("party.crowd"))
