"""Basic drawing: icons, badges and panels."""

from __future__ import annotations

import re
from functools import cache, lru_cache

import pygame

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.engine.input.intents import Pixel
from game.paths import ASSETS
from game.ui import theme
from game.ui.layout import Size


def stamp(canvas: Canvas, image: pygame.Surface, at: Pixel, alpha: float = 1) -> None:
    """Blit by the centre, perhaps see-through."""
    canvas.blit(image, _centred(image, at), None, alpha)


def stamp_onto(target: pygame.Surface, image: pygame.Surface, at: Pixel) -> None:
    """As `stamp`, but into another picture."""
    target.blit(image, _centred(image, at))


def _centred(image: pygame.Surface, at: Pixel) -> Pixel:
    """The corner of a picture that has its centre here."""
    width, height = image.size
    return round(at[0] - width / 2), round(at[1] - height / 2)


@lru_cache(maxsize=256)
def mix(colour: str, other: str, share: float) -> str:
    """
    >>> mix("#000000", "#ffffff", 0.2)
    '#333333'
    """
    red, green, blue, _ = pygame.Color(colour).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


@cache
def drawing(name: str) -> str:
    """The markup inside an SVG file of `assets/sprites`."""
    text = (ASSETS / "sprites" / f"{name}.svg").read_text(encoding="utf-8")
    return re.sub(r"^.*?<svg[^>]*>|</svg>\s*$", "", text, flags=re.DOTALL)


@Sprite
def icon(name: str, size: int, colour: str = theme.INK) -> pygame.Surface:
    return rasterise(
        drawing(f"icons/{name}").replace(theme.INK, colour), (0, 0, 24, 24), (size,) * 2
    )


def panel(
    canvas: Canvas,
    rect: pygame.Rect,
    radius: int,
    fill: str | None = theme.PAPER,
    rim: str | None = None,
    width: int = 0,
    lip: int = 0,
    alpha: float = 1,
) -> None:
    """A rounded rectangle, with a rim of some width and a shadow that shows `lip` pixels below."""
    left, top, across, down = rect
    if across <= 1 or down <= 1:
        return
    radius = min(radius, across // 2, down // 2)
    cap = max(radius, width) + lip + 1
    if down <= 2 * cap + 1 or alpha < 1:
        canvas.blit(_panel(rect.size, radius, fill, rim, width, lip), rect, None, alpha)
        return
    # Between its two caps it is plain, and filling is several times quicker than blending.
    caps = _panel((across, 2 * cap + 1), radius, fill, rim, width, lip)
    canvas.blit(caps, rect, (0, 0, across, cap))
    canvas.blit(caps, (left, top + down - cap), (0, cap + 1, across, cap + lip))
    middle = pygame.Rect(left, top + cap, across, down - 2 * cap)
    if fill:
        canvas.fill(fill, middle)
    if rim:
        for side in (left, left + across - width):
            canvas.fill(rim, pygame.Rect(side, middle.top, width, middle.height))


@Sprite
def _panel(
    size: Size, radius: int, fill: str | None, rim: str | None, width: int, lip: int
) -> pygame.Surface:
    # SVG is slow at large sizes, so only the corners are drawn, and the rest is stretched.
    corner = max(radius, width) + lip + 1
    small = min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)
    image = _small_panel(small, radius, fill, rim, width, lip)
    return _widened(_heightened(image, size[1] + lip, corner), size[0], corner)


@Sprite
def _small_panel(
    size: Size, radius: int, fill: str | None, rim: str | None, width: int, lip: int
) -> pygame.Surface:
    across, down = size
    edge = width if rim else 0
    shape = (
        f'<rect x="{edge / 2}" y="{edge / 2}" width="{across - edge}" height="{down - edge}" '
        f'rx="{max(0, radius - edge / 2)}" fill="{fill or "none"}" stroke="{rim or "none"}" '
        f'stroke-width="{edge}"/>'
    )
    shadow = (
        f'<rect y="{lip}" width="{across}" height="{down}" rx="{radius}" fill="{theme.INK}" '
        'opacity=".3"/>'
    )
    return rasterise(shadow * bool(lip) + shape, (0, 0, across, down + lip), (across, down + lip))


def _heightened(image: pygame.Surface, height: int, at: int) -> pygame.Surface:
    """Repeat one row of pixels until the image has a height."""
    if height <= image.height:
        return image
    return pygame.transform.rotate(_widened(pygame.transform.rotate(image, 90), height, at), -90)


def _widened(image: pygame.Surface, width: int, at: int) -> pygame.Surface:
    """Repeat one column of pixels until the image has a width."""
    extra, height = width - image.width, image.height
    if extra <= 0:
        return image
    whole = pygame.Surface((width, height), pygame.SRCALPHA)
    whole.blit(image, (0, 0), (0, 0, at, height))
    middle = whole.subsurface(at, 0, extra, height)
    pygame.transform.scale(image.subsurface(at, 0, 1, height), middle.size, middle)
    whole.blit(image, (at + extra, 0), (at, 0, image.width - at, height))
    return whole


@Sprite
def badge(name: str, size: int, fill: str, ink: str = theme.PAPER) -> pygame.Surface:
    """An icon on a disc."""
    picture = drawing(f"icons/{name}").replace(theme.INK, ink)
    rim = f'stroke="{theme.PAPER}" stroke-width="2.6"'
    markup = f'<circle cx="12" cy="12" r="18.6" fill="{fill}" {rim}/>'
    return rasterise(markup + picture, (-8, -8, 40, 40), (size, size))
