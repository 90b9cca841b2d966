"""The stretch of the road that a child is on, as a sandy trail across the map."""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise

from pygame import Rect, Surface, Vector2

from game.content.road import is_done, next_step, road, stretch_of
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.rules.grid import Point
from game.scenes.family.heads import paint_face
from game.scenes.puzzle.map_scenery import MapScenery, homes
from game.scenes.puzzle.sprites import star_sprite
from game.storage.road_progress import RoadProgress
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.tiles.outlines import Bounds
from game.ui.widgets.basic import Widget

# On the plan: the lanes between the creatures' plots, and where the road begins.
_LANES_ACROSS, _LANES_DOWN = (101, 203, 301, 401, 499, 600), (101, 203, 302)
_START = 256, 203
_WIDTH, _STONE, _STAR, _FACE = 34, 30, 46, 72


class MapTrail(Widget):
    """It runs from the last goal to the next, with a stone for each small puzzle on the way.

    The child's face stands on the next one.
    """

    rect = Rect(0, 0, 0, 0)

    def __init__(self, land: MapScenery, progress: RoadProgress) -> None:
        self._next = next_step(progress)
        self._face = progress.player.face
        self._stones = []
        self._route: list[Vector2] = []
        if self._next:
            *steps, goal = stretch = stretch_of(self._next)
            index = road().index(stretch)
            start = homes()[road()[index - 1][-1].key] if index else _START
            self._route = [Vector2(land.pixel(place)) for place in lanes(start, homes()[goal.key])]
            self._stones = [(step, is_done(step, progress)) for step in steps]

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m, route = ui.m, self._route
        if not route:
            return
        canvas.blit(*_trail_sprite(tuple((at.x, at.y) for at in route), m(_WIDTH)))
        for index, (step, done) in enumerate(self._stones):
            at = _along(route[1:-1], (index + 0.5) / len(self._stones))
            if done:
                drawing.stamp(canvas, star_sprite(m(_STAR)), at)
            elif step == self._next:
                place = m.box(_FACE, center=(round(at[0]), round(at[1])))
                paint_face(self._face, canvas, place)
            else:
                stone = m.box(_STONE, center=(round(at[0]), round(at[1])))
                drawing.panel(canvas, stone, stone.width, theme.PAPER, theme.INK, m(3))


@Sprite
def _trail_sprite(route: tuple[Point, ...], width: int) -> tuple[Surface, Point]:
    """The trail with rounded bends, and where its picture's corner lies."""
    path = "M{} {}".format(*route[0])
    for before, (x, y), after in zip(route, route[1:], route[2:], strict=False):
        start, end = (
            Vector2(x, y).move_towards(other, min(width, math.dist((x, y), other) / 2))
            for other in (before, after)
        )
        path += f"L{start.x} {start.y}Q{x} {y} {end.x} {end.y}"
    path += "L{} {}".format(*route[-1])
    markup = "".join(
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width * share}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
        for colour, share in ((theme.MAP_ROAD_EDGE, 1), (theme.MAP_ROAD, 0.78))
    )
    box = Bounds.around(route, width)
    size = round(box.width), round(box.height)
    return rasterise(markup, (box.left, box.top, *size), size), (round(box.left), round(box.top))


def lanes(start: Point, end: Point) -> list[Point]:
    """A way between two homes that keeps to the lanes."""
    x = min(_beside(_LANES_ACROSS, start[0]), key=lambda lane: abs(lane - end[0]))
    y = min(_beside(_LANES_DOWN, end[1]), key=lambda lane: abs(lane - start[1]))
    return [start, (x, start[1]), (x, y), (end[0], y), end]


def _beside(among: Sequence[int], place: float) -> list[int]:
    """The nearest lane on either side of a place."""
    index = bisect(among, place)
    return list(among[max(0, index - 1) : index + 1])


def _length(route: Sequence[Vector2]) -> float:
    return sum(here.distance_to(there) for here, there in pairwise(route))


def _along(route: Sequence[Vector2], share: float) -> Point:
    left, at = share * _length(route), route[0]
    for goal in route[1:]:
        at, left = at.move_towards(goal, left), max(0, left - at.distance_to(goal))
    return at.x, at.y
