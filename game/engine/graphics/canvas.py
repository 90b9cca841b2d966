"""What scenes draw on. It notes the strokes of one frame, and a back end paints them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

import pygame
from pygame import Rect

from game.engine.graphics.strokes import (
    Blit,
    Box,
    Fill,
    KeptFrame,
    Polygon,
    Polygons,
    Scatter,
    Shear,
    Stroke,
    Transformed,
)
from game.engine.input.intents import Pixel

_FILTER_REACH = 3  # pixels by which a turned picture may outgrow its exact bounds


class Canvas:
    """Scenes draw every frame in full, and begin with something that covers the whole canvas.

    Pictures are told apart by identity. So one that has been drawn must not be changed, and one
    that is made anew for each frame is sent to the graphics card anew for each frame.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self.rect = Rect((0, 0), size)
        self.strokes: list[Stroke] = []
        self.keeps_last_frame = False
        self.hidden = False  # whether the frame is shown only if it lacks no picture

    def blit(
        self,
        image: pygame.Surface,
        at: Pixel | Rect = (0, 0),
        area: Box | None = None,
        alpha: float = 1,
    ) -> None:
        """A picture, or an area of it, by its top left corner."""
        width, height = area[2:] if area else image.size
        if alpha > 0 and width > 0 and height > 0:
            box = int(at[0]), int(at[1]), width, height
            self.strokes.append(Blit(box, image, area, _byte(alpha)))

    def draw(
        self,
        image: pygame.Surface,
        centre: Pixel,
        *,
        scale: float | tuple[float, float] = 1,
        angle: float = 0,
        tint: str | None = None,
        alpha: float = 1,
    ) -> None:
        """A picture by its centre: scaled, then turned clockwise by `angle` degrees.

        `scale` may be a pair, across and down, and a negative one mirrors. The picture's colours
        are multiplied by `tint`, so a white picture takes on that colour.
        """
        across, down = scale if isinstance(scale, tuple) else (scale, scale)
        (x, y), angle = centre, angle % 360
        width, height = image.width * abs(across), image.height * abs(down)
        if alpha <= 0 or width <= 0.5 or height <= 0.5:
            return
        if across == down == 1 and not angle:  # on whole pixels it stays sharp
            left, top = round(x - width / 2), round(y - height / 2)
            if not tint:
                self.blit(image, (left, top), None, alpha)
                return
            x, y = left + width / 2, top + height / 2
        cos, sin = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
        reach_x = math.ceil((width * cos + height * sin) / 2) + _FILTER_REACH
        reach_y = math.ceil((width * sin + height * cos) / 2) + _FILTER_REACH
        box = round(x) - reach_x, round(y) - reach_y, 2 * reach_x, 2 * reach_y
        mirror = across < 0, down < 0
        self.strokes.append(
            Transformed(box, image, (x, y), (width, height), mirror, angle, tint, _byte(alpha))
        )

    def scatter(
        self,
        pictures: Iterable[tuple[pygame.Surface, Pixel]],
        *,
        scale: float = 1,
        tint: str | None = None,
        alpha: float = 1,
    ) -> None:
        """Many pictures, each by its top left corner, as one stroke."""
        if placed := tuple([(image, (int(x), int(y))) for image, (x, y) in pictures]):
            images, corners = zip(*placed, strict=True)
            xs, ys = zip(*corners, strict=True)
            sizes = zip(*(image.size for image in set(images)), strict=True)
            width, height = (math.ceil(max(sides) * scale) for sides in sizes)
            box = min(xs), min(ys), max(xs) - min(xs) + width, max(ys) - min(ys) + height
            self.strokes.append(Scatter(box, placed, scale, tint, _byte(alpha)))

    def shear(
        self, image: pygame.Surface, at: Pixel, shifts: Sequence[float], band: int, scale: float = 1
    ) -> None:
        """A picture that bends: every `band` rows it has the next shift sideways, in pixels."""
        width, height = size = round(image.width * scale), round(image.height * scale)
        if width and height:
            count = math.ceil(image.height / band) + 1
            lefts = tuple(at[0] + shifts[min(n, len(shifts) - 1)] for n in range(count))
            left = math.floor(min(lefts))
            box = left, int(at[1]), math.ceil(max(lefts)) - left + width + 1, height
            self.strokes.append(Shear(box, image, size, lefts, band * height / image.height))

    def fill(self, colour: str, rect: Rect | None = None, flags: int = 0, alpha: float = 1) -> None:
        """`flags` may be `pygame.BLEND_RGB_MULT` or `BLEND_RGB_ADD`, for a fill without `alpha`."""
        left, top, width, height = self.rect if rect is None else self.rect.clip(rect)
        box, (red, green, blue, _) = (left, top, width, height), pygame.Color(colour)
        if alpha <= 0 or width <= 0 or height <= 0:
            return
        if alpha < 1:
            rest = 255 - _byte(alpha)
            self.strokes.append(Fill(box, (rest, rest, rest), pygame.BLEND_RGB_MULT))
            red, green, blue = round(red * alpha), round(green * alpha), round(blue * alpha)
            flags = pygame.BLEND_RGB_ADD
        self.strokes.append(Fill(box, (red, green, blue), flags))

    def polygons(self, bounds: Rect, polygons: Iterable[Polygon]) -> None:
        """Flat, convex shapes with hard edges, for what moves too freely to be a picture."""
        left, top, width, height = bounds.inflate(4, 4)
        self.strokes.append(Polygons((left, top, width, height), tuple(polygons)))

    def keep_last_frame(self) -> None:
        """Set the frame before this one aside, for `draw_kept_frame`."""
        self.keeps_last_frame = True

    def draw_kept_frame(self, alpha: float) -> None:
        """It is left out if the window has changed its size since."""
        self.strokes.append(KeptFrame((0, 0, *self.rect.size), _byte(alpha)))


def _byte(alpha: float) -> int:
    return 255 if alpha >= 1 else min(254, round(255 * alpha))
