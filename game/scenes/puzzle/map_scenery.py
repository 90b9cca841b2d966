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
from game.engine.graphics.sprites import Landscape
from game.engine.graphics.svg import lay_over, rasterise
from game.rules.grid import Point
from game.ui import drawing, theme
from game.ui.layout import Metrics, beside, between

_PLAN_SIZE = 700, 400
_PLOT_SIZE = 90
_SKY_HEIGHT = 160
_NEXT_STEP_SIZE = 330, 400
_DOCK_HEIGHT = 108
_PROP_ALPHA = 190
_HORIZON_WAVES = 7
_CASTLE_SCALE = 1.2  # in a wide window, where it has the sky behind it

MEADOW_HOME, EGG_HOME, PRESENT_HOME = (147, 240), (546, 240), (552, 46)
# For creatures without a `home`. Each takes the place of the landmark that stands there.
_SPARE_HOMES = {"castle": (350, 52)}

# Each item's size on the plan, and the places of its middle.
_SCENERY: dict[str, tuple[int, list[Point]]] = {
    "castle": (110, [(350, 52)]),
    "pyramid": (80, [(552, 46)]),
    "spring": (56, [(204, 32)]),
    "pine": (40, [(8, 100), (100, 112), (100, 200)]),
    "apple-tree": (40, [(490, 6), (102, 300)]),
    "cherry-tree": (38, [(250, 2)]),
    "palm": (50, [(738, 62), (790, 84)]),
    "cactus": (30, [(602, 84)]),
    "reeds": (26, [(200, 290)]),
    "flowers": (20, [(10, 296), (302, 118), (500, 204), (104, 386)]),
    "boat": (38, [(600, 298)]),
    "wave": (22, [(414, 388), (510, 330), (604, 386)]),
}
# Above the horizon: the share of the width, and the height of the foot and the size in sky heights.
_SKYLINE = (
    ("cloud", 0.57, 0.4, 0.7),
    ("cloud", 0.74, 0.15, 0.9),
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
    """The plan, laid over a window. The next step and the dock stand beyond its far end."""

    def __init__(self, m: Metrics) -> None:
        self.size = m.window.size
        self.horizon = max(m(_SKY_HEIGHT), m.area.top + m(theme.BUTTON + theme.GAP))
        self._upright = m.portrait
        ground = m.inset(between(m.window, self.horizon - m(8)), 10, 8)
        width, height = _NEXT_STEP_SIZE
        if m.portrait:
            self.next_step = m.box(height, width, bottomright=m.area.bottomright)
            self.dock = m.box(width, _DOCK_HEIGHT, bottomleft=m.area.bottomleft)
            self._ground = between(ground, bottom=self.next_step.top - m(8))
        else:
            self.dock = m.box(width, _DOCK_HEIGHT, bottomright=m.area.bottomright)
            self.next_step = m.box(width, height, midbottom=self.dock.move(0, -m(28)).midtop)
            self._ground = beside(ground, right=self.dock.left - m(8))
        across, down = _PLAN_SIZE[::-1] if m.portrait else _PLAN_SIZE
        self._stretch = self._ground.width / across, self._ground.height / down

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MapScenery) and vars(self) == vars(other)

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
        lay_over(image, self._terrain())
        band = width, round(self.horizon * 1.2)
        sky = rasterise(self._sky(), (0, 0, *band), band)
        sky.blit(
            rasterise(self._sky_mask(), (0, 0, *band), band), special_flags=pygame.BLEND_RGBA_MULT
        )
        image.blit(sky)
        lay_over(image, self._scenery(), alpha=_PROP_ALPHA)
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


def _item_markup(name: str, foot: Point, size: float) -> str:
    place = f"translate({foot[0] - size / 2:.1f} {foot[1] - size:.1f}) scale({size / 100:.3f})"
    return f'<g transform="{place}">{drawing.drawing(f"map/{name}")}</g>'


@Landscape
def scenery_sprite(scenery: MapScenery) -> pygame.Surface:
    return scenery.render()
