"""A picture and a short line that come up for a while."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect

from game.engine.clock import Tween, overshoot
from game.engine.graphics.canvas import Canvas
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.text import fit_text, font, path_lines, render_text

_SECONDS = 2.4
_SECONDS_A_LETTER = 0.05
_THINKING_SECONDS = 8


@dataclass(frozen=True)
class Message:
    icon: str
    text: str
    colour: str


class Banner:
    def __init__(self, ui: Ui) -> None:
        self.message: Message | None = None
        self._ui = ui
        self._arrival = Tween(ui.clock)
        self._left = 0.0

    def show(self, message: Message) -> None:
        self.message = message
        self._left = _SECONDS + _SECONDS_A_LETTER * len(message.text)
        self._arrival.jump(0).to(1, theme.BRISK, overshoot)

    def linger(self) -> None:
        """Keep the message up for as long as it takes to think about it."""
        self._left += _THINKING_SECONDS

    def hide(self) -> None:
        if self.message:
            self.message = None
            self._ui.clock.wake()

    def update(self, dt: float) -> None:
        self._left -= dt
        if self._left <= 0:
            self.hide()

    def draw(self, canvas: Canvas, area: Rect) -> None:
        """Hang it from the middle of an area's top."""
        if not self.message:
            return
        m = self._ui.m
        room = min(area.width, m(1100)) - m(140), m(260)
        whole = _breakable(self.message.text, room[0], m(theme.TEXT - 2))
        setting = fit_text(whole, room, m(theme.TEXT - 2), m(theme.SMALL_TEXT))
        text = render_text(setting, theme.PAPER, "left")
        rect = Rect(0, 0, text.width + m(136), max(m(92), text.height + m(28)))
        rect.midtop = area.centerx, area.top - m(30 * (1 - self._arrival.value))
        drawing.panel(canvas, rect, m(46), theme.INK, lip=m(7))
        picture = drawing.badge(self.message.icon, m(70), self.message.colour)
        drawing.stamp(canvas, picture, (rect.left + m(48), rect.centery))
        canvas.blit(text, text.get_rect(midleft=(rect.left + m(100), rect.centery)))


def draw_unsaved_sign(ui: Ui, canvas: Canvas) -> None:
    """A tab that hangs from the window's top edge, in the margin that screens leave free."""
    m, size = ui.m, ui.m(theme.SMALL_TEXT)
    setting = fit_text(ui.words("unsaved.sign"), (m(400), m(44)), size, size)
    text = render_text(setting, theme.PAPER, "left")
    tab = Rect(0, 0, text.width + m(76), m(42))
    tab.midtop = m.window.midtop
    drawing.panel(canvas, tab.union(tab.move(0, -tab.height)), m(18), theme.INK, lip=m(3))
    drawing.stamp(canvas, drawing.badge("warning", m(32), theme.ORANGE), (tab.left + m(28), m(19)))
    canvas.blit(text, text.get_rect(midleft=(tab.left + m(54), m(19))))


@lru_cache(maxsize=4)
def _breakable(text: str, width: int, size: int) -> str:
    """Break the words that are longer than a line, such as paths."""
    return " ".join("\n".join(path_lines(word, font(size), width, 4)) for word in text.split(" "))
