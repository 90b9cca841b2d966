"""A puzzle's stack of tiles, which pictures what a tap on the table will do."""

from __future__ import annotations

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes.puzzle.table import PuzzleTable
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.widgets.tile_supply import TileSupply


class PuzzleStack(TileSupply):
    """Its top tile lies as the next one will land. Once it is empty, it shows the turning sign."""

    def __init__(self, rect: Rect, table: PuzzleTable) -> None:
        super().__init__(rect, table.attempt.tiles_left)
        self._table = table

    @property
    def asks_to_turn(self) -> bool:
        attempt = self._table.attempt
        return not (attempt.holding or self._table.solved)

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        if self.asks_to_turn:
            sign = drawing.badge("rotate", round(self.rect.height * 0.72), theme.ORANGE)
            drawing.stamp(canvas, sign, self.rect.center)
            return
        table = self._table
        self.degrees = round(table.view.camera.angle + 120 * table.board_input.supply_turn) % 360
        super().draw(ui, canvas)
