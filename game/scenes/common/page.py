"""A screen with a landscape behind it, a title and a back button."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pygame import Rect

from game.scenes.common.app import App
from game.ui import theme
from game.ui.layout import between
from game.ui.screen import Screen
from game.ui.widgets.basic import Background, Label, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.standard_buttons import back_button


class Page(Screen):
    """`introduction` is a `say.` key, which is spoken on arrival and again on request."""

    introduction = ""

    def __init__(self, app: App) -> None:
        super().__init__(app.ui)
        self.app = app

    def title(self) -> str:
        raise NotImplementedError

    def content(self, area: Rect) -> Iterable[Widget]:
        raise NotImplementedError

    def heading(self, rect: Rect) -> Iterable[Widget]:
        return [Label(rect, self.title(), theme.TITLE)]

    def backdrop(self) -> Widget:
        return Background()

    def enter(self) -> None:
        if self.introduction:
            self.ui.speak(self.introduction)

    def leave(self) -> None:
        super().leave()
        self.ui.audio.stop_speaking()

    def build(self) -> Iterator[Widget]:
        m = self.ui.m
        corner = m.box(theme.BUTTON, topleft=m.area.topleft)
        yield self.backdrop()
        heading = m.inset(between(m.area, bottom=corner.bottom), theme.BUTTON + theme.GAP, 0)
        yield from self.heading(heading)
        yield from self.content(between(m.area, corner.bottom + m.gap))
        yield back_button(corner, self.app.stack.pop)
        if self.introduction:
            yield speaker(self, corner.move_to(right=m.area.right), self.introduction)


def speaker(screen: Screen, rect: Rect, key: str) -> Button:
    """The button that speaks the text of `key` again, and shows it in the banner."""
    ui = screen.ui

    def repeat() -> None:
        ui.speak(key)
        screen.say("speak", ui.words(key))

    return Button("speak", rect, repeat, icon="speak")
