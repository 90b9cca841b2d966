"""What lies round the table, under the buttons."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.intents import Pixel
from game.ui.camera import Camera
from game.ui.kit import Kit
from game.ui.widgets import Panel, Widget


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

    def draw(self, kit: Kit, canvas: Canvas) -> None:
        Panel(self.rect).draw(kit, canvas)
