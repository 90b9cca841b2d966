"""The cards of the school: a small picture of a position, with words under it."""

from __future__ import annotations

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.rules.board import Board
from game.rules.grid import Tile
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.export.position_picture import board_markup
from game.ui.layout import Size, between
from game.ui.tiles.outlines import Bounds
from game.ui.widgets.basic import Label
from game.ui.widgets.buttons import Button
from game.ui.widgets.picture_card import PictureCard, pale

_LONGEST_EDGE = 64


@dataclass(eq=False, kw_only=True)
class Card(Button):
    """`lines` is how many lines its caption may take."""

    ui: Ui
    tiles: tuple[Tile, ...]
    caption: str
    lines: int = 1
    done: bool = False
    ground: str = theme.BACKGROUND_MIDDLE
    badge: str = ""  # an icon in its corner, until it is done

    def __post_init__(self) -> None:
        self.paint = self._paint

    def fits(self, ui: Ui) -> bool:
        return self._caption(self.rect).fits(ui)

    def _caption(self, rect: Rect) -> Label:
        m, inner = self.ui.m, self.ui.m.inset(rect, 10)
        return Label(between(inner, inner.bottom - m(8 + 36 * self.lines)), self.caption, 34)

    def _paint(self, canvas: Canvas, rect: Rect) -> None:
        m, label = self.ui.m, self._caption(rect)
        card = PictureCard(m, rect, rect.bottom - label.rect.top)
        card.draw_window(canvas, pale(theme.GREEN) if self.done else self.ground)
        stage = card.window
        if image := _thumbnail.soon(self.tiles, m.inset(stage, 6).size, m(_LONGEST_EDGE)):
            drawing.stamp(canvas, image, stage.center)
        label.draw(self.ui, canvas)
        if self.done or self.badge:
            icon, colour = ("check", theme.GREEN) if self.done else (self.badge, theme.PURPLE)
            drawing.stamp(
                canvas, drawing.badge(icon, m(60), colour), rect.move(-m(24), m(24)).topright
            )


@Sprite
def _thumbnail(tiles: tuple[Tile, ...], room: Size, longest_edge: int) -> pygame.Surface:
    bounds = Bounds.around([tile.cell.centre for tile in tiles], 1.25)
    edge = min(room[0] / bounds.width, room[1] / bounds.height, longest_edge)
    size = max(1, round(bounds.width * edge)), max(1, round(bounds.height * edge))
    view = bounds.left, bounds.top, bounds.width, bounds.height
    return rasterise(board_markup(Board(tiles)), view, size)
