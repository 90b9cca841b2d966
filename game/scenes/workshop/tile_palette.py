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
from game.scenes.workshop.layout import EditorLayout
from game.scenes.workshop.palette import palette_button, swatch_painter, tile_picture
from game.ui import drawing, theme
from game.ui.board.board_input import BoardInput
from game.ui.context import Ui
from game.ui.text import word
from game.ui.widgets import tile_supply
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.guiding_hand import draw_pointing, draw_tapping
from game.ui.widgets.tile_supply import TileSupply

_ERASER_LINE = 3.85  # in the palette; the wand is beside it


class TilePalette:
    def __init__(
        self, ui: Ui, board_input: BoardInput, draft: WorkshopDraft, refuse: Callable[[str], None]
    ) -> None:
        self.suggest_wand = False
        self._ui = ui
        self._board_input = board_input
        self._draft = draft
        self._refuse = refuse

    def palette(self, layout: EditorLayout) -> Iterator[Widget]:
        draft, board_input = self._draft, self._board_input
        stack = self.stack(layout)
        board_input.supply = layout.palette
        yield stack
        for turn, rect in zip(Turn, (layout.slot(2.8, turn) for turn in Turn), strict=True):
            picture = swatch_painter(tile_picture(draft.creation.angle + 120 * turn))
            chosen = turn == board_input.turn and not draft.erasing
            yield palette_button(
                f"turn-{turn.hour}", rect, partial(self._select_turn, turn), picture, chosen
            )
        eraser, wand = layout.pair(_ERASER_LINE)
        yield Button(
            "eraser", eraser, self._toggle_eraser, icon="eraser", tone=Tone.of(draft.erasing)
        )
        yield Button(
            "wand",
            wand,
            self._close_figure,
            paint=_paint_wand,
            beckons=self.suggest_wand,
            shortcut=Command.HINT,
            sound="",
        )
        larger = next((size for size in SUPPLIES if size > draft.supply), None)
        for size, rect in zip(SUPPLIES, layout.pair(5) + layout.pair(6), strict=True):
            yield Button(
                f"supply-{size}",
                rect,
                partial(draft.change, supply=size),
                paint=partial(self._paint_supply, size),
                tone=Tone.of(size == draft.supply),
                enabled=size >= len(draft.board),
                beckons=size == larger and not draft.tiles_left,
                tip=self._ui.words("workshop.supply", count=size),
            )

    def stack(self, layout: EditorLayout) -> TileSupply:
        room = layout.slot(0, 0).union(layout.slot(1.7, 2))
        return TileSupply(Rect((0, 0), tile_supply.SIZE).fit(room), self._draft.tiles_left)

    def paint(self, canvas: Canvas, palette: Rect, pointer: Pixel | None) -> None:
        """Draw on top: a tile dragged over the palette, the eraser, or the guiding hand."""
        ui, board_input, view = self._ui, self._board_input, self._board_input.view
        if pointer and board_input.carrying and palette.collidepoint(pointer):
            view.draw_held(canvas, pointer, board_input.turn)
        elif pointer and self._draft.erasing and ui.input.device is Device.MOUSE:
            if view.camera.viewport.collidepoint(pointer):
                drawing.stamp(canvas, drawing.badge("eraser", ui.m(64), theme.RED), pointer)
        elif self.suggest_wand:
            draw_tapping(ui, canvas, EditorLayout(ui.m).pair(_ERASER_LINE)[1].center)
        elif not self._draft.board and not board_input.carrying:
            draw_pointing(ui, canvas, view.pixel(MIDDLE))

    def _select_turn(self, turn: Turn) -> None:
        self._draft.erasing = False
        self._board_input.set_turn(turn)

    def _toggle_eraser(self) -> None:
        self._draft.erasing = not self._draft.erasing

    def _close_figure(self) -> None:
        """Close a figure. On an empty board, lay the first tile too."""
        draft = self._draft
        first = () if draft.board else (Tile(MIDDLE, Turn(self._board_input.turn)),)
        if found := closing(draft.board.lay(first), draft.tiles_left - len(first)):
            self._ui.audio.play("hint")
            self._board_input.selected = None
            draft.edit(Edit(first + found))
        else:
            self._refuse("cannot-close")

    def _paint_supply(self, size: int, canvas: Canvas, rect: Rect) -> None:
        height = max(self._ui.m(theme.SMALL_TEXT), round(rect.height * 0.33))
        ink = (
            theme.INK
            if size >= len(self._draft.board)
            else drawing.mix(theme.SAND, theme.SHADOW, 0.25)
        )
        drawing.stamp(canvas, word(str(size), height, ink), rect.center)


def _paint_wand(canvas: Canvas, rect: Rect) -> None:
    drawing.stamp(canvas, drawing.badge("wand", rect.height * 15 // 16, theme.PURPLE), rect.center)
