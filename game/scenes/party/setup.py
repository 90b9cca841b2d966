"""Setting up a party game, or a solo game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from game.rules.history import History
from game.rules.party import SEATS, SUPPLY, Party, QuickParty
from game.scenes.common.app import App
from game.scenes.common.how_to import HowTo
from game.scenes.match.free_play import open_match
from game.scenes.match.options import Choice, Option, Toggle
from game.scenes.match.setup import SetUp
from game.scenes.party.best_scores import BestScores
from game.scenes.party.how_to import SLIDES
from game.scenes.party.lesson import open_lesson
from game.scenes.party.mode import PartyMode
from game.storage.last_seats import keep_seats, last_seats
from game.storage.matches import Match, Seat
from game.ui.screen import Screen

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
        return self.chosen_supply or self._advised_supply

    @property
    def _advised_supply(self) -> int:
        if self.app.restrictions.short_games:
            return _SHORT
        return _LONG if len(self.seats) >= _CROWD else SUPPLY

    @property
    def _offers_quick_ending(self) -> bool:
        return self.supply == _SHORT and len(self.seats) > 1

    @property
    def _ends_quickly(self) -> bool:
        return self.quick_ending and self._offers_quick_ending

    def title(self) -> str:
        return self.words("party.solo") if self.solo else super().title()

    def remembered(self) -> Mapping[str, Iterable[object]]:
        switches = dict.fromkeys(("solo", "serious", "quick_ending"), (False, True))
        return {"chosen_supply": (_SHORT, SUPPLY, _LONG), **switches}

    def remember(self) -> None:
        keep_seats(self.app.saves, "solo", self._alone.seats)
        keep_seats(self.app.saves, self.mode, self._party.seats, self.options())

    def choices(self) -> Sequence[Choice]:
        return [self._players()]

    def more_options(self) -> Sequence[Choice | Toggle]:
        serious = self.serious_toggle(self.words("party.serious.on"))
        return [self._supplies(), self._quick_ending(), serious]

    def unusual(self) -> bool:
        return self.serious or self._ends_quickly or self.supply != self._advised_supply

    def extra_buttons(self) -> Sequence[tuple[str, str, Callable[[], None]]]:
        app, push = self.app, self.app.stack.push
        scores = "best-scores", "trophy", lambda: push(BestScores(app, self.supply))
        return [
            ("how-to", "help", lambda: push(HowTo(app, SLIDES))),
            ("lesson", "school", lambda: push(open_lesson(app))),
            *([scores] if self.solo else []),
        ]

    def match_screen(self) -> Screen:
        kind = QuickParty if self._ends_quickly else Party
        party, seats = kind(len(self.seats), self.supply), tuple(self.seats)
        return open_match(self.app, Match("party", History(party), seats, self.serious), PartyMode)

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
        return Choice("setup.supply", options)

    def _quick_ending(self) -> Toggle:
        return Toggle(
            "quick-ending",
            "flag",
            self.words("party.quick"),
            self.words("party.quick.on"),
            self._ends_quickly,
            partial(setattr, self, "quick_ending", not self.quick_ending),
            enabled=self._offers_quick_ending,
        )

    def _seat(self, count: int) -> None:
        self.solo = False
        if count >= _CROWD > len(self.seats):
            self.say("tiles", self.words("party.crowd"))
        self._party.resize(count, Seat(strength=2))
