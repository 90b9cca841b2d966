"""A hand that taps a big green button, over and over. It needs no words."""

from __future__ import annotations

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.engine.clock import ease_in_out, ease_out
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.widgets.basic import Widget

_PERIOD_SECONDS = 2.0
# As shares of the period: when the finger lands, and when it has let go.
_PRESS_PHASE, _RELEASE_PHASE = 0.3, 0.45
_RIPPLE_DELAYS = (0.0, 0.14)
_RIPPLE_RADIUS = 0.64  # halfway through its growth, as a share of the button's size


@dataclass(eq=False)
class StartPrompt(Widget):
    rect: Rect

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        size = round(min(*self.rect.size, ui.m(520)) * 0.6)
        phase = 0.0 if ui.clock.reduced_motion else ui.clock.now / _PERIOD_SECONDS % 1
        if not ui.clock.reduced_motion:
            ui.clock.wake()
        for delay in _RIPPLE_DELAYS:
            if 0 < (age := (phase - _PRESS_PHASE - delay) / 0.55) < 1:
                scale = (0.46 + 0.36 * ease_out(age)) / _RIPPLE_RADIUS
                canvas.draw(_ripple(size), self.rect.center, scale=scale, alpha=1 - age)
        x, y = self.rect.center
        pressed = _PRESS_PHASE <= phase < _RELEASE_PHASE
        drawing.stamp(canvas, _button(size, pressed), (x, y))
        away = size * 0.16 * _distance(phase)
        drawing.stamp(
            canvas, _pointing_hand(size), (x + size * 0.36 + away, y + size * 0.44 + away * 0.6)
        )


def _distance(phase: float) -> float:
    """How far the finger is from the button, from 0 to 1."""
    if phase < _PRESS_PHASE:
        return 1 - (phase / _PRESS_PHASE) ** 3
    return ease_in_out(min(1, max(0, phase - _RELEASE_PHASE) / 0.35))


@Sprite
def _ripple(size: int) -> pygame.Surface:
    ring = f'<circle r=".95" fill="none" stroke="{theme.PAPER}" stroke-width=".08"/>'
    return rasterise(ring, (-1, -1, 2, 2), (round(2 * _RIPPLE_RADIUS * size),) * 2)


@Sprite
def _button(size: int, pressed: bool) -> pygame.Surface:
    ink = f'stroke="{theme.INK}" stroke-width="2.6" stroke-linejoin="round"'
    side = drawing.mix(theme.GREEN, theme.INK, 0.4)
    markup = (
        f'<circle cy="7" r="43" fill="{theme.SHADOW}" opacity=".24"/>'
        f'<circle cy="3" r="42" fill="{side}" {ink}/>'
        f'<g transform="translate(0 {1.5 if pressed else -4})">'
        f'<circle r="42" fill="{theme.GREEN}" {ink}/>'
        f'<path d="M-32-11A34 34 0 0 1-11-32" fill="none" stroke="{theme.PAPER}" opacity=".5" '
        'stroke-width="4.5" stroke-linecap="round"/>'
        f'<path d="M-10-16 18 0-10 16Z" fill="{theme.PAPER}" stroke="{theme.PAPER}" '
        'stroke-width="8" stroke-linejoin="round"/></g>'
    )
    return rasterise(markup, (-50, -50, 100, 100), (size, size))


@Sprite
def _pointing_hand(size: int) -> pygame.Surface:
    glove = drawing.drawing("icons/hand-point").replace('fill="none"', f'fill="{theme.PAPER}"')
    glove = glove.replace('stroke-width="2.1"', 'stroke-width=".9"')
    markup = f'<g transform="rotate(-24 12 12)">{glove}</g>'
    return rasterise(markup, (-5, -5, 34, 34), (size, size))
