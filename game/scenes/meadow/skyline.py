"""The hills, trees and clouds behind the meadow.

They are SVG markup in pixels at 1080p, with the horizon at a height of 0.
"""

from __future__ import annotations

from random import Random

from game.rules.grid import ROOT3
from game.ui import theme
from game.ui.drawing import mix
from game.ui.places.patterns import stroke

# From the back to the front: the radius of a hill's top, and the most that its slope rises.
_RANGES = (120, 70), (170, 6)
# Each with its share of the width, its foot below the horizon, its size, and whether it blossoms.
_TREES = (
    (0.3, 4, 0.42, False),
    (0.335, 8, 0.32, True),
    (0.64, 6, 0.38, False),
    (0.69, 12, 0.5, True),
    (0.21, 12, 0.52, False),
    (0.15, 26, 0.7, True),
    (0.87, 24, 0.74, False),
    (0.05, 104, 1.04, False),
    (0.96, 74, 1.16, True),
)
# Each with its share of the width, its height and its size.
_CLOUDS = (0.24, 232, 0.9), (0.52, 246, 0.6), (0.76, 216, 1.1)

_Puffs = tuple[tuple[int, int, int], ...]  # the middle and the radius of each
_CROWN = (-62, -146, 50), (-26, -200, 54), (36, -192, 52), (68, -140, 46), (2, -138, 52)
_CLOUD = (-96, 14, 24), (-60, 2, 38), (-8, -14, 54), (46, 0, 42), (88, 14, 26), (0, 14, 30)


def skyline(width: float) -> str:
    colours, rng = theme.MEADOW, Random(5)
    markup = "".join(_cloud(width * share, -up, size) for share, up, size in _CLOUDS)
    for (radius, rise), fill in zip(_RANGES, (colours.far_hills, colours.near_hills), strict=True):
        markup += _hills(width, radius, rise, fill, rng)
    edge = f"M0 0Q{width / 4} -34 {width / 2} -8T{width} -12"
    markup += f'<path d="{edge}V4H0Z" fill="{colours.far_grass}"/>'
    for share, down, size, blossoms in _TREES:
        crown = mix(
            colours.haze, colours.blossom if blossoms else colours.crown, min(1, size + 0.3)
        )
        pose = f"translate({width * share} {down}) scale({size})"
        markup += f'<g transform="{pose}">{_tree(crown)}</g>'
    return markup


def _hills(width: float, radius: float, rise: float, fill: str, rng: Random) -> str:
    """Each is a tile's tip on two straights, with a paler tip inside it."""
    markup, x = "", -radius * rng.random()
    while x < width + radius:
        size = radius * rng.uniform(0.75, 1.15)
        top = size * 0.62 + rise * rng.uniform(0.2, 1.8)
        shade = mix(fill, theme.MEADOW.sky, rng.uniform(0, 0.16))
        for inset, colour in (0, shade), (size * 0.3, mix(shade, theme.MEADOW.haze, 0.2)):
            arc = size - inset
            half, shoulder = arc * ROOT3 / 2, inset - top + arc / 2
            foot = half + max(0, -shoulder) / ROOT3
            markup += (
                f'<path d="M{x - foot} 0L{x - half} {shoulder}A{arc} {arc} 0 0 1 {x + half} '
                f'{shoulder}L{x + foot} 0Z" fill="{colour}"/>'
            )
        x += size * rng.uniform(1.5, 2.3)
    return markup


def _tree(crown: str) -> str:
    """A forked trunk under a crown that is dark below, and light at its upper left."""
    bark = mix(theme.WOOD, theme.SHADOW, 0.65)
    dark, light = mix(crown, theme.INK, 0.22), mix(crown, theme.SPOTLIGHT, 0.35)
    return (
        f'<ellipse cx="22" rx="92" ry="13" fill="{theme.INK}" opacity=".14"/>'
        f'<path d="M-26 0Q-8-24-12-110H12Q8-24 26 0Z" fill="{bark}"/>'
        + stroke("M0-56-40-104M2-70 36-112", bark, 12)
        + _puffs(_CROWN, dark)
        + _puffs(_CROWN, crown, -5, -10, 0.86)
        + _puffs(_CROWN[:3], light, -14, -22, 0.5)
        + stroke("M-62-140h1M-8-166h1M44-196h1M66-138h1M14-126h1M-34-208h1", theme.CREAM, 11, 0.8)
    )


def _cloud(x: float, y: float, size: float) -> str:
    shade = mix(theme.MEADOW.sky, theme.PAPER, 0.66)
    puffs = _puffs(_CLOUD, shade) + _puffs(_CLOUD, theme.PAPER, -3, -7, 0.92)
    return f'<g transform="translate({x} {y}) scale({size})">{puffs}</g>'


def _puffs(puffs: _Puffs, fill: str, dx: int = 0, dy: int = 0, size: float = 1) -> str:
    return "".join(
        f'<circle cx="{x + dx}" cy="{y + dy}" r="{radius * size}" fill="{fill}"/>'
        for x, y, radius in puffs
    )
