"""The pictures of a hex tile. `edge` is its edge in pixels, and `degrees` its clockwise turn."""

from __future__ import annotations

import math

import pygame

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Scalable, Sprite
from game.engine.graphics.svg import rasterise
from game.engine.input.intents import Pixel
from game.ui import theme
from game.ui.drawing import drawing, stamp

HEXAGON = "M0-1 .866-.5V.5L0 1-.866.5V-.5Z"
_ROUND_HEXAGON = (
    "M-.13-.925Q0-1 .13-.925L.736-.575Q.866-.5 .866-.35V.35Q.866.5 .736.575L.13.925"
    "Q0 1-.13.925L-.736.575Q-.866.5-.866.35V-.35Q-.866-.5-.736-.575Z"
)
# How far a tile's side shows below its face, in edges.
THICKNESS = 0.15
_SHADOW_EDGE_PIXELS = 24


def sprite(markup: str, edge: float, reach: float = 1.1) -> pygame.Surface:
    """Markup round the origin, as a square picture with the origin in its centre."""
    half = math.ceil(edge * reach) + 1
    return rasterise(markup, (-half / edge,) * 2 + (2 * half / edge,) * 2, (2 * half,) * 2)


def hexagon(degrees: float, style: str, grow: float = 1, drop: float = 0) -> str:
    move = f"translate(0 {drop}) rotate({degrees}) scale({grow})"
    return f'<path d="{HEXAGON}" transform="{move}" stroke-linejoin="round" {style}/>'


def face_markup(degrees: float, grow: float = 1, *, high_contrast: bool = False) -> str:
    markup = drawing("tile")
    for colour in theme.TILE_COLOURS.values() if high_contrast else ():
        markup = markup.replace(colour, theme.HIGH_CONTRAST[colour])
    return f'<g transform="rotate({degrees}) scale({grow})">{markup}</g>'


def side_markup(degrees: float) -> str:
    ink = f'fill="{theme.INK}" stroke="{theme.INK}" stroke-width=".07"'
    return "".join(hexagon(degrees, ink, drop=THICKNESS * step / 3) for step in range(4))


@Scalable
def face(edge: float, degrees: float, high_contrast: bool = False) -> pygame.Surface:
    """Grown by a little, so that no hairline shows between neighbours."""
    return sprite(face_markup(degrees, 1 + 0.8 / edge, high_contrast=high_contrast), edge)


@Scalable
def base(edge: float, degrees: float) -> pygame.Surface:
    """What lies under a face: the tile's side, and its shadow."""
    side = sprite(side_markup(degrees), edge, 1.5)
    image = pygame.transform.smoothscale(_soft_shadow(degrees), side.size)
    image.blit(side)
    return image


@Sprite
def shadow(edge: float, degrees: float) -> pygame.Surface:
    return pygame.transform.smoothscale(_soft_shadow(degrees), (math.ceil(3 * edge),) * 2)


@Scalable
def loose(edge: float, degrees: float, high_contrast: bool = False) -> pygame.Surface:
    """A tile on its own, with its side."""
    return sprite(
        side_markup(degrees) + face_markup(degrees, high_contrast=high_contrast), edge, 1.22
    )


@Scalable
def back(edge: float, degrees: float, fill: str) -> pygame.Surface:
    """A tile that lies face down."""
    shine = hexagon(
        degrees, f'fill="none" stroke="{theme.PAPER}" stroke-width=".07" opacity=".5"', 0.8
    )
    return sprite(side_markup(degrees) + hexagon(degrees, f'fill="{fill}"') + shine, edge, 1.22)


@Scalable
def patch(edge: float, degrees: float, fill: str, opacity: float, grow: float) -> pygame.Surface:
    """A flat hexagon with soft corners."""
    style = f'fill="{fill}" stroke="{fill}" stroke-width=".2"'
    image = sprite(hexagon(degrees, style, grow / 1.115), edge)
    image.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return image


@Scalable
def free_cell(edge: float, degrees: float, high_contrast: bool = False) -> pygame.Surface:
    """Where a tile may go: a pale line in a dark one, so that it shows on any ground."""
    pixel = 1 / edge
    width = max(0.036, 1.6 * pixel)
    if high_contrast:
        return sprite(_socket(degrees, theme.INK, 1.6 * width, 1, fill=0.1), edge)
    casing = _socket(degrees, theme.INK, width + max(0.04, 2.4 * pixel), 0.6)
    return sprite(casing + _socket(degrees, theme.FREE_CELL, width, 0.8, fill=0.08), edge)


def _socket(degrees: float, colour: str, width: float, opacity: float, fill: float = 0) -> str:
    style = f'fill="{colour}" fill-opacity="{fill}" stroke="{colour}" stroke-opacity="{opacity}"'
    move = f"rotate({degrees}) scale(.88)"
    return f'<path d="{_ROUND_HEXAGON}" transform="{move}" {style} stroke-width="{width}"/>'


@Scalable
def ring(edge: float, degrees: float, colour: str, high_contrast: bool = False) -> pygame.Surface:
    """A coloured line round a cell."""
    halo = hexagon(degrees, f'fill="none" stroke="{theme.PAPER}" stroke-width=".17"', 0.97)
    line = hexagon(degrees, f'fill="none" stroke="{colour}" stroke-width=".1"', 0.97)
    return sprite(_outline(degrees, 0.26, 0.97) * high_contrast + halo + line, edge, 1.15)


@Scalable
def rim(edge: float, degrees: float, high_contrast: bool = False) -> pygame.Surface:
    """The white line round a tile of a draft."""
    style = f'fill="none" stroke="{theme.PAPER}" stroke-width=".08"'
    return sprite(
        _outline(degrees, 0.18, 0.99) * high_contrast + hexagon(degrees, style, 0.99), edge
    )


def _outline(degrees: float, width: float, grow: float) -> str:
    return hexagon(degrees, f'fill="none" stroke="{theme.INK}" stroke-width="{width}"', grow)


def draw_loose(
    canvas: Canvas,
    at: Pixel,
    edge: float,
    degrees: float,
    lift: float = 0,
    zoom: float = 1,
    tilt: float = 0,
    high_contrast: bool = False,
) -> None:
    """A tile at any angle, `lift` edges above the board."""
    rest = round(degrees / 30) * 30 % 360
    image = loose(edge, rest + tilt, high_contrast)
    if abs(spin := (degrees - rest + 180) % 360 - 180) > 0.5 or abs(zoom - 1) > 0.01:
        image = pygame.transform.rotozoom(image, -spin, zoom)
    stamp(canvas, shadow(edge, rest % 60 + tilt), at)
    stamp(canvas, image, (at[0], at[1] - lift * edge))


def faded(
    image: pygame.Surface, share: float, background: str = theme.BACKGROUND_MIDDLE
) -> pygame.Surface:
    """A picture that has faded towards the colour of its background."""
    result = image.copy()
    result.fill((round(255 * (1 - share)),) * 3, special_flags=pygame.BLEND_RGB_MULT)
    light = pygame.Color(theme.BLACK).lerp(background, share)
    result.fill(light, special_flags=pygame.BLEND_RGB_ADD)
    return result


@Sprite
def _soft_shadow(degrees: float) -> pygame.Surface:
    solid = sprite(
        hexagon(degrees, f'fill="{theme.SHADOW}" opacity=".36"', 1.02, 0.25),
        _SHADOW_EDGE_PIXELS,
        1.5,
    )
    tinted = pygame.Surface(solid.size, pygame.SRCALPHA)
    tinted.fill(theme.SHADOW + "00")
    tinted.blit(solid, special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.gaussian_blur(tinted, 4)
