"""Stickers as layers of a costume, and where one lands when it is dropped on a creature.

Each is drawn in `assets/sprites/stickers` in the format of a costume: upright, about one edge
across, round the origin. `currentColor` stands for a colour that suits the wearer.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import cache

from game.paths import ASSETS
from game.rules.figures import Figure
from game.rules.grid import Point
from game.rules.outfit import ROOT, ROOTED, Kind, Sticker
from game.ui.creatures.costume import Costume, Eye
from game.ui.creatures.patterns import Shades
from game.ui.tiles.outlines import border_points, turned

STICKERS = ASSETS / "sprites" / "stickers"
# No sticker of size 1 reaches further than this from its middle.
RADIUS = 0.95
# A sticker belongs to a figure if its middle is at most this far from the body, times its size.
MOST_GAP = 1.0


def layers(sticker: Sticker, shades: Shades, angle: float) -> Costume:
    """A sticker in its place, on a board turned by `angle`."""
    art = _art(sticker.kind)
    x, y = turned(sticker.at, angle)
    turn, size = sticker.turn + angle, sticker.size
    width = -size if sticker.flipped else size
    transform = f"translate({x:.3f} {y:.3f}) rotate({turn}) scale({width} {size})"

    def place(markup: str) -> str:
        markup = markup.replace("currentColor", shades.accent)
        return markup and f'<g transform="{transform}">{markup}</g>'

    def place_eye(eye: Eye) -> Eye:
        dx, dy = turned((eye.x * width, eye.y * size), turn)
        return Eye(round(x + dx, 3), round(y + dy, 3), round(eye.radius * size, 3), shades.body)

    eyes = tuple(map(place_eye, art.eyes))
    return Costume(shades.body, behind=place(art.behind), front=place(art.front), eyes=eyes)


def wearer(figures: Iterable[Figure], sticker: Sticker) -> Figure | None:
    """The figure that a sticker lies on or beside."""

    def gap(figure: Figure) -> float:
        return min(math.dist(corner.point, sticker.at) for corner in figure.corners) - 0.5

    nearest = min(figures, key=gap, default=None)
    return nearest if nearest and gap(nearest) <= MOST_GAP * max(1, sticker.size) else None


def landing(
    figures: Iterable[Figure], angle: int, kind: Kind, at: Point, size: float = 1.0
) -> Sticker | None:
    """The sticker that a drop at a point of the board gives, or `None` far from every figure.

    It stands upright, except that a horn, a hat or the like attaches to the nearest outline.
    """
    sticker = Sticker(kind, at, -angle % 360, size)
    figure = wearer(figures, sticker)
    if figure is None or kind not in ROOTED:
        return sticker if figure else None
    rim = border_points(figure.borders[0])
    index = min(range(len(rim)), key=lambda n: math.dist(rim[n], at))
    (x, y), before, after = rim[index], rim[index - 1], rim[(index + 1) % len(rim)]
    # The outer border runs clockwise, so a sticker that is turned along it points outwards.
    turn = round(math.degrees(math.atan2(after[1] - before[1], after[0] - before[0])))
    dx, dy = turned((0, -ROOT * size), turn)
    return Sticker(kind, (x + dx, y + dy), turn % 360, size, (turn + angle) % 360 > 180)


@cache
def _art(kind: Kind) -> Costume:
    return Costume.parse((STICKERS / f"{kind.value}.svg").read_text(encoding="utf-8"))
