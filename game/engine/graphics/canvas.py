"""What frames are drawn on. It records each stroke, and repaints only where a frame has changed."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

import pygame
from pygame import Rect

from game.engine.input.intents import Pixel

Box = tuple[int, int, int, int]
# The box that it stays in, a function that paints on a surface, and that function's arguments.
# Two strokes that are equal paint the same pixels.
Stroke = tuple[Box, Callable[..., object], tuple[Any, ...]]


class Canvas:
    """Scenes draw every frame in full. Only the areas that differ from the last one are painted.

    Pictures are told apart by identity, so one that has been drawn must not be changed. Each frame
    must begin with something that covers the whole canvas.
    """

    def __init__(self) -> None:
        self.surface = pygame.Surface((0, 0))  # it shows the last frame until `finish`
        self.rect = Rect(0, 0, 0, 0)
        self.strokes: list[Stroke] = []
        self._shown: list[Stroke] = []

    def begin(self, surface: pygame.Surface) -> None:
        if surface is not self.surface or surface.size != self.rect.size:
            self.invalidate()
        self.surface, self.rect, self.strokes = surface, surface.get_rect(), []

    def invalidate(self) -> None:
        """Repaint all of the next frame, because the surface may no longer hold the last one."""
        self._shown = []

    def blit(
        self,
        image: pygame.Surface,
        at: Pixel | Rect = (0, 0),
        area: Box | None = None,
        alpha: float = 1,
    ) -> None:
        corner = int(at[0]), int(at[1])
        box = (*corner, *(area[2:] if area else image.size))
        if alpha >= 1:
            self.strokes.append((box, pygame.Surface.blit, (image, corner, area)))
        elif alpha > 0:
            self.strokes.append((box, _blend, (image, corner, area, min(254, round(255 * alpha)))))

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
        size = round(image.width * abs(across)), round(image.height * abs(down))
        if alpha <= 0 or not all(size):
            return
        if (across < 0 or down < 0) and (mirror := (across < 0, down < 0)):
            image = pygame.transform.flip(image, *mirror)
        if size != image.size:
            image = pygame.transform.smoothscale(image, size)
        if not math.isclose(angle % 360, 0):
            image = pygame.transform.rotozoom(image, -angle, 1)
        if tint:
            image = image.copy()
            image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
        corner = round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)
        self.blit(image, corner, None, alpha)

    def scatter(self, pictures: Sequence[tuple[pygame.Surface, Pixel]]) -> None:
        """Many pictures as one stroke."""
        if pictures:
            images, corners = zip(*pictures, strict=True)
            xs, ys = zip(*corners, strict=True)
            width, height = map(max, zip(*(image.size for image in set(images)), strict=True))
            left, top = min(xs), min(ys)
            bounds = Rect(left, top, max(xs) - left + width, max(ys) - top + height)
            self.paint(bounds, lambda surface: surface.fblits(pictures))

    def shear(self, image: pygame.Surface, at: Pixel, shifts: Sequence[float], band: int) -> None:
        """A picture in bands of so many rows, each of which is shifted sideways."""
        (width, height), top = image.size, int(at[1])
        lefts = [round(at[0] + shift) for shift in shifts]
        box = min(lefts), top, max(lefts) - min(lefts) + width, height
        self.strokes.append((box, _shear, (image, tuple(lefts), top, band)))

    def fill(self, colour: str, rect: Rect | None = None, flags: int = 0) -> None:
        left, top, width, height = self.rect if rect is None else self.rect.clip(rect)
        box = left, top, width, height
        self.strokes.append((box, pygame.Surface.fill, (colour, box, flags)))

    def paint(self, bounds: Rect, paint: Callable[..., object], *args: Any) -> None:
        """Have `paint(surface, *args)` called later, and perhaps more than once."""
        left, top, width, height = bounds.inflate(4, 4)
        # The arguments may be unhashable, so such a stroke equals only itself.
        self.strokes.append(((left, top, width, height), partial(_call, paint, args), ()))

    def finish(self) -> list[Rect]:
        """Bring the surface up to date, and say where it was repainted."""
        surface, strokes, dirty = self.surface, self.strokes, self._dirty_rects()
        boxes = [stroke[0] for stroke in strokes]
        self._shown = []  # in case a stroke fails
        try:
            for area in dirty:
                surface.set_clip(area)
                for index in area.collidelistall(boxes):
                    _, paint, args = strokes[index]
                    paint(surface, *args)
        finally:
            surface.set_clip(None)
        self._shown = strokes
        return dirty

    def _dirty_rects(self) -> list[Rect]:
        if not self._shown:
            return [self.rect]
        changed = set(self._shown).symmetric_difference(self.strokes)
        before, now = (
            [s for s in strokes if s not in changed] for strokes in (self._shown, self.strokes)
        )
        if before != now:  # the drawing order has changed
            return [self.rect]
        return _merged(self.rect.clip(stroke[0]) for stroke in changed)


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover these, and do not overlap."""
    merged: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(index))
        merged.append(rect)
    return merged


def _call(paint: Callable[..., object], args: tuple[Any, ...], surface: pygame.Surface) -> None:
    paint(surface, *args)


def _blend(
    surface: pygame.Surface, image: pygame.Surface, at: Pixel, area: Box | None, alpha: int
) -> None:
    image.set_alpha(alpha)
    surface.blit(image, at, area)
    # Even a full alpha makes an opaque picture slow to blit.
    image.set_alpha(255 if image.get_masks()[3] else None)


def _shear(
    surface: pygame.Surface, image: pygame.Surface, lefts: Sequence[int], top: int, band: int
) -> None:
    width = image.width
    bands = [(image, (x, top + n * band), (0, n * band, width, band)) for n, x in enumerate(lefts)]
    surface.blits(bands, doreturn=False)
