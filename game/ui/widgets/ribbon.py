"""The words of a celebration: a headline on a ribbon, and a line under it."""

from __future__ import annotations

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.layout import Size, between
from game.ui.text import render_text
from game.ui.widgets.basic import Label, Widget

HEIGHT = 210
_BAND_HEIGHT = 136


@dataclass(eq=False)
class Ribbon(Widget):
    rect: Rect
    headline: str
    detail: str
    colour: str = theme.YELLOW

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m = ui.m
        band = between(self.rect, bottom=self.rect.top + m(_BAND_HEIGHT))
        room = m.inset(between(self.rect, band.bottom), 26, 0)
        detail = Label(room, self.detail, theme.TEXT + 2).text_layout(ui)
        image = render_text(detail, theme.PAPER)
        plate = m.inset(image.get_rect(midtop=room.move(0, m(2)).midtop), -26, -8)
        alpha = 1 if ui.high_contrast else theme.PLATE_ALPHA
        drawing.panel(canvas, plate, m(30), theme.INK, alpha=alpha)
        drawing.stamp(canvas, image, plate.center)
        canvas.blit(_band(band.size, self.colour), band)
        face = m.inset(between(band, band.top + m(6), band.bottom - m(28)), 76, 0)
        Label(face, self.headline, theme.TITLE + 8).draw(ui, canvas)


@Sprite
def _band(size: Size, colour: str) -> pygame.Surface:
    """A band with a folded tail at each end. It is drawn 100 units high."""
    width = size[0] / size[1] * 100
    face, light = (drawing.mix(colour, theme.PAPER, share) for share in (0.35, 0.75))
    fold = drawing.mix(colour, theme.INK, 0.5)
    tail = (
        f'<path d="M3 26H70V96H3L22 61Z" fill="{colour}"/><path d="M42 78H70V96Z" fill="{fold}"/>'
    )
    markup = (
        f'<g stroke="{theme.INK}" stroke-width="3.6" stroke-linejoin="round">{tail}'
        f'<g transform="matrix(-1 0 0 1 {width} 0)">{tail}</g>'
        f'<rect x="42" y="3" width="{width - 84}" height="77" rx="9" fill="{face}"/></g>'
        f'<path d="M54 11H{width - 54}" stroke="{light}" stroke-width="4" stroke-linecap="round"/>'
    )
    return rasterise(markup, (0, 0, width, 100), size)
