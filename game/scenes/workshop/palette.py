"""The buttons of a palette, each with a picture of what it holds."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.rules.outfit import Dye, Kind
from game.scenes.workshop.layout import EditorLayout
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.patterns import PALETTE
from game.ui.creatures.swatches import VIEW, dye_swatch, sticker_swatch
from game.ui.layout import beside
from game.ui.tiles import tile_art
from game.ui.widgets.basic import Label, Painter, Painting, Widget
from game.ui.widgets.buttons import Button, Tone, draw_focus

_PROBE_PIXELS = 48
_FLAT_GROWTH = 1.18  # a square holds a larger picture than a round button does
# One end of the figure on which patterns are shown.
_CLOSE_UP = (-0.2, -0.9, 1.3, 1.3)


def _placed(x: float, y: float, size: float, markup: str) -> str:
    return f'<g transform="translate({x} {y}) scale({size})">{markup}</g>'


def tile_picture(degrees: float) -> str:
    return _placed(0, -0.06, 0.84, tile_art.side_markup(degrees) + tile_art.face_markup(degrees))


_INKED = f'stroke="{theme.INK}" stroke-width=".08" stroke-linejoin="round"'
CRAYON_DYE = Dye.GREEN  # it stands out from both colours of the tiles
# Both have their point at the lower left.
CRAYON = (
    f'<g transform="rotate(45)" {_INKED}>'
    f'<path d="M-.27-.9Q-.27-1 -.17-1H.17Q.27-1 .27-.9V.45L.06 1H-.06L-.27.45Z" '
    f'fill="{PALETTE[CRAYON_DYE].body}"/>'
    f'<path d="M-.29-.72H.29V.36H-.29Z" fill="{PALETTE[CRAYON_DYE].pale}"/>'
    f'<ellipse cy="-.18" rx=".11" ry=".3" fill="{PALETTE[CRAYON_DYE].body}" stroke="none"/></g>'
)
RUBBER = (
    f'<g transform="rotate(45)" {_INKED}>'
    f'<path d="M-.42 0H.42V.68Q.42.9 .2.9H-.2Q-.42.9 -.42.68Z" fill="{PALETTE[Dye.CREAM].body}"/>'
    f'<path d="M-.45-.8H.45V.2H-.45Z" fill="{theme.BLUE}"/>'
    f'<path d="M-.14-.8H.14V.2H-.14Z" fill="{theme.PAPER}"/></g>'
)
# Rows of one, two and three beads.
_ABACUS = (
    f'<g {_INKED}><rect x="-.88" y="-.8" width="1.76" height="1.6" rx=".2" fill="{theme.WOOD}"/>'
    f'<rect x="-.72" y="-.66" width="1.44" height="1.32" rx=".08" fill="{theme.CREAM}"/>'
    '<path d="M-.72-.4H.72M-.72 0H.72M-.72 .4H.72" stroke-width=".05"/>'
    + "".join(
        f'<circle cx="{bead * 0.38 - 0.47}" cy="{row * 0.4 - 0.4}" r=".18" fill="{colour}" '
        'stroke-width=".05"/>'
        for row, colour in enumerate((theme.RED, theme.YELLOW, theme.BLUE))
        for bead in range(row + 1)
    )
    + "</g>"
)
# For drawing, building, painting, stickers and counting.
TOOL_ICONS = (
    CRAYON,
    tile_picture(120),
    _placed(-0.46, -0.18, 0.62, dye_swatch(Dye.TEAL))
    + _placed(0.46, -0.18, 0.62, dye_swatch(Dye.PURPLE))
    + _placed(0, 0.24, 0.74, dye_swatch(Dye.RED)),
    _placed(-0.4, -0.28, 1.15, sticker_swatch(Kind.EYE))
    + _placed(0.4, -0.28, 1.15, sticker_swatch(Kind.EYE))
    + _placed(0, 0.5, 1.4, sticker_swatch(Kind.LAUGH)),
    _ABACUS,
)


@Sprite
def swatch(markup: str, size: int) -> pygame.Surface:
    return rasterise(markup, VIEW, (size, size))


@Sprite
def _fitted(markup: str, size: int) -> pygame.Surface:
    """As large as it goes into a circle, however much of its view box it uses."""
    probe = swatch(markup, _PROBE_PIXELS).get_bounding_rect()
    x, y = (2 * place / _PROBE_PIXELS - 1 for place in probe.center)
    radius = (max(probe.size) + math.hypot(*probe.size)) / 2 / _PROBE_PIXELS
    return rasterise(markup, (x - radius, y - radius, 2 * radius, 2 * radius), (size, size))


@Sprite
def _close_up(markup: str, size: int) -> pygame.Surface:
    image = rasterise(markup, _CLOSE_UP, (size, size))
    disc = swatch(f'<circle r="1" fill="{theme.PAPER}"/>', size)
    image.blit(disc, special_flags=pygame.BLEND_RGBA_MULT)
    return image


def swatch_painter(markup: str, *, close_up: bool = False) -> Painter:
    def paint(canvas: Canvas, rect: Rect) -> None:
        picture, share = (_close_up, 0.8) if close_up else (_fitted, 0.8)
        drawing.stamp(canvas, picture(markup, round(min(rect.size) * share)), rect.center)

    return paint


@dataclass(eq=False)
class TrayButton(Button):
    """A picture that lies flat on a tray. Only the chosen one has a rim."""

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m, radius = ui.m, ui.m(theme.CORNER - 14)
        lift = (self._lift.value if self._lift else 0) + (self.beckons and abs(ui.clock.wave(1.6)))
        if self._focused and ui.input.uses_focus:
            draw_focus(ui, canvas, m.inset(self.rect, 4), radius)
        if self.tone is Tone.CHOSEN:
            drawing.panel(canvas, self.rect, radius, theme.YELLOW, theme.INK, m(theme.LINE))
        elif self.beckons:
            drawing.panel(canvas, self.rect, radius, theme.SPOTLIGHT)
        elif self._focused:
            drawing.panel(canvas, self.rect, radius, None, theme.SAND, m(3))
        if self.paint:
            face = self.rect.move(0, -m(6 * lift))
            self.paint(canvas, face.scale_by(_FLAT_GROWTH) if face.width == face.height else face)


def palette_tabs(
    ui: Ui,
    layout: EditorLayout,
    pictures: Mapping[str, Painter],
    shown: str,
    show: Callable[[str], None],
) -> Iterator[Widget]:
    """A tab for each page of a palette, on a darker band."""
    band = ui.m.inset(layout.slot(0, 0).union(layout.slot(0, 2)), -5)
    yield Painting(band, lambda canvas, _: drawing.panel(canvas, band, band.width, theme.SAND))
    for (page, paint), rect in zip(pictures.items(), layout.tabs(len(pictures)), strict=True):
        tone = Tone.of(page == shown)
        yield Button(f"tab-{page}", rect, partial(show, page), paint=paint, tone=tone)


def palette_button(
    name: str, rect: Rect, action: Callable[[], object], paint: Painter, chosen: bool
) -> Button:
    return TrayButton(name, rect, action, paint=paint, tone=Tone.of(chosen), sound="pick")


def paint_name(ui: Ui, name: str, canvas: Canvas, rect: Rect) -> None:
    """A name beside a pencil."""
    pencil = rect.left + rect.height * 0.56, rect.centery
    drawing.stamp(canvas, drawing.icon("edit", round(rect.height * 0.45), ui.muted), pencil)
    room = ui.m.inset(beside(rect, rect.left + round(rect.height * 0.7)), 18, 16)
    Label(room, name, 44, typed=True).draw(ui, canvas)
