"""The end of a game: who won and why, beside the table."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from pygame import Rect

from game.engine.input.intents import Command, Intent, Pan, Zoom
from game.engine.scene import Beneath
from game.scenes.common.app import Permission
from game.scenes.match.replay import Replay
from game.ui import theme
from game.ui.layout import beside, between
from game.ui.screen import Screen
from game.ui.widgets.basic import Label, Panel, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.confetti import Confetti

if TYPE_CHECKING:
    from game.scenes.match.table import Table


class Results(Screen):
    beneath = Beneath.LIVE
    first_focus = "rematch"

    def __init__(self, table: Table[Any, Any]) -> None:
        super().__init__(table.ui)
        self.table = table
        self._confetti = Confetti(table.ui)

    def enter(self) -> None:
        self.resume()
        won = bool(self.table.state.outcome.winners)
        self.ui.audio.play("win" if won else "draw")
        if won:
            self._confetti.burst(self._room().center)

    def resume(self) -> None:
        super().resume()
        self.table.cleared = self._room
        self.table.banner.hide()
        self.table.show_ending()
        self.table.refresh()

    def banner_area(self) -> Rect:
        return self._room()

    def react(self, intent: Intent) -> None:
        if isinstance(intent, Pan | Zoom):
            self.table.board_input.work(intent)

    def build(self) -> Iterator[Widget]:
        m, table, app = self.ui.m, self.table, self.table.app
        yield Panel(self._card())
        inner = m.inset(self._card(), 30, 26)
        title, why = m.column(inner.width / m.scale, [76, 76], midtop=inner.midtop)
        headline, reason = table.headline()
        yield Label(title, headline, theme.TITLE - 8, typed=True)
        yield Label(why.move(0, -m(16)), reason, theme.SMALL_TEXT + 2, self.ui.muted, typed=True)
        others = [("replay", "play", lambda: app.stack.push(Replay(table))), *table.afterplay()]
        if app.allows(Permission.EXPORT):
            others.append(("save", "save", table.export))
        home, *rects = m.row([88] * (len(others) + 1), 88, midbottom=inner.midbottom)
        again = m.box(460, 100, midbottom=(inner.centerx, home.top - m(24)))
        yield from table.showpiece(between(inner, why.bottom, again.top - m(24)))
        yield Button(
            "rematch",
            again,
            table.rematch,
            icon="restart",
            text=self.words(
                "results.again" if len(table.match.seats) > 1 else "results.again.solo"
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
