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
from game.ui.widgets import tile_supply
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.guiding_hand import draw_pointing, draw_tapping
from game.ui.widgets.tile_supply import TileSupply

_FEW_TILES = 3  # one more corner of a drawing can take more than these
_ERASER_LINE = 3.9  # in the palette; the wand is beside it


class TilePalette:
    def __init__(
        self, ui: Ui, board_input: BoardInput, draft: WorkshopDraft, refuse: Callable[[str], None]
    ) -> None:
        self.suggest_wand = False
        self._ui = ui
        self._board_input = board_input
        self._draft = draft
        self._refuse = refuse

    @property
    def runs_low(self) -> bool:
        return self._draft.tiles_left <= _FEW_TILES

    def palette(self, layout: EditorLayout) -> Iterator[Widget]:
        draft, board_input = self._draft, self._board_input
        board_input.supply = layout.palette
        yield from self.supply(layout)
        for turn, rect in zip(Turn, (layout.slot(2.75, turn) for turn in Turn), strict=True):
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

    def supply(self, layout: EditorLayout) -> Iterator[Widget]:
        """The stack. When it runs low, a button brings the next larger supply."""
        draft = self._draft
        yield self.stack(layout)
        larger = next((size for size in SUPPLIES if size > draft.supply), None)
        if larger and self.runs_low:
            action = partial(draft.change, supply=larger)
            rect = layout.slot(1.7, 2)
            yield Button("more-tiles", rect, action, icon="plus", tone=Tone.GO, beckons=True)

    def stack(self, layout: EditorLayout) -> TileSupply:
        room = layout.slot(0, 0).union(layout.slot(1.3, 2))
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


def _paint_wand(canvas: Canvas, rect: Rect) -> None:
    drawing.stamp(canvas, drawing.badge("wand", rect.height * 15 // 16, theme.PURPLE), rect.center)
