"""Where the ground and its shore lie in a window. Lengths are pixels at 1080p."""

from __future__ import annotations

import math
from collections.abc import Iterator

from pygame import Rect, Vector2

from game.engine.graphics.strokes import Box
from game.ui.layout import Metrics, Size

_FRAME_MARGIN, _FRAME_CORNER = 16, 30
# Tiles keep this far from the middle of a frame.
_FRAME_CLEARANCE = 20
# An open ground runs on under the controls by this much, and past the window's edges.
_SPREAD, _OVERHANG = 220, 24
_SQUARENESS = 2.25  # 2 is an ellipse
_WINDING = 16


def inside_frame(m: Metrics, room: Rect) -> Rect:
    """The part of a room in which tiles keep clear of the frame round it."""
    return m.inset(room.clip(m.inset(m.window, _FRAME_MARGIN)), _FRAME_CLEARANCE)


class Plan:
    """A framed ground is as large as the room. An open one has a shore with so many `bays`."""

    def __init__(self, size: Size, room: Box, *, framed: bool, bays: int) -> None:
        self.scale = Metrics(size).scale
        self.window = Rect(0, 0, *(math.ceil(side / self.scale) for side in size))
        self.room = Rect([round(number / self.scale) for number in room])
        self._framed, self._bays = framed, bays
        if framed:
            self.ground = self.room.clip(self.window.inflate((-2 * _FRAME_MARGIN,) * 2))
        else:
            spread = self.room.inflate(2 * _SPREAD, 2 * _SPREAD)
            self.ground = spread.clip(self.window.inflate(2 * _OVERHANG, 2 * _OVERHANG))

    def from_shore(self, point: Vector2) -> float:
        """Roughly how far inland a point lies. On the ground it is negative."""
        way, half = point - self.ground.center, Vector2(self.ground.size) / 2
        if self._framed:
            return max(abs(way.x) - half.x, abs(way.y) - half.y)
        return way.length() * (1 - 1 / _oval_radii(way.elementwise() / half))

    def shore_path(self, inland: float = 0, phase: float = 0) -> str:
        """A line beside the shore. With another `phase` it winds a little differently."""
        points = list(self._frame() if self._framed else self._oval(inland, phase))
        middles = [(a + b) / 2 for a, b in zip(points, points[1:] + points[:1], strict=True)]
        curves = (
            f"Q{point.x:.1f} {point.y:.1f} {middle.x:.1f} {middle.y:.1f}"
            for point, middle in zip(points, middles, strict=True)
        )
        return f"M{middles[-1].x:.1f} {middles[-1].y:.1f}{''.join(curves)}Z"

    def window_edge(self, step: int) -> Iterator[Vector2]:
        width, height = self.window.size
        for x in range(0, width + step, step):
            yield from (Vector2(x, 0), Vector2(x, height))
        for y in range(step // 2, height, step):
            yield from (Vector2(0, y), Vector2(width, y))

    def _oval(self, inland: float, phase: float) -> Iterator[Vector2]:
        half = Vector2(self.ground.size) / 2
        for degrees in range(0, 360, 4):
            outward, way = Vector2(1, 0).rotate(degrees), math.radians(degrees)
            bend = math.sin(way * self._bays + phase / 2) + 0.6 * math.sin(way * 16 + phase)
            point = outward.elementwise() * half / _oval_radii(outward)
            yield self.ground.center + point + outward * (inland + bend * _WINDING)

    def _frame(self) -> Iterator[Vector2]:
        area, back = self.ground, Vector2(0, 2 * _FRAME_CORNER)
        for side, at in enumerate((area.topleft, area.topright, area.bottomright, area.bottomleft)):
            yield at + back.rotate(90 * side)
            yield Vector2(at)
            yield at + back.rotate(90 * side - 90)


def _oval_radii(point: Vector2) -> float:
    """How many radii from its middle a point lies, in an oval that is a little square."""
    return math.pow(abs(point.x) ** _SQUARENESS + abs(point.y) ** _SQUARENESS, 1 / _SQUARENESS)
