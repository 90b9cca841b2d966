"""What a frame is made of. Each stroke stays inside its `box`, and equal ones paint alike."""

from __future__ import annotations

from typing import NamedTuple

import pygame

from game.engine.input.intents import Pixel

Box = tuple[int, int, int, int]
Polygon = tuple[tuple[int, int, int], tuple[Pixel, ...]]  # a colour, and convex corners


class Blit(NamedTuple):
    """A picture or an area of it, pixel for pixel."""

    box: Box
    image: pygame.Surface
    area: Box | None
    alpha: int


class Transformed(NamedTuple):
    """A picture that is mirrored, scaled to `size`, turned clockwise and tinted."""

    box: Box
    image: pygame.Surface
    centre: Pixel
    size: tuple[float, float]
    mirror: tuple[bool, bool]
    angle: float
    tint: str | None
    alpha: int


class Scatter(NamedTuple):
    """Pictures by their top left corners, all scaled, tinted and faded alike."""

    box: Box
    pictures: tuple[tuple[pygame.Surface, tuple[int, int]], ...]
    scale: float
    tint: str | None
    alpha: int

    def size_of(self, image: pygame.Surface) -> tuple[int, int]:
        return round(image.width * self.scale), round(image.height * self.scale)


class Shear(NamedTuple):
    """A picture scaled to `size`, whose left side runs through `lefts`, one every `band` rows."""

    box: Box
    image: pygame.Surface
    size: tuple[int, int]
    lefts: tuple[float, ...]
    band: float


class Fill(NamedTuple):
    box: Box
    colour: tuple[int, int, int]
    blend: int  # 0, `pygame.BLEND_RGB_MULT` or `pygame.BLEND_RGB_ADD`


class Polygons(NamedTuple):
    box: Box
    polygons: tuple[Polygon, ...]


class KeptFrame(NamedTuple):
    """The frame that the back end was last told to keep."""

    box: Box
    alpha: int


Stroke = Blit | Transformed | Scatter | Shear | Fill | Polygons | KeptFrame


def pictures_of(stroke: Stroke) -> list[pygame.Surface]:
    if isinstance(stroke, Scatter):
        return [image for image, _ in stroke.pictures]
    return [stroke.image] if isinstance(stroke, Blit | Transformed | Shear) else []
