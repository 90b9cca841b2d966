"""Setting up the cooperative game."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from game.rules.grid import Tile
from game.rules.history import History
from game.rules.together import PLAYERS, Together
from game.scenes.common.app import App
from game.scenes.common.how_to import HowTo
from game.scenes.match.free_play import open_match
from game.scenes.match.options import Choice
from game.scenes.match.setup import SetUp
from game.scenes.together.mode import SEATING, SLIDES, TogetherMode
from game.storage.matches import Match, Seat
from game.ui.screen import Screen


class TogetherSetUp(SetUp):
    mode = "together"
    seating = SEATING
    seat_counts = PLAYERS

    def __init__(self, app: App) -> None:
        super().__init__(app, [Seat(), Seat()])

    def choices(self) -> Sequence[Choice]:
        return [self.seat_count(Seat())]

    def extra_buttons(self) -> Sequence[tuple[str, str, Callable[[], None]]]:
        return [("how-to", "help", lambda: self.app.stack.push(HowTo(self.app, SLIDES)))]

    def match_screen(self) -> Screen:
        history: History[Together, Tile] = History(Together(len(self.seats)))
        match = Match(self.mode, history, tuple(self.seats))
        return open_match(self.app, match, TogetherMode)
