"""The dialog in which a player gets a face and, if wanted, a name."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.engine.input.intents import Command
from game.scenes.common.app import App, Permission
from game.scenes.common.face_picker import FacePicker
from game.scenes.common.name_entry import NameEntry
from game.scenes.family.heads import face_colour
from game.ui import theme
from game.ui.dialog import Dialog
from game.ui.layout import Size, between
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone


class PlayerEditor(Dialog):
    """The first of the `faces` is chosen to begin with. `done` gets the face and the name."""

    def __init__(
        self, app: App, faces: Sequence[str], name: str, done: Callable[[str, str], None]
    ) -> None:
        super().__init__(app.ui, app.stack)
        self._app = app
        self._faces = faces
        self._face, self._name = faces[0], name
        self._done = done

    def enter(self) -> None:
        self.ui.speak("say.puzzle.face")

    def title(self) -> str:
        return self.words("say.puzzle.face")

    def size(self) -> Size:
        return (800, 1200) if self.ui.m.portrait else (1260, 760)

    def content(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        name, done = m.row([440, 220], theme.BUTTON, midbottom=area.midbottom)
        picker = FacePicker(self._faces, face_colour, partial(setattr, self, "_face"), self._face)
        yield from picker.buttons(m, between(area, bottom=done.top - m(28)), 210)
        if self._app.allows(Permission.TYPE_NAMES):
            text = self._name or self.words("naming.title")
            yield Button("name", name, self._ask_name, icon="keyboard", text=text, typed=True)
        else:
            done.centerx = area.centerx
        yield Button(
            "done", done, self._finish, icon="check", tone=Tone.GO, shortcut=Command.CONFIRM
        )

    def _ask_name(self) -> None:
        self.stack.push(NameEntry(self._app, self._name, partial(setattr, self, "_name")))
        self.focus = "done"

    def _finish(self) -> None:
        self.close()
        self._done(self._face, self._name)
