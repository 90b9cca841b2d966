"""What lies round the table, under the buttons."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.ui.board.camera import Camera
from game.ui.context import Ui
from game.ui.widgets.basic import Panel, Widget


@dataclass(eq=False)
class Surround(Widget):
    """The palette's card. It also keeps a tap that misses a button from reaching the table.

    Once the player has zoomed or panned, tiles can lie anywhere, and only the card is in the way.
    Tiles can be dragged from the `pile`.
    """

    rect: Rect
    camera: Camera
    table: Rect
    pile: Rect | None

    def hit(self, at: Pixel) -> bool:
        if self.rect.collidepoint(at):
            return not (self.pile and self.pile.collidepoint(at))
        return not (self.camera.manual or self.table.collidepoint(at))

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        Panel(self.rect).draw(ui, canvas)
