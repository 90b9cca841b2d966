"""What lies round the table: the mover's tiles, the others' tiles, the bag and the pawn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Drag, Drop, Intent
from game.rules.rainbow import HAND, Laid, Shape
from game.scenes.rainbow.draft import TowerDraft
from game.scenes.rainbow.view import TowerView
from game.ui import drawing, theme
from game.ui.board.board_input import BoardInput
from game.ui.context import Ui
from game.ui.rainbow import tile_faces
from game.ui.rainbow.sprites import draw_pawn, draw_tile, picture
from game.ui.rainbow.tile_geometry import HEX, RISE, TileGeometry, geometry_of
from game.ui.text import outlined, word
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, draw_focus
from game.ui.widgets.control_hints import control
from game.ui.widgets.tile_supply import TileSupply

_SLOT_CORNER = 22
_SIGN_WIDTH = 42


class TrayInput(BoardInput):
    """It also carries what is dragged out of the tray."""

    fetching = False

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        super().set_highlight(ui, focused=focused, pressed=pressed or self.fetching)
        self.fetching = False


class TowerInput(TrayInput):
    """It shows what the held tile would score."""

    view: TowerView
    draft: TowerDraft
    _hovered: object = None

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        super().set_highlight(ui, focused=focused, pressed=pressed)
        draft, place = self.draft, self._target() if self._shows_held() else None
        hovered = place and (draft.state.table, draft.face, place, self.turn)
        if hovered != self._hovered:
            self._hovered = hovered
            self.view.hover(place and draft.hovering(place, self.turn))


@dataclass(eq=False)
class HandTileButton(Button):
    """A tile of the mover's. A drag from it calls `fetch`, and goes on in the `hand`."""

    board_input: TrayInput = field(kw_only=True)
    fetch: Callable[[], None] = field(kw_only=True)

    def handle(self, ui: Ui, intent: Intent) -> bool:
        if not (self.enabled and isinstance(intent, Drag | Drop)):
            return super().handle(ui, intent)
        if isinstance(intent, Drag):
            self.fetch()
        self.board_input.fetching = True
        return self.board_input.handle(ui, intent)

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        super().set_highlight(ui, focused=focused, pressed=pressed)
        self.board_input.fetching |= pressed

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        """It lies on the rack, with no button under it."""
        rect = self.lifted_rect(ui)
        if self._focused and ui.input.uses_focus:
            draw_focus(ui, canvas, rect, ui.m(_SLOT_CORNER))
        if self.paint:
            self.paint(canvas, rect)
        if self.enabled and (key := control(ui, self.shortcut)) and ui.input.uses_focus:
            Pill(self.rect.move(ui.m(12), ui.m(12)).topleft, key, theme.INK).draw(ui, canvas)


@dataclass(eq=False)
class OtherHand(Widget):
    """The tiles of a seat that waits."""

    rect: Rect
    shape: Shape
    faces: Sequence[str]

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        edge = round(self.rect.height * (0.27 if geometry_of(self.shape) is HEX else 0.24))
        for slot, face in enumerate(self.faces):
            x = self.rect.centerx + (slot - (len(self.faces) - 1) / 2) * 2.3 * edge
            draw_tile(canvas, (x, self.rect.top + 1.3 * edge), edge, self.shape, face)


@dataclass(eq=False)
class Rack(Widget):
    """What the mover's tiles lie on."""

    rect: Rect

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m = ui.m
        drawing.panel(canvas, m.inset(self.rect, -3), m(28), theme.CREAM, theme.INK, m(theme.LINE))


def slot_rect(hand: Rect, slot: int) -> Rect:
    side = hand.width // HAND
    place = Rect(hand.left + slot * side, hand.top, side, hand.height)
    return place.inflate(-side // 20, -side // 20)


def paint_slot(
    ui: Ui, canvas: Canvas, rect: Rect, chosen: str, shape: Shape, face: str, steps: float
) -> None:
    """A tile of the mover's, or without a `face` its gap. One that is `chosen` has that colour."""
    geometry = geometry_of(shape)
    edge = round(min(rect.size) * (0.45 if geometry is HEX else 0.39))
    if chosen:
        drawing.panel(canvas, rect, ui.m(_SLOT_CORNER), chosen)
    if face:
        draw_tile(canvas, (rect.centerx, rect.centery - edge * RISE / 2), edge, shape, face, steps)
    else:
        gap = tile_faces.outline(geometry, f'fill="{theme.INK}" opacity=".2"')
        drawing.stamp(canvas, picture(gap, edge, 1.1), rect.center)


@dataclass(eq=False)
class Legend(Widget):
    """A sign that lies on the table, and what it means."""

    rect: Rect
    sign: str
    text: str

    def fits(self, ui: Ui) -> bool:
        return _lettering(ui, self.text).width + ui.m(_SIGN_WIDTH) <= self.rect.width

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        (x, y), text, sign = self.rect.center, _lettering(ui, self.text), ui.m(_SIGN_WIDTH)
        drawing.stamp(canvas, picture(self.sign, ui.m(62), 0.36), (x - text.width / 2, y + ui.m(4)))
        drawing.stamp(canvas, text, (x + sign / 2, y + ui.m(4)))


def _lettering(ui: Ui, text: str) -> pygame.Surface:
    return outlined(text, ui.m(theme.SMALL_TEXT + 3), theme.PAPER, theme.INK)


@dataclass(eq=False)
class Question(Widget):
    """A few words straight on the scenery."""

    rect: Rect
    text: str

    def fits(self, ui: Ui) -> bool:
        return _lettering(ui, self.text).width <= self.rect.width

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        drawing.stamp(canvas, _lettering(ui, self.text), self.rect.center)


@dataclass(eq=False)
class Bag(TileSupply):
    """The tiles still to be drawn lie face down."""

    geometry: TileGeometry

    def stack(self, edge: int, height: int) -> pygame.Surface:
        if not height:
            flat = tile_faces.outline(self.geometry, f'fill="{theme.INK}" opacity=".25"')
            return picture(flat, round(edge * 0.85), 1.1)
        return picture(_face_down(self.geometry, height), round(edge * 0.85), 1.5 + RISE * height)


@cache
def _face_down(geometry: TileGeometry, height: int) -> str:
    back = tile_faces.outline(geometry, f'fill="{theme.PURPLE}"')
    back += tile_faces.moved(drawing.drawing("menu/rainbow"), -0.72, -0.5, 0.009)
    sides = (
        tile_faces.moved(tile_faces.side(geometry), 0, -RISE * level) for level in range(height)
    )
    return (
        tile_faces.shadow(geometry)
        + "".join(sides)
        + tile_faces.moved(back, 0, RISE * (1 - height))
    )


def paint_pawn_choice(
    shape: Shape, tile: Laid, number: int, seat: int, canvas: Canvas, rect: Rect
) -> None:
    """The new tile, with the pawn on one of its fields."""
    geometry = geometry_of(shape)
    edge = round(rect.height * (0.37 if geometry is HEX else 0.33))
    x, y = rect.centerx, rect.centery - edge * RISE / 4
    draw_tile(canvas, (x, y), edge, shape, tile.face, tile.turn)
    (foot_x, foot_y), (middle_x, middle_y) = geometry.anchor(tile, number), geometry.top(tile)
    height = rect.height * 0.42
    at = x + (foot_x - middle_x) * edge, y + (foot_y - middle_y) * edge - height * 0.12
    draw_pawn(canvas, at, height, seat)


@dataclass(eq=False)
class Pill(Widget):
    """A number or two on a spot of colour."""

    at: tuple[int, int]
    text: str
    colour: str

    def __post_init__(self) -> None:
        self.rect = Rect(self.at, (0, 0))

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m = ui.m
        image = word(self.text, m(theme.TEXT - 2), theme.PAPER)
        rect = self.rect.inflate(max(m(50), image.width + m(30)), m(50))
        drawing.panel(canvas, rect, rect.height, self.colour, theme.PAPER, m(4))
        drawing.stamp(canvas, image, rect.center)
