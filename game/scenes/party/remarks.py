"""The line above the table, which always says what to do or what is happening."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.engine.canvas import Canvas
from game.ui import art, theme
from game.ui.kit import Kit
from game.ui.seat_card import SeatCard
from game.ui.text import Setting, lettering, typeset
from game.ui.widgets import Widget

HEIGHT = 88
_FACE = 66


@dataclass(frozen=True)
class Remark:
    """`seats` are those whose faces follow the text."""

    icon: str
    text: str
    colour: str = theme.BLUE
    seats: tuple[int, ...] = ()


@dataclass(eq=False)
class RemarkLine(Widget):
    rect: Rect
    remark: Remark
    cards: Sequence[SeatCard]

    def fits(self, kit: Kit) -> bool:
        return self._setting(kit).whole

    def draw(self, kit: Kit, canvas: Canvas) -> None:
        m, remark = kit.m, self.remark
        text = lettering(self._setting(kit), theme.INK)
        pill = Rect(0, 0, text.width + self._trim(kit), self.rect.height)
        pill.center = self.rect.center
        fill = art.mix(remark.colour, theme.PAPER, 0.9)
        art.panel(canvas, pill, pill.height, fill, remark.colour, m(theme.LINE), m(6))
        token = art.badge(remark.icon, m(_FACE), remark.colour)
        art.stamp(canvas, token, (pill.left + pill.height / 2, pill.centery))
        canvas.blit(text, text.get_rect(midleft=(pill.left + m(HEIGHT + 4), pill.centery)))
        for place, seat in enumerate(reversed(remark.seats)):
            at = pill.right - pill.height / 2 - place * m(_FACE), pill.centery
            art.stamp(canvas, self.cards[seat].portrait(m(_FACE)), at)

    def _trim(self, kit: Kit) -> int:
        """The width of all but the text."""
        return kit.m(HEIGHT + 34 + _FACE * len(self.remark.seats))

    def _setting(self, kit: Kit) -> Setting:
        m = kit.m
        room = self.rect.width - self._trim(kit), self.rect.height - m(12)
        return typeset(self.remark.text, room, m(theme.TEXT), m(theme.SMALL_TEXT))
