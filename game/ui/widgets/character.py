"""A player during a match: a creature on a pedestal, with a name plate and a score."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine.clock import Tween
from game.engine.graphics.canvas import Canvas
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.animated import AnimatedCreature, extent
from game.ui.creatures.costume import DressedCreature
from game.ui.creatures.portraits import Mood, portrait
from game.ui.layout import beside, between
from game.ui.text import outlined
from game.ui.widgets import character_art
from game.ui.widgets.basic import Label, Widget

# Shares of the width: the higher its place, the more of a character shows.
_LEAST_HEIGHT_FOR_A_SCORE_LINE = 0.34
_LEAST_HEIGHT_FOR_A_BODY = 0.72
_LEAST_HEIGHT_FOR_A_FOOT = 0.8
_BUBBLE_ROOM = 84


class Holding(NamedTuple):
    """Of the `total` tiles of a turn, so many are `left` to lay."""

    left: int
    total: int


class Pose:
    """How a character moves. It outlasts the widget, which is built again after each intent."""

    def __init__(self) -> None:
        self._creature: AnimatedCreature | None = None
        self._light: Tween | None = None
        self._lively = False

    def light(self, ui: Ui, *, active: bool) -> float:
        self._light = self._light or Tween(ui.clock, active)
        self._light.to(active, theme.SLOW_SECONDS)
        return self._light.value

    def cheer(self) -> None:
        if self._creature:
            self._creature.wiggle()

    def creature(self, ui: Ui, face: DressedCreature, *, lively: bool) -> AnimatedCreature:
        """It wiggles when it turns lively."""
        if not self._creature or self._creature.dressed != face:
            self._creature = AnimatedCreature(ui, face, restless=False)
        elif lively and not self._lively:
            self._creature.wiggle()
        self._lively = lively
        return self._creature


class _Parts(NamedTuple):
    figure: Rect
    plate: Rect
    score: Rect
    foot: Rect | None  # under the plate, for the tiles that are held


@dataclass(eq=False)
class Character(Widget):
    """The `active` one stands in the light. In a low `rect` it is a head beside the plate.

    Under the plate, where there is room, is what it is `holding`, or else its score or `status`.
    """

    rect: Rect
    title: str
    face: DressedCreature | None
    colour: str
    status: str = ""
    score: int | None = None
    active: bool = False
    mood: Mood = Mood.CALM
    holding: Holding | None = None
    remark: str | None = None  # one who has remarks leaves room for their bubble
    badge: str = ""  # an icon on the plate
    pose: Pose = field(default_factory=Pose)

    def portrait(self, size: int) -> pygame.Surface:
        return portrait(self.face, size, self.colour, self.mood)

    @property
    def score_position(self) -> tuple[float, float]:
        return self._parts().score.center

    @property
    def score_on_plate(self) -> bool:
        parts = self._parts()
        return parts.score != parts.foot

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        """The light follows the turn at each step, also when no frame is drawn."""
        self.pose.light(ui, active=self.active)

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        parts, light = self._parts(), self.pose.light(ui, active=self.active)
        if self.face and self.whole:
            body = self._draw_body(ui, canvas, self.face, parts.figure, light)
            self._draw_plate(ui, canvas, parts)
            if self.remark:
                character_art.draw_bubble(ui, canvas, self.remark, body, self.rect)
        else:
            size = round(min(parts.figure.size) * (1.12 if self.active else 0.9))
            character_art.draw_glow(canvas, size * 12 // 5, parts.figure.center, light)
            self._draw_plate(ui, canvas, parts)
            drawing.stamp(canvas, self.portrait(size), parts.figure.center)
        if parts.foot:
            self._draw_foot(ui, canvas, parts.foot, scored=parts.foot == parts.score)

    @property
    def whole(self) -> bool:
        """Whether there is room for more than a head."""
        return self.rect.height >= self.rect.width * _LEAST_HEIGHT_FOR_A_BODY

    def _parts(self) -> _Parts:
        rect, foot = self.rect, None
        unit = min(rect.width, rect.height * 1.25) if self.whole else rect.width
        plate = Rect(0, 0, rect.width * 0.86, max(unit * 0.21, rect.width * 0.17))
        if not self.whole:
            two_lines = rect.height >= rect.width * _LEAST_HEIGHT_FOR_A_SCORE_LINE
            head = min(rect.height, round(rect.width * (0.39 if two_lines else 0.33)))
            figure = beside(rect, right=rect.left + head)
            plate.size = rect.right - figure.right, min(plate.height, rect.height * 7 // 8)
            plate.midright = rect.midright
            if two_lines and self.score is not None:
                plate.height = min(plate.height, rect.height * 7 // 15)
                plate.bottom = rect.centery - plate.height // 16
                # Its right half stays free for points that have just been won.
                foot = beside(plate.move(0, plate.height * 9 // 8), right=plate.centerx)
        else:
            if rect.height >= rect.width * _LEAST_HEIGHT_FOR_A_FOOT:
                foot = between(rect, rect.bottom - round(rect.height * 0.21))
            plate.midbottom = rect.centerx, (foot.top if foot else rect.bottom) - plate.height // 8
            figure = between(rect, bottom=plate.top if self.title else rect.bottom)
        on_plate = beside(plate, plate.right - round(plate.height * 1.25))
        holds = self.holding and self.whole
        return _Parts(figure, plate, foot if foot and not holds else on_plate, foot)

    def _draw_body(
        self, ui: Ui, canvas: Canvas, face: DressedCreature, room: Rect, light: float
    ) -> Rect:
        width = min(round(room.width * 0.8), round(room.height * 1.3))
        ground = room.centerx, room.bottom - round(width * 0.1)
        bounds = extent(face)
        bubble = 0 if self.remark is None else min(ui.m(_BUBBLE_ROOM), room.height // 3)
        height = min(ground[1] - room.top - bubble, room.width)
        edge = min(room.width * 0.94 / bounds.width, height / bounds.height)
        body = Rect(0, 0, math.ceil(bounds.width * edge), math.ceil(bounds.height * edge))
        body.midbottom = ground[0], ground[1] + width // 40
        if not ui.high_contrast:
            size = round(min(room.width, room.height) * 1.6)
            character_art.draw_glow(canvas, size, body.center, light)
        drawing.stamp(canvas, character_art.pedestal(width, theme.PEDESTAL), ground)
        drawing.stamp(canvas, character_art.pedestal(width, theme.SPOTLIGHT), ground, light)
        lively = self.active or self.mood is Mood.HAPPY
        self.pose.creature(ui, face, lively=lively).draw_in(canvas, body)
        if self.mood is not Mood.CALM and not self.remark:
            sign = Rect(0, 0, width // 4, width // 4).move_to(center=body.topright).clamp(room)
            drawing.stamp(canvas, character_art.mood_sign(self.mood, sign.width), sign.center)
        return body

    def _draw_plate(self, ui: Ui, canvas: Canvas, parts: _Parts) -> None:
        m, plate = ui.m, parts.plate
        if not self.title:
            return
        if self.active:
            drawing.panel(canvas, m.inset(plate, -9), plate.height, theme.PAPER, theme.INK, m(3))
        fill = drawing.mix(self.colour, theme.PAPER, 0.5 if ui.high_contrast else 0.18)
        drawing.panel(canvas, plate, plate.height, fill, theme.INK, m(theme.LINE))
        room = m.inset(plate, 14, 4)
        if self.badge:
            size = round(plate.height * 0.8)
            at = plate.left + plate.height // 2, plate.centery
            drawing.stamp(canvas, drawing.badge(self.badge, size, theme.GREEN), at)
            room = beside(room, at[0] + size // 2)
        if self.score is not None and parts.score != parts.foot:
            drawing.panel(canvas, parts.score, plate.height, theme.INK)
            score = Label(m.inset(parts.score, 4), str(self.score), 44, theme.PAPER, typed=True)
            score.draw(ui, canvas)
            room = beside(room, right=parts.score.left - m(4))
        Label(room, self.title, 42, typed=True).draw(ui, canvas)

    def _draw_foot(self, ui: Ui, canvas: Canvas, foot: Rect, *, scored: bool) -> None:
        if self.holding and not scored:
            character_art.draw_held_tiles(canvas, foot, *self.holding)
        elif scored and self.score is not None:
            score = outlined(
                str(self.score),
                round(foot.height * (0.82 if self.whole else 1)),
                theme.PAPER,
                theme.INK,
            )
            drawing.stamp(canvas, score, foot.center)
        elif self.active and self.status:
            status = outlined(self.status, ui.m(theme.TEXT), theme.PAPER, theme.INK)
            drawing.stamp(canvas, status, foot.center)
