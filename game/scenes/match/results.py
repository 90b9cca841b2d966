"""The end of a game: the creature that decided it, and the winner on the podium."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from pygame import Rect

from game.engine.input.intents import Command, Intent
from game.engine.scripts import Script
from game.scenes.common.app import App, Permission
from game.scenes.common.celebration import Celebration
from game.scenes.match.mode import MenuEntry, Recap
from game.scenes.match.review import Review
from game.storage.matches import Match
from game.ui import theme
from game.ui.board.base_view import BoardWidget
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone

_WIDEST_REMATCH = 440


class Results(Celebration):
    first_focus = "rematch"

    def __init__(
        self,
        app: App,
        recap: Recap[Any, Any],
        rematch: Callable[[], None],
        export: Callable[[], None],
        play_on: Callable[[Match[Any, Any]], None],
        *,
        in_night: bool = False,
    ) -> None:
        """`in_night`, the button of the rematch goes on with the game night."""
        super().__init__(app)
        self._in_night = in_night
        self.recap = recap
        self._rematch = rematch
        self._export = export
        self._play_on = play_on

    def enter(self) -> None:
        self.resume()
        self.reveal()
        super().enter()

    def resume(self) -> None:
        super().resume()
        self.recap.show_ending()
        self.recap.view.camera.recentre()

    def timeline(self) -> Script:
        won = bool(self.recap.roster.state.outcome.winners)
        self.ui.audio.play("win" if won else "draw")
        if won:
            yield from self.throw_confetti()

    def on_intent(self, intent: Intent) -> None:
        self.recap.view.camera.handle(intent)

    def kept_clear(self) -> list[Rect]:
        return [*super().kept_clear(), *self.recap.view.faces()]

    def stage(self, room: Rect) -> Iterator[Widget]:
        view = self.recap.view
        view.place(room, max_edge=theme.CLOSE_UP_EDGE, coordinates=self.app.settings.coordinates)
        yield BoardWidget(view)
        yield self.confetti

    def headline(self) -> tuple[str, str]:
        return self.recap.headline()

    def ribbon_colour(self) -> str:
        roster = self.recap.roster
        alone = len(roster.winners) == 1
        return roster.colour(roster.winners[0]) if alone else super().ribbon_colour()

    def award(self, area: Rect) -> Iterable[Widget]:
        yield from self.recap.scoreboard(area)
        if not self._in_night:
            yield from self.recap.next_game(area, self._play_on)
        if self.recap.roster.match.assisted:
            explain = partial(self.say, "hint", self.words("results.assisted"), theme.PURPLE)
            corner = self.ui.m.box(theme.SMALL_BUTTON, bottomleft=self.layout.stage.bottomleft)
            yield Button("assisted", corner, explain, icon="hint")

    def buttons(self, row: Rect) -> Iterator[Widget]:
        m, recap, app, small = self.ui.m, self.recap, self.app, theme.SMALL_BUTTON
        others: list[MenuEntry] = [
            ("review", "review", lambda: app.stack.push(Review(app, recap, self._play_on)))
        ]
        if app.allows(Permission.EXPORT):
            others.append(("save", "export", self._export))
        spare = row.width / m.scale - (small + theme.GAP) * (len(others) + 1) - 4
        widths = [small, min(spare, _WIDEST_REMATCH), *[small] * len(others)]
        home, again, *rects = m.row(widths, small, center=row.center)
        again_key = "results.again" if recap.has_rivals else "results.again.solo"
        yield Button(
            "rematch",
            again.inflate(0, row.height - again.height),
            self._rematch,
            icon="play" if self._in_night else "restart",
            text=self.words("night.go-on" if self._in_night else again_key),
            tone=Tone.GO,
        )
        yield Button("home", home, app.home, icon="home", shortcut=Command.BACK)
        for (name, icon, action), rect in zip(others, rects, strict=True):
            yield Button(name, rect, action, icon=icon)
