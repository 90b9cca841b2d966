"""What surrounds a player's character: the light, the pedestal, its tiles and its bubble."""

from __future__ import annotations

from functools import lru_cache

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.engine.input.intents import Pixel
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.animated import picture
from game.ui.creatures.costume import DressedCreature
from game.ui.creatures.portraits import Mood
from game.ui.layout import between
from game.ui.text import fit_text, render_text
from game.ui.tiles import tile_art

_RAYS = 12
_ROUGH_EDGE = 12
_BUBBLE_HEIGHT = 112
_MOOD_SIGNS = {
    Mood.THINKING: (
        f'<g fill="{theme.PAPER}"><circle cx="-.65" cy=".7" r=".18"/>'
        '<ellipse cx=".1" cy="-.2" rx=".8" ry=".6"/></g>'
        + "".join(f'<circle cx="{x}" cy="-.2" r=".05"/>' for x in (-0.25, 0.1, 0.45))
    ),
    Mood.HAPPY: f'<path fill="{theme.PINK}" d="M0 .8C-1.5-.2-.6-1.3 0-.4C.6-1.3 1.5-.2 0 .8Z"/>',
    Mood.WORRIED: (
        f'<path fill="{theme.SKY}" d="M0-.85C.2-.3.55-.1.55.3A.55.55 0 0 1-.55.3'
        'C-.55-.1-.2-.3 0-.85Z"/>'
    ),
}


def draw_glow(canvas: Canvas, size: int, at: Pixel, alpha: float = 1) -> None:
    """It is slow to draw, so it may appear a frame or two late."""
    if alpha > 0 and (image := glow.soon(size)):
        drawing.stamp(canvas, image, at, alpha)


@Sprite
def glow(size: int) -> pygame.Surface:
    """A warm light with rays, which fades to nothing at its rim."""
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{theme.SPOTLIGHT}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 0.95), (0.35, 0.7), (0.7, 0.2), (1, 0))
    )
    rays = "".join(
        f'<path d="M0 0L1-.12V.12Z" transform="rotate({ray * 360 / _RAYS})" opacity=".6"/>'
        for ray in range(_RAYS)
    )
    markup = (
        '<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1">'
        f'{stops}</radialGradient><g fill="url(#light)"><circle r="1"/>{rays}</g>'
    )
    return rasterise(markup, (-1, -1, 2, 2), (size, size))


@Sprite
def pedestal(width: int, colour: str) -> pygame.Surface:
    """A round stone, with the middle of its top in the middle of the picture."""
    side, shade = (drawing.mix(colour, theme.INK, share) for share in (0.4, 0.16))
    markup = (
        f'<g stroke="{theme.INK}" stroke-width="2.6" stroke-linejoin="round">'
        f'<path d="M-96 0V16A96 22 0 0 0 96 16V0Z" fill="{side}"/>'
        f'<ellipse rx="96" ry="22" fill="{colour}"/></g><ellipse rx="70" ry="13" fill="{shade}"/>'
    )
    return rasterise(markup, (-100, -40, 200, 80), (width, round(width * 0.4)))


@lru_cache(maxsize=32)
def feet_offset(face: DressedCreature) -> float:
    """How far to the right of its middle a creature touches the ground, in tile edges."""
    image, _ = picture(face, _ROUGH_EDGE)
    lowest = between(image.get_rect(), image.height * 6 // 7)
    feet = image.subsurface(lowest).get_bounding_rect(128)
    return (feet.centerx - image.width / 2) / _ROUGH_EDGE


@Sprite
def mood_sign(mood: Mood, size: int) -> pygame.Surface:
    """A costume has one mouth, so a sign beside the body shows any mood but calm."""
    ink = f'stroke="{theme.INK}" stroke-width=".1" stroke-linejoin="round"'
    return rasterise(f"<g {ink}>{_MOOD_SIGNS[mood]}</g>", (-1, -1, 2, 2), (size, size))


def draw_held_tiles(canvas: Canvas, room: Rect, left: int, total: int) -> None:
    """A row of tiles, with an empty place for each that has been laid."""
    edge = round(min(room.height * 0.44, room.width / total / 2))
    for place in range(total):
        at = room.centerx + (place - (total - 1) / 2) * edge * 2, room.centery
        drawing.stamp(canvas, tile_art.loose(edge, 0) if place < left else _empty_place(edge), at)


def draw_bubble(ui: Ui, canvas: Canvas, text: str, speaker: Rect, room: Rect) -> None:
    """A remark above a character, as far up as the room allows."""
    m = ui.m
    space = room.width - m(32), m(_BUBBLE_HEIGHT)
    image = render_text(fit_text(text, space, m(32), m(theme.SMALL_TEXT)), theme.INK)
    bubble = m.inset(image.get_rect(), -16, -9)
    bubble.midbottom = speaker.move(0, -m(22)).midtop
    bubble.clamp_ip(room)
    tail = m.box(20, center=bubble.move(m(30), m(10)).midbottom)
    drawing.panel(canvas, tail, m(10), theme.PAPER, theme.INK, m(3))
    drawing.panel(canvas, bubble, m(30), theme.PAPER, theme.INK, m(3))
    drawing.stamp(canvas, image, bubble.center)


@Sprite
def _empty_place(edge: int) -> pygame.Surface:
    hexagon = (
        f'<path d="M0-.92L.8-.46V.46L0 .92L-.8.46V-.46Z" fill="{theme.SAND}" '
        f'stroke="{theme.MUTED}" stroke-dasharray=".2 .14" stroke-width=".08"/>'
    )
    return tile_art.sprite(hexagon, edge, 1)
