"""The line above the table, which always says what to do or what is happening."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.text import TextLayout, fit_text, render_text
from game.ui.widgets.basic import Widget
from game.ui.widgets.character import Character

HEIGHT = 88
_FACE = 66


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
        pill = Rect(0, 0, text.width + self._trim(ui), self.rect.height)
        pill.center = self.rect.center
        fill = drawing.mix(status.colour, theme.PAPER, 0.9)
        drawing.panel(canvas, pill, pill.height, fill, status.colour, m(theme.LINE), m(6))
        token = drawing.badge(status.icon, m(_FACE), status.colour)
        drawing.stamp(canvas, token, (pill.left + pill.height / 2, pill.centery))
        canvas.blit(text, text.get_rect(midleft=(pill.left + m(HEIGHT + 4), pill.centery)))
        for place, seat in enumerate(reversed(status.seats)):
            at = pill.right - pill.height / 2 - place * m(_FACE), pill.centery
            drawing.stamp(canvas, self.cards[seat].portrait(m(_FACE)), at)

    def _trim(self, ui: Ui) -> int:
        """The width of all but the text."""
        return ui.m(HEIGHT + 34 + _FACE * len(self.status.seats))

    def _text_layout(self, ui: Ui) -> TextLayout:
        m = ui.m
        room = self.rect.width - self._trim(ui), self.rect.height - m(12)
        return fit_text(self.status.text, room, m(theme.TEXT), m(theme.SMALL_TEXT))
