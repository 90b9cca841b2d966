"""The face of a card that shows a picture in a tinted window, with a caption under it."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.ui import drawing, theme
from game.ui.layout import Metrics, between


def pale(colour: str) -> str:
    """The tint of a colour that suits a card's window."""
    return drawing.mix(colour, theme.PAPER, theme.CARD_PALENESS)


@dataclass(frozen=True)
class PictureCard:
    """Lays out and paints the face of a button or panel at `rect`.

    `footer_height` is the room under the window, in real pixels. `border` is at 1080p.
    """

    m: Metrics
    rect: Rect
    footer_height: int
    border: int = theme.CARD_BORDER

    @property
    def window(self) -> Rect:
        """Where the picture goes."""
        inner = self.m.inset(self.rect, self.border)
        return between(inner, bottom=self.rect.bottom - self.footer_height)

    @property
    def footer(self) -> Rect:
        """Where the caption goes."""
        return between(self.rect, self.window.bottom)

    def draw_window(self, canvas: Canvas, fill: str) -> None:
        drawing.panel(canvas, self.window, self.m(theme.CORNER - theme.CARD_BORDER), fill)
