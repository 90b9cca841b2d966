"""The graphics card's copies of pictures. Each goes when its picture does, or if room is short."""

from __future__ import annotations

import weakref
from collections import OrderedDict, deque
from typing import NamedTuple

import pygame
from pygame._sdl2.video import Renderer, Texture

_ONE, _ONE_MINUS_SOURCE_ALPHA, _ADD = 2, 6, 1  # SDL's blend factors, and its operation
_OVER = _ONE, _ONE_MINUS_SOURCE_ALPHA, _ADD


class _Entry(NamedTuple):
    texture: Texture
    size: int
    picture: weakref.ref[pygame.Surface]


class Textures:
    """Their alpha is premultiplied, so that filtering leaves no dark fringe."""

    def __init__(self, renderer: Renderer) -> None:
        self.budget = 0
        self.used = 0  # bytes
        self.uploads = 0
        self._renderer = renderer
        self._blend_mode = Renderer.compose_custom_blend_mode(_OVER, _OVER)
        self._entries: OrderedDict[int, _Entry] = OrderedDict()
        # A picture may die on any thread, but only the main one may free a texture.
        self._dead: deque[int] = deque()

    def of(self, image: pygame.Surface) -> Texture:
        key = id(image)
        if entry := self._entries.get(key):
            self._entries.move_to_end(key)
            return entry.texture
        texture, size, dead = self._upload(image), 4 * image.width * image.height, self._dead
        self._entries[key] = _Entry(texture, size, weakref.ref(image, lambda _: dead.append(key)))
        self.used += size
        return texture

    def _upload(self, image: pygame.Surface) -> Texture:
        if image.get_masks()[3]:
            # `premul_alpha` takes the rows to lie end to end, which those of a part do not.
            image = (image if image.get_pitch() == 4 * image.width else image.copy()).premul_alpha()
        texture = Texture.from_surface(self._renderer, image)
        texture.blend_mode = self._blend_mode
        self.uploads += 1
        return texture

    def tidy(self) -> None:
        """Must come before each frame, because a new picture may have a dead one's `id`."""
        while self._dead:
            if entry := self._entries.pop(self._dead.popleft(), None):
                self.used -= entry.size
        while self.used > self.budget:
            self.used -= self._entries.popitem(last=False)[1].size

    def clear(self) -> None:
        self._entries.clear()
        self.used = 0
