"""The palette for building: the supply, the three turns, the eraser and the wand."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.devices import Device
from game.engine.input.intents import Command, Pixel
from game.rules.creation import SUPPLIES, closing
from game.rules.duel import MIDDLE
from game.rules.grid import Tile, Turn
from game.rules.picture import Edit
from game.scenes.workshop.draft import WorkshopDraft
from game.scenes.workshop.layout import StudioLayout
from game.scenes.workshop.palette import pot, showing, tile_picture
from game.ui import drawing, theme
from game.ui.board.board_input import BoardInput
from game.ui.context import Ui
from game.ui.text import word
from game.ui.widgets import tile_supply
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.guiding_hand import draw_pointing, draw_tapping
from game.ui.widgets.tile_supply import TileSupply

_ERASER_AND_WAND = 3.85  # their line in the palette


class TilePalette:
    def __init__(
        self, ui: Ui, board_input: BoardInput, bench: WorkshopDraft, refuse: Callable[[str], None]
    ) -> None:
        self.wand_beckons = False
        self._ui = ui
        self._board_input = board_input
        self._bench = bench
        self._refuse = refuse

    def palette(self, layout: StudioLayout) -> Iterator[Widget]:
        bench, board_input = self._bench, self._board_input
        stack = self.stack(layout)
        board_input.supply = layout.palette
        yield stack
        for turn, rect in zip(Turn, (layout.slot(2.8, turn) for turn in Turn), strict=True):
            picture = showing(tile_picture(bench.creation.angle + 120 * turn))
            chosen = turn == board_input.turn and not bench.erasing
            yield pot(f"turn-{turn.hour}", rect, partial(self._take, turn), picture, chosen)
        eraser, wand = layout.pair(_ERASER_AND_WAND)
        yield Button("eraser", eraser, self._erase, icon="eraser", tone=Tone.of(bench.erasing))
        yield Button(
            "wand",
            wand,
            self._close,
            paint=_paint_wand,
            beckons=self.wand_beckons,
            shortcut=Command.HINT,
            sound="",
        )
        larger = next((size for size in SUPPLIES if size > bench.supply), None)
        for size, rect in zip(SUPPLIES, layout.pair(5) + layout.pair(6), strict=True):
            yield Button(
                f"supply-{size}",
                rect,
                partial(bench.change, supply=size),
                paint=partial(self._paint_supply, size),
                tone=Tone.of(size == bench.supply),
                enabled=size >= len(bench.board),
                beckons=size == larger and not bench.tiles_left,
                tip=self._ui.words("workshop.supply", count=size),
            )

    def stack(self, layout: StudioLayout) -> TileSupply:
        room = layout.slot(0, 0).union(layout.slot(1.7, 2))
        return TileSupply(Rect((0, 0), tile_supply.SIZE).fit(room), self._bench.tiles_left)

    def paint(self, canvas: Canvas, palette: Rect, pointer: Pixel | None) -> None:
        """Over all else: a tile on its way across the palette, the eraser, or where to begin."""
        ui, board_input, view = self._ui, self._board_input, self._board_input.view
        if pointer and board_input.carrying and palette.collidepoint(pointer):
            view.draw_held(canvas, pointer, board_input.turn)
        elif pointer and self._bench.erasing and ui.input.device is Device.MOUSE:
            if view.camera.viewport.collidepoint(pointer):
                drawing.stamp(canvas, drawing.badge("eraser", ui.m(64), theme.RED), pointer)
        elif self.wand_beckons:
            draw_tapping(ui, canvas, StudioLayout(ui.m).pair(_ERASER_AND_WAND)[1].center)
        elif not self._bench.board and not board_input.carrying:
            draw_pointing(ui, canvas, view.pixel(MIDDLE))

    def _take(self, turn: Turn) -> None:
        self._bench.erasing = False
        self._board_input.set_turn(turn)

    def _erase(self) -> None:
        self._bench.erasing = not self._bench.erasing

    def _close(self) -> None:
        """Close a shape. On an empty table, lay the first tile too."""
        bench = self._bench
        first = () if bench.board else (Tile(MIDDLE, Turn(self._board_input.turn)),)
        if found := closing(bench.board.lay(first), bench.tiles_left - len(first)):
            self._ui.audio.play("hint")
            self._board_input.selected = None
            bench.edit(Edit(first + found))
        else:
            self._refuse("cannot-close")

    def _paint_supply(self, size: int, canvas: Canvas, rect: Rect) -> None:
        height = max(self._ui.m(theme.SMALL_TEXT), round(rect.height * 0.33))
        ink = (
            theme.INK
            if size >= len(self._bench.board)
            else drawing.mix(theme.SAND, theme.SHADOW, 0.25)
        )
        drawing.stamp(canvas, word(str(size), height, ink), rect.center)


def _paint_wand(canvas: Canvas, rect: Rect) -> None:
    drawing.stamp(canvas, drawing.badge("wand", rect.height * 15 // 16, theme.PURPLE), rect.center)
