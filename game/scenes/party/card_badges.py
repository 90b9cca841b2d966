"""Small signs on the players' cards."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.text import word
from game.ui.widgets.basic import Widget

_SIZE = 52


@dataclass(eq=False)
class CardBadge(Widget):
    """Points to be won under the score of the card in `rect`, or an icon under its face."""

    rect: Rect
    text: str = ""
    icon: str = ""
    colour: str = theme.GREEN

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m = ui.m
        if self.icon:
            corner = self.rect.left + m(16), self.rect.bottom - m(10)
            drawing.stamp(canvas, drawing.badge(self.icon, m(_SIZE), self.colour), corner)
            return
        text = word(self.text, m(theme.TEXT), theme.PAPER)
        place = Rect(0, self.rect.centery + m(26), text.width + m(30), m(_SIZE))
        place.right = self.rect.right + m(8)
        drawing.panel(canvas, place, place.height, self.colour, theme.PAPER, m(3))
        drawing.stamp(canvas, text, place.center)
