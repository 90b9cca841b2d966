"""Cached pictures of medals, and of creatures fitted to a size."""

from __future__ import annotations

from dataclasses import replace

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.storage.puzzle_progress import HelpLevel
from game.ui import drawing, theme
from game.ui.creatures.costume import DressedCreature
from game.ui.layout import Size
from game.ui.tiles import tile_art

_METALS = {HelpLevel.TRACE: "bronze", HelpLevel.SHAPE: "silver", HelpLevel.PICTURE: "gold"}
_PREVIEW_PIXELS = 90
_FAINT_VEIL = 0.15
_SHADOW = theme.INK + "55"


@Sprite
def medal_sprite(level: HelpLevel, size: int) -> pygame.Surface:
    return rasterise(drawing.drawing(f"medals/{_METALS[level]}"), (0, 0, 100, 100), (size, size))


@Sprite
def star_sprite(size: int) -> pygame.Surface:
    def star(radius: float, style: str) -> str:
        spokes = (pygame.Vector2(0, -radius * (1 - n % 2 * 0.46)).rotate(36 * n) for n in range(10))
        points = " ".join(f"{x:.2f},{y + 4:.2f}" for x, y in spokes)
        return f'<polygon points="{points}" stroke-linejoin="round" {style}/>'

    markup = (
        star(42, f'fill="{theme.INK}" stroke="{theme.INK}" stroke-width="14"')
        + star(42, f'fill="{theme.YELLOW}" stroke="{theme.YELLOW}" stroke-width="7"')
        + star(26, f'fill="{theme.SPOTLIGHT}" stroke="{theme.SPOTLIGHT}" stroke-width="5"')
    )
    return rasterise(markup, (-50, -50, 100, 100), (size, size))


@Sprite
def creature_sprite(
    dressed: DressedCreature,
    size: Size,
    *,
    halo: bool = False,
    shut: bool = False,
    faint: bool = False,
) -> pygame.Surface:
    """A creature as large as fits. It is slow to draw, so ask for it with `soon`."""
    rough = _PREVIEW_PIXELS / max(dressed.bounds.width, dressed.bounds.height)
    width, height = dressed.render(rough)[0].size
    # At this low resolution, thin parts may not be drawn at all.
    width = max(width, round(dressed.bounds.width * rough))
    height = max(height, round(dressed.bounds.height * rough))
    edge = rough * min(size[0] / width, size[1] / height)
    costume = replace(dressed.costume, reach=dressed.costume.reach + 0.1)
    image = replace(dressed, costume=costume).render(edge, blink=shut)[0]
    if faint:
        image = tile_art.faded(image, _FAINT_VEIL, theme.CREAM)
    return _with_halo(image, max(2, round(min(size) / 36))) if halo else image


def draw_creature(
    canvas: Canvas, dressed: DressedCreature, room: Rect, *, faint: bool = False
) -> None:
    if image := creature_sprite.soon(dressed, room.size, faint=faint):
        drawing.stamp(canvas, image, room.center)


def _with_halo(image: pygame.Surface, width: int) -> pygame.Surface:
    """A white rim like a sticker's, so that a green creature stands out on green land."""
    white = image.copy()
    white.fill(theme.PAPER, special_flags=pygame.BLEND_RGB_MAX)
    rim = pygame.Surface((image.width + 2 * width, image.height + 3 * width), pygame.SRCALPHA)
    for degrees in range(0, 360, 30):
        x, y = pygame.Vector2(width, 0).rotate(degrees)
        rim.blit(white, (round(width + x), round(width + y)))
    whole = pygame.Surface(rim.size, pygame.SRCALPHA)
    whole.blit(rim, (0, width))
    whole.fill(_SHADOW, special_flags=pygame.BLEND_RGBA_MULT)
    whole.blit(rim)
    whole.blit(image, (width, width))
    return whole
