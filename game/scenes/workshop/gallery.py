"""The gallery: the creatures that have been made, and the ways to a new one."""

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
from game.scenes.workshop.editor import Editor
from game.scenes.workshop.gallery_cards import paint_creation, paint_discover, paint_new
from game.storage.gallery import Gallery
from game.ui import theme
from game.ui.layout import between
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.buttons import Button, HoldButton, Tone
from game.ui.widgets.stepper import Stepper

_A_PAGE = 8
_CARD = (620, 570)
_WAYS = ("new", "discover")


class GalleryPage(Page):
    first_focus = "new"
    introduction = "say.mode.workshop"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self._gallery = Gallery(app.saves)
        self._keys: list[str] = []
        self._loaded: dict[str, Creation] = {}
        self._deleted: list[str] = []

    @property
    def pages(self) -> int:
        return math.ceil((len(_WAYS) + len(self._keys)) / _A_PAGE)

    def title(self) -> str:
        return self.words("mode.workshop")

    def enter(self) -> None:
        super().enter()
        self._take_stock()

    def resume(self) -> None:
        super().resume()
        known = set(self._keys)
        self._take_stock()
        if set(self._keys) - known:
            self._turn_to(0)

    def content(self, area: Rect) -> Iterator[Widget]:
        m, shown = self.ui.m, self._shown()
        foot = between(area, area.bottom - m(theme.BUTTON))
        wall = between(area, bottom=foot.top - m.gap)
        rects = m.grid(wall, _A_PAGE if self.pages > 1 else len(shown), _CARD)
        for key, rect in zip(shown, rects, strict=False):
            yield self._card(key, rect)
        for key, rect in zip(shown, rects, strict=False):
            if key not in _WAYS and self.app.allows(Permission.DELETE):
                yield self._bin(key, rect)
        yield from self._foot(foot)

    def _shown(self) -> list[str]:
        return [*_WAYS, *self._keys][self.page * _A_PAGE :][:_A_PAGE]

    def _card(self, key: str, rect: Rect) -> Button:
        if key == "new":
            return Button(key, rect, self._begin, paint=partial(paint_new, self.ui))
        if key == "discover":
            action = partial(modes.start, self.app, "discover")
            return Button(key, rect, action, paint=partial(paint_discover, self.ui))
        paint = partial(paint_creation, self.ui, self._loaded.get(key))
        return Button(key, rect, partial(self._open, key), paint=paint)

    def _bin(self, key: str, card: Rect) -> Button:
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

    def _foot(self, foot: Rect) -> Iterator[Widget]:
        m = self.ui.m
        if self.pages > 1:
            back, number, on = m.row([96, 150, 96], theme.BUTTON, center=foot.center)
            yield Label(number, f"{self.page + 1} / {self.pages}")
            stepper = Stepper(
                self.page, range(self.pages), self._turn_to, wraps=True, sound="swish"
            )
            yield stepper.previous(back)
            yield stepper.next(on)
        if self._deleted:
            yield Button(
                "undo",
                m.box(theme.BUTTON, midleft=foot.midleft),
                self._restore,
                icon="undo",
                tone=Tone.CHOSEN,
                shortcut=Command.UNDO,
                sound="undo",
            )

    def _take_stock(self) -> None:
        self._keys = self._gallery.newest_first()
        self._turn_to(min(self.page, self.pages - 1))

    def _turn_to(self, page: int) -> None:
        self.page = page
        self.scripts.start("load", self._load())

    def _load(self) -> Script:
        """Read one creation a step, since a large one takes a while."""
        fresh = set(_WAYS)
        while key := next((key for key in self._shown() if key not in fresh), None):
            fresh.add(key)
            if creation := self._gallery.load(key):
                self._loaded[key] = creation
            else:
                self._keys.remove(key)
                self.page = min(self.page, self.pages - 1)
            yield 0.0
        self._loaded = {key: found for key, found in self._loaded.items() if key in fresh}

    def _begin(self) -> None:
        self.app.stack.push(Editor(self.app, Creation()))

    def _open(self, key: str) -> None:
        if creation := self._gallery.load(key):
            self.app.stack.push(Editor(self.app, creation, key))

    def _tell(self, key: str, icon: str) -> None:
        self.ui.speak(f"say.workshop.{key}")
        self.say(icon, self.words(f"say.workshop.{key}"))

    def _delete(self, key: str) -> None:
        if self.app.allows(Permission.DELETE):
            self._gallery.discard(key)
            self._deleted.append(key)
            self._take_stock()
            self._tell("deleted", "undo")
            self.focus = "undo"
            self.refresh()

    def _restore(self) -> None:
        key = self._deleted.pop()
        self._gallery.restore(key)
        self.banner.hide()
        self._take_stock()
        if key in self._keys:
            self._turn_to((len(_WAYS) + self._keys.index(key)) // _A_PAGE)
            self.focus = key
