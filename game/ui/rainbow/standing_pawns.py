"""The pawns on a table of any rainbow game. One that is moved hops to its new field."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from game.engine.clock import Tween, ease_in_out
from game.engine.graphics.canvas import Canvas
from game.rules.grid import Point
from game.rules.rainbow import Field, Spot, Table
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.context import Ui
from game.ui.rainbow import pawns
from game.ui.rainbow.sprites import picture
from game.ui.rainbow.towers import pawn_point

_SIZE = 0.95  # in tile edges
_LEAST_HEIGHT = 68


class StandingPawns:
    def __init__(self, ui: Ui, camera: Camera) -> None:
        self._ui = ui
        self._camera = camera
        self._feet: dict[int, tuple[Point, Spot]] = {}  # by seat, from the back to the front
        self._hop = Tween(ui.clock)
        self._hopper: tuple[int, Point] | None = None  # a seat, and where its pawn set out

    def show(self, table: Table, fields: Sequence[Field | None], *, hop: bool = True) -> None:
        feet = {seat: (pawn_point(table, f), f.spot) for seat, f in enumerate(fields) if f}
        for seat, ((x, y), _) in feet.items() if hop else ():
            if feet[seat] != self._feet.get(seat):
                self._hopper = seat, self._feet[seat][0] if seat in self._feet else (x, y - 1)
                self._hop.jump(1).to(0, theme.SLOW_SECONDS, ease_in_out)
        self._feet = dict(sorted(feet.items(), key=lambda item: item[1][0][1]))

    def draw(self, canvas: Canvas, shudder: Callable[[Spot], float]) -> None:
        """`shudder` gives the pixels by which the pawn on a spot is shaken sideways."""
        camera = self._camera
        for seat, ((x, y), spot) in self._feet.items():
            dx = dy = 0.0
            if self._hopper and self._hopper[0] == seat:
                (from_x, from_y), left = self._hopper[1], self._hop.value
                dx, dy = (from_x - x) * left, (from_y - y) * left - 3 * left * (1 - left)
            across, down = camera.pixel((x + dx, y + dy))
            height = max(camera.art_edge * _SIZE, self._ui.m(_LEAST_HEIGHT))
            image = picture(pawns.pawn(seat), height, pawns.REACH)
            canvas.draw(image, (across + shudder(spot), down), scale=camera.art_scale)
