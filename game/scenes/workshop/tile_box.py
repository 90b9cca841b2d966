"""The palette for building: the supply, the three turns, the eraser and the wand."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.input import Device
from game.engine.intents import Command, Pixel
from game.rules.creation import SUPPLIES, closing
from game.rules.duel import MIDDLE
from game.rules.grid import Tile, Turn
from game.rules.picture import Edit
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.layout import StudioLayout
from game.scenes.workshop.pots import pot, showing, tile_picture
from game.ui import art, supply, theme
from game.ui.buttons import Button, Tone
from game.ui.hand import Hand
from game.ui.kit import Kit
from game.ui.pointing import draw_pointing, draw_tapping
from game.ui.supply import Supply
from game.ui.text import word
from game.ui.widgets import Widget

_ERASER_AND_WAND = 3.85  # their line in the palette


class TileBox:
    def __init__(self, kit: Kit, hand: Hand, bench: Bench, refuse: Callable[[str], None]) -> None:
        self.wand_beckons = False
        self._kit = kit
        self._hand = hand
        self._bench = bench
        self._refuse = refuse

    def palette(self, layout: StudioLayout) -> Iterator[Widget]:
        bench, hand = self._bench, self._hand
        stack = self.stack(layout)
        hand.supply, hand.view.supply = layout.palette, stack.pile.center
        yield stack
        for turn, rect in zip(Turn, (layout.slot(2.8, turn) for turn in Turn), strict=True):
            picture = showing(tile_picture(bench.creation.angle + 120 * turn))
            chosen = turn == hand.turn and not bench.erasing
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
                tip=self._kit.words("workshop.supply", count=size),
            )

    def stack(self, layout: StudioLayout) -> Supply:
        room = layout.slot(0, 0).union(layout.slot(1.7, 2))
        return Supply(Rect((0, 0), supply.SIZE).fit(room), self._bench.tiles_left)

    def paint(self, canvas: Canvas, palette: Rect, pointer: Pixel | None) -> None:
        """Over all else: a tile on its way across the palette, the eraser, or where to begin."""
        kit, hand, view = self._kit, self._hand, self._hand.view
        if pointer and hand.carrying and palette.collidepoint(pointer):
            view.draw_held(canvas, pointer, hand.turn)
        elif pointer and self._bench.erasing and kit.input.device is Device.MOUSE:
            if view.camera.viewport.collidepoint(pointer):
                art.stamp(canvas, art.badge("eraser", kit.m(64), theme.RED), pointer)
        elif self.wand_beckons:
            draw_tapping(kit, canvas, StudioLayout(kit.m).pair(_ERASER_AND_WAND)[1].center)
        elif not self._bench.board and not hand.carrying:
            draw_pointing(kit, canvas, view.pixel(MIDDLE))

    def _take(self, turn: Turn) -> None:
        self._bench.erasing = False
        self._hand.set_turn(turn)

    def _erase(self) -> None:
        self._bench.erasing = not self._bench.erasing

    def _close(self) -> None:
        """Close a shape. On an empty table, lay the first tile too."""
        bench = self._bench
        first = () if bench.board else (Tile(MIDDLE, Turn(self._hand.turn)),)
        if found := closing(bench.board.lay(first), bench.tiles_left - len(first)):
            self._kit.audio.play("hint")
            self._hand.selected = None
            bench.edit(Edit(first + found))
        else:
            self._refuse("cannot-close")

    def _paint_supply(self, size: int, canvas: Canvas, rect: Rect) -> None:
        height = max(self._kit.m(theme.SMALL_TEXT), round(rect.height * 0.33))
        ink = (
            theme.INK if size >= len(self._bench.board) else art.mix(theme.SAND, theme.SHADOW, 0.25)
        )
        art.stamp(canvas, word(str(size), height, ink), rect.center)


def _paint_wand(canvas: Canvas, rect: Rect) -> None:
    art.stamp(canvas, art.badge("wand", rect.height * 15 // 16, theme.PURPLE), rect.center)
