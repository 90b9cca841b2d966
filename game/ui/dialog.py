"""A card that lies over a dimmed scene."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pygame import Rect

from game.engine.scene import SceneBelow, SceneStack
from game.ui import theme
from game.ui.context import Ui
from game.ui.layout import Size, between
from game.ui.screen import Screen
from game.ui.widgets.basic import Label, Panel, Widget
from game.ui.widgets.standard_buttons import close_button


class Dialog(Screen):
    """It has a title and a button that closes it. A subclass fills the rest."""

    scene_below = SceneBelow.DIMMED

    def __init__(self, ui: Ui, stack: SceneStack) -> None:
        super().__init__(ui)
        self.stack = stack

    def title(self) -> str:
        raise NotImplementedError

    def size(self) -> Size:
        """At 1080p. It is cut down to the window."""
        raise NotImplementedError

    def content(self, area: Rect) -> Iterable[Widget]:
        raise NotImplementedError

    def close(self) -> None:
        self.stack.pop()

    def build(self) -> Iterator[Widget]:
        m = self.ui.m
        card = m.box(*self.size(), center=m.window.center).clip(m.inset(m.window, 16))
        inner = m.inset(card, 32, 28)
        corner = m.box(theme.SMALL_BUTTON, topright=inner.topright)
        yield Panel(card)
        heading = m.inset(between(inner, bottom=corner.bottom), theme.BUTTON, 0)
        yield Label(heading, self.title(), theme.HEADING)
        yield from self.content(between(inner, corner.bottom + m.gap))
        yield close_button(corner, self.close)
