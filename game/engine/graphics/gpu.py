"""The back end that draws on the graphics card, through SDL's renderer."""

from __future__ import annotations

import os
from contextlib import suppress
from itertools import groupby, pairwise
from operator import itemgetter

import pygame
from pygame import Rect
from pygame._sdl2 import sdl2
from pygame._sdl2.video import Renderer, Texture

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.strokes import (
    Blit,
    Fill,
    KeptFrame,
    Polygons,
    Scatter,
    Shear,
    Stroke,
    Transformed,
)
from game.engine.graphics.textures import Textures

GPU_ERRORS = (pygame.error, sdl2.error)

_TEXTURE_BYTES_PER_PIXEL, _MIN_TEXTURE_BYTES = 32, 64 << 20
_BLEND_MODES = {
    0: pygame.BLENDMODE_NONE,
    pygame.BLEND_RGB_MULT: pygame.BLENDMODE_MOD,
    pygame.BLEND_RGB_ADD: pygame.BLENDMODE_ADD,
}
_WHITE = 255, 255, 255


class GpuBackend:
    """A frame is painted on a texture, which can then be shown, shrunk, kept or read back.

    Any method may raise one of `GPU_ERRORS`.
    """

    name = "gpu"
    vsync = True

    def __init__(self, window: pygame.Window) -> None:
        os.environ["SDL_RENDER_SCALE_QUALITY"] = "linear"
        os.environ.setdefault("SDL_RENDER_BATCHING", "1")
        self._renderer = Renderer(window, accelerated=1, vsync=True, target_texture=True)
        self.textures = Textures(self._renderer)
        self._frames: list[Texture] = []  # the one that is shown, and the one that is kept
        self._has_kept = False

    @property
    def uploads(self) -> int:
        return self.textures.uploads

    @property
    def output_size(self) -> tuple[int, int]:
        return self._renderer.get_viewport().size

    def invalidate(self) -> None:
        """Every frame is painted in full anyway."""

    def paint(self, canvas: Canvas) -> None:
        width, height = size = canvas.rect.size
        if not self._frames or self._frames[0].get_rect().size != size:
            self._frames = [Texture(self._renderer, size, target=True) for _ in range(2)]
            self._has_kept = False
        elif canvas.keeps_last_frame:
            self._frames.reverse()
            self._has_kept = True
        self.textures.budget = max(_MIN_TEXTURE_BYTES, width * height * _TEXTURE_BYTES_PER_PIXEL)
        self.textures.tidy()
        self._renderer.target = self._frames[0]
        self._renderer.draw_color = 0, 0, 0, 255
        self._renderer.clear()
        strokes = canvas.strokes
        try:
            for index in canvas.rect.collidelistall([stroke.box for stroke in strokes]):
                self._paint(strokes[index])
        except BaseException:
            self._renderer.target = None
            raise

    def present(self) -> None:
        self._renderer.target = None
        frame = self._frames[0]
        frame.blend_mode, frame.alpha = pygame.BLENDMODE_NONE, 255
        self._renderer.clear()
        frame.draw()
        self._renderer.present()

    def screenshot(self) -> pygame.Surface:
        self._renderer.target = self._frames[0]
        picture = self._renderer.to_surface()
        self._renderer.target = None
        return picture

    def close(self) -> None:
        """SDL must free the textures before the renderer, and that before the window."""
        with suppress(*GPU_ERRORS):
            self._renderer.target = None  # it and its target would keep each other alive
        self.textures.clear()
        self._frames = []
        del self.textures, self._renderer

    def _paint(self, stroke: Stroke) -> None:
        renderer, texture_of = self._renderer, self.textures.of
        match stroke:
            case Blit():
                self._paint_blit(stroke)
            case Fill():
                renderer.draw_blend_mode = _BLEND_MODES[stroke.blend]
                renderer.draw_color = stroke.colour
                renderer.fill_rect(stroke.box)
            case Transformed():
                _, image, (x, y), (width, height), mirror, angle, tint, alpha = stroke
                place = x - width / 2, y - height / 2, width, height
                texture = _coloured(texture_of(image), tint, alpha)
                texture.draw(None, place, angle, None, *mirror)
            case Scatter():
                self._paint_scatter(stroke)
            case Shear():
                self._paint_shear(stroke)
            case Polygons():
                renderer.draw_blend_mode = pygame.BLENDMODE_NONE
                for colour, (first, *others) in stroke.polygons:
                    renderer.draw_color = colour
                    for second, third in pairwise(others):
                        renderer.fill_triangle(first, second, third)
            case KeptFrame() if self._has_kept:
                kept = self._frames[1]
                kept.blend_mode, kept.alpha = pygame.BLENDMODE_BLEND, stroke.alpha
                kept.draw()

    def _paint_blit(self, stroke: Blit) -> None:
        box, image, area, alpha = stroke
        if not area:
            _coloured(self.textures.of(image), None, alpha).draw(None, box)
        elif part := image.get_rect().clip(area):  # SDL would stretch what is left of the area
            place = Rect(box[0] + part.x - area[0], box[1] + part.y - area[1], *part.size)
            _coloured(self.textures.of(image), None, alpha).draw(part, place)

    def _paint_scatter(self, stroke: Scatter) -> None:
        for image, run in groupby(stroke.pictures, itemgetter(0)):
            width, height = stroke.size_of(image)
            if width and height:
                draw = _coloured(self.textures.of(image), stroke.tint, stroke.alpha).draw
                for _, (x, y) in run:
                    draw(None, (x, y, width, height))

    def _paint_shear(self, stroke: Shear) -> None:
        (_, top, _, _), image, (width, height), lefts, band = stroke
        texture = _coloured(self.textures.of(image))
        for index, (above, below) in enumerate(pairwise(lefts)):
            start, end = index * band, min(height, (index + 1) * band)
            left = above + (below - above) * (end - start) / band
            upper, lower = start / height, end / height
            texture.draw_quad(
                (above, top + start),
                (above + width, top + start),
                (left + width, top + end),
                (left, top + end),
                (0, upper),
                (1, upper),
                (1, lower),
                (0, lower),
            )


def _coloured(texture: Texture, tint: str | None = None, alpha: int = 255) -> Texture:
    """With premultiplied alpha, fading darkens the colours too."""
    red, green, blue = pygame.Color(tint)[:3] if tint else _WHITE
    texture.color = red * alpha // 255, green * alpha // 255, blue * alpha // 255
    texture.alpha = alpha
    return texture
