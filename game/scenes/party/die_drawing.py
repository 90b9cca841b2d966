"""A die as a solid with rounded edges, seen from any side. x runs right, y down, z to the eye."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

import pygame
from pygame import Vector2, Vector3

from game.engine.graphics.sprites import Scalable
from game.engine.graphics.strokes import Polygon
from game.engine.input.intents import Pixel
from game.rules.party import Face
from game.scenes.party.die_faces import face_shapes
from game.ui import theme

# The table is seen at a slant, so that a die at rest shows its sides too.
SLANT = 21
# In halves of the die's side.
_ROUNDING = 0.34
_INK = 0.075
_CORE = 1 - _ROUNDING
REACH = math.sqrt(3) * _CORE + _ROUNDING + _INK

_LIGHT = Vector3(-0.34, -0.56, 0.76).normalize()
_SHADES = [pygame.Color(theme.DIE_SHADE).lerp(theme.PAPER, step / 63) for step in range(64)]
_OVERSAMPLING = 3
_FINE_BEVELS = 4

_X, _Y, _Z = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)


class Pose(NamedTuple):
    """The screen's three axes, as the die sees them."""

    right: Vector3
    down: Vector3
    up: Vector3

    def turned(self, axis: Vector3, degrees: float) -> Pose:
        own = self.right * axis.x + self.down * axis.y + self.up * axis.z
        return Pose(*(vector.rotate(-degrees, own) for vector in self))

    def spun(self, degrees: float) -> Pose:
        """Turned clockwise, flat on the table."""
        return self.turned(_Z, degrees)

    def slanted(self) -> Pose:
        return self.turned(_X, SLANT)

    @property
    def top(self) -> Face:
        return max(UPRIGHT, key=lambda face: UPRIGHT[face].up * self.up)

    @property
    def rise(self) -> float:
        """How much higher its middle stands than when it lies flat, in halves of its side."""
        return _CORE * (abs(self.up.x) + abs(self.up.y) + abs(self.up.z) - 1)


# For each face, the pose in which it lies on top.
UPRIGHT = {
    Face.FIVE: Pose(_X, _Y, _Z),
    Face.TWO: Pose(-_X, _Y, -_Z),
    Face.THREE: Pose(-_Z, _Y, _X),
    Face.FOUR: Pose(_Z, _Y, -_X),
    Face.REMOVE: Pose(_X, -_Z, _Y),
    Face.ROTATE: Pose(_X, _Z, -_Y),
}


def cube(at: Pixel, side: float, pose: Pose, colour: str, bevels: int = 2) -> Iterator[Polygon]:
    """With few `bevels` to half an edge it is quick enough for every frame of a throw."""
    half, (x, y) = side / 2, at
    right, down = pose.right * half, pose.down * half
    light = pose.right * _LIGHT.x + pose.down * _LIGHT.y + pose.up * _LIGHT.z
    yield _rgb(theme.INK), _pixels(_silhouette(at, right, down, (_ROUNDING + _INK) * half))
    corners, facets = _mesh(bevels)
    pixels = [(x + corner * right, y + corner * down) for corner in corners]
    for normal, a, b, c, d in facets:
        if normal * pose.up > -0.1:
            shade = _SHADES[min(63, int(68 * max(0, 0.42 + 0.58 * (normal * light))))]
            yield (shade.r, shade.g, shade.b), (pixels[a], pixels[b], pixels[c], pixels[d])
    for face, frame in UPRIGHT.items():
        if (facing := frame.up * pose.up) > 0.08:
            middle, across, along = (
                Vector2(axis * right, axis * down) for axis in (frame.up, frame.right, frame.down)
            )
            middle += at
            ink = _SHADES[20].lerp(colour, min(1, 0.2 + facing))
            for shape, filled in face_shapes(face):
                points = [middle + across * u + along * v for u, v in shape]
                yield _rgb(ink if filled else theme.PAPER), _pixels(points)


def _rgb(colour: pygame.Color | str) -> tuple[int, int, int]:
    red, green, blue, _ = pygame.Color(colour)
    return red, green, blue


def _pixels(points: list[Vector2]) -> tuple[Pixel, ...]:
    return tuple([(point.x, point.y) for point in points])


@Scalable
def resting(side: float, face: Face, spin: float, colour: str) -> pygame.Surface:
    """A die that lies still, with smooth edges."""
    size = math.ceil(side * REACH / 2) * 2
    large = pygame.Surface((size * _OVERSAMPLING,) * 2, pygame.SRCALPHA)
    large.fill(theme.INK + "00")
    pose = UPRIGHT[face].spun(spin).slanted()
    for polygon in cube(large.get_rect().center, side * _OVERSAMPLING, pose, colour, _FINE_BEVELS):
        pygame.draw.polygon(large, *polygon)
    return pygame.transform.smoothscale(large, (size, size))


def _silhouette(at: Pixel, right: Vector3, down: Vector3, radius: float) -> list[Vector2]:
    """In each direction, the farthest corner of the core and the rounding beyond it."""
    x, y, z = (Vector2(right[axis], down[axis]) * _CORE for axis in range(3))
    headings = {*range(0, 360, 15)} | {
        (math.degrees(math.atan2(edge.y, edge.x)) + square + hair) % 360
        for edge, square, hair in product((x, y, z), (90, -90), (0.01, -0.01))
    }
    points = []
    for heading in sorted(headings):
        out = Vector2(radius, 0).rotate(heading)
        corner = (x if x * out > 0 else -x) + (y if y * out > 0 else -y)
        points.append(corner + (z if z * out > 0 else -z) + out + at)
    return points


@cache
def _mesh(bevels: int) -> tuple[list[Vector3], list[tuple[Vector3, int, int, int, int]]]:
    """The corners, and each facet as its normal and four corners. The flat faces come last."""
    bends = [math.tan(math.pi / 4 * step / bevels) for step in range(bevels + 1)]
    lines = [(-1, -bend) for bend in reversed(bends)] + [(1, bend) for bend in bends]
    corners: dict[tuple[float, ...], int] = {}
    facets = []
    for right, down, up in UPRIGHT.values():
        for (a, b), (c, d) in product(pairwise(lines), repeat=2):
            normal, indices = Vector3(), []
            for (u, bend_u), (v, bend_v) in ((a, c), (b, c), (b, d), (a, d)):
                out = (up + right * bend_u + down * bend_v).normalize()
                corner = (up + right * u + down * v) * _CORE + out * _ROUNDING
                indices.append(corners.setdefault(tuple(round(corner, 4)), len(corners)))
                normal += out
            facets.append((normal.normalize(), indices[0], indices[1], indices[2], indices[3]))
    facets.sort(key=lambda facet: max(map(abs, facet[0])))
    return [Vector3(corner) for corner in corners], facets
