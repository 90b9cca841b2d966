"""The base class of board views, for any shape of tile."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Set

from pygame import Rect

from game.engine.clock import Tween, linear
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.rules.grid import Cell, Point
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.state import ViewState
from game.ui.context import Ui
from game.ui.places.place import Place
from game.ui.places.plan import inside_frame
from game.ui.places.scenery import SCENERY
from game.ui.widgets.basic import Background, Widget

_SHAKE_SECONDS = 0.9


class BaseView:
    """Draws a board. `place` sets where, and a subclass's `show` sets what.

    A subclass gives the grid and the pictures. An `inset` view draws no background under its tiles.
    """

    turns = 3  # how many ways a tile can lie
    turn_icon = "rotate"
    snap = 1.55  # in tile edges: how far a tile jumps to a free cell
    take_back_spot = 0.92, -0.62  # from the middle of a tile to the button that takes it back

    state: ViewState

    def __init__(self, ui: Ui, *, inset: bool = False) -> None:
        self.ui = ui
        self.camera = Camera(ui)
        self.scenery = Place.POND  # what is drawn under and round the board
        self._room = Rect(0, 0, 0, 0)
        self.coordinates = False
        self.mover_colour = theme.PAPER  # of the cell on which the held tile will land
        self.supply: Pixel | None = None  # where tiles fly from, and back to
        self._inset = inset
        self._shaken: Set[Cell] = frozenset()
        self._shake = Tween(ui.clock)

    def place(
        self,
        *viewports: Rect,
        max_edge: float = theme.TILE_EDGE,
        supply: Pixel | None = None,
        coordinates: bool = False,
    ) -> None:
        """Set where in the window the board goes. Of several viewports it takes the best."""
        self.supply, self.coordinates, self.camera.max_edge = supply, coordinates, max_edge
        self._room = viewports[0].unionall(viewports[1:])
        if SCENERY[self.scenery].framed and not self._inset:
            mat = inside_frame(self.ui.m, self._room)
            viewports = tuple(viewport.clip(mat) for viewport in viewports)
        self.camera.set_viewports(*viewports)

    def point(self, cell: Cell) -> Point:
        """The centre of a tile on this cell."""
        return cell.centre

    def cell_at(self, pixel: Pixel) -> Cell:
        return Cell.at(self.camera.point(pixel))

    def tile_at(self, pixel: Pixel, movable: Callable[[Cell], object]) -> Cell | None:
        """The cell of the movable tile that covers a pixel."""
        cell = self.cell_at(pixel)
        return cell if movable(cell) else None

    def pixel(self, cell: Cell) -> Pixel:
        return self.camera.pixel(self.point(cell))

    def laid_cells(self) -> Iterable[Cell]:
        """Those that hold a tile."""
        raise NotImplementedError

    def faces(self) -> list[Rect]:
        """Where the faces of the creatures that are awake are."""
        return []

    def neighbours(self, cell: Cell) -> list[Cell]:
        return cell.neighbours

    def draw_held(self, canvas: Canvas, at: Pixel, turn: float) -> None:
        """The held tile, perhaps between two turns."""
        raise NotImplementedError

    def draw_mark(self, canvas: Canvas, at: Pixel, colour: str, alpha: float = 1) -> None:
        raise NotImplementedError

    def static_key(self) -> object:
        """A value that changes whenever `paint_static` would paint something else."""
        raise NotImplementedError

    def paint_static(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint_moving(self, canvas: Canvas) -> None:
        """What is drawn on every frame, over the static part and under the marks."""

    def shake(self, cells: Iterable[Cell]) -> None:
        """Show the cells at fault."""
        self._shaken = frozenset(cells)
        self._shake.jump(1).to(0, _SHAKE_SECONDS, linear)

    def shake_offset(self, cell: Cell) -> float:
        """How many pixels sideways a cell is shaken just now."""
        if cell not in self._shaken or self.ui.clock.reduced_motion:
            return 0
        left = self._shake.value
        return math.sin(left * 42) * left**3 * self.camera.edge * 0.22

    def draw(self, canvas: Canvas) -> None:
        if self._inset:
            self.paint_static(canvas)
        else:
            Background(self.scenery, self._room).draw(self.ui, canvas)
            camera = self.camera
            camera_key = camera.origin, camera.edge, camera.angle, self.ui.high_contrast
            self.ui.board_cache.draw(
                canvas,
                (self, camera_key, self.state.free, self.static_key()),
                self.paint_static,
            )
        self.paint_moving(canvas)
        for cell, colour in self.state.marks.items():
            self.draw_mark(canvas, self.pixel(cell), colour)
        for cell in () if self._shake.done else self._shaken:
            x, y = self.pixel(cell)
            alpha = min(1, self._shake.value * 4)
            self.draw_mark(canvas, (x + self.shake_offset(cell), y), theme.RED, alpha)

    @property
    def edge(self) -> float:
        """The edge for which pictures are drawn."""
        return self.camera.art_edge

    def _aim_camera(self, state: ViewState, *, at_once: bool) -> None:
        if state.angle != self.camera.angle:
            self.camera.angle, self.camera.manual, at_once = state.angle, False, True
        if state.framed is not None and (at_once or state.framed != self.state.framed):
            self.camera.follow(state.framed, at_once=at_once)


class BoardWidget(Widget):
    """Shows a board, and takes no input."""

    def __init__(self, view: BaseView) -> None:
        self.rect = view.camera.viewport
        self._view = view

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        self._view.draw(canvas)
