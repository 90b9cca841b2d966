"""The drawing tool: tiles fly in under a stroke to make a closed creature, or fly off again."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.input.intents import Command, Drag, Drop, Intent, Pixel, Press, Rotate, Step, Tap
from game.invention import strokes
from game.rules.board import Board
from game.rules.creation import Creation
from game.rules.game import IllegalMove
from game.rules.grid import ROOT3, Cell, Colour, Corner, Point
from game.scenes.workshop.closed_figures import ClosedFigures
from game.scenes.workshop.creature_tool import CreatureTool
from game.scenes.workshop.draft import WorkshopDraft
from game.scenes.workshop.layout import EditorLayout
from game.scenes.workshop.palette import (
    CRAYON,
    CRAYON_DYE,
    RUBBER,
    palette_button,
    swatch,
    swatch_painter,
)
from game.ui import drawing, theme
from game.ui.board.camera import Camera
from game.ui.board.view import BoardView
from game.ui.context import Ui
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import Bounds, turned
from game.ui.widgets.basic import Widget
from game.ui.widgets.guiding_hand import draw_dragging

_PEN_SIZE = 130
_SHEET_REACH = 5.2  # in tile edges, from the middle of the room that is kept in view to draw on
_LEAST_DOTTED_EDGE = 14  # in pixels
_NOTES = 8  # the rising sounds `point-1` to `point-8`


@dataclass
class _Stroke:
    creation: Creation
    spared: Set[Cell]  # the tiles of creatures of the other colour
    moved: bool = False
    changes: int = 0
    ran_out: bool = False


class DrawTool(CreatureTool):
    """The pen stands on a `corner`. A stroke is only shown until it ends, and is then one edit."""

    def __init__(
        self,
        ui: Ui,
        view: BoardView,
        closed: ClosedFigures,
        draft: WorkshopDraft,
        refuse: Callable[[str], None],
    ) -> None:
        super().__init__(ui, view, closed)
        self.rubbing = False
        self.corner = Corner(0, 0, Colour.YELLOW)
        self._draft = draft
        self._refuse = refuse
        self._middle: Point = (0, 0)
        self._stroke: _Stroke | None = None
        self._by_pointer = False

    @property
    def sheet(self) -> frozenset[Point]:
        """The corners of the room to draw on."""
        (x, y), angle = self._middle, self._draft.creation.angle
        ends = (-_SHEET_REACH, _SHEET_REACH)
        offsets = (turned((across, down), -angle) for across in ends for down in ends)
        return frozenset((x + dx, y + dy) for dx, dy in offsets)

    @property
    def dots(self) -> Dots:
        return Dots(self.corner.colour)

    def palette(self, layout: EditorLayout) -> Iterator[Widget]:
        pens = ("crayon", CRAYON, False), ("rubber", RUBBER, True)
        for (name, picture, rubs), rect in zip(pens, layout.pens, strict=True):
            take, paint = partial(self._take, rubbing=rubs), swatch_painter(picture)
            yield palette_button(name, rect, take, paint, rubs == self.rubbing)

    def begin(self) -> None:
        largest = max(self.closed.families, key=lambda figure: len(figure.corners), default=None)
        cells = largest.cells if largest else list(self._draft.board)[-1:]
        self._middle = Bounds.around([cell.centre for cell in cells] or [(0, 0)]).centre
        self.corner = strokes.nearest_corner(self._middle, (largest or self.corner).colour)
        self.start_at(self.corner.point)
        self.rubbing = False

    def handle(self, ui: Ui, intent: Intent) -> bool:
        match intent:
            case Press(at):
                self.finish()
                self.view.camera.rest()
                self.view.camera.hold(True)
                self.start_at(self.view.camera.point(at))
                self._start(by_pointer=True)
            case Drag(at):
                self._follow(at)
            case Tap() | Drop():
                self.view.camera.rest()
                self.finish()
            case Command.SELECT if not self._stroke:
                self.start_at(self.corner.point)
                self._start(by_pointer=False)
            case Command.SELECT | Command.CONFIRM | Command.BACK if self._stroke:
                self.finish()
            case Command.RELEASE if self._stroke and self._stroke.moved:
                self.finish()
            case _:
                return super().handle(ui, intent)
        return True

    def handle_edit(self, intent: Intent) -> bool:
        if isinstance(intent, Rotate) and self.ui.input.uses_focus:
            self.ui.audio.play("pick")
            self._take(rubbing=not self.rubbing)
            return True
        return super().handle_edit(intent)

    def finish(self) -> None:
        """End the stroke, and keep what it has drawn."""
        stroke, self._stroke = self._stroke, None
        self.view.camera.hold(False)
        if not stroke:
            return
        if stroke.creation.board == self._draft.board:
            self._draft.preview(None)
        else:
            self._draft.change(board=stroke.creation.board, outfit=stroke.creation.outfit)
        if not self.rubbing and (figure := self.closed.figure_at(self.corner.point)):
            self.view.wiggle(self.closed.family_of(figure).dressed)

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        super().set_highlight(ui, focused=focused, pressed=pressed)
        if self._stroke and not (pressed if self._by_pointer else focused and ui.input.uses_focus):
            if self._by_pointer and not self._stroke.moved:  # as the first finger of a pinch
                self._stroke.creation = self._draft.creation
            self.finish()

    def draw_marks(self, canvas: Canvas) -> None:
        if not (self.view.board or self.ui.input.uses_focus):
            x, y = self.rect.center
            reach = 2.6 * self.view.camera.edge
            draw_dragging(self.ui, canvas, (x - reach, y), (x + reach, y))

    def draw_tool(self, canvas: Canvas, at: Pixel) -> None:
        """The tool's point is at its lower left. It hovers until it draws."""
        size = self.ui.m(_PEN_SIZE)
        if not self._stroke:
            corner = strokes.nearest_corner(self.point, self.corner.colour)
            drawing.stamp(canvas, _aim(self.view.edge), self.view.camera.pixel(corner.point))
        lift = 0.36 if self._stroke else 0.5
        picture = swatch(RUBBER if self.rubbing else CRAYON, size)
        drawing.stamp(canvas, picture, (at[0] + size * 0.36, at[1] - size * lift))

    def _take(self, *, rubbing: bool) -> None:
        self.finish()
        self.rubbing = rubbing

    def _start(self, *, by_pointer: bool) -> None:
        """A stroke takes the colour of the creature on which it starts."""
        under = self.closed.figure_at(self.point)
        colour = (self.closed.family_of(under).figures[0] if under else self.corner).colour
        others = (figure for figure in self.closed.families if figure.colour != colour)
        self._stroke = _Stroke(self._draft.creation, {cell for f in others for cell in f.cells})
        self._by_pointer = by_pointer
        self._visit(self._stroke, [strokes.nearest_corner(self.point, colour)])

    def _follow(self, at: Pixel) -> None:
        camera = self.view.camera
        room = self.ui.m.window if camera.manual else self.rect.inflate((-2 * camera.edge,) * 2)
        self.start_at(camera.point(Rect(at, (1, 1)).clamp(room).topleft))
        if self._stroke and (corners := list(strokes.towards(self.corner, self.point))):
            self._stroke.moved = True
            self._visit(self._stroke, corners)

    def _step(self, step: Step) -> bool:
        """Go to the next corner. A raised pen leaves the table at its edge."""
        camera = self.view.camera
        x, y = turned(self.corner.point, camera.angle)
        # Where two corners lie ahead, left and right take turns, so that the line stays straight.
        side = 1 if math.floor((y if step.dx else x) / (ROOT3 / 2) + 0.25) % 2 else -1
        aim = x + (step.dx or 0.1 * side), y + (step.dy or 0.1 * side)
        goal = turned(aim, -camera.angle)
        corner = min(strokes.neighbours(self.corner), key=lambda c: math.dist(c.point, goal))
        if not self.rect.collidepoint(camera.pixel(corner.point)):
            return bool(self._stroke)
        self.corner = corner
        self.glide_to(corner.point)
        if self._stroke:
            self._stroke.moved |= self.ui.input.select_down
            self._visit(self._stroke, [corner])
        return True

    def _visit(self, stroke: _Stroke, corners: list[Corner]) -> None:
        board, self.corner = stroke.creation.board, corners[-1]
        for corner in corners:
            if (changed := self._changed_at(board, corner, stroke.spared)) is not None:
                board = changed
            elif not stroke.ran_out:
                stroke.ran_out = True
                self._refuse("ran-out")
        if board != stroke.creation.board:
            note = f"point-{stroke.changes % _NOTES + 1}"
            self.ui.audio.play("remove" if self.rubbing else note, 0.6)
            stroke.changes += 1
            colour = self.corner.colour
            stroke.creation = strokes.repainted(stroke.creation, board, colour, CRAYON_DYE)
            self._draft.preview(stroke.creation)

    def _changed_at(self, board: Board, corner: Corner, spared: Set[Cell]) -> Board | None:
        """The board after the pen has touched a corner, or None if the tiles do not suffice."""
        if self.rubbing:
            return strokes.rubbed_out(board, corner)
        if not all(self._draft.allows(cell, cell) for cell in _near(corner)):
            return board
        try:
            board = strokes.drawn(board, corner, self.point, spared)
        except IllegalMove:
            return None
        return board if len(board) <= self._draft.supply else None


def _near(corner: Corner) -> set[Cell]:
    """The cells on which drawing at a corner can lay a tile."""
    return {cell for near in strokes.within(corner, strokes.REACH) for cell in near.cells}


@dataclass(frozen=True)
class Dots:
    """The corners on which a body can lie."""

    colour: Colour

    def paint(self, canvas: Canvas, camera: Camera) -> None:
        if camera.edge < _LEAST_DOTTED_EDGE:
            return
        room = camera.viewport.inflate(-camera.edge, -camera.edge)
        ends = room.topleft, room.topright, room.bottomleft, room.bottomright
        box = Bounds.around(Cell.at(camera.point(end)) for end in ends)
        image = _dot(camera.art_edge)
        (x, y), (qx, qy), (rx, ry) = (
            camera.pixel(Corner(q, r, self.colour).point) for q, r in ((0, 0), (1, 0), (0, 1))
        )
        for q in range(int(box.left) - 1, int(box.right) + 2):
            for r in range(int(box.top) - 1, int(box.bottom) + 2):
                at = x + q * (qx - x) + r * (rx - x), y + q * (qy - y) + r * (ry - y)
                if room.collidepoint(at):
                    drawing.stamp(canvas, image, at)


@Sprite
def _dot(edge: float) -> pygame.Surface:
    return tile_art.sprite(f'<circle r=".11" fill="{theme.PAPER}" opacity=".55"/>', edge, 0.12)


@Sprite
def _aim(edge: float) -> pygame.Surface:
    ring = '<circle r=".42" fill="none" stroke="{}" stroke-width="{}"/>'
    return tile_art.sprite(ring.format(theme.INK, 0.18) + ring.format(theme.PAPER, 0.1), edge, 0.55)
