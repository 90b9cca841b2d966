"""The end of a game: who won and why, beside the table."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from pygame import Rect

from game.engine.input.intents import Command, Intent
from game.scenes.common.app import App, Permission
from game.scenes.match.mode import MenuEntry, Recap
from game.scenes.match.replay import Replay
from game.storage.matches import Match
from game.ui import theme
from game.ui.board.base_view import BoardWidget
from game.ui.layout import beside, between
from game.ui.screen import Screen
from game.ui.widgets.basic import Label, Panel, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.confetti import Confetti


class Results(Screen):
    first_focus = "rematch"

    def __init__(
        self,
        app: App,
        recap: Recap[Any, Any],
        rematch: Callable[[], None],
        export: Callable[[], None],
        play_on: Callable[[Match[Any, Any]], None],
    ) -> None:
        super().__init__(app.ui)
        self.app = app
        self.recap = recap
        self._rematch = rematch
        self._export = export
        self._play_on = play_on
        self._confetti = Confetti(app.ui)

    def enter(self) -> None:
        self.resume()
        won = bool(self.recap.roster.state.outcome.winners)
        self.ui.audio.play("win" if won else "draw")
        if won:
            self._confetti.burst(self._room().center)

    def resume(self) -> None:
        super().resume()
        self.recap.show_ending()

    def banner_area(self) -> Rect:
        return self._room()

    def on_intent(self, intent: Intent) -> None:
        self.recap.view.camera.handle(intent)

    def build(self) -> Iterator[Widget]:
        m, recap, app = self.ui.m, self.recap, self.app
        coordinates = app.settings.coordinates
        recap.view.place(self._room(), max_edge=theme.DISPLAY_EDGE, coordinates=coordinates)
        yield BoardWidget(recap.view)
        yield Panel(self._card())
        inner = m.inset(self._card(), 30, 26)
        title, why = m.column(inner.width / m.scale, [76, 76], midtop=inner.midtop)
        headline, reason = recap.headline()
        yield Label(title, headline, theme.TITLE - 8, typed=True)
        yield Label(why.move(0, -m(16)), reason, theme.SMALL_TEXT + 2, self.ui.muted, typed=True)
        others: list[MenuEntry] = [
            ("replay", "film", lambda: app.stack.push(Replay(app, recap))),
            *recap.more_buttons(self._play_on),
        ]
        if app.allows(Permission.EXPORT):
            others.append(("save", "save", self._export))
        home, *rects = m.row([88] * (len(others) + 1), 88, midbottom=inner.midbottom)
        again = m.box(460, 100, midbottom=(inner.centerx, home.top - m(24)))
        yield from recap.scoreboard(between(inner, why.bottom, again.top - m(24)))
        yield Button(
            "rematch",
            again,
            self._rematch,
            icon="restart",
            text=self.words(
                "results.again" if len(recap.roster.match.seats) > 1 else "results.again.solo"
            ),
            tone=Tone.GO,
        )
        yield Button("home", home, app.home, icon="home", shortcut=Command.BACK)
        for (name, icon, action), rect in zip(others, rects, strict=True):
            yield Button(name, rect, action, icon=icon)
        yield self._confetti

    def _card(self) -> Rect:
        m = self.ui.m
        if m.portrait:
            return m.box(860, 860, midbottom=m.area.midbottom).clip(m.area)
        return m.box(680, 940, midright=m.area.midright).clip(m.area)

    def _room(self) -> Rect:
        m, card = self.ui.m, self._card()
        return (
            between(m.area, bottom=card.top - m.gap)
            if m.portrait
            else beside(m.area, right=card.left - m.gap)
        )
