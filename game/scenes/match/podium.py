"""The end of a game for points: a podium, and a chart of the scores over time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.scenes.match.seating import Roster
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.portraits import Mood, portrait
from game.ui.layout import Size, beside, between
from game.ui.text import word
from game.ui.widgets.basic import Label, Painting, Widget

Scores = tuple[int, ...]

_CHART_SHARE = 0.32
_MOST_NAMED = 4


def headline(roster: Roster[Any, Any]) -> str:
    winners = [roster.name(index) for index in roster.state.outcome.winners]
    if len(winners) == 1:
        return roster.words("results.wins", name=winners[0])
    if len(winners) == 2:
        return roster.words("results.pair", name=winners[0], other=winners[1])
    return roster.words("results.shared")


def podium(
    ui: Ui, roster: Roster[Any, Any], area: Rect, course: Sequence[Scores]
) -> Iterator[Widget]:
    """`course` holds the scores after each move."""
    m = ui.m
    chart = between(area, area.bottom - round(area.height * _CHART_SHARE))
    colours = tuple(map(roster.colour, range(len(course[-1]))))
    yield Painting(between(area, bottom=chart.top - m(12)), partial(_steps, ui, roster, course[-1]))

    def paint_chart(canvas: Canvas, rect: Rect) -> None:
        drawing.panel(canvas, rect, m(20), theme.PAPER, theme.SAND, m(2))
        inner = m.inset(rect, 10, 6)
        canvas.blit(_chart(tuple(course), colours, inner.size, m(5)), inner)
        canvas.blit(
            word(str(max(course[-1])), m(theme.SMALL_TEXT), theme.MUTED), inner.move(m(6), 0)
        )

    yield Painting(chart, paint_chart)


def _steps(ui: Ui, roster: Roster[Any, Any], scores: Scores, canvas: Canvas, area: Rect) -> None:
    m = ui.m
    ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    order = ranked[1::2][::-1] + ranked[::2]  # the winner in the middle
    ranks = sorted(set(scores))  # by rank, so that a close game has clear steps too
    width = min(m(190), area.width // len(scores))
    names = between(area, area.bottom - m(40) * (len(scores) <= _MOST_NAMED))
    area = between(area, bottom=names.top)
    size = min(width - m(6), m(104), area.height * 2 // 5)
    least, most = m(40), area.height - size - size // 3
    for place, seat in enumerate(order):
        height = least + max(0, most - least) * (1 + ranks.index(scores[seat])) // len(ranks)
        left = area.centerx + round((place - len(scores) / 2) * width)
        step = m.inset(Rect(left, area.bottom - height, width, height), 3, 0)
        colour, won = roster.colour(seat), scores[seat] == max(scores)
        drawing.panel(canvas, step, m(14), drawing.mix(colour, theme.PAPER, 0.35), theme.INK, m(3))
        number = word(
            str(scores[seat]), min(m(40), max(m(theme.SMALL_TEXT), width * 2 // 5)), theme.INK
        )
        drawing.stamp(canvas, number, (step.centerx, step.top + min(m(32), height // 2)))
        if len(scores) <= _MOST_NAMED:
            label = beside(names, left, left + width)
            Label(label, roster.name(seat), theme.SMALL_TEXT, typed=True).draw(ui, canvas)
        face = roster.face(seat)
        head = step.centerx, step.top - size // 2
        drawing.stamp(canvas, portrait(face, size, colour, Mood.HAPPY if won else Mood.CALM), head)
        if won:
            crown = drawing.icon("crown", size // 2, theme.ORANGE)
            drawing.stamp(canvas, crown, (head[0], head[1] - size * 0.62))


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
        f'stroke="{theme.SAND}" stroke-width="{line / 3}" opacity=".6"/>'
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
