"""Setting up a game night: the players, and three or five games."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.game_night import LENGTHS, PLAYERS
from game.scenes.common.app import App
from game.scenes.game_night.cup import CupCeremony
from game.scenes.game_night.short_games import ShortGames
from game.scenes.game_night.standings import GAME_CARD, Standings
from game.scenes.match.options import Choice, Option
from game.scenes.match.setup import SetUp
from game.storage.last_seats import last_options
from game.storage.matches import Seat
from game.storage.saved_night import SavedNight
from game.ui import drawing, theme
from game.ui.layout import between
from game.ui.screen import Screen
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.buttons import Button


class NightSetUp(SetUp):
    mode = "game-night"
    seat_counts = PLAYERS
    most_first_seats = 4  # so many can sit at most of the games

    def __init__(self, app: App, games: ShortGames) -> None:
        super().__init__(app, [Seat(), Seat(strength=1), Seat(strength=1)])
        self.length = LENGTHS[0]
        self._games = games
        last = last_options(app.saves, self.mode).get("games", "").split()
        self._picked = {place: name for place, name in enumerate(last) if name in games.games}
        self._last = SavedNight.load(app.saves)

    @property
    def chosen(self) -> list[str]:
        advised = self._games.advised(len(self.seats), self.length)
        return [self._picked.get(place, name) for place, name in enumerate(advised)]

    def enter(self) -> None:
        super().enter()
        if self._last and not self._last.night.outcome:
            self.say("trophy", self.words("night.waiting"), theme.ORANGE)

    def remembered(self) -> Mapping[str, Iterable[object]]:
        return {"length": LENGTHS}

    def options(self) -> dict[str, str]:
        """Games that nobody has picked go on following the number of players."""
        return super().options() | {"games": " ".join(self.chosen if self._picked else ())}

    def choices(self) -> Sequence[Choice]:
        return [self.seat_count(Seat(strength=1))]

    def more_options(self) -> Sequence[Choice]:
        lengths = [
            Option(f"games-{n}", n == self.length, partial(setattr, self, "length", n), str(n))
            for n in LENGTHS
        ]
        return [Choice("night.games", lengths)]

    def unusual(self) -> bool:
        return self.length != LENGTHS[0]

    def extra_buttons(self) -> Sequence[tuple[str, str, Callable[[], None]]]:
        app, last = self.app, self._last
        if last and last.night.outcome:
            return [("last-cup", "trophy", lambda: app.stack.push(CupCeremony(app, last)))]
        return []

    def stage(self, area: Rect) -> Iterator[Widget]:
        m, chosen = self.ui.m, self.chosen
        split = area.bottom - round(area.height * (0.54 if self.low else 0.44))
        yield from super().stage(between(area, bottom=split - m(26)))
        for place, rect in enumerate(m.grid(between(area, split), len(chosen), GAME_CARD)):
            paint = self._games.cards[chosen[place]].paint
            change, tip = partial(self._change, place), self.words("night.change")
            yield Button(f"game-{place + 1}", rect, change, paint=paint, tip=tip)
            yield Painting(m.box(56, center=m.inset(rect, 16).topright), _paint_swap)

    def match_screen(self) -> Screen:
        app, games = self.app, self._games
        seats = tuple(self.seats)
        self._last = SavedNight(app.saves, seats, games.plan(len(seats), self.chosen))
        self._last.begin(app.games)
        return Standings(app, games, self._last, lambda: NightSetUp(app, games))

    def _change(self, place: int) -> None:
        self._picked = dict(enumerate(self.chosen))
        self._picked[place] = self._games.following(self._picked[place])


def _paint_swap(canvas: Canvas, rect: Rect) -> None:
    drawing.stamp(canvas, drawing.badge("swap", rect.width, theme.INK), rect.center)
