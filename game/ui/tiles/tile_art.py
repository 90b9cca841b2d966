"""The pictures of a hex tile. `edge` is its edge in pixels, and `degrees` its clockwise turn."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

import pygame

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Scalable, Sprite
from game.engine.graphics.svg import rasterise
from game.engine.input.intents import Pixel
from game.rules.grid import Point
from game.ui import theme
from game.ui.drawing import drawing, mix
from game.ui.tiles.outlines import turned

HEXAGON = "M0-1 .866-.5V.5L0 1-.866.5V-.5Z"
_ROUND_HEXAGON = (
    "M-.13-.925Q0-1 .13-.925L.736-.575Q.866-.5 .866-.35V.35Q.866.5 .736.575L.13.925"
    "Q0 1-.13.925L-.736.575Q-.866.5-.866.35V-.35Q-.866-.5-.736-.575Z"
)
# How far a tile's side shows below its face, in edges.
THICKNESS = 0.17
_BEVEL = 0.075
_LIGHT_FROM_DEGREES = -35  # clockwise from the top of the screen
_LINES = '<path class="lines"'
_SHADOW_EDGE_PIXELS = 24


def sprite(markup: str, edge: float, reach: float = 1.1) -> pygame.Surface:
    """Markup round the origin, as a square picture with the origin in its centre."""
    half = math.ceil(edge * reach) + 1
    return rasterise(markup, (-half / edge,) * 2 + (2 * half / edge,) * 2, (2 * half,) * 2)


def hexagon(degrees: float, style: str, grow: float = 1, drop: float = 0) -> str:
    move = f"translate(0 {drop}) rotate({degrees}) scale({grow})"
    return f'<path d="{HEXAGON}" transform="{move}" stroke-linejoin="round" {style}/>'


def face_markup(degrees: float, grow: float = 1, *, high_contrast: bool = False) -> str:
    """The bevel lies under the lines, so that these run unbroken from tile to tile."""
    markup = drawing("tile").replace(_LINES, _bevel(degrees) + _LINES)
    for colour in theme.TILE_COLOURS.values() if high_contrast else ():
        markup = markup.replace(colour, theme.HIGH_CONTRAST[colour])
    return f'<g transform="rotate({degrees}) scale({grow})">{markup}</g>'


def flat_markup(degrees: float) -> str:
    """The face with no bevel or shine, which is the same from every side."""
    return f'<g transform="rotate({degrees})">{_unlit()}</g>'


def _unlit() -> str:
    return re.sub(r'<g class="shine".*?</g>', "", drawing("tile"), flags=re.DOTALL)


def side_markup(degrees: float, thickness: float = THICKNESS) -> str:
    """The pale body of a tile, on which its face lies."""
    ink = f'fill="{theme.INK}" stroke="{theme.INK}" stroke-width=".085"'
    markup = "".join(hexagon(degrees, ink, drop=thickness * step / 4) for step in range(5))
    for (ax, ay), (bx, by), facing in _edges(degrees):
        if math.cos(math.radians(facing)) < -0.01:
            shade = mix(theme.TILE_SIDE, theme.TILE_SIDE_SHADE, _shade(facing))
            corners = (ax, ay + 0.03), (bx, by + 0.03), (bx, by + thickness), (ax, ay + thickness)
            markup += _polygon(corners, f'fill="{shade}"')
    return markup


def _edges(degrees: float) -> Iterator[tuple[Point, Point, float]]:
    """The ends of each edge, and the way that it faces, clockwise from the top."""
    for corner in range(0, 360, 60):
        start = degrees + corner
        yield turned((0, -1), start), turned((0, -1), start + 60), start + 30


def _shade(facing: float) -> float:
    """From 0 for a side that faces left to 1 for one that faces right."""
    return min(1, max(0, 0.45 + 0.8 * math.sin(math.radians(facing))))


def _bevel(degrees: float) -> str:
    """Lit from the same side of the screen however the tile is turned."""
    markup, inner = "", 1 - _BEVEL
    for (ax, ay), (bx, by), facing in _edges(0):
        light = math.cos(math.radians(facing + degrees - _LIGHT_FROM_DEGREES))
        colour, opacity = (theme.PAPER, 0.36 * light) if light > 0 else (theme.INK, -0.17 * light)
        corners = (ax, ay), (bx, by), (bx * inner, by * inner), (ax * inner, ay * inner)
        markup += _polygon(corners, f'fill="{colour}" opacity="{opacity + 0.03:.2f}"')
    return markup


def _polygon(corners: tuple[Point, ...], style: str) -> str:
    return f'<path d="M{" ".join(f"{x:.3f} {y:.3f}" for x, y in corners)}Z" {style}/>'


@Scalable
def face(edge: float, degrees: float, high_contrast: bool = False) -> pygame.Surface:
    """Grown by a little, so that no hairline shows between neighbours."""
    return sprite(face_markup(degrees, 1 + 0.8 / edge, high_contrast=high_contrast), edge)


def night_markup(edge: float, degrees: float) -> str:
    """The face in two dark shades, with no shine."""
    markup = _unlit()
    for colour, dark in theme.NIGHT_TILE.items():
        markup = markup.replace(colour, dark)
    return f'<g transform="rotate({degrees}) scale({1 + 0.8 / edge})">{markup}</g>'


@Scalable
def night_face(edge: float, degrees: float) -> pygame.Surface:
    return sprite(night_markup(edge, degrees), edge)


@Scalable
def side(edge: float, degrees: float) -> pygame.Surface:
    return sprite(side_markup(degrees), edge, 1.23)


@Scalable
def shadow(edge: float, degrees: float) -> pygame.Surface:
    return pygame.transform.smoothscale(_soft_shadow(degrees), (math.ceil(3 * edge),) * 2)


@Scalable
def loose(edge: float, degrees: float, high_contrast: bool = False) -> pygame.Surface:
    """A tile on its own, with its side."""
    return sprite(
        side_markup(degrees) + face_markup(degrees, high_contrast=high_contrast), edge, 1.23
    )


@Scalable
def back(edge: float, degrees: float, fill: str) -> pygame.Surface:
    """A tile that lies face down."""
    shine = hexagon(
        degrees, f'fill="none" stroke="{theme.PAPER}" stroke-width=".07" opacity=".5"', 0.8
    )
    return sprite(side_markup(degrees) + hexagon(degrees, f'fill="{fill}"') + shine, edge, 1.23)


@Scalable
def free_cell(edge: float, degrees: float, high_contrast: bool = False) -> pygame.Surface:
    """Where a tile may go: a faint hollow with a dot. High contrast draws its outline too."""
    colour = theme.INK if high_contrast else theme.FREE_CELL
    line = max(0.058, 2.5 / edge) * high_contrast
    dot = f'<circle r="{max(0.085, 2.6 / edge)}" fill="{colour}" opacity=".8"/>'
    return sprite(_socket(degrees, colour, line, fill=0.16) + dot, edge)


def _socket(degrees: float, colour: str, width: float, fill: float = 0) -> str:
    style = f'fill="{colour}" fill-opacity="{fill}" stroke="{colour}" stroke-width="{width}"'
    return f'<path d="{_ROUND_HEXAGON}" transform="rotate({degrees}) scale(.92)" {style}/>'


@Scalable
def ring(edge: float, degrees: float, colour: str, high_contrast: bool = False) -> pygame.Surface:
    """A cell lit in a colour. Its line is pale in a dark casing, so that it shows on anything."""
    line = colour if high_contrast else mix(colour, theme.PAPER, 0.35)
    casing = _socket(degrees, theme.INK, 0.22 if high_contrast else 0.16)
    return sprite(_socket(degrees, line, 0, 0.24) + casing + _socket(degrees, line, 0.1), edge)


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
    """A tile at any angle, `lift` edges above the board. Its shadow grows as it rises."""
    rest = round(degrees / 30) * 30 % 360
    spin = (degrees - rest + 180) % 360 - 180
    (x, y), height = at, lift * edge * zoom
    canvas.draw(
        shadow(edge, rest % 60 + tilt),
        (x + 0.3 * height, y + 0.2 * height),
        scale=zoom * (1 + 0.4 * lift),
    )
    image = loose(edge, rest + tilt, high_contrast)
    canvas.draw(image, (x, y - height), scale=zoom, angle=spin if abs(spin) > 0.5 else 0)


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
    style = f'fill="{theme.TILE_SHADOW}" opacity=".42"'
    solid = sprite(hexagon(degrees, style, 1.02, 0.27), _SHADOW_EDGE_PIXELS, 1.5)
    tinted = pygame.Surface(solid.size, pygame.SRCALPHA)
    tinted.fill(theme.TILE_SHADOW + "00")
    tinted.blit(solid, special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.gaussian_blur(tinted, 4)
