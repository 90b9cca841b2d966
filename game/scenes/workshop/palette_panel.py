"""The panel behind the palette's buttons."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.ui.board.camera import Camera
from game.ui.context import Ui
from game.ui.widgets.basic import Panel, Widget


@dataclass(eq=False)
class PalettePanel(Widget):
    """It also keeps a tap that misses a button from reaching the board.

    Once the player has zoomed or panned, tiles can lie anywhere, and only the panel blocks taps.
    Tiles can be dragged from the `supply`.
    """

    rect: Rect
    camera: Camera
    viewport: Rect
    supply: Rect | None

    def hit(self, at: Pixel) -> bool:
        if self.rect.collidepoint(at):
            return not (self.supply and self.supply.collidepoint(at))
        return not (self.camera.manual or self.viewport.collidepoint(at))

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        Panel(self.rect).draw(ui, canvas)
