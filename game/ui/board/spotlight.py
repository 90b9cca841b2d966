"""A warm light on the tiles behind a creature that is celebrated."""

from __future__ import annotations

from dataclasses import dataclass

from game.engine.graphics.canvas import Canvas
from game.ui.board.camera import Camera
from game.ui.tiles.outlines import Bounds
from game.ui.widgets.character_art import draw_glow

_REACH = 1.7  # in sizes of the creature
_SIZE_STEP = 64  # so that a camera that glides needs few pictures


@dataclass(frozen=True)
class Spotlight:
    creature: Bounds

    def paint(self, canvas: Canvas, camera: Camera) -> None:
        across = max(self.creature.width, self.creature.height) * camera.art_edge * _REACH
        size = min(across, min(camera.viewport.size) * 1.2) // _SIZE_STEP * _SIZE_STEP
        draw_glow(canvas, max(_SIZE_STEP, int(size)), camera.pixel(self.creature.centre))
