"""The pictures on the menu's cards."""

from __future__ import annotations

import pygame
from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.sprites import Sprite
from game.engine.svg import rasterise
from game.scenes import cast
from game.ui import art, theme, tiles
from game.ui.alive import Alive
from game.ui.kit import Kit
from game.ui.layout import beside, between
from game.ui.portraits import Mood, portrait
from game.ui.widgets import Label

_TINTS = {
    "puzzle": theme.GREEN,
    "duel": theme.BLUE,
    "party": theme.PINK,
    "rainbow": theme.PURPLE,
    "workshop": theme.ORANGE,
}
_ON_THE_CARD = ("snail", "cat", "fish")
_CAPTION = 74


class Cards:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._creatures = [Alive(kit, cast.dressed(key), restless=False) for key in _ON_THE_CARD]

    def wiggle(self) -> None:
        for creature in self._creatures:
            creature.wiggle()

    def paint(self, mode: str, canvas: Canvas, rect: Rect) -> None:
        kit, m = self._kit, self._kit.m
        window = m.inset(between(rect, bottom=rect.bottom - m(_CAPTION - 12)), 12)
        art.panel(canvas, window, m(theme.CORNER - 12), art.mix(_TINTS[mode], theme.PAPER, 0.74))
        caption = m.inset(between(rect, window.bottom), 12, 8)
        Label(caption, kit.words(f"mode.{mode}"), 42).draw(kit, canvas)
        stage = m.inset(window, 14, 10)
        if mode == "puzzle":
            self._paint_creatures(canvas, stage)
        elif mode == "duel":
            _paint_rivals(canvas, stage)
        else:
            height = min(stage.height, stage.width * 5 // 8)
            art.stamp(canvas, _emblem(mode, height), stage.center)

    def _paint_creatures(self, canvas: Canvas, stage: Rect) -> None:
        shown = self._creatures[: max(1, round(1.15 * stage.width / stage.height))]
        width = stage.width // len(shown)
        for index, creature in enumerate(shown):
            left = stage.left + index * width
            creature.draw_in(canvas, self._kit.m.inset(beside(stage, left, left + width), 12, 6))


def _paint_rivals(canvas: Canvas, stage: Rect) -> None:
    size = int(min(stage.height * 0.74, stage.width * 0.42))
    tiles.draw_loose(canvas, (stage.centerx, stage.centery + size * 0.22), round(size * 0.36), 120)
    for side, colour, mood in ((-1, theme.YELLOW, Mood.HAPPY), (1, theme.BLUE, Mood.CALM)):
        at = stage.centerx + side * size * 0.7, stage.centery - size * 0.12
        art.stamp(canvas, portrait(None, size, colour, mood), at)


@Sprite
def _emblem(mode: str, height: int) -> pygame.Surface:
    return rasterise(art.drawing(f"menu/{mode}"), (0, 0, 160, 100), (height * 8 // 5, height))
