"""The view of a table of Palago tiles. It is shown states, and animates the difference."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine.clock import Tween, bounce, overshoot
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.rules.board import Board
from game.rules.figures import Figure
from game.rules.grid import ROOT3, Cell, Point, Turn
from game.ui import theme
from game.ui.board import marks
from game.ui.board.base_view import BaseView
from game.ui.board.state import Awake, BoardState
from game.ui.context import Ui
from game.ui.creatures.animated import AnimatedCreature
from game.ui.creatures.costume import DressedCreature
from game.ui.drawing import mix, stamp
from game.ui.text import outlined
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import turned

_DROP = 0.45
_MOST_ANIMATED = 24
_CHOOSABLE_LIFT = 0.16
_HELD_SIZE, _HELD_LIFT = 0.8, 0.26
_GEM_MOST_EDGE = 96
_OUTLINED_FACE_SIZE = 0.75  # so that it keeps clear of the line round its figure


@dataclass
class _Motion:
    turn: Tween  # in thirds of a circle
    lift: Tween  # in edges
    flight: Tween  # from 1 at `source` to 0 on its cell
    source: Pixel | None = None
    leaving: bool = False

    @property
    def done(self) -> bool:
        return self.turn.done and self.lift.done and self.flight.done


class BoardView(BaseView):
    state: BoardState

    def __init__(self, ui: Ui, *, inset: bool = False) -> None:
        super().__init__(ui, inset=inset)
        self.state = BoardState()
        # Those that are awake, by their first figure.
        self.creatures: dict[tuple[Figure, ...], AnimatedCreature] = {}
        self._creature_edge = 0.0  # the edge for which their pictures are drawn
        self._veil = Tween(ui.clock)
        self._lift = Tween(ui.clock)  # of the tiles that can be chosen
        self._gem = Tween(ui.clock, 1)  # the size of the last move's gems
        self._motions: dict[Cell, _Motion] = {}

    @property
    def board(self) -> Board:
        return self.state.board

    def show(self, state: BoardState, *, fly: bool = False, at_once: bool = False) -> None:
        """Go over to a state. New tiles drop onto their cells, or `fly` in from the supply.

        With `at_once`, neither the tiles nor the camera take any time.
        """
        self._motions = {cell: m for cell, m in self._motions.items() if not m.done}
        changed = state.board.differences(self.board)
        if at_once or len(changed) > _MOST_ANIMATED:
            self._motions.clear()
        else:
            for cell in changed:
                self._animate(cell, state.board.get(cell), fly=fly)
        self.creatures = {awake.creature.figures[:1]: self._wake(awake) for awake in state.awake}
        if state.faded or state.awake:
            self._veil.to(state.faded, theme.SLOW_SECONDS)
        else:  # the veil goes with what stood out from it
            self._veil.jump(0)
        if state.choosable != self.state.choosable:
            self._lift.jump(at_once).to(1, theme.MEDIUM_SECONDS, overshoot)
        if state.last_move != self.state.last_move:
            self._gem.jump(at_once).to(1, theme.SLOW_SECONDS, overshoot)
        self._aim_camera(state, at_once=at_once)
        self.state = state
        self.ui.clock.wake()

    def laid_cells(self) -> Board:
        return self.board

    def faces(self) -> list[Rect]:
        (x, y), edge = self.camera.origin, self.camera.edge
        eyes = (eye for awake in self.state.awake for eye in awake.creature.costume.eyes)
        face = Rect(0, 0, 1.4 * edge, 1.6 * edge)
        return [face.move_to(center=(x + eye.x * edge, y + (eye.y + 0.2) * edge)) for eye in eyes]

    def wiggle(self, only: DressedCreature | None = None) -> None:
        for creature in self.creatures.values():
            if only is None or creature.dressed == only:
                creature.wiggle()

    def draw_held(self, canvas: Canvas, at: Pixel, turn: float) -> None:
        """It is smaller than its cell, so that the mark of where it will land shows round it."""
        edge, degrees = self.edge * _HELD_SIZE, self.camera.angle + 120 * turn
        tile_art.draw_loose(
            canvas, at, edge, degrees, _HELD_LIFT, high_contrast=self.ui.high_contrast
        )

    def draw_mark(self, canvas: Canvas, at: Pixel, colour: str, alpha: float = 1) -> None:
        ring = tile_art.ring(self.edge, self.camera.angle % 60, colour, self.ui.high_contrast)
        canvas.draw(ring, at, scale=self.camera.art_scale, alpha=alpha)

    def static_key(self) -> object:
        state = self.state
        tiles = state.board, state.tried, state.choosable, state.asleep, state.underlay
        looks = self.coordinates, bool(state.outlined)
        return tiles, self._moving, self._veil.value, self._lift.value, looks

    def paint_static(self, canvas: Canvas) -> None:
        edge, tilt = self.edge, self.camera.angle % 60
        free_cell = tile_art.free_cell(edge, tilt, self.ui.high_contrast)
        self._stamp_all(canvas, free_cell, self.state.free)
        if self.state.underlay:
            self.state.underlay.paint(canvas, self.camera)
        lifted = frozenset(self.state.choosable & self.board.keys()) - self._moving
        lift = self._lift.value * bool(lifted)
        self._paint_tiles(canvas, _layer(self.board, self._moving | lifted), shade=min(1, lift))
        if lifted:
            layer = _layer(self.board, frozenset(self.board.keys() - lifted))
            self._paint_tiles(canvas, layer, lift=_CHOOSABLE_LIFT * lift)
        self.paint_still_marks(canvas)
        settled = self.board.keys() - self._moving
        marks.surround(canvas, self.camera, self.state.tried & settled, theme.PAPER, 1)
        for cell in self.state.free | settled if self.coordinates and self._legible else ():
            text = outlined(str(cell), self.ui.m(theme.SMALL_TEXT), theme.INK, theme.PAPER)
            stamp(canvas, text, self.pixel(cell))
        face_edge = edge * (_OUTLINED_FACE_SIZE if self.state.outlined else 1)
        for point in marks.heads(self.state.asleep):
            (x, y), raised = self.camera.pixel(point), Cell.at(point) in lifted
            at = x, y - raised * _CHOOSABLE_LIFT * lift * self.camera.edge
            canvas.draw(marks.sleeping_face(face_edge), at, scale=self.camera.art_scale)

    def paint_still_marks(self, canvas: Canvas) -> None:
        """What a game adds to the tiles that lie still."""

    def draw_tile(self, canvas: Canvas, cell: Cell, at: Pixel, degrees: float, lift: float) -> None:
        """A tile that is on its way."""
        zoom, high_contrast = self.camera.art_scale, self.ui.high_contrast
        tile_art.draw_loose(canvas, at, self.edge, degrees, lift, zoom, high_contrast=high_contrast)

    def paint_moving(self, canvas: Canvas) -> None:
        for cell in sorted(self._moving, key=lambda cell: self.pixel(cell)[1]):
            self._draw_loose(canvas, cell)
        self._draw_last_move(canvas)
        for cell, turn in self.state.ghosts.items():
            # Two tiles that show through each other make neither clear.
            alpha = 1 if cell in self.board else 0.86 + 0.1 * self.ui.clock.wave(1.2)
            canvas.draw(
                self._face(turn), self.pixel(cell), scale=self.camera.art_scale, alpha=alpha
            )
        for overlay in self.state.overlays:
            overlay.paint(canvas, self.camera)
        self._draw_creatures(canvas)
        for border, colour in self.state.outlined:
            marks.highlight(canvas, self.camera, border, colour)

    @property
    def _moving(self) -> frozenset[Cell]:
        return frozenset(cell for cell, motion in self._motions.items() if not motion.done)

    @property
    def _legible(self) -> bool:
        return self.edge * ROOT3 > self.ui.m(theme.SMALL_TEXT) * 1.8

    def _paint_tiles(
        self, canvas: Canvas, layer: _Layer, *, shade: float = 0, lift: float = 0
    ) -> None:
        """Tiles at one height: first all their shadows, then their sides, then their faces."""
        edge, tilt, night = self.edge, self.camera.angle % 60, self._veil.value
        tint = mix(theme.WHITE, theme.TILE_SHADE, shade) if shade else None
        side_tint = mix(theme.WHITE, theme.NIGHT_TILE[theme.YELLOW], night) if night else tint
        self._stamp_all(canvas, tile_art.shadow(edge, tilt), layer.shore)
        self._stamp_all(canvas, tile_art.side(edge, tilt), layer.shore, lift, side_tint)
        for turn, cells in layer.by_turn.items() if night < 1 else ():
            self._stamp_all(canvas, self._face(turn), cells, lift, tint)
        for turn, cells in layer.by_turn.items() if night else ():
            face = tile_art.night_face(edge, (self.camera.angle + 120 * turn) % 360)
            self._stamp_all(canvas, face, cells, lift, alpha=night)

    def _draw_last_move(self, canvas: Canvas) -> None:
        """A gem on each of its cells. They give way to tiles that are tried, lifted or dark."""
        state, scale = self.state, self.camera.art_scale * self._gem.value
        if not (move := state.last_move) or state.faded or state.choosable:
            return
        for cell in sorted(move.cells - state.tried):
            icon = "die-remove" if cell not in self.board else "die-rotate" * move.rotated
            gem = marks.gem(min(self.edge, self.ui.m(_GEM_MOST_EDGE)), move.colour, icon)
            canvas.draw(gem, self.pixel(cell), scale=scale)

    def _wake(self, awake: Awake) -> AnimatedCreature:
        dressed = awake.creature
        creature = self.creatures.get(dressed.figures[:1])
        is_new = not creature or creature.dressed.figures != dressed.figures
        if not creature or creature.dressed.angle != dressed.angle:
            creature = AnimatedCreature(self.ui, dressed, halo=theme.PAPER)
            if awake.at_once and (before := self._reshaped(dressed)):
                creature.carry_on_from(before)
        # A creature that is kept shows its old picture until the new one has been drawn.
        creature.dressed, creature.restless = dressed, awake.restless
        if is_new and not awake.at_once:
            creature.awaken()
        return creature

    def _reshaped(self, dressed: DressedCreature) -> AnimatedCreature | None:
        """The creature that has just grown or shrunk into this one."""
        corners = {corner for figure in dressed.figures[:1] for corner in figure.corners}
        for first, creature in self.creatures.items():
            overlaps = any(corners & figure.corners for figure in first)
            if overlaps and creature.dressed.angle == dressed.angle:
                return creature
        return None

    def _draw_creatures(self, canvas: Canvas) -> None:
        """Draw those in the window. While the player zooms, their pictures are only stretched."""
        camera = self.camera
        if not (self._creature_edge and camera.manual and camera.moving):
            self._creature_edge = self.edge
        origin, edge = camera.origin, camera.edge
        for creature in self.creatures.values():
            if canvas.rect.colliderect(creature.covers(origin, edge)):
                creature.draw(canvas, origin, edge, self._creature_edge)

    def _face(self, turn: Turn) -> pygame.Surface:
        return tile_art.face(
            self.edge, (self.camera.angle + 120 * turn) % 360, self.ui.high_contrast
        )

    def _animate(self, cell: Cell, turn: Turn | None, *, fly: bool) -> None:
        clock, before = self.ui.clock, self.board.get(cell)
        motion = self._motions.get(cell)
        if not motion or motion.leaving or before is None:
            height = _DROP if before is None else 0
            start = Tween(clock, (turn or 0) if before is None else before)
            motion = self._motions[cell] = _Motion(start, Tween(clock, height), Tween(clock))
        if turn is None:
            motion.leaving, motion.source = True, self.supply
            motion.flight.jump(0).to(1, theme.MEDIUM_SECONDS)
            return
        steps = (turn - round(motion.turn.target) + 1) % 3 - 1
        motion.turn.to(motion.turn.target + steps, theme.MEDIUM_SECONDS, overshoot)
        flies = fly and before is None and self.supply is not None
        if flies:
            motion.source = self.supply
            motion.flight.jump(1).to(0, theme.SLOW_SECONDS)
        motion.lift.to(0, theme.MEDIUM_SECONDS, bounce, delay=theme.MEDIUM_SECONDS * flies)

    def _draw_loose(self, canvas: Canvas, cell: Cell) -> None:
        motion, at = self._motions[cell], pygame.Vector2(self.pixel(cell))
        turn, lift, high_contrast = motion.turn.value, motion.lift.value, self.ui.high_contrast
        if motion.leaving and not motion.source:
            image = tile_art.loose(
                self.edge, round(self.camera.angle + 120 * turn) % 360, high_contrast
            )
            alpha = 1 - motion.flight.value
            canvas.draw(image, (at.x, at.y), scale=self.camera.art_scale, alpha=alpha)
            return
        at = at.lerp(motion.source or at, min(1, max(0, motion.flight.value)))
        self.draw_tile(canvas, cell, (at.x, at.y), self.camera.angle + 120 * turn, lift)

    def _stamp_all(
        self,
        canvas: Canvas,
        image: pygame.Surface,
        cells: Iterable[Cell],
        lift: float = 0,
        tint: str | None = None,
        alpha: float = 1,
    ) -> None:
        (x, y), edge, scale = self.camera.origin, self.camera.edge, self.camera.art_scale
        (qx, qy), (rx, ry) = (self._axis(Cell(*step).centre, edge) for step in ((1, 0), (0, 1)))
        if scale != 1:  # a pixel more, so that no hairline opens between stretched tiles
            scale += 1 / image.width
        x -= image.width * scale / 2 - 0.5
        y -= image.height * scale / 2 - 0.5 + lift * edge
        tiles = (
            (image, ((x + q * qx + r * rx) // 1, (y + q * qy + r * ry) // 1)) for q, r in cells
        )
        canvas.scatter(tiles, scale=scale, tint=tint, alpha=alpha)

    def _axis(self, step: Point, edge: float) -> Point:
        return turned((step[0] * edge, step[1] * edge), self.camera.angle)


class _Layer(NamedTuple):
    """Tiles that lie at one height."""

    shore: list[Cell]  # those whose side shows
    by_turn: dict[Turn, list[Cell]]


@lru_cache(maxsize=4)
def _layer(board: Board, without: frozenset[Cell]) -> _Layer:
    cells = board.keys() - without
    by_turn: dict[Turn, list[Cell]] = {turn: [] for turn in Turn}
    for cell in cells:
        by_turn[board[cell]].append(cell)
    shore = cells & board.shore.union(*(cell.neighbours for cell in without))
    return _Layer(sorted(shore, key=lambda cell: cell.centre[1]), by_turn)
