"""A player during a match: a card with a creature, a name, a score and what to do."""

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
from game.ui.text import word
from game.ui.widgets import character_art
from game.ui.widgets.basic import Label, Plate, Widget

# Shares of the width: the higher its place, the more of a character shows.
_LEAST_HEIGHT_FOR_A_SCORE_LINE = 0.27
_TALLEST_ROW = 0.46
_LEAST_HEIGHT_FOR_A_BODY = 0.72
_LEAST_HEIGHT_FOR_A_FOOT = 0.8
_LEAST_HEIGHT_FOR_TWO_LINES = 1.2
_BUBBLE_ROOM = 76
# A creature whose head juts out moves over by this share, to bring its feet to the middle.
_FEET_PULL = 0.4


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
    card: Rect
    figure: Rect
    plate: Rect  # for the name
    score: Rect
    foot: Rect | None  # under the name


@dataclass(eq=False)
class Character(Widget):
    """The card of the `active` one is bright, and the others are dark.

    In a high `rect` the whole creature stands over its name, and under that is its `status` with
    what it is `holding`, or else its score. In a low one it is a head beside the name.
    One without a `title` has no card.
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
    badge: str = ""  # an icon by the name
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

    @property
    def whole(self) -> bool:
        """Whether there is room for more than a head."""
        return self.rect.height >= self.rect.width * _LEAST_HEIGHT_FOR_A_BODY

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        """The light follows the turn at each step, also when no frame is drawn."""
        self.pose.light(ui, active=self.active)

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        parts, light = self._parts(), self.pose.light(ui, active=self.active)
        if self.title:
            self._draw_card(ui, canvas, parts)
        if self.face and self.whole:
            self._draw_body(ui, canvas, self.face, parts.figure, light)
        else:
            drawing.stamp(canvas, self.portrait(min(parts.figure.size)), parts.figure.center)
        if self.title:
            self._draw_name(ui, canvas, parts)
            self._draw_score(ui, canvas, parts)
            if parts.foot and self.whole and (self.holding or self.score is None):
                self._draw_turn(ui, canvas, parts.foot)

    @property
    def _ink(self) -> str:
        return theme.INK if self.active else theme.PAPER

    def _parts(self) -> _Parts:
        card, figure, plate, foot = self._tall_parts() if self.whole else self._row_parts()
        on_plate = beside(plate, plate.right - round(min(plate.height * 1.25, plate.width * 0.36)))
        holds = self.holding and self.whole
        return _Parts(card, figure, plate, foot if foot and not holds else on_plate, foot)

    def _tall_parts(self) -> tuple[Rect, Rect, Rect, Rect | None]:
        width, height = self.rect.size
        card, foot = self.rect.inflate(0, -width // 24), None
        inside = card.inflate(-width // 14, -width // 14)
        if not self.title:
            return card, self.rect, inside, None
        if height >= width * _LEAST_HEIGHT_FOR_A_FOOT and (self.status or self.score is not None):
            two_lines = self.score is None and height >= width * _LEAST_HEIGHT_FOR_TWO_LINES
            share = 0.23 if two_lines else 0.18
            foot = between(inside, inside.bottom - round(height * share))
        bottom = foot.top if foot else inside.bottom
        plate = between(inside, bottom - round(min(width * 0.19, height * 0.17)), bottom)
        return card, between(inside, bottom=plate.centery), plate, foot

    def _row_parts(self) -> tuple[Rect, Rect, Rect, Rect | None]:
        width, height = self.rect.size
        tall = min(height - min(width // 24, height // 8), round(width * _TALLEST_ROW))
        card = self.rect.move_to(height=tall, centery=self.rect.centery)
        inside = card.inflate(-tall // 8, -tall // 8)
        figure = beside(inside, right=inside.left + min(inside.height, round(width * 0.36)))
        plate = beside(inside, figure.right + width // 50, inside.right - width // 50)
        if self.score is None or height < width * _LEAST_HEIGHT_FOR_A_SCORE_LINE:
            return card, figure, plate, None
        # The right half of the score's line stays free for points that have just been won.
        foot = beside(between(plate, plate.centery - tall // 16), right=plate.centerx)
        return card, figure, between(plate, bottom=plate.centery), foot

    def _draw_card(self, ui: Ui, canvas: Canvas, parts: _Parts) -> None:
        m, card = ui.m, parts.card
        radius, line = m(theme.PLATE_CORNER), m(theme.LINE)
        if self.active:
            drawing.panel(canvas, m.inset(card, -7), radius + m(7), theme.PAPER, lip=m(6))
            fill = theme.CREAM if self.whole else self._name_colour(ui)
            drawing.panel(canvas, card, radius, fill, theme.INK, line)
        else:
            Plate(card).draw(ui, canvas)
        if self.whole:
            window = drawing.mix(self.colour, theme.PAPER, 0.35 if self.active else 0.5)
            drawing.panel(canvas, parts.figure, m(22), window)

    def _name_colour(self, ui: Ui) -> str:
        return drawing.mix(self.colour, theme.PAPER, 0.5 if ui.high_contrast else 0.25)

    def _draw_body(
        self, ui: Ui, canvas: Canvas, face: DressedCreature, room: Rect, light: float
    ) -> None:
        width = min(round(room.width * 0.9), round(room.height * 1.3))
        ground = room.centerx, room.bottom - round(width * 0.1)
        if self.title:  # the name hides the pedestal's side
            ground = room.centerx, self._parts().plate.top - round(width * 0.08)
        bounds = extent(face)
        bubble = 0 if self.remark is None else min(ui.m(_BUBBLE_ROOM), room.height // 4)
        height = min(ground[1] - room.top - bubble, room.width)
        aside = character_art.feet_offset(face) * _FEET_PULL
        edge = min(room.width * 0.99 / (bounds.width + 2 * abs(aside)), height / bounds.height)
        body = Rect(0, 0, math.ceil(bounds.width * edge), math.ceil(bounds.height * edge))
        body.midbottom = ground[0] - round(aside * edge), ground[1] + width // 25
        if not ui.high_contrast:
            size, at = min(room.size), room.center
            character_art.draw_glow(canvas, size if self.title else size * 8 // 5, at, light)
        drawing.stamp(canvas, character_art.pedestal(width, theme.CREAM), ground)
        lively = self.active or self.mood is Mood.HAPPY
        self.pose.creature(ui, face, lively=lively).draw_in(canvas, body)
        if self.remark:
            character_art.draw_bubble(ui, canvas, self.remark, body, self.rect)
        elif self.mood is not Mood.CALM:
            sign = Rect(0, 0, width // 4, width // 4).move_to(center=body.topright).clamp(room)
            drawing.stamp(canvas, character_art.mood_sign(self.mood, sign.width), sign.center)

    def _draw_name(self, ui: Ui, canvas: Canvas, parts: _Parts) -> None:
        m, room = ui.m, ui.m.inset(parts.plate, 10 if self.whole else 2, 0)
        if self.whole:
            fill = self._name_colour(ui)
            drawing.panel(canvas, parts.plate, m(22), fill, theme.INK, m(theme.LINE))
        if self.badge:
            corner = parts.card if self.whole else parts.figure
            spot = m.box(48 if self.whole else 40, topright=corner.move(m(8), -m(6)).topright)
            drawing.stamp(canvas, drawing.badge(self.badge, spot.width, theme.GREEN), spot.center)
        if self.score is not None and parts.score != parts.foot:
            room = beside(room, right=parts.score.left)
        ink, align = (theme.INK, "center") if self.whole else (self._ink, "left")
        Label(room, self.title, 42, ink, align, typed=True).draw(ui, canvas)

    def _draw_score(self, ui: Ui, canvas: Canvas, parts: _Parts) -> None:
        if self.score is None:
            return
        room, text = parts.score, str(self.score)
        size = round(min(room.height * 0.86, room.width * 1.7 / max(2, len(text))))
        image = word(text, size, theme.INK if self.whole and room != parts.foot else self._ink)
        if room == parts.foot and not self.whole:
            canvas.blit(image, image.get_rect(midleft=room.move(ui.m(2), 0).midleft))
        else:
            drawing.stamp(canvas, image, room.center)

    def _draw_turn(self, ui: Ui, canvas: Canvas, foot: Rect) -> None:
        """What to do, in words and as the tiles that are still to be laid."""
        m = ui.m
        if self.holding and foot.height < m(2 * theme.TEXT + 20):
            character_art.draw_held_tiles(canvas, foot, *self.holding)
            return
        if self.holding:
            tiles = between(foot, foot.top + m(theme.TEXT + 14))
            character_art.draw_held_tiles(canvas, tiles, *self.holding)
            foot = between(foot, foot.top + m(4), tiles.top)
        ink = theme.INK if self.active else theme.GREY
        Label(foot, self.status, theme.TEXT, ink).draw(ui, canvas)
