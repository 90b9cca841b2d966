"""The true outlines of figures, as points and as SVG paths, in units of one tile edge."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.rules.figures import Border, Edge
from game.rules.grid import Point


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(points: Iterable[Point], margin: float = 0) -> Bounds:
        xs, ys = zip(*points, strict=True)
        return Bounds(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


def turned(point: Point, degrees: float) -> Point:
    """A point turned clockwise round the origin."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


def border_path(border: Border, angle: float = 0) -> str:
    """A border as closed SVG path data, on a board turned by `angle`."""

    def end(edge: Edge) -> str:
        x, y = turned(_middle(edge), angle)
        return f"{x:.4f} {y:.4f}"

    steps = [f"M{end(border[-1])}"]
    for index, edge in enumerate(border):
        last = border[index - 1]
        if last.inside == edge.inside or last.outside == edge.outside:
            steps.append(f"A.5 .5 0 0 {int(last.inside == edge.inside)} {end(edge)}")
        else:
            steps.append(f"L{end(edge)}")
    return " ".join(steps) + "Z"


def border_points(border: Border, angle: float = 0, steps: int = 8) -> list[Point]:
    """Points along a border at nearly even distances, `steps` to each arc."""
    points = []
    for index, edge in enumerate(border):
        last = border[index - 1]
        (x, y), (to_x, to_y) = _middle(last), _middle(edge)
        if last.inside == edge.inside or last.outside == edge.outside:
            pivot, sweep = (
                (edge.inside, 120) if last.inside == edge.inside else (edge.outside, -120)
            )
            cx, cy = pivot.point
            arms = (turned((x - cx, y - cy), sweep * step / steps) for step in range(steps))
            points += [(cx + dx, cy + dy) for dx, dy in arms]
        else:
            count = round(steps * 1.65)
            points += [
                (x + (to_x - x) * n / count, y + (to_y - y) * n / count) for n in range(count)
            ]
    return [turned(point, angle) for point in points]


def _middle(edge: Edge) -> Point:
    (ax, ay), (bx, by) = edge.inside.point, edge.outside.point
    return (ax + bx) / 2, (ay + by) / 2
