"""The view of a table of stacked tiles. It is shown states, and animates the difference."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Set

import pygame

from game.engine.clock import Tween, bounce, linear, overshoot
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.rules.grid import Cell, Point
from game.rules.rainbow import Laid, Spot
from game.scenes.rainbow.score_labels import ScoreLabels
from game.scenes.rainbow.view_state import TowerPicture, TowerState
from game.ui import theme
from game.ui.board.base_view import BaseView
from game.ui.board.marks import gem
from game.ui.context import Ui
from game.ui.drawing import stamp
from game.ui.rainbow import marks, tile_faces
from game.ui.rainbow.sprites import draw_stamps, draw_tile, picture
from game.ui.rainbow.standing_pawns import StandingPawns
from game.ui.rainbow.tile_geometry import HEX, Stamp, geometry_of, lifted
from game.ui.text import outlined

_DROP = 0.45
_PIN_SPOT = 0, -0.38
_HELD_LIFT = 0.3
_HELD_TILT = 0.05
_HEX_SNAP, _SQUARE_SNAP = 1.4, 0.85
# The shimmer dies down when nobody plays, so that a still screen can rest.
_SHIMMER_SECONDS = 12
_BLAME_SECONDS = 2.6
_PIN_SECONDS = 5


class TowerView(BaseView):
    state: TowerState
    take_back_spot = 1.05, -0.95

    def __init__(self, ui: Ui, state: TowerState, *, inset: bool = False) -> None:
        super().__init__(ui, inset=inset)
        self.state = state
        shown = state.picture
        self.camera.follow(state.framed or ())
        self.shape = shown.table.shape
        self.geometry = geometry_of(self.shape)
        self.turns = self.geometry.turns
        self.turn_icon = "rotate" if self.geometry is HEX else "rotate-square"
        self.snap = _HEX_SNAP if self.geometry is HEX else _SQUARE_SNAP
        self.score_labels = ScoreLabels(ui, self.camera, shown)
        self.hover_labels: ScoreLabels | None = None
        # The last tile: how high it is, how far from its turn, and how far from the supply.
        self._lift, self._spin, self._flight = (Tween(ui.clock) for _ in range(3))
        self._pawns = StandingPawns(ui, self.camera)
        self._pawns.show(shown.table, shown.pawns, hop=False)
        self.blamed: Set[Spot] = frozenset()
        self._blame = Tween(ui.clock)
        self._pinned = Tween(ui.clock)  # seconds until the last tile's gem has faded
        self._shimmer_since = ui.clock.now

    @property
    def shown(self) -> TowerPicture:
        return self.state.picture

    def show(self, state: TowerState, *, fly: bool = False) -> None:
        """A new last tile drops onto its place, or may `fly` in from the supply."""
        self._aim_camera(state, at_once=False)
        if state.pin != self.state.pin:
            self._pinned.jump(_PIN_SECONDS).to(0, _PIN_SECONDS, linear)
        before, shown, self.state = self.shown, state.picture, state
        if shown.table != before.table:
            self._move_tile(before, fly=fly)
            self._blame.jump(0)
        self._pawns.show(shown.table, shown.pawns)
        self.score_labels = ScoreLabels(self.ui, self.camera, shown)
        self.keep_shimmering()

    def hover(self, would_be: TowerPicture | None) -> None:
        """Show what the held tile would score where it is."""
        self.hover_labels = ScoreLabels(self.ui, self.camera, would_be) if would_be else None

    def keep_shimmering(self) -> None:
        """Keep the rainbow fields shimmering for a while."""
        self._shimmer_since = self.ui.clock.now
        self.ui.clock.wake()

    def point(self, cell: Cell) -> Point:
        return self.geometry.centre(cell)

    def pixel(self, cell: Cell) -> Pixel:
        """Where a tile at that place would be seen: on top of all that lies there."""
        return self.camera.pixel(self._landing(cell))

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [Cell(cell.q + dq, cell.r + dr) for dq, dr in self.geometry.steps]

    def cell_at(self, pixel: Pixel) -> Cell:
        x, y = self.camera.point(pixel)
        levels = range(1, max(tile.level for tile in self.shown.ground.tiles) + 2)
        below = {self.geometry.place_at((x, y - lifted((0, 0), level)[1])) for level in levels}
        return min(sorted(below), key=lambda cell: math.dist(self._landing(cell), (x, y)))

    def tile_at(self, pixel: Pixel, movable: Callable[[Cell], object]) -> Cell | None:
        tile = self.shown.table.tiles[-1]
        (x, y), (left, top) = self.camera.point(pixel), self.geometry.top(tile)
        cell = Cell(*tile.place)
        return cell if movable(cell) and self.geometry.covers((x - left, y - top)) else None

    def shake(self, cells: Iterable[Cell]) -> None:
        """Show the spots at fault. On square tiles those are single squares."""
        self.blamed = frozenset(cells)
        self._blame.jump(1).to(0, _BLAME_SECONDS, linear)

    def laid_cells(self) -> list[Cell]:
        return [Cell(*tile.place) for tile in self.state.picture.table.tiles]

    def draw_held(self, canvas: Canvas, at: Pixel, turn: float) -> None:
        # It would hide the reason why it was refused, so it keeps away until the pointer moves on.
        if self.hover_labels:
            self._draw_loose(canvas, at, self.state.held, turn, 0)
            draw_stamps(canvas, self.camera, self.hover_labels.stamps())
            self._pawns.draw(canvas, self._shudder)
            self.hover_labels.draw_tags(canvas)
        elif self._blame.done or not self._refused_at(at):
            beside = at[0] + self.edge * 0.15, at[1]
            self._draw_loose(canvas, beside, self.state.held, turn + _HELD_TILT, _HELD_LIFT)

    def draw_mark(self, canvas: Canvas, at: Pixel, colour: str, alpha: float = 1) -> None:
        ring = picture(marks.ring(self.geometry.rim, colour), self.edge, 1.12)
        canvas.draw(ring, at, scale=self.camera.art_scale, alpha=alpha)

    def static_key(self) -> object:
        return self.shown, self._moving, self.coordinates

    def paint_static(self, canvas: Canvas) -> None:
        shown, geometry = self.shown, self.geometry
        patch = marks.patch(geometry.spot_rim, contrast=self.ui.high_contrast)
        spots = {spot for place in self.state.free for spot in self.shape.spots(place)}
        if geometry is not HEX:  # one row of squares is enough to show where a tile can go
            spots = {
                s for s in spots if any(n in shown.ground.tops for n in self.neighbours(Cell(*s)))
            }
        reach = 1.0 if geometry is HEX else 0.5
        draw_stamps(
            canvas, self.camera, (Stamp(patch, geometry.spot_centre(spot), reach) for spot in spots)
        )
        draw_stamps(canvas, self.camera, shown.without_last if self._moving else shown.settled)
        if not self._moving and shown.table is not shown.ground:
            last = geometry.top(shown.table.tiles[-1])
            draw_stamps(canvas, self.camera, [Stamp(marks.tried(geometry.rim), last, 1.2)])
        if self.coordinates and self.edge > self.ui.m(theme.SMALL_TEXT) * 1.1:
            self._write_coordinates(canvas)

    def paint_moving(self, canvas: Canvas) -> None:
        last = self.shown.table.tiles[-1]
        if self._moving:
            self._draw_last(canvas, last)
        else:
            self._shimmer(canvas)
            draw_stamps(canvas, self.camera, self.score_labels.stamps())
        if self.state.pin and not self._moving and not self._pinned.done:
            # Its point stays clear of the sign that the tile can be stacked on.
            x, y = self.geometry.top(last)
            at, alpha = self.camera.pixel((x + _PIN_SPOT[0], y + _PIN_SPOT[1])), self._pinned.value
            image = gem(self.edge * 0.75, self.state.pin)
            canvas.draw(image, at, scale=self.camera.art_scale, alpha=min(1, alpha))
        self._draw_faults(canvas)
        self._pawns.draw(canvas, self._shudder)
        signs = (Stamp(marks.STACK, self._landing(cell), 0.45) for cell in self.state.stackable)
        draw_stamps(canvas, self.camera, signs)
        if not self._moving:
            self.score_labels.draw_tags(canvas)

    @property
    def _moving(self) -> bool:
        return not (self._lift.done and self._spin.done and self._flight.done)

    def _height(self, spots: Iterable[Spot]) -> int:
        tops = self.shown.ground.tops
        return max(tops[spot].level if spot in tops else 0 for spot in spots)

    def _landing(self, cell: Cell) -> Point:
        return lifted(self.geometry.centre(cell), self._height(self.shape.spots(cell)) + 1)

    def _refused_at(self, at: Pixel) -> bool:
        place = self.cell_at(at)
        free = place in self.state.free or place in self.state.stackable
        return not free and not self.blamed.isdisjoint(self.shape.spots(place))

    def _move_tile(self, before: TowerPicture, *, fly: bool) -> None:
        (*_, old), (*rest, new) = before.table.tiles, self.shown.table.tiles
        spun = self._spin.value
        for tween in (self._lift, self._spin, self._flight):
            tween.jump(0)
        if tuple(rest) not in (before.table.tiles, before.table.tiles[:-1]):
            return
        for steps in (1, -1, 2) if (old.place, old.level) == (new.place, new.level) else ():
            if self.shape.turned(old.face, old.turn, steps) == (new.face, new.turn):
                self._spin.jump(spun - steps).to(0, theme.MEDIUM_SECONDS, overshoot)
                return
        if fly:
            self._flight.jump(1).to(0, theme.SLOW_SECONDS)
        self._lift.jump(_DROP).to(0, theme.MEDIUM_SECONDS, bounce, delay=theme.MEDIUM_SECONDS * fly)

    def _draw_last(self, canvas: Canvas, tile: Laid) -> None:
        at = pygame.Vector2(self.camera.pixel(self.geometry.top(tile)))
        at = at.lerp(self.supply or at, min(1, max(0, self._flight.value)))
        steps = tile.turn + self._spin.value
        self._draw_loose(canvas, (at.x, at.y), tile.face, steps, self._lift.value)

    def _draw_loose(self, canvas: Canvas, at: Pixel, face: str, steps: float, lift: float) -> None:
        stamp(canvas, picture(tile_faces.shadow(self.geometry), self.edge, 1.7), at)
        draw_tile(canvas, (at[0], at[1] - lift * self.edge), self.edge, self.shape, face, steps)

    def _shimmer(self, canvas: Canvas) -> None:
        clock, shown = self.ui.clock, self.shown
        strength = min(1, self._shimmer_since + _SHIMMER_SECONDS - clock.now)
        if strength <= 0 or clock.reduced_motion or self.camera.moving:
            return
        for markup, at, reach in shown.shimmers:
            share = strength * (0.5 + 0.5 * clock.wave(2.8, -0.09 * sum(at)))
            stamp(canvas, picture(markup, self.edge, reach), self.camera.pixel(at), share)
        for number, at in enumerate(shown.glints):
            if (size := round(6 * strength * clock.wave(1.9, 0.37 * number))) > 0:
                glint = picture(tile_faces.sparkle(size / 30), self.edge, 0.3)
                stamp(canvas, glint, self.camera.pixel(at))

    def _draw_faults(self, canvas: Canvas) -> None:
        sign = marks.fault(self.geometry.spot_rim)
        for spot in self.state.faults or (() if self._blame.done else self.blamed):
            level = (
                self._height([spot]) if not self.state.faults else self.shown.table.tiles[-1].level
            )
            x, y = self.camera.pixel(lifted(self.geometry.spot_centre(spot), max(1, level)))
            image = picture(sign, self.edge, 1.12)
            alpha = 1 if self.state.faults else min(1, self._blame.value * 5)
            canvas.draw(
                image, (x + self._shudder(spot), y), scale=self.camera.art_scale, alpha=alpha
            )

    def _shudder(self, spot: Spot) -> float:
        left = self._blame.value * (spot in self.blamed and not self.ui.clock.reduced_motion)
        return math.sin(left * 110) * left**9 * self.camera.edge * 0.2

    def _write_coordinates(self, canvas: Canvas) -> None:
        """Those of every cell, or of the top left square of every square tile that shows it."""
        table = self.shown.table
        places = {tile.place: top.level for tile in table.tiles if (top := table.tops[tile.place])}
        for (q, r), level in (
            dict.fromkeys(self.state.free if self.geometry is HEX else (), 1) | places
        ).items():
            text = outlined(f"{q},{r}", self.ui.m(theme.SMALL_TEXT), theme.INK, theme.PAPER)
            stamp(canvas, text, self.camera.pixel(lifted(self.geometry.spot_centre((q, r)), level)))
