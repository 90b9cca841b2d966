"""Where the field lies in a window, and the picture of the meadow round it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from random import Random

import pygame
from pygame import Rect, Vector2

from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import in_bands, rasterise
from game.engine.input.intents import Pixel
from game.scenes.meadow.herd import POND_CENTRE, POND_RADII, in_pond
from game.ui import drawing, theme
from game.ui.layout import Metrics, Size
from game.ui.places.patterns import spots, stroke

_Item = tuple[str, Pixel, float]  # a sprite, the middle of its foot, and its size

_SKY_SHARE = 0.28
# At 1080p: the room beside and under the field, and from the horizon down to it.
_SIDE, _FOOT, _HEAD = 150, 150, 130
# Each with its share of the width, its foot above the horizon, and its size.
_FAR = (
    ("map/sun", 0.7, 70, 230),
    ("map/cloud", 0.27, 120, 190),
    ("map/cloud", 0.53, 150, 150),
    ("map/cloud", 0.79, 60, 200),
    ("map/cloud", 0.06, 50, 170),
    ("places/rainbow", 0.4, -100, 400),
)
_NEAR = (
    ("map/windmill", 0.58, 34, 150),
    ("map/pine", 0.13, 0, 150),
    ("map/pine", 0.9, 0, 140),
    ("map/cherry-tree", 0.2, -26, 190),
    ("map/apple-tree", 0.83, -26, 180),
    ("map/apple-tree", 0.045, -60, 290),
    ("map/cherry-tree", 0.965, -60, 280),
)
# Round the pond: the angle, the share of the way to the shore, and the size.
_BY_THE_POND = (
    ("places/reeds", 215, 1.04, 130),
    ("places/reeds", 318, 1.04, 150),
    ("places/stones", 300, 1.08, 90),
    ("places/reeds", 332, 1.06, 110),
    ("map/lily", 190, 0.72, 90),
    ("map/lily", 30, 0.78, 100),
    ("map/lily", 280, 0.7, 66),
    ("places/stones", 140, 1.14, 110),
    ("places/reeds", 52, 1.1, 140),
)
_STREWN = "places/tuft", "map/flowers", "places/tuft", "places/daisies", "places/tuft"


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


@Sprite
def meadow_picture(field: Field, *, plain: bool) -> pygame.Surface:
    """A `plain` one, for high contrast, has nothing but the pond."""
    image = pygame.Surface(field.size)
    image.fill(theme.PLAIN_TABLE)
    if plain:
        _lay_over(image, _pond(field))
        return image
    colours, (width, height), horizon = theme.MEADOW, field.size, field.horizon
    image.blit(_fade(colours.sky, colours.haze, (width, horizon)))
    picture = cache(_picture)  # they are needed only once, so they stay out of the sprite cache

    def put(items: Iterable[_Item]) -> None:
        for name, (x, y), size in items:
            side = round(size)
            image.blit(picture(name, side), (x - side / 2, y - side))

    put(_row(field, _FAR))
    grass = _fade(colours.far_grass, colours.near_grass, (width, height - horizon))
    image.blit(grass, (0, horizon))
    _lay_over(image, _land(field) + _pond(field))
    put([*_row(field, _NEAR), *_plants(field)])
    return image


def _land(field: Field) -> str:
    (width, height), y, scale, colours = field.size, field.horizon, field.scale, theme.MEADOW

    def hills(rise: float, waves: float, phase: float, fill: str) -> str:
        tops = (
            (width * n / 60, y - rise * scale * (1 + 0.6 * math.sin(n / 60 * waves + phase)))
            for n in range(61)
        )
        line = "".join(f"L{x:.1f} {top:.1f}" for x, top in tops)
        return f'<path d="M0 {y + 2}{line}V{y + 2}Z" fill="{fill}"/>'

    markup = hills(66, 11, 1, colours.far_hills) + hills(36, 8, 3.2, colours.near_hills)
    markup += hills(6, 6, 0, colours.far_grass)
    for x, top in spots(Rect(0, y + 70 * scale, width, height), round(330 * scale), Random(3)):
        oval = f'cx="{x}" cy="{top}" rx="{170 * scale}" ry="{30 * scale}"'
        markup += f'<ellipse {oval} fill="{colours.far_grass}" opacity=".28"/>'
    return markup + _fence(field)


def _fence(field: Field) -> str:
    width, scale = field.size[0], field.scale
    y = field.horizon + 22 * scale
    posts = "".join(f"M{x} {y}v{-50 * scale}" for x in range(12, width, round(66 * scale)))
    rails = "".join(f"M0 {y - up * scale}H{width}" for up in (15, 36))
    side = drawing.mix(theme.WOOD, theme.INK, 0.3)
    return "".join(
        stroke(path, side, (thick + 4) * scale) + stroke(path, theme.CREAM, thick * scale)
        for path, thick in ((rails, 6), (posts, 10))
    )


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
        + stroke(shore, colours.near_grass, 62 * scale, 0.6)
        + stroke(shore, colours.shore, 44 * scale)
        + f'<path d="{shore}" fill="url(#water)"/>'
        + stroke(shore, theme.PAPER, 7 * scale, 0.8)
        + stroke(waves, theme.PAPER, 4 * scale, 0.4)
    )


def _plants(field: Field) -> Iterator[_Item]:
    (width, height), scale, rng = field.size, field.scale, Random(2)
    grass = Rect(0, field.horizon + 80 * scale, width, height)
    for index, spot in enumerate(spots(grass, round(150 * scale), rng)):
        if not in_pond(field.place(spot), 1.3):
            yield _STREWN[index % len(_STREWN)], spot, rng.choice((48, 66)) * scale
    for name, angle, share, side in _BY_THE_POND:
        left, top = field.pixel(_by_the_pond(angle, share))
        yield name, (left, top + 0.2 * side * scale), side * scale
    for x in range(0, width + 100, round(105 * scale)):
        size = (150 + 60 * round(8 * (x / width - 0.5) ** 2)) * scale
        yield "places/leaves", (x, height + size * rng.uniform(0.36, 0.48)), size
    for x in range(round(60 * scale), width, round(230 * scale)):
        name = rng.choice(("places/blossoms", "places/daisies"))
        yield name, (x, height + rng.uniform(-6, 22) * scale), 84 * scale


def _by_the_pond(angle: float, share: float) -> Vector2:
    return POND_CENTRE + Vector2(share, 0).rotate(angle).elementwise() * POND_RADII


def _row(field: Field, items: tuple[tuple[str, float, int, int], ...]) -> Iterator[_Item]:
    width, scale = field.size[0], field.scale
    for name, across, up, size in items:
        yield name, (across * width, field.horizon - up * scale), size * scale


def _picture(name: str, size: int) -> pygame.Surface:
    return rasterise(drawing.drawing(name), (0, 0, 100, 100), (size, size))


def _fade(top: str, bottom: str, size: Size) -> pygame.Surface:
    ends = pygame.Surface((1, 2))
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, size[1])), size)


def _lay_over(image: pygame.Surface, markup: str) -> None:
    image.blit(in_bands((0, 0, *image.size), image.size, partial(rasterise, markup)))


def _gradient(name: str, top: float, bottom: float, first: str, last: str) -> str:
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" y1="{top}" x2="0" '
        f'y2="{bottom}"><stop offset="0" stop-color="{first}"/>'
        f'<stop offset="1" stop-color="{last}"/></linearGradient>'
    )
