"""The card beside the board that always says what to do or what is happening."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.layout import beside, between
from game.ui.text import TextLayout, fit_text, render_text
from game.ui.widgets.basic import Widget
from game.ui.widgets.character import Character

_FACE = 60
_PADDING = 14
_LEAST_TEXT_HEIGHT = 84


@dataclass(frozen=True)
class Status:
    """`seats` are those whose faces follow the text."""

    icon: str
    text: str
    colour: str = theme.BLUE
    seats: tuple[int, ...] = ()


@dataclass(eq=False)
class StatusLine(Widget):
    rect: Rect
    status: Status
    cards: Sequence[Character]

    def fits(self, ui: Ui) -> bool:
        return self._text_layout(ui).whole

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m, status = ui.m, self.status
        text = render_text(self._text_layout(ui), theme.INK)
        icon, faces = m.box(_FACE), Rect(0, 0, m(_FACE) * len(status.seats), m(_FACE))
        if m.portrait:
            width = icon.width + text.width + faces.width + m(4 * _PADDING)
            card = self.rect.move_to(width=width, centerx=self.rect.centerx)
            inside = m.inset(card, _PADDING)
            icon.midleft, faces.midright = inside.midleft, inside.midright
            words = beside(inside, icon.right, faces.left)
        else:
            under = faces.height * bool(status.seats)
            height = max(text.height + under, m(_LEAST_TEXT_HEIGHT)) + m(_FACE / 2 + _PADDING)
            card = between(self.rect, self.rect.bottom - height)
            icon.center, faces.midbottom = card.midtop, m.inset(card, _PADDING).midbottom
            words = between(card, icon.bottom, faces.bottom - under)
        drawing.panel(canvas, card, m(32), theme.CREAM, theme.INK, m(theme.LINE), m(6))
        drawing.stamp(canvas, text, words.center)
        drawing.stamp(canvas, drawing.badge(status.icon, icon.width, status.colour), icon.center)
        for place, seat in enumerate(status.seats):
            at = faces.left + m(_FACE * (place + 0.5)), faces.centery
            drawing.stamp(canvas, self.cards[seat].portrait(m(_FACE)), at)

    def _text_layout(self, ui: Ui) -> TextLayout:
        """In a column, a text that is too long for its place grows upwards out of it."""
        m, text, (width, height) = ui.m, self.status.text, self.rect.size
        large, small = m(theme.TEXT), m(theme.SMALL_TEXT)
        if m.portrait:
            tokens = _FACE * (1 + len(self.status.seats))
            return fit_text(text, (width - m(tokens + 4 * _PADDING), height - m(12)), large, small)
        width -= m(2 * _PADDING)
        layout = fit_text(text, (width, height - m(_FACE + _PADDING)), large, small)
        return layout if layout.whole else fit_text(text, (width, height), small, small)
