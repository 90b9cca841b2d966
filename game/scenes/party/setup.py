"""Setting up a party game, or a solo game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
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
from game.storage.last_seats import keep_seats, last_seats
from game.storage.matches import Match, Seat
from game.ui import theme
from game.ui.layout import between
from game.ui.screen import Screen
from game.ui.widgets.basic import Widget

_SHORT, _LONG = 24, 96
_CROWD = 6  # from this many seats on, the long game is advised
_NARROW = 78


class PartySetUp(SetUp):
    mode = "party"
    seat_counts = tuple(count for count in SEATS if count > 1)

    def __init__(self, app: App) -> None:
        super().__init__(app, [Seat(), Seat(strength=1), Seat(strength=2)])
        self._party = self.chooser.line_up
        # Release 1.0 kept a solo game's seat in place of the party's.
        first = last_seats(app.saves, self.mode)
        self._alone = self.line_up("solo", (1,), [Seat()])
        if len(first) == 1 and not first[0].by_computer:
            self._alone.put(0, app.family.recognised(first[0]))
        self.chosen_supply: int | None = None
        self.quick_ending = False

    @property
    def solo(self) -> bool:
        """Solo has a seat of its own, so the party's seats stay as they are."""
        return self.chooser.line_up is self._alone

    @solo.setter
    def solo(self, on: bool) -> None:
        self.chooser.line_up = self._alone if on else self._party

    @property
    def supply(self) -> int:
        """The advised supply, until one is chosen."""
        advised = _LONG if len(self.seats) >= _CROWD else SUPPLY
        return self.chosen_supply or (_SHORT if self.app.restrictions.short_games else advised)

    @property
    def _offers_quick_ending(self) -> bool:
        return self.supply == _SHORT and len(self.seats) > 1

    def title(self) -> str:
        return self.words("party.solo") if self.solo else super().title()

    def remembered(self) -> Mapping[str, Iterable[object]]:
        switches = dict.fromkeys(("solo", "serious", "quick_ending"), (False, True))
        return {"chosen_supply": (_SHORT, SUPPLY, _LONG), **switches}

    def remember(self) -> None:
        keep_seats(self.app.saves, "solo", self._alone.seats)
        keep_seats(self.app.saves, self.mode, self._party.seats, self.options())

    def choices(self) -> Sequence[Choice]:
        return [self._players(), self._supplies()]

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

    def _players(self) -> Choice:
        alone = partial(setattr, self, "solo", True)
        solo = Option("solo", self.solo, alone, self.words("party.solo"), "person", width=230)
        counts = [
            Option(
                f"seats-{n}", n == len(self.seats), partial(self._seat, n), str(n), width=_NARROW
            )
            for n in self.seat_counts
        ]
        return Choice("setup.players", [solo, *counts])

    def _supplies(self) -> Choice:
        options = [
            Option(
                f"supply-{supply}",
                supply == self.supply,
                partial(setattr, self, "chosen_supply", supply),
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

    def _seat(self, count: int) -> None:
        self.solo = False
        if count >= _CROWD > len(self.seats):
            self.say("tiles", self.words("party.crowd"))
        self._party.resize(count, Seat(strength=2))
