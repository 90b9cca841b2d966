"""Shows a place behind a screen."""

from __future__ import annotations

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.places.place import Place


def draw_place(ui: Ui, canvas: Canvas, place: Place, room: Rect) -> None:
    """Cover the canvas with a place whose calm ground lies under `room`."""
    if ui.high_contrast:
        canvas.blit(drawing.background(canvas.rect.size, contrast=True))
    else:
        canvas.fill(theme.GROUNDS[place.value])
