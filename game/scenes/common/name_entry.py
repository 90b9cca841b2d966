"""Entering a name, on the keyboard or on keys on the screen."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from string import ascii_lowercase
from unicodedata import normalize

from pygame import Rect

from game.engine.input.intents import Command, Intent, Type
from game.scenes.common.app import App, Permission
from game.storage.matches import LONGEST_NAME
from game.ui import theme
from game.ui.dialog import Dialog
from game.ui.layout import Size, between
from game.ui.widgets.basic import Label, Panel, Widget
from game.ui.widgets.buttons import Button, Tone

_KEYS = ascii_lowercase + "äéëöüß-"


class NameEntry(Dialog):
    """The keys on the screen start each word with a capital."""

    typing = True
    first_focus = "key-a"

    def __init__(
        self, app: App, name: str, done: Callable[[str], None], longest: int = LONGEST_NAME
    ) -> None:
        super().__init__(app.ui, app.stack)
        self.text = name[:longest]
        self._done = done
        self._longest = longest
        self._allowed = app.allows(Permission.TYPE_NAMES)

    def enter(self) -> None:
        if not self._allowed:
            self.close()

    def title(self) -> str:
        return self.words("naming.title")

    def size(self) -> Size:
        return (800, 1040) if self.ui.m.portrait else (1300, 770)

    def content(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        field = m.box(700, 104, midtop=area.midtop)
        yield Panel(field, theme.PAPER, theme.SAND)
        yield Label(m.inset(field, 24, 16), self.text + "_", theme.HEADING, typed=True)
        space, erase, done = m.row([200, 140, 260], theme.BUTTON, midbottom=area.midbottom)
        keys = m.grid(between(area, field.bottom + m.gap, space.top - m.gap), len(_KEYS), (92, 92))
        for letter, rect in zip(_KEYS, keys, strict=True):
            text = letter.upper() if self.text[-1:] in " -" and letter != "ß" else letter
            action = partial(self._add, text)
            yield Button(f"key-{letter}", rect, action, text=text, shortcut=Type(text))
        yield Button("space", space, partial(self._add, " "), icon="space-bar", shortcut=Type(" "))
        yield Button("erase", erase, self._erase, icon="backspace", shortcut=Command.TAKE_BACK)
        yield Button(
            "done", done, self._finish, icon="check", tone=Tone.GO, shortcut=Command.CONFIRM
        )

    def on_intent(self, intent: Intent) -> None:
        if isinstance(intent, Type):
            self.ui.audio.play("tap")
            self._add(intent.text)

    def _add(self, text: str) -> None:
        # Some keyboards send an accent after its letter. Joined, they count and erase as one.
        typed = normalize("NFC", self.text + "".join(filter(str.isprintable, text)))
        self.text = typed[: self._longest]

    def _erase(self) -> None:
        self.text = self.text[:-1]

    def _finish(self) -> None:
        self.close()
        self._done(self.text.strip())
