"""Turns SVG markup into pixels.

SDL draws arcs, gradients, opacity, strokes and transforms. It silently ignores `clipPath`, `mask`,
`text`, `use`, filters and patterns, and it wants colours as `#rrggbb`.
"""

from __future__ import annotations

import io
from collections.abc import Callable

import pygame

ViewBox = tuple[float, float, float, float]

_BAND_PIXELS = 500_000


def document(markup: str, view: ViewBox, size: tuple[int, int]) -> str:
    """A whole SVG file that shows `view` (left, top, width, height) at `size` pixels."""
    box = " ".join(f"{number:.5f}" for number in view)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="{box}">{markup}</svg>'
    )


def rasterise(markup: str, view: ViewBox, size: tuple[int, int]) -> pygame.Surface:
    """Draw markup at its real pixel size, in the pixel format that blits fastest."""
    size = max(1, size[0]), max(1, size[1])
    image = pygame.image.load(io.BytesIO(document(markup, view, size).encode()), "image.svg")
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def in_bands(
    view: ViewBox, size: tuple[int, int], draw: Callable[[ViewBox, tuple[int, int]], pygame.Surface]
) -> pygame.Surface:
    """Draw a large picture a band at a time, so that its layers take little memory."""
    (left, top, across, down), (width, height) = view, size
    if width * height <= _BAND_PIXELS:
        return draw(view, size)
    image, rows = pygame.Surface(size, pygame.SRCALPHA), max(1, _BAND_PIXELS // width)
    for y in range(0, height, rows):
        band = left, top + down * y / height, across, down * rows / height
        image.blit(draw(band, (width, rows)), (0, y))
    return image


def lay_over(
    image: pygame.Surface,
    markup: str,
    corner: tuple[float, float] = (0, 0),
    scale: float = 1,
    alpha: int = 255,
) -> None:
    """Draw markup onto a picture a band at a time, so that it takes little memory."""
    rows = max(1, _BAND_PIXELS // image.width)
    for y in range(0, image.height, rows):
        view = corner[0], corner[1] + y / scale, image.width / scale, rows / scale
        band = rasterise(markup, view, (image.width, rows))
        band.set_alpha(alpha)
        image.blit(band, (0, y))
