"""The back end for machines without a graphics card. It repaints only where a frame has changed."""

from __future__ import annotations

import math
import weakref
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import SpriteCache
from game.engine.graphics.strokes import (
    Blit,
    Box,
    Fill,
    KeptFrame,
    Polygons,
    Scatter,
    Shear,
    Stroke,
    Transformed,
)

_CACHE_BYTES_PER_PIXEL, _MIN_CACHE_BYTES = 8, 8 << 20
# Filtering more pixels than these would take most of a frame.
_MAX_SMOOTH_SCALED, _MAX_SMOOTH_TURNED = 500_000, 200_000
# A bent picture's rows are placed to a quarter of a pixel, a large or zoomed one's to a half.
_MAX_QUARTERED = 300_000


class SoftwarePainter:
    """Paints frames on a surface, which must be left as it is between them."""

    def __init__(self) -> None:
        self.surface = pygame.Surface((0, 0))
        self._kept = pygame.Surface((0, 0))
        self._has_kept = False
        self._shown: list[Stroke] = []
        self._variants = SpriteCache(_MIN_CACHE_BYTES)  # of pictures: scaled, turned or shifted

    def invalidate(self) -> None:
        """Repaint all of the next frame, because the surface may no longer hold the last one."""
        self._shown = []

    def paint(self, canvas: Canvas, surface: pygame.Surface) -> list[Rect]:
        """Bring the surface up to date, and say where it was repainted."""
        if self._kept.size != surface.size:
            self._kept = surface.copy()  # made early, because allocating takes longer than a frame
            self._has_kept = False
            pixels = surface.width * surface.height
            self._variants.budget = max(_MIN_CACHE_BYTES, pixels * _CACHE_BYTES_PER_PIXEL)
            self.invalidate()
        elif surface is not self.surface:
            self.invalidate()
        elif canvas.keeps_last_frame:
            self._has_kept = True
            self._kept.blit(surface)
            self.invalidate()
        self.surface, strokes = surface, canvas.strokes
        dirty, boxes = self._dirty_rects(strokes), [stroke.box for stroke in strokes]
        self._shown = []  # in case a stroke fails
        try:
            for area in dirty:
                surface.set_clip(area)
                for index in area.collidelistall(boxes):
                    self._paint(strokes[index])
        finally:
            surface.set_clip(None)
        self._shown = strokes
        return dirty

    def _dirty_rects(self, strokes: list[Stroke]) -> list[Rect]:
        whole = self.surface.get_rect()
        if not self._shown:
            return [whole]
        changed = set(self._shown).symmetric_difference(strokes)
        before, now = ([s for s in frame if s not in changed] for frame in (self._shown, strokes))
        if before != now:  # the drawing order has changed
            return [whole]
        return _merged(whole.clip(stroke.box) for stroke in changed)

    def _paint(self, stroke: Stroke) -> None:
        surface = self.surface
        match stroke:
            case Blit():
                _blend(surface, stroke.image, stroke.box[:2], stroke.area, stroke.alpha)
            case Fill():
                surface.fill(stroke.colour, stroke.box, stroke.blend)
            case Transformed():
                self._paint_transformed(stroke)
            case Scatter():
                self._paint_scatter(stroke)
            case Shear():
                self._paint_shear(stroke)
            case Polygons():
                for colour, corners in stroke.polygons:
                    pygame.draw.polygon(surface, colour, corners)
            case KeptFrame() if self._has_kept:
                _blend(surface, self._kept, (0, 0), None, stroke.alpha)

    def _paint_transformed(self, stroke: Transformed) -> None:
        _, image, (x, y), (width, height), mirror, angle, tint, alpha = stroke
        area, whole = None, self.surface.get_rect()
        if not angle and not any(mirror) and (width > whole.width or height > whole.height):
            # Only the part that shows is scaled, so that zooming in takes bounded time.
            across, down = width / image.width, height / image.height
            left, top = x - width / 2, y - height / 2
            seen = Rect(-left / across, -top / down, whole.w / across + 2, whole.h / down + 2)
            if not (seen := seen.clip(image.get_rect())):
                return
            area, width, height = tuple(seen), seen.width * across, seen.height * down
            x, y = left + seen.x * across + width / 2, top + seen.y * down + height / 2
        how = (round(width), round(height)), mirror, round(angle * 4) / 4, tint
        result = self._variants.get(
            (weakref.ref(image), area, how),
            lambda: _transformed(image.subsurface(area) if area else image, *how),
        )
        corner = round(x - result.width / 2), round(y - result.height / 2)
        _blend(self.surface, result, corner, None, alpha)

    def _paint_scatter(self, stroke: Scatter) -> None:
        # On a see-through surface, SDL makes the faint pixels of an encoded picture opaque.
        solid = stroke.alpha == 255 and not self.surface.get_flags() & pygame.SRCALPHA
        runs = [(image, list(run)) for image, run in groupby(stroke.pictures, itemgetter(0))]
        if len(runs) > 1 and (stroke.scale, stroke.tint, stroke.alpha) == (1, None, 255):
            self.surface.fblits(stroke.pictures)  # copies of so many would crowd out the cache
            return
        for image, run in runs:
            how = stroke.size_of(image), stroke.tint, solid
            result = self._variants.get((weakref.ref(image), how), partial(_stamp, image, *how))
            if stroke.alpha < 255:
                result = _faded(result, stroke.alpha)
            self.surface.fblits([(result, corner) for _, corner in run])

    def _paint_shear(self, stroke: Shear) -> None:
        (_, top, _, _), image, (width, height), lefts, band = stroke
        parts = 4 if width * height <= _MAX_QUARTERED else 2
        if stroke.size != image.size:
            scale = partial(pygame.transform.smoothscale, image, stroke.size)
            image, parts = self._variants.get((weakref.ref(image), stroke.size), scale), 2
        shifted = [(image, 0)] + [
            (self._shifted(image, part / parts), pygame.BLEND_PREMULTIPLIED)
            for part in range(1, parts)
        ]
        blits = []
        for row, count, place in _runs(lefts, band, height, parts):
            picture, flags = shifted[place % parts]
            blits.append((picture, (place // parts, top + row), (0, row, width + 1, count), flags))
        self.surface.blits(blits, doreturn=False)

    def _shifted(self, image: pygame.Surface, share: float) -> pygame.Surface:
        return self._variants.get((weakref.ref(image), share), lambda: _shifted(image, share))


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover these, and do not overlap."""
    merged: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(index))
        merged.append(rect)
    return merged


@lru_cache(maxsize=512)  # a sway repeats itself
def _runs(lefts: tuple[float, ...], band: float, height: int, parts: int) -> list[list[int]]:
    """Rows that lie at the same place: the first, how many, and that place in parts of a pixel."""
    runs: list[list[int]] = []
    row = 0
    while row < height:
        index = int((row + 0.5) / band)
        slope = (lefts[index + 1] - lefts[index]) * parts / band
        exact = lefts[index] * parts + slope * (row + 0.5 - index * band)
        place = round(exact)
        end = min(height, (index + 1) * band - 0.5)
        if slope:  # it ends where the nearest place is the next one
            end = min(end, row + (place + math.copysign(0.5, slope) - exact) / slope)
        count = max(1, math.ceil(end - row))
        if runs and runs[-1][2] == place:
            runs[-1][1] += count
        else:
            runs.append([row, count, place])
        row += count
    return runs


def _blend(
    surface: pygame.Surface,
    image: pygame.Surface,
    at: tuple[int, int],
    area: Box | None,
    alpha: int,
) -> None:
    if alpha == 255:
        surface.blit(image, at, area)
        return
    image.set_alpha(alpha)
    surface.blit(image, at, area)
    # Even a full alpha makes an opaque picture slow to blit.
    image.set_alpha(255 if image.get_masks()[3] else None)


def _scaled(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    smooth = size[0] * size[1] <= _MAX_SMOOTH_SCALED and size != image.size
    return (pygame.transform.smoothscale if smooth else pygame.transform.scale)(image, size)


def _transformed(
    image: pygame.Surface,
    size: tuple[int, int],
    mirror: tuple[bool, bool],
    angle: float,
    tint: str | None,
) -> pygame.Surface:
    image = _scaled(image, size)
    if tint:
        image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    if any(mirror):
        image = pygame.transform.flip(image, *mirror)
    if not angle:
        return image
    image = _with_alpha(image)
    if angle % 90 and size[0] * size[1] <= _MAX_SMOOTH_TURNED:
        return pygame.transform.rotozoom(image, -angle, 1)
    return pygame.transform.rotate(image, -angle)


def _stamp(
    image: pygame.Surface, size: tuple[int, int], tint: str | None, solid: bool
) -> pygame.Surface:
    """A copy to blit many times. Run-length encoded, a `solid` one takes a third of the time."""
    result = _transformed(image, size, (False, False), 0, tint)
    if solid:
        result.set_alpha(255, pygame.RLEACCEL)
    return result


def _faded(image: pygame.Surface, alpha: int) -> pygame.Surface:
    """A see-through copy, which blits twice as fast as a picture with `set_alpha`."""
    result = _with_alpha(image).copy()
    result.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return result


def _shifted(image: pygame.Surface, share: float) -> pygame.Surface:
    """Moved to the right by a share of a pixel, with premultiplied alpha."""
    result = pygame.Surface((image.width + 1, image.height), pygame.SRCALPHA)
    moved = _with_alpha(image).premul_alpha()
    result.blit(moved, special_flags=pygame.BLEND_RGBA_ADD)
    for part, weight in (result, 1 - share), (moved, share):
        part.fill((round(255 * weight),) * 4, special_flags=pygame.BLEND_RGBA_MULT)
    result.blit(moved, (1, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return result


def _with_alpha(image: pygame.Surface) -> pygame.Surface:
    return image if image.get_masks()[3] else image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


class SoftwareBackend:
    """Paints on the window's own surface, or on a larger one that a tiny window shows shrunk."""

    name = "software"
    vsync = False
    uploads = 0

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._painter = SoftwarePainter()
        self._enlarged: pygame.Surface | None = None

    @property
    def output_size(self) -> tuple[int, int]:
        return self._window.get_surface().size

    def invalidate(self) -> None:
        self._painter.invalidate()

    def paint(self, canvas: Canvas) -> None:
        # Fetched anew each time, because a resize or a switch to fullscreen replaces it.
        real = self._window.get_surface()
        if real.size == canvas.rect.size:
            self._enlarged = None
            self._painter.paint(canvas, real)
            return
        if not self._enlarged or self._enlarged.size != canvas.rect.size:
            self._enlarged = pygame.Surface(canvas.rect.size)
        self._painter.paint(canvas, self._enlarged)
        real.blit(pygame.transform.smoothscale(self._enlarged, real.size))

    def present(self) -> None:
        self._window.flip()

    def screenshot(self) -> pygame.Surface:
        return self._painter.surface

    def close(self) -> None:
        """The window owns the surface."""
