"""A message with an icon, shown for a few seconds."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect

from game.engine.clock import Tween, overshoot
from game.engine.graphics.canvas import Canvas
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.text import fit_text, font, path_lines, render_text
from game.ui.widgets import tile_supply

_BASE_SECONDS = 2.4
_SECONDS_PER_LETTER = 0.05
_EXTENSION_SECONDS = 8
_NARROW = 480


@dataclass(frozen=True)
class Message:
    icon: str
    text: str
    colour: str


class Banner:
    def __init__(self, ui: Ui) -> None:
        self.message: Message | None = None
        self._ui = ui
        self._slide_in = Tween(ui.clock)
        self._seconds_left = 0.0

    def show(self, message: Message) -> None:
        self.message = message
        self._seconds_left = _BASE_SECONDS + _SECONDS_PER_LETTER * len(message.text)
        self._slide_in.jump(0).to(1, theme.MEDIUM_SECONDS, overshoot)

    def extend(self) -> None:
        """Show the message longer, for one that the player has to think about."""
        self._seconds_left += _EXTENSION_SECONDS

    def hide(self) -> None:
        if self.message:
            self.message = None
            self._ui.clock.wake()

    def update(self, dt: float) -> None:
        self._seconds_left -= dt
        if self._seconds_left <= 0:
            self.hide()

    def draw(self, canvas: Canvas, area: Rect) -> None:
        """Draw it centred at the top of an area. In a narrow one, the icon is above the words."""
        if not self.message:
            return
        m = self._ui.m
        if area.width < m(_NARROW):
            self._draw_in_column(canvas, area, self.message)
            return
        room = min(area.width, m(1100)) - m(140), m(260)
        whole = _break_long_words(self.message.text, room[0], m(theme.TEXT - 2))
        text_layout = fit_text(whole, room, m(theme.TEXT - 2), m(theme.SMALL_TEXT))
        text = render_text(text_layout, theme.PAPER, "left")
        rect = Rect(0, 0, text.width + m(136), max(m(92), text.height + m(28)))
        rect.midtop = area.centerx, area.top - m(30 * (1 - self._slide_in.value))
        drawing.panel(canvas, rect, m(46), theme.INK, lip=m(7))
        picture = drawing.badge(self.message.icon, m(70), self.message.colour)
        drawing.stamp(canvas, picture, (rect.left + m(48), rect.centery))
        canvas.blit(text, text.get_rect(midleft=(rect.left + m(100), rect.centery)))

    def _draw_in_column(self, canvas: Canvas, area: Rect, message: Message) -> None:
        """A long message stands at the foot of the column, and grows upwards from there."""
        m = self._ui.m
        width = area.width - m(40)
        whole = _break_long_words(message.text, width, m(theme.SMALL_TEXT))
        text_layout = fit_text(whole, (width, m(160)), m(34), m(theme.SMALL_TEXT))
        if not text_layout.whole:
            size = m(theme.SMALL_TEXT)
            text_layout = fit_text(whole, (width, m.area.height - m(100)), size, size)
        text = render_text(text_layout, theme.INK)
        rect = Rect(area.left, area.top + m(28), area.width, text.height + m(62))
        if rect.bottom > area.bottom - m(tile_supply.SIZE[1]):
            rect.height = max(rect.height, m(tile_supply.SIZE[1]))
            rect.bottom = area.bottom
        rect.y += m(30 * (1 - self._slide_in.value))
        drawing.panel(canvas, rect, m(32), theme.CREAM, message.colour, m(6), m(7))
        drawing.stamp(canvas, drawing.badge(message.icon, m(70), message.colour), rect.midtop)
        drawing.stamp(canvas, text, rect.move(0, m(11)).center)


def draw_unsaved_sign(ui: Ui, canvas: Canvas) -> None:
    """The warning that saving fails, in the free margin at the window's top edge."""
    m, size = ui.m, ui.m(theme.SMALL_TEXT)
    text_layout = fit_text(ui.words("unsaved.sign"), (m(400), m(44)), size, size)
    text = render_text(text_layout, theme.PAPER, "left")
    tab = Rect(0, 0, text.width + m(76), m(42))
    tab.midtop = m.window.midtop
    drawing.panel(canvas, tab.union(tab.move(0, -tab.height)), m(18), theme.INK, lip=m(3))
    drawing.stamp(canvas, drawing.badge("warning", m(32), theme.ORANGE), (tab.left + m(28), m(19)))
    canvas.blit(text, text.get_rect(midleft=(tab.left + m(54), m(19))))


@lru_cache(maxsize=4)
def _break_long_words(text: str, width: int, size: int) -> str:
    """Break the words that are longer than a line, such as paths."""
    return " ".join("\n".join(path_lines(word, font(size), width, 4)) for word in text.split(" "))
