"""The pips and pictures on a die, as polygons on a face that reaches from -1 to 1."""

from __future__ import annotations

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from game.rules.grid import Point
from game.rules.party import Face
from game.ui.tiles.outlines import turned

_PIP, _SPREAD = 0.185, 0.45
_PIPS = {
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
}


class FaceShape(NamedTuple):
    """It is convex. One that is not `filled` is cut out of those before it."""

    shape: list[Point]
    filled: bool = True


@cache
def face_shapes(face: Face) -> list[FaceShape]:
    if face is Face.REMOVE:
        return [FaceShape(_tile(0.72)), *(FaceShape(_bar(angle), False) for angle in (45, -45))]
    if face is Face.ROTATE:
        return [FaceShape(_tile(0.31)), *map(FaceShape, _arrow())]
    return [FaceShape(_pip(x * _SPREAD, y * _SPREAD)) for x, y in _PIPS[face.number]]


def _pip(x: float, y: float) -> list[Point]:
    return [(x + dx, y + dy) for dx, dy in (turned((_PIP, 0), a) for a in range(0, 360, 18))]


def _tile(edge: float) -> list[Point]:
    return [turned((0, -edge), angle) for angle in range(0, 360, 60)]


def _bar(angle: float) -> list[Point]:
    end = [turned((0, -0.1), around) for around in range(0, 181, 30)]
    return [turned((side * (0.34 + x), side * y), angle) for side in (1, -1) for x, y in end]


def _arrow() -> list[list[Point]]:
    """Clockwise round the middle, with its head at the top."""
    sweep = range(70, 341, 15)
    head = [turned(point, sweep[-1]) for point in ((0, -0.82), (0.42, -0.53), (0, -0.33))]
    outer, inner = ([turned((0, -radius), a) for a in sweep] for radius in (0.67, 0.49))
    bend = [[a, b, d, c] for (a, b), (c, d) in zip(pairwise(outer), pairwise(inner), strict=True)]
    return [*bend, head]
