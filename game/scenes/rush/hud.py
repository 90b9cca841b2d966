"""What lies round the field: its layout, the clock, and the signs of a streak and of a goal."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.rush import CALM_BERRIES, Way
from game.scenes.rush import art
from game.scenes.rush.round import Round
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.layout import Metrics, beside, between
from game.ui.text import outlined, word
from game.ui.widgets.basic import Widget
from game.ui.widgets.character import Character

_COLUMN = 224
_ROOM_SHAPE = 1.42  # the side columns grow only when the field has this much width to its height
_UPRIGHT_BAND = 310
_TALLEST_CHARACTER = 420
_WIDEST_CLOCK = 1000
_GLOW_AT_SIDES, _GLOW_AT_TOP = 130, 80
_FULL_SECONDS = {Way.TOGETHER: 70, Way.VERSUS: 90}  # what a full bar stands for


class RushLayout(NamedTuple):
    """`places` are the players', and for one alone also that of the score to beat."""

    room: Rect
    clock: Rect
    pause: Rect
    places: list[Rect]

    @staticmethod
    def of(m: Metrics, count: int) -> RushLayout:
        area, rows = m.area, 1 if count <= 2 else 2
        pause = m.box(theme.BUTTON, topright=area.topright)
        if m.portrait:
            band = between(area, area.bottom - m(_UPRIGHT_BAND))
            room = between(area, pause.bottom + m.gap, band.top - m.gap)
            clock = beside(between(area, bottom=pause.bottom), right=pause.left - m.gap)
            columns = beside(band, right=band.centerx - m(8)), beside(band, band.centerx + m(8))
            if count == 1:
                columns = columns[0].move_to(center=band.center), columns[1]
        else:
            sides = between(area, pause.bottom + m(8))
            width = max(m(_COLUMN), (area.width - round(sides.height * _ROOM_SHAPE)) // 2)
            width = min(width, m(theme.SIDE_COLUMN))
            columns = beside(sides, right=area.left + width), beside(sides, area.right - width)
            room = beside(sides, columns[0].right + m.gap, columns[1].left - m.gap)
            clock = m.box(_WIDEST_CLOCK, theme.BUTTON, midtop=area.midtop)
            clock = clock.clip(beside(area, room.left, room.right))
        height = min(m(_TALLEST_CHARACTER), columns[0].height // rows)
        top = columns[0].centery - height * rows // 2
        places = [
            between(column, top + row * height, top + (row + 1) * height - m(8))
            for row in range(rows)
            for column in columns
        ]
        return RushLayout(room, clock, pause, places)


@dataclass(eq=False)
class ClockBar(Widget):
    """The time that is left. Without a clock it shows the berries that are still to be eaten."""

    rect: Rect
    round: Round

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        if (left := self.round.seconds_left) is None:
            drawing.panel(canvas, self.rect, self.rect.height, theme.INK)
            _draw_berry_row(canvas, ui.m.inset(self.rect, 14, 0), self.round.state.eaten)
            return
        m, ending, knob = ui.m, self.round.ending, self.rect.height
        bar = beside(m.inset(self.rect, 0, 24), self.rect.left + knob // 2)
        drawing.panel(canvas, bar, bar.height, theme.INK, theme.PAPER, m(theme.LINE))
        share = min(1, left / _FULL_SECONDS[self.round.state.way])
        colour = theme.RED if ending else theme.YELLOW if share < 0.33 else theme.CLOCK_BAR
        inner = beside(m.inset(bar, 9), bar.left + knob // 3)
        # A plain fill and a round end, so that no picture is made as the bar shrinks.
        end = Rect(0, inner.top, inner.height, inner.height)
        end.right = inner.left + round(inner.width * share)
        canvas.fill(colour, beside(inner, right=end.centerx))
        drawing.panel(canvas, end, end.height, colour)
        disc = Rect(self.rect.topleft, (knob, knob))
        drawing.panel(canvas, disc, knob, theme.PAPER, theme.INK, m(theme.LINE), m(6))
        number = word(str(math.ceil(left)), m(50), theme.INK)
        sign = drawing.icon("clock", m(68), theme.RED) if ending else number
        drawing.stamp(canvas, sign, disc.center)


@dataclass(eq=False)
class LastSeconds(Widget):
    """The seconds in large figures."""

    rect: Rect
    round: Round

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        if not (self.round.ending and (left := self.round.seconds_left)):
            return
        m = ui.m
        swell = 0 if ui.clock.reduced_motion else max(0, left % 1 - 0.8)
        number = outlined(str(math.ceil(left)), m(136), theme.PAPER, theme.RED)
        canvas.draw(number, self.rect.move(0, m(14)).center, scale=1 + swell)


def draw_red_sky(m: Metrics, canvas: Canvas) -> None:
    """The window's edges glow in the last seconds."""
    window, side, foot = m.window, m(_GLOW_AT_SIDES), m(_GLOW_AT_TOP)
    for degrees, rect in (
        (0, between(window, bottom=foot)),
        (90, beside(window, right=side)),
        (180, between(window, window.bottom - foot)),
        (270, beside(window, window.right - side)),
    ):
        canvas.blit(art.warning_glow(rect.size, degrees), rect)


@dataclass(eq=False)
class Streak(Widget):
    """What a character's next berries are multiplied by."""

    character: Character
    multiplier: int

    def __post_init__(self) -> None:
        self.rect = self.character.rect
        above = self.character.score_on_plate
        self._spot = (
            self.rect.topright if above else (self.rect.right, self.character.score_position[1])
        )

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        size = ui.m(32 + 6 * self.multiplier)
        text = outlined(f"\N{MULTIPLICATION SIGN}{self.multiplier}", size, theme.YELLOW, theme.INK)
        canvas.blit(text, text.get_rect(center=self._spot).clamp(ui.m.inset(self.rect, 14)))


@dataclass(eq=False)
class ScoreBadge(Widget):
    """A number under an icon: the score to beat, or the team's."""

    rect: Rect
    icon: str
    number: int

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        size = min(ui.m(120), self.rect.height)
        badge = drawing.badge(self.icon, size, theme.YELLOW, theme.INK)
        text = outlined(str(self.number), size * 2 // 3, theme.PAPER, theme.INK)
        left = self.rect.centerx - (size + text.width + ui.m(8)) // 2
        canvas.blit(badge, badge.get_rect(midleft=(left, self.rect.centery)))
        canvas.blit(text, text.get_rect(midleft=(left + size + ui.m(8), self.rect.centery)))


def _draw_berry_row(canvas: Canvas, area: Rect, eaten: int) -> None:
    step = area.width / CALM_BERRIES
    image = art.berry(int(min(step, area.height) * 0.46))
    for number in range(CALM_BERRIES):
        at = area.left + (number + 0.5) * step, area.centery
        drawing.stamp(canvas, image, at, 1 if number < eaten else 0.22)


def ground(m: Metrics, room: Rect) -> Rect:
    """The place's calm ground, which in a wide window also lies under the clock."""
    return room if m.portrait else beside(m.window, room.left, room.right)
