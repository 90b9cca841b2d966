"""The list of kept games, from which one is continued, reviewed, exported or deleted."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import Rect

from game.engine.scripts import Script
from game.scenes import modes
from game.scenes.common.app import App, Permission
from game.scenes.common.page import Page
from game.scenes.games.card import GameCard
from game.scenes.match.export import GameExport
from game.scenes.match.free_play import FreePlay
from game.scenes.match.screen import MatchScreen
from game.storage.kept_games import KeptGame
from game.ui import theme
from game.ui.layout import between
from game.ui.widgets.basic import Icon, Label, Panel, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.standard_buttons import edit_button, undo_button
from game.ui.widgets.stepper import Stepper

_SMALLEST_CARD = 390, 340
_LARGEST_CARD = 600, 560


class GamesPage(Page):
    """Only the games on show are read, one a step. `cards` holds them."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games: list[KeptGame] = []
        self.cards: dict[str, GameCard] = {}
        self.editing = False
        self._anchor = 0  # the place of a game that stays on show when the window is resized
        self._deleted: list[str] = []
        self._unreadable: set[str] = set()

    @property
    def page(self) -> int:
        return min(self._anchor // self._per_page, self.pages - 1)

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.games) / self._per_page))

    @property
    def shown(self) -> list[KeptGame]:
        return self.games[self.page * self._per_page :][: self._per_page]

    def title(self) -> str:
        return self.words("mode.games")

    def enter(self) -> None:
        self._list()
        self.scripts.start("read", self._read())

    def resume(self) -> None:
        super().resume()
        self._list()

    def content(self, area: Rect) -> Iterator[Widget]:
        m, shown = self.ui.m, self.shown
        placed = list(zip(shown, self._places(len(shown)), strict=False))
        for game, rect in placed:
            card = self.cards.get(game.key)
            paint = partial(card.paint, self.ui) if card else lambda canvas, rect: None
            tip = self.words("games.assisted") if card and card.roster.match.assisted else ""
            yield Button(game.key, rect, partial(self._open, game.key), paint=paint, tip=tip)
        for game, rect in placed:
            corner = m.box(78, topright=rect.move(m(8), -m(8)).topright)
            if self.editing:
                name, delete = f"delete-{game.key}", partial(self._delete, game.key)
                tip = self.words("games.delete")
                yield Button(
                    name, corner, delete, icon="trash", tone=Tone.DANGER, tip=tip, sound="remove"
                )
            elif self.app.allows(Permission.EXPORT):
                export, tip = partial(self._export, game.key), self.words("tip.export")
                yield Button(f"export-{game.key}", corner, export, icon="export", tip=tip)
        if not shown:
            yield from self._empty(area)
        elif self.app.allows(Permission.DELETE):
            corner = m.box(theme.BUTTON, topright=m.area.topright)
            yield edit_button(corner, self._switch_editing, on=self.editing)
        yield from self._footer(between(area, area.bottom - m(theme.BUTTON)))

    def banner_area(self) -> Rect:
        return self.ui.m.inset(self.ui.m.area, theme.BUTTON + theme.GAP, 0)

    # The layout.

    @property
    def _room(self) -> Rect:
        return self.ui.m.inset(self.ui.m.area, 0, theme.BUTTON + theme.GAP)

    @property
    def _columns_and_rows(self) -> tuple[int, int]:
        m, room = self.ui.m, self._room
        columns, rows = (
            max(1, (side + m.gap) // (m(least) + m.gap))
            for side, least in zip(room.size, _SMALLEST_CARD, strict=True)
        )
        return columns, rows

    @property
    def _per_page(self) -> int:
        return math.prod(self._columns_and_rows)

    def _places(self, count: int) -> list[Rect]:
        """A few games get larger cards. On several pages, each card keeps its place."""
        m, room, (columns, rows) = self.ui.m, self._room, self._columns_and_rows
        if self.pages == 1 and count:
            rows = math.ceil(count / columns)
            columns = math.ceil(count / rows)
        across = min((room.width + m.gap) // columns, m(_LARGEST_CARD[0]))
        down = min((room.height + m.gap) // rows, m(_LARGEST_CARD[1]))
        left = room.centerx - (across * columns - m.gap) // 2
        top = room.centery - (down * rows - m.gap) // 2
        return [
            Rect(left + column * across, top + row * down, across - m.gap, down - m.gap)
            for row in range(rows)
            for column in range(columns)
        ]

    def _empty(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        panel = m.box(700, 380, center=self._room.center).clip(area)
        icon = m.box(150, midtop=m.inset(panel, 40).midtop)
        yield Panel(panel)
        yield Icon(icon, "games", theme.BLUE)
        yield Label(between(m.inset(panel, 40, 24), icon.bottom), self.words("games.none"))

    def _footer(self, footer: Rect) -> Iterator[Widget]:
        m = self.ui.m
        if self.pages > 1:
            back, number, on = m.row([96, 190, 96], theme.BUTTON, center=footer.center)
            pages = Stepper(self.page, range(self.pages), self._turn_to, wraps=True, sound="swish")
            yield Label(number, f"{self.page + 1} / {self.pages}")
            yield pages.previous(back)
            yield pages.next(on)
        if self._deleted:
            undo = undo_button(
                m.box(theme.BUTTON, midleft=footer.midleft), self._restore, enabled=True
            )
            undo.tone = Tone.CHOSEN
            yield undo

    # Reading.

    def _list(self) -> None:
        self.games = [each for each in self.app.games.listed() if each.key not in self._unreadable]

    def _unread(self) -> KeptGame | None:
        return next((each for each in self.shown if each.key not in self.cards), None)

    def _read(self) -> Script:
        for key in self.app.games.unlisted():
            self.app.games.load(key)
            self._list()
            yield 0.0
        self.focus = self.games[0].key if self.games else self.focus
        while True:
            yield lambda: self._unread() is not None
            if (game := self._unread()) and (table := self._table(game.key)):
                shown = {each.key for each in self.shown}
                self.cards = {key: card for key, card in self.cards.items() if key in shown}
                self.cards[game.key] = GameCard(table.mode.roster, table.view.scenery, game.day)

    def _table(self, key: str) -> MatchScreen[Any, Any] | None:
        """The screen on which a game would go on. It knows how the mode shows its players."""
        record = self.app.games.load(key)
        screen = modes.screen_for(self.app, record) if record else None
        if isinstance(screen, MatchScreen):
            return screen
        self._unreadable.add(key)
        self._list()
        return None

    # What the buttons do.

    def _turn_to(self, page: int) -> None:
        self._anchor = page * self._per_page

    def _switch_editing(self) -> None:
        self.editing = not self.editing

    def _open(self, key: str) -> None:
        """A game that goes on takes the list's place, as if it were continued from the menu."""
        table = self._table(key)
        if table and table.state.outcome and isinstance(table.policy, FreePlay):
            table.policy.review()
        elif table:
            self.app.stack.replace(table)

    def _export(self, key: str) -> None:
        if table := self._table(key):
            self.app.stack.push(GameExport(self.app, table.mode.roster))

    def _delete(self, key: str) -> None:
        self.app.games.discard(key)
        self._deleted.append(key)
        self._list()
        self.editing &= bool(self.games)
        self.focus = "undo"
        self.ui.speak("say.workshop.deleted")
        self.say("undo", self.words("say.workshop.deleted"))

    def _restore(self) -> None:
        key = self._deleted.pop()
        self.app.games.restore(key)
        self.banner.hide()
        self._list()
        keys = [each.key for each in self.games]
        if key in keys:
            self._anchor, self.focus = keys.index(key), key
