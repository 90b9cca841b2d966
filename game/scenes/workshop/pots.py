"""The buttons of a palette, each with a picture of what it holds."""

from __future__ import annotations

from collections.abc import Callable

import pygame
from pygame import Rect

from game.engine.sprites import Sprite
from game.engine.svg import rasterise
from game.rules.outfit import Dye, Kind
from game.ui import art, theme, tiles
from game.ui.buttons import Button, Tone
from game.ui.kit import Kit
from game.ui.layout import beside
from game.ui.swatches import VIEW, dye_swatch, sticker_swatch
from game.ui.widgets import Label, Painter


def _at(x: float, y: float, size: float, markup: str) -> str:
    return f'<g transform="translate({x} {y}) scale({size})">{markup}</g>'


_STAR = (
    '<path d="M0-.85 .27-.3.88-.22.44.21.54.81 0 .53-.54.81-.44.21-.88-.22-.27-.3Z" '
    f'fill="{theme.ORANGE}" stroke="{theme.INK}" stroke-width=".08" stroke-linejoin="round"/>'
)
# For building, painting, stickers and counting.
TOOL_PICTURES = (
    _at(0, -0.06, 0.84, tiles.side_markup(0) + tiles.face_markup(120)),
    _at(-0.46, -0.18, 0.62, dye_swatch(Dye.TEAL))
    + _at(0.46, -0.18, 0.62, dye_swatch(Dye.PURPLE))
    + _at(0, 0.24, 0.74, dye_swatch(Dye.RED)),
    _at(-0.4, -0.28, 1.15, sticker_swatch(Kind.EYE))
    + _at(0.4, -0.28, 1.15, sticker_swatch(Kind.EYE))
    + _at(0, 0.5, 1.4, sticker_swatch(Kind.LAUGH)),
    _STAR,
)


@Sprite
def swatch(markup: str, size: int) -> pygame.Surface:
    return rasterise(markup, VIEW, (size, size))


def showing(markup: str, share: float = 0.76) -> Painter:
    def paint(surface: pygame.Surface, rect: Rect) -> None:
        art.stamp(surface, swatch(markup, round(min(rect.size) * share)), rect.center)

    return paint


def pot(name: str, rect: Rect, action: Callable[[], object], markup: str, chosen: bool) -> Button:
    return Button(name, rect, action, paint=showing(markup), tone=Tone.of(chosen), sound="pick")


def paint_name(kit: Kit, name: str, surface: pygame.Surface, rect: Rect) -> None:
    """A name beside a pencil."""
    pencil = rect.left + rect.height * 0.56, rect.centery
    art.stamp(surface, art.icon("edit", round(rect.height * 0.45), kit.muted), pencil)
    room = kit.m.inset(beside(rect, rect.left + round(rect.height * 0.7)), 18, 16)
    Label(room, name, 44, typed=True).draw(kit, surface)
