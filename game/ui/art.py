"""The plain things that screens are drawn with: the table, icons, discs and panels."""

from __future__ import annotations

import re
from functools import cache, lru_cache

import pygame

from game.engine.intents import Pixel
from game.engine.sprites import Sprite
from game.engine.svg import rasterise
from game.paths import ASSETS
from game.ui import theme
from game.ui.layout import Size


def stamp(surface: pygame.Surface, image: pygame.Surface, at: Pixel, alpha: float = 1) -> None:
    """Blit by the centre, perhaps see-through."""
    corner = round(at[0] - image.width / 2), round(at[1] - image.height / 2)
    if alpha >= 1:
        surface.blit(image, corner)
    elif alpha > 0:
        image.set_alpha(round(255 * alpha))
        surface.blit(image, corner)
        image.set_alpha(255)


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


@lru_cache(maxsize=1)
def table(size: Size, *, contrast: bool = False) -> pygame.Surface:
    middle, rim = (theme.PAPER, theme.CREAM) if contrast else (theme.TABLE_MIDDLE, theme.TABLE_RIM)
    light = (
        '<radialGradient id="light" cx=".5" cy=".46" r=".75">'
        f'<stop offset=".15" stop-color="{middle}"/><stop offset="1" stop-color="{rim}"/>'
        '</radialGradient><rect width="1" height="1" fill="url(#light)"/>'
    )
    small = pygame.Surface((192, 192))
    small.blit(rasterise(light, (0, 0, 1, 1), small.size))
    return pygame.transform.smoothscale(small, size)


def panel(
    surface: pygame.Surface,
    rect: pygame.Rect,
    radius: int,
    fill: str | None = theme.PAPER,
    rim: str | None = None,
    width: int = 0,
    lip: int = 0,
) -> None:
    """A rounded rectangle, with a rim of some width and a shadow that shows `lip` pixels below."""
    if rect.width > 1 and rect.height > 1:
        radius = min(radius, rect.width // 2, rect.height // 2)
        surface.blit(_panel(rect.size, radius, fill, rim, width, lip), rect)


@Sprite
def _panel(
    size: Size, radius: int, fill: str | None, rim: str | None, width: int, lip: int
) -> pygame.Surface:
    # SVG is slow at large sizes, so only the corners are drawn, and the rest is stretched.
    corner = max(radius, width) + lip + 1
    across, down = (min(side, 2 * corner + 1) for side in size)
    edge = width if rim else 0
    shape = (
        f'<rect x="{edge / 2}" y="{edge / 2}" width="{across - edge}" height="{down - edge}" '
        f'rx="{max(0, radius - edge / 2)}" fill="{fill or "none"}" stroke="{rim or "none"}" '
        f'stroke-width="{edge}"/>'
    )
    shadow = (
        f'<rect y="{lip}" width="{across}" height="{down}" rx="{radius}" fill="{theme.SHADOW}" '
        'opacity=".24"/>'
    )
    image = rasterise(shadow * bool(lip) + shape, (0, 0, across, down + lip), (across, down + lip))
    return _stretched(_stretched(image, 0, size[0], corner), 1, size[1] + lip, corner)


def _stretched(image: pygame.Surface, axis: int, length: int, at: int) -> pygame.Surface:
    """Repeat one column or row of pixels until the image has a length."""
    extra = length - image.size[axis]
    if extra <= 0:
        return image

    def span(start: int, extent: int) -> pygame.Rect:
        across, down = image.size
        return pygame.Rect((0, start, across, extent) if axis else (start, 0, extent, down))

    whole = pygame.Surface(span(0, length).size, pygame.SRCALPHA)
    whole.blit(image, span(0, at), span(0, at))
    middle = whole.subsurface(span(at, extra))
    pygame.transform.scale(image.subsurface(span(at, 1)), middle.size, middle)
    whole.blit(image, span(at + extra, 0), span(at, image.size[axis] - at))
    return whole


@Sprite
def badge(name: str, size: int, fill: str, ink: str = theme.PAPER) -> pygame.Surface:
    """An icon on a disc."""
    picture = drawing(f"icons/{name}").replace(theme.INK, ink)
    rim = f'stroke="{theme.PAPER}" stroke-width="2.6"'
    markup = f'<circle cx="12" cy="12" r="18.6" fill="{fill}" {rim}/>'
    return rasterise(markup + picture, (-8, -8, 40, 40), (size, size))
