"""The hand that shows where to tap."""

from __future__ import annotations

import math

import pygame

from game.engine.clock import ease_in_out
from game.engine.intents import Pixel
from game.ui import art
from game.ui.kit import Kit

_SIZE = 150
_FINGERTIP = 10 / 24, 2.2 / 24  # in the icon
_DRAG_SECONDS = 2.0


def draw_tapping(kit: Kit, surface: pygame.Surface, at: Pixel) -> None:
    away = kit.m(14) * (1 + kit.clock.wave(0.9))
    _draw(kit, surface, (at[0] + away * 0.4, at[1] + away))


def draw_dragging(kit: Kit, surface: pygame.Surface, start: Pixel, end: Pixel) -> None:
    share = 0.0
    if not kit.clock.calm:
        kit.clock.wake()
        share = min(1, max(0, math.fmod(kit.clock.now / _DRAG_SECONDS, 1) * 1.8 - 0.5))
    x, y = pygame.Vector2(start).lerp(end, ease_in_out(share))
    _draw(kit, surface, (x, y))


def _draw(kit: Kit, surface: pygame.Surface, tip: Pixel) -> None:
    size = kit.m(_SIZE)
    corner = tip[0] - size * _FINGERTIP[0], tip[1] - size * _FINGERTIP[1]
    surface.blit(art.icon("pointer", size), corner)
