"""A chart of each seat's score in the course of a game."""

from __future__ import annotations

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.layout import Size
from game.ui.widgets.basic import Widget

Scores = tuple[int, ...]


@dataclass(eq=False)
class ScoreChart(Widget):
    """`course` holds the scores after each move."""

    rect: Rect
    course: tuple[Scores, ...]
    colours: tuple[str, ...]

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m = ui.m
        drawing.panel(canvas, self.rect, m(20), theme.INK, lip=m(7))
        inner = m.inset(self.rect, 14, 4)
        canvas.blit(_chart(self.course, self.colours, inner.size, m(5)), inner)


@Sprite
def _chart(
    course: tuple[Scores, ...], colours: tuple[str, ...], size: Size, line: int
) -> pygame.Surface:
    across = (size[0] - 4 * line) / max(1, len(course) - 1)
    # Equal scores run side by side, in the order of the result.
    apart = line * min(1, 4 / len(colours))
    lanes = sorted(range(len(colours)), key=course[-1].__getitem__)
    down = (size[1] - 4 * line - apart * (len(colours) - 1)) / max(1, *course[-1])
    markup = "".join(
        f'<path d="M{line} {size[1] - 2 * line - score * down:.1f}H{size[0] - line}" '
        f'stroke="{theme.PAPER}" stroke-width="{line / 3}" opacity=".2"/>'
        for score in range(0, max(course[-1]) + 1, 10 * (1 + max(course[-1]) // 60))
    )
    for seat, colour in enumerate(colours):
        heights = [scores[seat] * down + lanes.index(seat) * apart for scores in course]
        points = [(2 * line + n * across, size[1] - 2 * line - y) for n, y in enumerate(heights)]
        path = "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
        markup += (
            f'<path d="M{path}" fill="none" stroke="{colour}" stroke-width="{line}" '
            'stroke-linejoin="round" stroke-linecap="round"/>'
            f'<circle cx="{points[-1][0]}" cy="{points[-1][1]}" r="{1.6 * line}" fill="{colour}"/>'
        )
    return rasterise(markup, (0, 0, *size), size)
