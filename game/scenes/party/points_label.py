"""The points that a figure would score, written on it while the move is tried."""

from __future__ import annotations

import math

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.party import Closing
from game.ui import drawing, theme
from game.ui.board.camera import Camera
from game.ui.context import Ui
from game.ui.text import word
from game.ui.tiles.outlines import Bounds
from game.ui.widgets.basic import Widget


class PointsLabel(Widget):
    """It lies on the figure's corner that is nearest to its middle."""

    def __init__(self, camera: Camera, closing: Closing) -> None:
        corners = [corner.point for corner in sorted(closing.figure.corners)]
        middle = Bounds.around(corners).centre
        self.rect = camera.viewport
        self.text = f"+{closing.points}"
        self._camera = camera
        self._point = min(corners, key=lambda corner: math.dist(corner, middle))

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m = ui.m
        text = word(self.text, m(theme.HEADING), theme.INK)
        pill = Rect(0, 0, text.width + m(36), m(68))
        pill = pill.move_to(center=self._camera.pixel(self._point)).clamp(self._camera.viewport)
        drawing.panel(canvas, pill, pill.height, theme.PAPER, theme.INK, m(theme.LINE), m(6))
        drawing.stamp(canvas, text, pill.center)
