"""Where the field lies in a window, and the picture of the meadow round it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from random import Random

import pygame
from pygame import Rect, Vector2

from game.engine.graphics.sprites import Landscape
from game.engine.graphics.svg import lay_over, rasterise
from game.engine.input.intents import Pixel
from game.scenes.meadow.herd import POND_CENTRE, POND_RADII, in_pond
from game.scenes.meadow.skyline import skyline
from game.ui import drawing, theme
from game.ui.layout import Metrics, Size
from game.ui.places.patterns import spots, stroke

_Item = tuple[str, Pixel, float]  # a sprite, the middle of its foot, and its size

_SKY_SHARE = 0.28
# At 1080p: the room beside and under the field, and from the horizon down to it.
_SIDE, _FOOT, _HEAD = 150, 150, 130
# Round the pond: the angle, the share of the way to the shore, and the size.
_BY_THE_POND = (
    ("places/reeds", 318, 1.06, 140),
    ("places/reeds", 330, 1.08, 104),
    ("map/lily", 30, 0.86, 80),
    ("places/stones", 140, 1.14, 100),
)
_STREWN = "places/tuft", "places/tuft", "places/daisies", "places/blossoms"
# Each with its share of the width, its foot below the horizon, and its size.
_LANDMARKS = ("places/windmill", 0.425, 14, 190), ("places/beehive", 0.255, 66, 96)
# The rows along the window's foot, each with its size and its step.
_FOREGROUND = ("places/fern", 250, 170), ("places/leaves", 200, 110), ("places/blossoms", 120, 330)


@dataclass(frozen=True)
class Field:
    """The field in a window of this size. `rect` is where feet can stand."""

    size: Size

    @cached_property
    def scale(self) -> float:
        return Metrics(self.size).scale

    @cached_property
    def horizon(self) -> int:
        return round(min(self.size[1] * _SKY_SHARE, 400 * self.scale))

    @cached_property
    def rect(self) -> Rect:
        (width, height), scale = self.size, self.scale
        top = self.horizon + _HEAD * scale
        return Rect(_SIDE * scale, top, width - 2 * _SIDE * scale, height - _FOOT * scale - top)

    def pixel(self, at: Vector2) -> Pixel:
        rect = self.rect
        return rect.x + at.x * rect.width, rect.y + at.y * rect.height

    def place(self, pixel: Pixel) -> Vector2:
        rect = self.rect
        return Vector2((pixel[0] - rect.x) / rect.width, (pixel[1] - rect.y) / rect.height)


field_for = lru_cache(maxsize=2)(Field)


@Landscape
def meadow_picture(field: Field, *, plain: bool) -> pygame.Surface:
    """A `plain` one, for high contrast, has nothing but the pond."""
    image = pygame.Surface(field.size)
    image.fill(theme.PLAIN_TABLE)
    if plain:
        lay_over(image, _pond(field))
        return image
    picture = cache(_picture)  # they are needed only once, so they stay out of the sprite cache
    lay_over(image, _sky_and_grass(field) + _land(field) + _pond(field))
    for name, (x, y), size in _plants(field):
        side = round(size)
        image.blit(picture(name, side), (x - side / 2, y - side))
    return image


def _sky_and_grass(field: Field) -> str:
    (width, height), horizon, colours = field.size, field.horizon, theme.MEADOW
    return (
        _gradient("sky", 0, horizon, colours.sky, colours.haze)
        + _gradient("grass", horizon, height, colours.far_grass, colours.near_grass)
        + f'<rect width="{width}" height="{horizon}" fill="url(#sky)"/>'
        + f'<rect y="{horizon}" width="{width}" height="{height}" fill="url(#grass)"/>'
    )


def _land(field: Field) -> str:
    """The skyline, a path, and banks of grass that grow darker towards the front."""
    (width, height), colours = Vector2(field.size) / field.scale, theme.MEADOW
    depth = height - field.horizon / field.scale
    markup = ""
    for share, lean in (0.13, 36), (0.4, -60), (0.72, 70):
        y = depth * share
        crest = f"M0 {y - lean}C{width * 0.4} {y - 2 * lean} {width / 2} {y + lean} {width} {y}"
        markup += f'<path d="{crest}V{depth}H0Z" fill="{colours.crown}" opacity=".17"/>'
        markup += stroke(crest, colours.crown, 30, 0.1) + stroke(crest, colours.far_grass, 7, 0.7)
    markup += _fence(width * 0.5, width * 0.84) + _path(width, depth)
    pose = f"translate(0 {field.horizon}) scale({field.scale})"
    return f'<g transform="{pose}">{markup}{skyline(width)}</g>'


def _path(width: float, depth: float) -> str:
    """It winds from the front to the windmill, and narrows on its way."""
    outline = (
        "M.418 0C.37.08.46.14.3.27S.27.56.17.76Q.11.9.1 1.1H.3C.26.86.36.74.335.56"
        "S.33.36.39.25C.47.1.39.08.43 0Z"
    )
    return "".join(
        f'<path d="{outline}" transform="translate({dx} 0) scale({width} {depth})" fill="{fill}"/>'
        for dx, fill in ((-7, theme.MAP_ROAD_EDGE), (0, theme.MEADOW.shore))
    )


def _fence(left: float, right: float) -> str:
    posts = range(round(left), round(right), 46)
    wood = f"M{left} 34H{posts[-1]}M{left} 52H{posts[-1]}" + "".join(f"M{x} 22v46" for x in posts)
    return stroke(wood, theme.MAP_ROAD_EDGE, 12) + stroke(wood, theme.CREAM, 7)


def _pond(field: Field) -> str:
    scale, colours = field.scale, theme.MEADOW
    rim = [
        field.pixel(_by_the_pond(a, 1 + 0.035 * math.sin(math.radians(5 * a))))
        for a in range(0, 360, 3)
    ]
    shore = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in rim) + "Z"
    ys = [y for _, y in rim]
    waves = "".join(
        f"M{x} {y}q{14 * scale} {9 * scale} {28 * scale} 0t{28 * scale} 0"
        for x, y in spots(field.rect, round(110 * scale), Random(1))
        if in_pond(field.place((x + 28 * scale, y)), 0.8)
    )
    return (
        _gradient("water", min(ys), max(ys), colours.deep_water, colours.water)
        + stroke(shore, colours.crown, 58 * scale, 0.45)
        + stroke(shore, colours.shore, 44 * scale)
        + f'<path d="{shore}" fill="url(#water)"/>'
        + stroke(shore, colours.deep_water, 12 * scale, 0.5)
        + stroke(waves, theme.PAPER, 4 * scale, 0.4)
    )


def _plants(field: Field) -> Iterator[_Item]:
    scale, rng = field.scale, Random(2)
    width, height = field.size
    for name, share, down, side in _LANDMARKS:
        yield name, (width * share, field.horizon + down * scale), side * scale
    lawn = Rect(0, field.rect.top, width, height - field.rect.top)
    for spot in spots(lawn, round(140 * scale), rng):
        at = field.place(spot)
        if not in_pond(at, 1.25):
            yield rng.choice(_STREWN), spot, (44 + 12 * round(3 * at.y)) * scale
    for name, angle, share, side in _BY_THE_POND:
        left, top = field.pixel(_by_the_pond(angle, share))
        yield name, (left, top + 0.2 * side * scale), side * scale
    for name, side, step in _FOREGROUND:
        for x in range(0, width + step, round(step * scale)):
            rise = 0.36 * (2 * x / width - 1) ** 2 + rng.uniform(0, 0.12)
            yield name, (x, height + (0.52 - rise) * side * scale), side * scale


def _by_the_pond(angle: float, share: float) -> Vector2:
    return POND_CENTRE + Vector2(share, 0).rotate(angle).elementwise() * POND_RADII


def _picture(name: str, size: int) -> pygame.Surface:
    return rasterise(drawing.drawing(name), (0, 0, 100, 100), (size, size))


def _gradient(name: str, top: float, bottom: float, first: str, last: str) -> str:
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" y1="{top}" x2="0" '
        f'y2="{bottom}"><stop offset="0" stop-color="{first}"/>'
        f'<stop offset="1" stop-color="{last}"/></linearGradient>'
    )
