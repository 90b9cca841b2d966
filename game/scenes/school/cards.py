"""The cards of the school: a small picture of a position, with words under it."""

from __future__ import annotations

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.sprites import Sprite
from game.engine.svg import rasterise
from game.rules.board import Board
from game.rules.grid import Tile
from game.ui import art, theme
from game.ui.buttons import Button
from game.ui.kit import Kit
from game.ui.layout import Size, between
from game.ui.position import board_markup
from game.ui.shapes import Bounds
from game.ui.widgets import Label

_LONGEST_EDGE = 64


@dataclass(eq=False, kw_only=True)
class Card(Button):
    """`lines` is how many lines its caption may take."""

    kit: Kit
    tiles: tuple[Tile, ...]
    caption: str
    lines: int = 1
    done: bool = False
    ground: str = theme.TABLE_MIDDLE
    badge: str = ""  # an icon in its corner, until it is done

    def __post_init__(self) -> None:
        self.paint = self._paint

    def fits(self, kit: Kit) -> bool:
        return self._caption(self.rect).fits(kit)

    def _caption(self, rect: Rect) -> Label:
        m, inner = self.kit.m, self.kit.m.inset(rect, 10)
        return Label(between(inner, inner.bottom - m(8 + 36 * self.lines)), self.caption, 34)

    def _paint(self, canvas: Canvas, rect: Rect) -> None:
        m, label = self.kit.m, self._caption(rect)
        stage = between(m.inset(rect, 12), bottom=label.rect.top)
        ground = art.mix(theme.GREEN, theme.PAPER, 0.76) if self.done else self.ground
        art.panel(canvas, stage, m(theme.CORNER - 10), ground)
        if image := _thumbnail.soon(self.tiles, m.inset(stage, 6).size, m(_LONGEST_EDGE)):
            art.stamp(canvas, image, stage.center)
        label.draw(self.kit, canvas)
        if self.done or self.badge:
            icon, colour = ("check", theme.GREEN) if self.done else (self.badge, theme.PURPLE)
            art.stamp(canvas, art.badge(icon, m(60), colour), rect.move(-m(24), m(24)).topright)


@Sprite
def _thumbnail(tiles: tuple[Tile, ...], room: Size, longest_edge: int) -> pygame.Surface:
    bounds = Bounds.around([tile.cell.centre for tile in tiles], 1.25)
    edge = min(room[0] / bounds.width, room[1] / bounds.height, longest_edge)
    size = max(1, round(bounds.width * edge)), max(1, round(bounds.height * edge))
    view = bounds.left, bounds.top, bounds.width, bounds.height
    return rasterise(board_markup(Board(tiles)), view, size)
