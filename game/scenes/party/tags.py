"""Small signs on the players' cards."""

from __future__ import annotations

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.ui import art, theme
from game.ui.kit import Kit
from game.ui.text import word
from game.ui.widgets import Widget

_SIZE = 52


@dataclass(eq=False)
class Tag(Widget):
    """Points to be won, or an icon, on the top right of the card in `rect`."""

    rect: Rect
    text: str = ""
    icon: str = ""
    colour: str = theme.GREEN

    def draw(self, kit: Kit, surface: pygame.Surface) -> None:
        m = kit.m
        place = m.box(_SIZE, topright=self.rect.move(m(8), -m(20)).topright)
        if self.icon:
            art.stamp(surface, art.badge(self.icon, place.width, self.colour), place.center)
            return
        text = word(self.text, m(theme.TEXT), theme.PAPER)
        place = Rect(0, 0, text.width + m(30), place.height).move_to(topright=place.topright)
        art.panel(surface, place, place.height, self.colour, theme.PAPER, m(3))
        art.stamp(surface, text, place.center)
