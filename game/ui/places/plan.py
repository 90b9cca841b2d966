"""Where the ground and its shore lie in a window. Lengths are pixels at 1080p."""

from __future__ import annotations

import math
from collections.abc import Iterator

from pygame import Rect, Vector2

from game.engine.graphics.strokes import Box
from game.ui.layout import Metrics, Size

_FRAME_MARGIN, _FRAME_CORNER = 24, 26
_SHORE_CORNER = 340
# Where the room reaches the window's edge, the shore runs on this far outside the window.
_OVERHANG = 130
_NEAR_EDGE = 70
_STEP = 36


class Plan:
    def __init__(self, size: Size, room: Box, *, framed: bool) -> None:
        self.scale = Metrics(size).scale
        self.window = Rect(0, 0, *(math.ceil(side / self.scale) for side in size))
        self.room = Rect([round(number / self.scale) for number in room])
        if framed:
            self.ground = self.room.clip(self.window.inflate((-2 * _FRAME_MARGIN,) * 2))
            self.corner: float = _FRAME_CORNER
        else:
            self.ground = self._overhanging()
            self.corner = min(_SHORE_CORNER, min(self.ground.size) * 0.27)
        self._winding = 0 if framed else 7

    def from_shore(self, point: tuple[float, float] | Vector2) -> float:
        """How far inland a point lies. On the ground it is negative."""
        x = abs(point[0] - self.ground.centerx) - self.ground.width / 2 + self.corner
        y = abs(point[1] - self.ground.centery) - self.ground.height / 2 + self.corner
        return math.hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - self.corner

    def shore(self, phase: float = 0) -> Iterator[tuple[Vector2, Vector2]]:
        """Points round the ground, clockwise, each with the direction of the land."""
        for index, (point, outward) in enumerate(self._rounded_outline()):
            bend = math.sin(index * 0.47 + phase / 3) + 0.6 * math.sin(index * 0.83 + phase)
            yield point + outward * bend * self._winding, outward

    def shore_path(self, inland: float = 0, phase: float = 0) -> str:
        """A line beside the shore. With another `phase` it winds a little differently."""
        points = [point + outward * inland for point, outward in self.shore(phase)]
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

    def _overhanging(self) -> Rect:
        room, window = self.room, self.window
        left = room.left if room.left > _NEAR_EDGE else -_OVERHANG
        top = room.top if room.top > _NEAR_EDGE else -_OVERHANG
        right = room.right if room.right < window.w - _NEAR_EDGE else window.w + _OVERHANG
        bottom = room.bottom if room.bottom < window.h - _NEAR_EDGE else window.h + _OVERHANG
        return Rect(left, top, right - left, bottom - top)

    def _rounded_outline(self) -> Iterator[tuple[Vector2, Vector2]]:
        core = self.ground.inflate(-2 * self.corner, -2 * self.corner)
        centres = [*map(Vector2, (core.topleft, core.topright, core.bottomright, core.bottomleft))]
        turns = max(3, round(self.corner * math.pi / 2 / _STEP))
        for side, centre in enumerate(centres):
            for turn in range(turns):
                outward = Vector2(-1, 0).rotate(90 * (side + turn / turns))
                yield centre + outward * self.corner, outward
            outward, following = Vector2(0, -1).rotate(90 * side), centres[(side + 1) % 4]
            steps = max(1, round(centre.distance_to(following) / _STEP))
            for step in range(steps):
                yield centre.lerp(following, step / steps) + outward * self.corner, outward
