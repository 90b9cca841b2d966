"""The view of the Workshop's table, on which any number of creatures live."""

from __future__ import annotations

from collections.abc import Collection

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.grid import Cell, Point
from game.scenes.workshop.live_creatures import Being, LiveCreatures
from game.ui.board.state import centres
from game.ui.board.view import BoardView
from game.ui.context import Ui

# In cells: what lies further than this from the latest tile is left out of the frame.
_FARTHEST_FRAMED = 120


class WorkshopView(BoardView):
    """A creature sleeps while one of its tiles is `lifted`."""

    def __init__(self, ui: Ui, menagerie: LiveCreatures) -> None:
        super().__init__(ui)
        self.lifted: Cell | None = None
        self._menagerie = menagerie
        self._sharp_edge = 0.0
        self._last_edge = 0.0

    def settle(self) -> None:
        """Once a step: have the creatures drawn afresh only when a zoom has come to rest."""
        if not self._sharp_edge or (self.edge == self._last_edge and not self.camera.moving):
            self._sharp_edge = self.edge
        elif self._sharp_edge != self.edge:
            self.ui.clock.wake(0.05)
        self._last_edge = self.edge

    def paint_moving(self, canvas: Canvas) -> None:
        super().paint_moving(canvas)
        origin, edge, window = self.camera.origin, self.camera.edge, canvas.rect
        for figure, being in self._menagerie.beings.items():
            if self.lifted not in figure.cells and window.colliderect(self._extent(being)):
                being.alive.draw(canvas, origin, edge, self._sharp_edge or self.edge)

    def _extent(self, being: Being) -> Rect:
        (x, y), edge, dressed = self.camera.origin, self.camera.edge, being.alive.dressed
        box, reach = dressed.bounds, 2 * dressed.costume.reach * edge
        body = Rect(x + box.left * edge, y + box.top * edge, box.width * edge, box.height * edge)
        return body.inflate(reach, reach)


def framed_near(cells: Collection[Cell], middle: Cell) -> frozenset[Point]:
    return centres(c for c in cells if abs(c.q - middle.q) + abs(c.r - middle.r) < _FARTHEST_FRAMED)
