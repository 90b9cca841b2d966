"""Where the things round a rainbow table go, and what they show."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pick
from game.rules.rainbow import HAND
from game.scenes.match.layout import TableLayout
from game.scenes.rainbow.tray import Rival, Slot, paint_pawn_choice
from game.ui import drawing, theme
from game.ui.layout import Metrics, Size, beside
from game.ui.rainbow import tile_faces
from game.ui.rainbow.sprites import draw_pawn, draw_tile, picture
from game.ui.rainbow.tile_geometry import HEX, RISE
from game.ui.widgets.basic import Label, Painting, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.control_hints import control

if TYPE_CHECKING:
    from game.scenes.rainbow.table import RainbowTable

PAWN_KEY = Pick(HAND)

_SLOT = 184
_RIVAL, _LARGE_RIVAL = (196, 68), (272, 92)
_CHOICE = 90
_QUESTION = 230


def slot_rects(table: RainbowTable, tray: Rect) -> list[Rect]:
    m = table.ui.m
    side = min(_SLOT, (max(tray.size) / m.scale - theme.GAP * (HAND - 1)) // HAND)
    if m.portrait:
        return m.row([side] * HAND, side - 10, center=tray.center)
    return m.column(_SLOT, [side] * HAND, midleft=tray.midleft)


def slots(table: RainbowTable, tray: Rect) -> Iterator[Widget]:
    """The tiles of the seat whose card is lit."""
    seat, laying, rects = table.active(), table.laying, slot_rects(table, tray)
    table.board_input.supply = rects[0].unionall(rects)
    for slot, face in enumerate(() if seat is None else table.state.hands[seat]):
        chosen = slot == laying.slot and (table.awaiting or bool(laying.place))
        yield Slot(
            f"tile-{slot + 1}",
            rects[slot],
            partial(table.pick, slot),
            paint=partial(_paint_slot, table, face, chosen),
            enabled=table.awaiting,
            shortcut=Pick(slot),
            sound="",
            board_input=table.board_input,
            fetch=partial(table.fetch, slot),
        )


def _paint_slot(table: RainbowTable, face: str, chosen: bool, canvas: Canvas, rect: Rect) -> None:
    edge = round(min(rect.size) * (0.36 if table.view.cut is HEX else 0.32))
    at = rect.centerx, rect.centery - edge * RISE / 2
    m, colour = table.ui.m, table.seating.colour(table.state.seat)
    if chosen:
        fill = drawing.mix(colour, theme.PAPER, 0.72)
        drawing.panel(canvas, m.inset(rect, -4), m(theme.CORNER + 4), fill, colour, m(11))
    if chosen and table.laying.place:
        gap = tile_faces.outline(table.view.cut, f'fill="{colour}" opacity=".3"')
        drawing.stamp(canvas, picture(gap, edge, 1.1), rect.center)
    else:
        draw_tile(canvas, at, edge, table.state.shape, face, table.board_input.swing * chosen)


def rivals_left(table: RainbowTable) -> int:
    """Where the others' tiles begin, in a window that lies on its side."""
    m = table.ui.m
    return m.area.right + m(12) - m(_rival_size(m)[0])


def _rival_size(m: Metrics) -> Size:
    return _LARGE_RIVAL if m.window.height >= m(1060) and not m.portrait else _RIVAL


def rivals(table: RainbowTable, layout: TableLayout) -> Iterator[Widget]:
    """The others' tiles, in the order in which they play."""
    m, state, seat = table.ui.m, table.state, table.active()
    others = [] if seat is None else [(seat + n) % state.players for n in range(1, state.players)]
    for index, other in enumerate(other for other in others if state.hands[other]):
        if m.portrait:
            rect = m.box(*_RIVAL, midleft=(m.area.left, layout.pause.centery))
            rect.x += index * (rect.width + m(12))
        else:
            rect = m.box(*_rival_size(m), topleft=(rivals_left(table), layout.fit.bottom + m(12)))
            rect.y += index * (rect.height + m(8))
        yield Rival(rect, other, state.shape, state.hands[other])


def card_pawns(table: RainbowTable, layout: TableLayout) -> Iterator[Widget]:
    def paint(seat: int, canvas: Canvas, card: Rect) -> None:
        at = card.left + card.height * 0.84, card.bottom - card.height * 0.24
        draw_pawn(canvas, at, card.height * 0.5, seat)

    return (Painting(card, partial(paint, seat)) for seat, card in enumerate(layout.cards))


def pawn_choices(table: RainbowTable, room: Rect) -> Iterator[Widget]:
    """A button for each field of the new tile on which the pawn may stand."""
    m, laying = table.ui.m, table.laying
    if not (laying.preview and laying.pawn_fields):
        return
    tile, count = laying.preview.table.tiles[-1], len(laying.pawn_fields)
    widths = [_CHOICE] * count
    asks = room.width > m(_QUESTION + count * (_CHOICE + theme.GAP))
    foot = room.centerx + m(_QUESTION / 2) * asks, room.bottom - m(6 if m.portrait else 2)
    rects = m.row(widths, _CHOICE, midbottom=foot)
    if asks:
        place = beside(rects[0], rects[0].left - m(_QUESTION), rects[0].left - m(16))
        key = control(table.ui, PAWN_KEY) * table.ui.input.steering
        question = table.words("rainbow.pawn-key" if key else "rainbow.pawn-question", key=key)
        yield Label(place, question, 32, table.ui.muted, "right")
    for number, rect in zip(laying.pawn_fields, rects, strict=True):
        yield Button(
            f"pawn-{number + 1}",
            rect,
            partial(table.put_pawn, number),
            paint=partial(paint_pawn_choice, table.state.shape, tile, number, table.state.seat),
            tone=Tone.GO if number == laying.pawn else Tone.PLAIN,
            tip=table.words("rainbow.pawn-back" if number == laying.pawn else "rainbow.pawn-here"),
            sound="",
        )
