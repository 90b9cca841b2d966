"""The gallery: the cards for New and Discover, one's own creations, and then the siblings'."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.input.intents import Command
from game.engine.scripts import Script
from game.rules.creation import Creation
from game.scenes import modes
from game.scenes.common.app import App, Permission
from game.scenes.common.page import Page
from game.scenes.family.heads import paint_face
from game.scenes.family.other_player import others
from game.scenes.puzzle.map_extras import paint_meadow
from game.scenes.workshop.editor import Editor
from game.scenes.workshop.gallery_cards import paint_creation, paint_discover, paint_new
from game.scenes.workshop.present import send_present
from game.ui import theme
from game.ui.layout import between
from game.ui.widgets.basic import Label, Painting, Widget
from game.ui.widgets.buttons import Button, HoldButton, Tone
from game.ui.widgets.standard_buttons import edit_button
from game.ui.widgets.stepper import Stepper

_CARDS_PER_PAGE = 8
_CARD_SIZE = (620, 570)
_FIXED_CARDS = ("new", "discover")


class GalleryPage(Page):
    first_focus = "new"
    introduction = "say.mode.workshop"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self._gallery = app.gallery
        self._keys: list[str] = []
        self._loaded: dict[str, Creation] = {}
        self._deleted: list[str] = []
        self._editing = False
        self._editor: Editor | None = None  # the one that was opened last

    @property
    def pages(self) -> int:
        return math.ceil((len(_FIXED_CARDS) + len(self._keys)) / _CARDS_PER_PAGE)

    def title(self) -> str:
        return self.words("mode.workshop")

    def enter(self) -> None:
        super().enter()
        self._reload()

    def resume(self) -> None:
        super().resume()
        known = set(self._keys)
        self._reload()
        if set(self._keys) - known:
            self._turn_to(0)

    def content(self, area: Rect) -> Iterator[Widget]:
        m, shown = self.ui.m, self._shown()
        footer = between(area, area.bottom - m(theme.BUTTON))
        grid = between(area, bottom=footer.top - m.gap)
        rects = m.grid(grid, _CARDS_PER_PAGE if self.pages > 1 else len(shown), _CARD_SIZE)
        for key, rect in zip(shown, rects, strict=False):
            yield self._card(key, rect)
        for key, rect in zip(shown, rects, strict=False):
            if len(self.app.family.players) > 1 and (owner := self._gallery.owner(key)):
                head = m.box(84, topleft=rect.move(-m(8), -m(8)).topleft)
                yield Painting(head, partial(paint_face, owner.face))
            if self._editing and key not in _FIXED_CARDS and not self._gallery.is_a_siblings(key):
                yield self._delete_button(key, rect)
            elif key in self._loaded and others(self.app) and self.app.offers("puzzle"):
                yield self._present_button(key, rect)
            if self._has_just_moved_in(key):
                yield self._meadow_button(rect)
        yield from self._footer(footer)

    def _has_just_moved_in(self, key: str) -> bool:
        """Whether this is the creature that was just made, and lives in the player's meadow."""
        editor, player = self._editor, self.app.family.playing()
        made = editor and editor.key == key and editor.closed.figures
        return bool(made and player and key in player.creations and self.app.offers("puzzle"))

    def _meadow_button(self, card: Rect) -> Button:
        m, visit = self.ui.m, partial(modes.start, self.app, "meadow")
        rect = m.box(130, bottomright=card.move(m(8), -max(m(76), card.height // 5)).bottomright)
        tip = self.words("tip.meadow")
        return Button("meadow", rect, visit, paint=paint_meadow, beckons=True, tip=tip)

    def _shown(self) -> list[str]:
        return [*_FIXED_CARDS, *self._keys][self.page * _CARDS_PER_PAGE :][:_CARDS_PER_PAGE]

    def _card(self, key: str, rect: Rect) -> Button:
        if key == "new":
            return Button(key, rect, self._create, paint=partial(paint_new, self.ui))
        if key == "discover":
            action = partial(modes.start, self.app, "discover")
            return Button(key, rect, action, paint=partial(paint_discover, self.ui))
        paint = partial(paint_creation, self.ui, self._loaded.get(key))
        return Button(key, rect, partial(self._open, key), paint=paint)

    def _delete_button(self, key: str, card: Rect) -> Button:
        m = self.ui.m
        return HoldButton(
            f"delete-{key}",
            m.box(78, topright=card.move(m(8), -m(8)).topright),
            partial(self._delete, key),
            icon="trash",
            tip=self.words("say.workshop.hold"),
            sound="remove",
            too_short=partial(self._tell, "hold", "touch"),
        )

    def _present_button(self, key: str, card: Rect) -> Button:
        m = self.ui.m
        rect = m.box(78, topright=card.move(m(8), -m(8)).topright)
        send = partial(send_present, self.app, self._loaded[key])
        return Button(f"send-{key}", rect, send, icon="present", tip=self.words("present.send"))

    def _footer(self, footer: Rect) -> Iterator[Widget]:
        m = self.ui.m
        if self.pages > 1:
            back, number, on = m.row([96, 150, 96], theme.BUTTON, center=footer.center)
            yield Label(number, f"{self.page + 1} / {self.pages}")
            stepper = Stepper(
                self.page, range(self.pages), self._turn_to, wraps=True, sound="swish"
            )
            yield stepper.previous(back)
            yield stepper.next(on)
        if self._keys and self.app.allows(Permission.DELETE):
            switch = partial(setattr, self, "_editing", not self._editing)
            yield edit_button(
                m.box(theme.BUTTON, midright=footer.midright), switch, on=self._editing
            )
        if self._deleted:
            yield Button(
                "undo",
                m.box(theme.BUTTON, midleft=footer.midleft),
                self._restore,
                icon="undo",
                tone=Tone.CHOSEN,
                shortcut=Command.UNDO,
                sound="undo",
            )

    def _reload(self) -> None:
        self._keys = sorted(self._gallery.newest_first(), key=self._gallery.is_a_siblings)
        self._turn_to(min(self.page, self.pages - 1))

    def _turn_to(self, page: int) -> None:
        self.page = page
        self.scripts.start("load", self._load())

    def _load(self) -> Script:
        """Read one creation a step, since a large one takes a while."""
        read = set(_FIXED_CARDS)
        while key := next((key for key in self._shown() if key not in read), None):
            read.add(key)
            if creation := self._gallery.load(key):
                self._loaded[key] = creation
            else:
                self._keys.remove(key)
                self.page = min(self.page, self.pages - 1)
            yield 0.0
        self._loaded = {key: found for key, found in self._loaded.items() if key in read}

    def _create(self) -> None:
        self._edit(Editor(self.app, Creation()))

    def _open(self, key: str) -> None:
        if creation := self._gallery.load(key):
            self._edit(Editor(self.app, creation, key))

    def _edit(self, editor: Editor) -> None:
        self._editor = editor
        self.app.stack.push(editor)

    def _tell(self, key: str, icon: str) -> None:
        self.ui.speak(f"say.workshop.{key}")
        self.say(icon, self.words(f"say.workshop.{key}"))

    def _delete(self, key: str) -> None:
        if self.app.allows(Permission.DELETE):
            self._gallery.discard(key)
            self._deleted.append(key)
            self._reload()
            self._tell("deleted", "undo")
            self.focus = "undo"
            self.refresh()

    def _restore(self) -> None:
        key = self._deleted.pop()
        self._gallery.restore(key)
        self.banner.hide()
        self._reload()
        if key in self._keys:
            self._turn_to((len(_FIXED_CARDS) + self._keys.index(key)) // _CARDS_PER_PAGE)
            self.focus = key
