"""Pans and zooms a board. Board points are in tile edges, before the board is turned."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from pygame import Rect

from game.engine.clock import Ease, Tween, ease_in_out, ease_out
from game.engine.input.intents import Intent, Pan, Pixel, Zoom
from game.rules.grid import Point
from game.ui import theme
from game.ui.context import Ui
from game.ui.tiles.outlines import Bounds, turned

_MIN_EDGE_PIXELS = 3
_MAX_ZOOM = 1.3
_MARGIN_EDGES = 1.1
# This much of the board stays in the viewport, however far the player pans.
_MIN_VISIBLE_EDGES = 5
# A frame is kept while it shows everything at this share of the best size or more.
_REFRAME_BELOW_SHARE = 0.92


class Camera:
    """It eases to keep the followed points in the viewport, until the player zooms or pans."""

    def __init__(self, ui: Ui, angle: float = 0, max_edge: float = theme.TILE_EDGE) -> None:
        self.angle = angle
        self.max_edge = max_edge
        self.viewport = Rect(0, 0, 0, 0)
        self.manual = False
        self._ui = ui
        self._held = False
        self._rest_until = 0.0
        self._window = (0, 0)
        self._viewports: tuple[Rect, ...] = ()
        self._points: tuple[Point, ...] = ((0, 0),)
        # The pixel of the board's origin, and the pixels to an edge.
        self._x, self._y, self._edge = (Tween(ui.clock, value) for value in (0, 0, 1))

    @property
    def edge(self) -> float:
        return self._edge.value

    @property
    def goal_edge(self) -> float:
        return self._edge.target

    @property
    def art_edge(self) -> float:
        """The edge for which pictures are drawn."""
        return round((self.edge if self._rest_left else self.goal_edge) * 2) / 2

    @property
    def art_scale(self) -> float:
        """By how much those pictures are stretched while the camera glides."""
        return self.edge / self.art_edge if self.moving and not self._rest_left else 1

    @property
    def origin(self) -> Pixel:
        return self._x.value, self._y.value

    @property
    def moving(self) -> bool:
        return not (self._x.done and self._y.done and self._edge.done)

    def pixel(self, point: Point) -> Pixel:
        (x, y), edge = turned(point, self.angle), self.edge
        return self._x.value + x * edge, self._y.value + y * edge

    def point(self, pixel: Pixel) -> Point:
        (x, y), edge = self.origin, self.edge
        return turned(((pixel[0] - x) / edge, (pixel[1] - y) / edge), -self.angle)

    def set_viewports(self, *viewports: Rect) -> None:
        """Set the part of the window that is free for the board, or a few to choose from."""
        if viewports != self._viewports or self._window != self._ui.m.window.size:
            self._viewports, self.viewport = tuple(map(Rect, viewports)), Rect(viewports[0])
            resized, self._window = self._window != self._ui.m.window.size, self._ui.m.window.size
            self.manual &= not resized
            self._frame(at_once=resized, force=True)

    def follow(self, points: Iterable[Point], *, at_once: bool = False) -> None:
        """Keep tiles that are centred on these points in view."""
        self._points = tuple(points) or ((0, 0),)
        self._frame(at_once=at_once, force=at_once)

    def recentre(self) -> None:
        self.manual, self._rest_until = False, 0
        self._frame(force=True)

    def rest(self) -> None:
        """Stand still for as long as another quick tap may follow."""
        if self.manual:
            return
        self._rest_until = self._ui.clock.now + theme.QUICK_TAP_SECONDS
        if self.moving:
            self._move_to(self.origin, self.edge, 0)
            self._frame(force=True)

    def hold(self, held: bool) -> None:
        """Stand still while a tile is being dragged."""
        if held != self._held:
            self._held = held
            if held:
                self._move_to(self.origin, self.edge, 0)
            else:
                self._frame()

    def handle(self, intent: Intent) -> bool:
        """Pan or zoom, and say whether the intent was one of those."""
        if isinstance(intent, Pan):
            self.pan(intent.by)
        elif isinstance(intent, Zoom):
            self.zoom(intent.factor, intent.at)
        return isinstance(intent, Pan | Zoom)

    def pan(self, by: Pixel) -> None:
        self._take_over()
        origin = self._x.target + by[0], self._y.target + by[1]
        self._move_to(self._clamped(origin, self.goal_edge), self.goal_edge, 0)

    def reveal(self, point: Point) -> None:
        """Pan no further than it takes to show the tile on a point."""
        tile = Rect(0, 0, self.edge, self.edge).move_to(center=self.pixel(point))
        shown = tile.clamp(self.viewport)
        if shown != tile and not self.moving:
            self.pan((shown.x - tile.x, shown.y - tile.y))

    def zoom(self, factor: float, at: Pixel | None = None) -> None:
        self._take_over()
        x, y = at or self.viewport.center
        edge = min(
            max(self.goal_edge * factor, _MIN_EDGE_PIXELS), self._ui.m(self.max_edge * _MAX_ZOOM)
        )
        factor = edge / self.goal_edge
        origin = x + (self._x.target - x) * factor, y + (self._y.target - y) * factor
        self._move_to(self._clamped(origin, edge), edge, theme.FAST_SECONDS, ease_out)

    def _take_over(self) -> None:
        """The player steers from here on, so a glide that has yet to start is dropped."""
        if self._rest_left:
            self._move_to(self.origin, self.edge, 0)
        self.manual, self._rest_until = True, 0

    @property
    def _rest_left(self) -> float:
        return max(0, self._rest_until - self._ui.clock.now)

    @property
    def _bounds(self) -> Bounds:
        return _upright_bounds(self._points, self.angle)

    def _clamped(self, origin: Pixel, edge: float) -> Pixel:
        """The nearest origin that leaves some of the board in the viewport."""
        (left, top, right, bottom), room = self._bounds, self.viewport
        across = min(_MIN_VISIBLE_EDGES * edge, (right - left) * edge, room.width / 2)
        down = min(_MIN_VISIBLE_EDGES * edge, (bottom - top) * edge, room.height / 2)
        return (
            min(
                max(origin[0], room.left + across - right * edge), room.right - across - left * edge
            ),
            min(max(origin[1], room.top + down - bottom * edge), room.bottom - down - top * edge),
        )

    def _frame(self, *, at_once: bool = False, force: bool = False) -> None:
        if self.manual or self._held or not self.viewport:
            return
        bounds = self._bounds

        def fitting(room: Rect) -> float:
            largest = self._ui.m(self.max_edge)
            return min(room.width / bounds.width, room.height / bounds.height, largest)

        room = max(self._viewports, key=fitting)
        edge = max(_MIN_EDGE_PIXELS, int(fitting(room)))
        if force or self.goal_edge < edge * _REFRAME_BELOW_SHARE or not self._shows(bounds):
            self.viewport = room
            origin = room.centerx - bounds.centre[0] * edge, room.centery - bounds.centre[1] * edge
            self._move_to(origin, edge, 0 if at_once else theme.GLIDE_SECONDS)

    def _shows(self, bounds: Bounds) -> bool:
        x, y, edge = self._x.target, self._y.target, self.goal_edge
        shown = Rect(
            x + bounds.left * edge, y + bounds.top * edge, bounds.width * edge, bounds.height * edge
        )
        return self.viewport.inflate(4, 4).contains(shown)

    def _move_to(
        self, origin: Pixel, edge: float, seconds: float, ease: Ease = ease_in_out
    ) -> None:
        clock = self._ui.clock
        clock.wake()
        delay = self._rest_left / clock.duration(1)  # less motion does not shorten the rest
        for tween, value in ((self._x, origin[0]), (self._y, origin[1]), (self._edge, edge)):
            tween.jump(tween.value if seconds else value).to(value, seconds, ease, delay)


@lru_cache(maxsize=2)
def _upright_bounds(points: tuple[Point, ...], angle: float) -> Bounds:
    return Bounds.around((turned(point, angle) for point in points), _MARGIN_EDGES)
