"""The pictures on the menu's cards."""

from __future__ import annotations

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.scenes.common import creature_art
from game.scenes.common.mode_entry import Card, Creatures, Drawing, Rivals
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.animated import AnimatedCreature
from game.ui.creatures.portraits import Mood, portrait
from game.ui.layout import beside
from game.ui.tiles import tile_art
from game.ui.widgets.basic import Label
from game.ui.widgets.picture_card import PictureCard, pale

_CAPTION_HEIGHT = 74


class CardPainter:
    def __init__(self, ui: Ui, mode: str, card: Card) -> None:
        self._ui = ui
        self._mode = mode
        self._card = card
        keys = card.picture.keys if isinstance(card.picture, Creatures) else ()
        self._creatures = [
            AnimatedCreature(ui, creature_art.dressed(key), restless=False) for key in keys
        ]

    def wiggle(self) -> None:
        for creature in self._creatures:
            creature.wiggle()

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        ui, m = self._ui, self._ui.m
        face = PictureCard(m, rect, m(_CAPTION_HEIGHT))
        face.draw_window(canvas, pale(self._card.tint))
        caption = m.inset(face.footer, 12, 8)
        Label(caption, ui.words(self._card.caption or f"mode.{self._mode}"), 42).draw(ui, canvas)
        self.paint_picture(canvas, m.inset(face.window, 14, 10))

    def paint_picture(self, canvas: Canvas, stage: Rect) -> None:
        match self._card.picture:
            case Creatures():
                self._paint_creatures(canvas, stage)
            case Rivals(heart):
                _paint_rivals(canvas, stage, heart)
            case Drawing(name):
                height = min(stage.height, stage.width * 5 // 8)
                drawing.stamp(canvas, _card_drawing(name, height), stage.center)

    def _paint_creatures(self, canvas: Canvas, stage: Rect) -> None:
        shown = self._creatures[: max(1, round(1.15 * stage.width / stage.height))]
        width = stage.width // len(shown)
        for index, creature in enumerate(shown):
            left = stage.left + index * width
            creature.draw_in(canvas, self._ui.m.inset(beside(stage, left, left + width), 12, 6))


def _paint_rivals(canvas: Canvas, stage: Rect, heart: bool) -> None:
    size = int(min(stage.height * 0.74, stage.width * 0.42))
    tile_art.draw_loose(
        canvas, (stage.centerx, stage.centery + size * 0.22), round(size * 0.36), 120
    )
    for side, colour, mood in ((-1, theme.YELLOW, Mood.HAPPY), (1, theme.BLUE, Mood.CALM)):
        at = stage.centerx + side * size * 0.7, stage.centery - size * 0.12
        drawing.stamp(canvas, portrait(None, size, colour, mood), at)
    if heart:
        badge = drawing.badge("heart", size // 2, theme.RED)
        drawing.stamp(canvas, badge, (stage.centerx, stage.centery - size * 0.42))


@Sprite
def _card_drawing(name: str, height: int) -> pygame.Surface:
    return rasterise(drawing.drawing(name), (0, 0, 160, 100), (height * 8 // 5, height))
