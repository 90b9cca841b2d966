"""Palagonia: where each creature lives, and the picture of the land.

Places are on a plan of 700 by 400, which is stretched over the window. In an upright window its
axes change places, while all that stands on it stays upright.
"""

from __future__ import annotations

import math
from functools import cache

import pygame
from pygame import Rect

from game.content.creatures import creatures
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.rules.grid import Point
from game.ui import drawing, theme
from game.ui.layout import Metrics

_PLAN_SIZE = 700, 400
_PLOT_SIZE = 90
_SKY_HEIGHT = 168
_NEXT_STEP_SIZE = 290, 132
_HORIZON_WAVES = 7
_CASTLE_SCALE = 1.2  # in a wide window, where it has the sky behind it

MEADOW_HOME, EGG_HOME, PRESENT_HOME = (147, 240), (546, 240), (552, 46)
# For creatures without a `home`. Each takes the place of the landmark that stands there.
_SPARE_HOMES = {"castle": (350, 52)}

# Each item's size on the plan, and the places of its middle.
_SCENERY: dict[str, tuple[int, list[Point]]] = {
    "castle": (110, [(350, 52)]),
    "pyramid": (84, [(552, 42)]),
    "pine": (44, [(6, 100), (84, 112), (190, 100), (4, 180), (224, -2)]),
    "apple-tree": (44, [(476, 4), (402, 118), (8, 290), (206, 322)]),
    "cherry-tree": (42, [(292, -6), (222, 104), (84, 222), (490, 292)]),
    "palm": (50, [(598, 104), (697, 104), (594, 182)]),
    "cactus": (32, [(512, 74), (600, 62), (694, 16), (516, 176)]),
    "rocks": (24, [(100, 62), (10, 20), (196, 22), (576, 272), (316, 384)]),
    "mushroom": (17, [(16, 204), (92, 176), (130, 104)]),
    "reeds": (28, [(200, 282), (290, 212), (386, 232), (296, 294)]),
    "lily": (22, [(290, 252), (212, 236), (372, 274)]),
    "flowers": (
        22,
        [(84, 306), (134, 310), (8, 384), (206, 384), (284, 110), (320, 188), (470, 108)],
    ),
    "grass": (
        14,
        [(12, 228), (64, 298), (178, 308), (230, 308), (420, 4), (430, 212), (506, 212), (88, 388)],
    ),
    "starfish": (17, [(488, 318), (304, 336), (612, 204)]),
    "boat": (42, [(604, 296)]),
    "wave": (22, [(414, 338), (416, 386), (510, 330), (508, 384), (604, 386), (690, 300)]),
}
# Above the horizon: the share of the width, and the height of the foot and the size in sky heights.
_SKYLINE = (
    ("sun", 0.68, -0.12, 0.95),
    ("cloud", 0.33, 0.44, 0.8),
    ("cloud", 0.59, 0.5, 0.7),
    ("cloud", 0.76, 0.1, 0.9),
    ("cloud", 0.96, 0.05, 0.7),
    ("mountain", 0.02, -0.25, 1.2),
    ("mountain", 0.19, -0.25, 1.1),
    ("mountain", 0.105, -0.3, 1.5),
    ("mountain", 0.275, -0.25, 0.95),
    ("hill", 0.4, -0.2, 1.7),
    ("hill", 0.58, -0.2, 1.5),
    ("hill", 0.66, -0.2, 1.2),
)


@cache
def homes() -> dict[str, Point]:
    """The place of each creature on the plan."""
    chosen: dict[str, Point] = {each.key: each.home for each in creatures() if each.home}
    homeless = sorted(each.key for each in creatures() if not each.home)
    spare = [place for place in _SPARE_HOMES.values() if place not in chosen.values()]
    if len(homeless) > len(spare):
        raise ValueError(f"the map has no room left for {', '.join(homeless[len(spare) :])}")
    return chosen | dict(zip(homeless, spare, strict=False))


class MapScenery:
    """The plan, laid over a window."""

    def __init__(self, m: Metrics) -> None:
        self.size = m.window.size
        top = m.area.top + m(theme.BUTTON + theme.GAP if m.portrait else -8)
        onward = m.box(*_NEXT_STEP_SIZE, midtop=(m.window.centerx, top))
        self.road_buttons = m.box(theme.BUTTON, midright=onward.move(-m.gap, 0).midleft), onward
        self.horizon = max(m(_SKY_HEIGHT), onward.bottom + m(12))
        self._upright = m.portrait
        self._ground = Rect(
            m(10), self.horizon, m.window.w - m(20), m.window.h - self.horizon - m(8)
        )
        across, down = _PLAN_SIZE[::-1] if m.portrait else _PLAN_SIZE
        self._stretch = self._ground.width / across, self._ground.height / down

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MapScenery) and (self.size, self.horizon) == (
            other.size,
            other.horizon,
        )

    def __hash__(self) -> int:
        return hash(self.size)

    def pixel(self, place: Point) -> Point:
        x, y = place[::-1] if self._upright else place
        return self._ground.left + x * self._stretch[0], self._ground.top + y * self._stretch[1]

    def plot(self, creature: str) -> Rect:
        """The room that a creature has to itself."""
        return self.plot_at(homes()[creature])

    def plot_at(self, home: Point) -> Rect:
        rect = Rect(0, 0, _PLOT_SIZE * self._stretch[0], _PLOT_SIZE * self._stretch[1])
        return rect.move_to(center=self.pixel(home))

    def render(self) -> pygame.Surface:
        width = self.size[0]
        image = pygame.Surface(self.size)
        image.blit(_at_dusk(rasterise(self._terrain(), (0, 0, *self.size), self.size)))
        band = width, round(self.horizon * 1.2)
        sky = rasterise(self._sky(), (0, 0, *band), band)
        sky.blit(
            rasterise(self._sky_mask(), (0, 0, *band), band), special_flags=pygame.BLEND_RGBA_MULT
        )
        image.blit(sky)
        image.blit(_at_dusk(rasterise(self._scenery(), (0, 0, *self.size), self.size)))
        return image

    def _sky_mask(self) -> str:
        """All that lies above the rolling horizon."""
        wave = self.size[0] / _HORIZON_WAVES
        first = f"q{wave / 2} {self.horizon * -0.16} {wave} 0"
        rest = f"t{wave} 0" * _HORIZON_WAVES
        return f'<path fill="{theme.WHITE}" d="M0 0V{self.horizon * 0.98}{first}{rest}V0Z"/>'

    def _sky(self) -> str:
        width, sky = self.size[0], self.horizon
        blue = (
            '<linearGradient id="sky" x1="0%" y1="0%" x2="0%" y2="100%">'
            f'<stop offset="0" stop-color="{theme.MAP_SKY_TOP}"/>'
            f'<stop offset="1" stop-color="{theme.MAP_SKY_HORIZON}"/>'
            f'</linearGradient><rect width="{width}" height="{sky * 1.2}" fill="url(#sky)"/>'
        )
        far = (
            _item_markup(name, (x * width, sky * (1 - y)), size * sky)
            for name, x, y, size in _SKYLINE
        )
        return blue + "".join(far)

    def _terrain(self) -> str:
        (x, y), (left, top) = self._stretch, self._ground.topleft
        matrix = f"0 {y} {x} 0" if self._upright else f"{x} 0 0 {y}"
        return f'<g transform="matrix({matrix} {left} {top})">{drawing.drawing("map/land")}</g>'

    def _scenery(self) -> str:
        unit = min(math.sqrt(math.prod(self._stretch)), 1.15 * min(self._stretch))
        items = []
        for name, (size, places) in _SCENERY.items():
            if _SPARE_HOMES.get(name) in homes().values():
                continue
            for x, y in map(self.pixel, places):
                grown = _CASTLE_SCALE if name == "castle" and not self._upright else 1
                items.append((y + size * unit * 0.45, x, name, size * unit * grown))
        return "".join(_item_markup(name, (x, foot), size) for foot, x, name, size in sorted(items))


def _at_dusk(image: pygame.Surface) -> pygame.Surface:
    image.fill(theme.MAP_SHADE.multiply, special_flags=pygame.BLEND_RGB_MULT)
    image.fill(theme.MAP_SHADE.add, special_flags=pygame.BLEND_RGB_ADD)
    return image


def _item_markup(name: str, foot: Point, size: float) -> str:
    place = f"translate({foot[0] - size / 2:.1f} {foot[1] - size:.1f}) scale({size / 100:.3f})"
    return f'<g transform="{place}">{drawing.drawing(f"map/{name}")}</g>'


@Sprite
def scenery_sprite(scenery: MapScenery) -> pygame.Surface:
    return scenery.render()
