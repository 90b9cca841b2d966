"""The first screen: the title, a creature that builds itself, the family, and the modes."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import cycle

from pygame import Rect

from game.content.creatures import creature
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command
from game.engine.scripts import Script
from game.languages import languages
from game.scenes import modes
from game.scenes.common.app import App, Permission
from game.scenes.common.build_animation import build_creature, take_apart
from game.scenes.common.mode_entry import ModeEntry
from game.scenes.continue_button import continue_button
from game.scenes.family.head_row import HeadRow
from game.scenes.family.player_list import PlayerList
from game.scenes.menu.cards import CardPainter
from game.scenes.menu.quit_dialog import QuitDialog
from game.scenes.menu.settings import flags, language_button, open_settings, volume_button
from game.scenes.menu.title import Title
from game.storage.players import Player
from game.ui import drawing, theme
from game.ui.board.base_view import BoardWidget
from game.ui.board.view import BoardView
from game.ui.layout import beside, between
from game.ui.screen import Screen
from game.ui.text import outlined
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.buttons import Button, Tone

_SHOWN_CREATURES = ("octopus", "cat", "giraffe", "frog", "baby-dragon", "fish", "deer", "snail")
_REST_SECONDS = 9.0
_TALLEST_CARD = 760


class Menu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app.ui)
        self.app = app
        self._view = BoardView(app.ui)
        self._title = Title(app.ui)
        first = app.restrictions.first_mode
        self._cards = {
            name: CardPainter(app.ui, name, mode.card)
            for name, mode in sorted(app.modes.items(), key=lambda item: item[0] != first)
            if mode.card
        }
        self.first_focus = next(iter(self._cards))
        self._unfinished: Collection[str] = ()
        self._under_way: Collection[str] = ()
        self._family_entries: Sequence[ModeEntry[App]] = ()

    def enter(self) -> None:
        self.resume()
        self.scripts.start("creatures", self._show_creatures())

    def resume(self) -> None:
        super().resume()
        self._unfinished = modes.unfinished(self.app)
        self._family_entries = [
            entry
            for entry in self.app.modes.values()
            if entry.family_icon and entry.shown(self.app)
        ]
        self._under_way = [each.name for each in self._family_entries if each.under_way(self.app)]

    def build(self) -> Iterator[Widget]:
        m = self.ui.m
        foot = between(m.area, m.area.bottom - m(theme.SMALL_BUTTON))
        if m.portrait:
            split = m.area.top + round(m.area.height * 0.42)
            show, cards = between(m.area, bottom=split), between(m.area, split, foot.top - m(28))
        else:
            split = m.area.left + round(m.area.width * 0.53)
            foot = beside(foot, right=split - m(36))
            show = beside(between(m.area, bottom=foot.top - m(8)), right=foot.right)
            cards = m.box(880, 1000, center=beside(m.area, split).center).clip(
                beside(m.area, split)
            )
        at_home = self.app.allows(Permission.SHOW_FAMILY)
        heads = HeadRow(self.ui, self.app.family.players, show.width)
        family = between(show, show.bottom - (heads.height + m(12)) * at_home)
        self._title.rect = between(show, bottom=show.top + min(m(220), show.height // 4))
        self._view.place(between(show, self._title.rect.bottom + m(8), family.top))
        yield BoardWidget(self._view)
        yield self._title
        entries = self._family_entries if at_home else ()
        shelf = between(cards, cards.bottom - m(theme.SMALL_BUTTON))
        yield from self._mode_cards(between(cards, bottom=shelf.top - m(28)) if entries else cards)
        yield from self._family_modes(entries, shelf)
        if at_home:
            yield from self._family(heads, family)
        yield from self._bottom_buttons(foot)

    def _family(self, heads: HeadRow, area: Rect) -> Iterator[Widget]:
        def open_list() -> None:
            self.app.stack.push(PlayerList(self.app))

        if playing := self.app.family.playing():
            row = heads.widgets(
                area.midtop,
                {playing.number},
                self._choose,
                lambda rect: Button("players", rect, open_list, icon="people"),
            )
            named = {widget.name: widget for widget in row}
            yield from named.values()
            yield Painting(named[f"player-{playing.number}"].rect, self._paint_page_tag)
        else:
            rect = self.ui.m.box(440, theme.BUTTON, center=area.center)
            text = self.words("say.puzzle.who")
            yield Button("players", rect, open_list, icon="people", text=text)

    def _paint_page_tag(self, canvas: Canvas, head: Rect) -> None:
        m = self.ui.m
        text = outlined(self.words("menu.my-page"), m(theme.SMALL_TEXT), theme.PAPER, theme.INK)
        tag = text.get_rect(center=head.move(0, -m(6)).midtop).inflate(m(20), 0)
        drawing.panel(canvas, tag, tag.height, theme.GREEN, theme.INK, m(3))
        drawing.stamp(canvas, text, tag.center)

    def _choose(self, player: Player) -> None:
        """The head of the current player leads to that player's page."""
        if player is not self.app.family.playing():
            self.app.family.choose(player)
        else:
            modes.start(self.app, "player")

    def _family_modes(self, entries: Sequence[ModeEntry[App]], area: Rect) -> Iterator[Widget]:
        gap = self.ui.m(28)
        for column, entry in enumerate(entries):
            width = (area.width + gap) // len(entries)
            rect = Rect(area.left + column * width, area.top, width - gap, area.height)
            action = partial(modes.start, self.app, entry.name)
            text, tone = self.words(f"mode.{entry.name}"), Tone.PLAIN
            if entry.name in self._under_way:
                text, tone = self.words("menu.play-on", mode=text), Tone.GO
            yield Button(entry.name, rect, action, icon=entry.family_icon, text=text, tone=tone)

    def _mode_cards(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        offered = list(filter(self.app.offers, self._cards))
        wide = len(offered) if len(offered) <= 2 else len(offered) % 2
        rows = [[mode] for mode in offered[:wide]]
        rows += [offered[n : n + 2] for n in range(wide, len(offered), 2)]
        gap = m(28)
        height = min(m(_TALLEST_CARD), (area.height + gap) // len(rows))
        top = area.centery - (height * len(rows) - gap) // 2
        for number, row in enumerate(rows):
            width = (area.width + gap) // len(row)
            for column, mode in enumerate(row):
                rect = Rect(
                    area.left + column * width, top + number * height, width - gap, height - gap
                )
                action = partial(modes.start, self.app, mode)
                yield Button(mode, rect, action, paint=self._cards[mode].paint)
                if mode in self._unfinished:
                    yield self._continue_button(mode, rect)

    def _continue_button(self, mode: str, card: Rect) -> Button:
        m = self.ui.m
        room = m.box(card.width / m.scale * 0.7, 78, topright=card.move(m(10), -m(16)).topright)
        return continue_button(self.app, f"continue-{mode}", mode, room)

    def _bottom_buttons(self, foot: Rect) -> Iterator[Widget]:
        app, m, size = self.app, self.ui.m, theme.SMALL_BUTTON
        places = iter(m.row([size] * 4, size, midleft=foot.midleft))
        if app.allows(Permission.QUIT):
            yield Button(
                "quit", next(places), self._ask_to_quit, icon="quit", shortcut=Command.BACK
            )
        if app.allows(Permission.CHANGE_SETTINGS):
            yield Button("settings", next(places), partial(open_settings, app), icon="settings")
        yield volume_button(app, next(places))
        if app.allows(Permission.CHANGE_SETTINGS):
            yield language_button(app, next(places))
        else:  # A visitor looks for their own flag.
            yield from flags(app, m.row([size] * len(languages()), size, midright=foot.midright))

    def _ask_to_quit(self) -> None:
        self.app.stack.push(QuitDialog(self.app))

    def _show_creatures(self) -> Script:
        laid = 12  # so that the very first frame is not an empty board
        for key in cycle(_SHOWN_CREATURES):
            yield from build_creature(self._view, creature(key), laid=laid)
            self._title.ripple()
            for card in self._cards.values():
                card.wiggle()
            yield _REST_SECONDS
            yield lambda: not self.ui.clock.reduced_motion
            yield from take_apart(self._view)
            laid = 0
