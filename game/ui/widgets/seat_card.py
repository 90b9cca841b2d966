"""The card that shows a seat's face, name and score during a match."""

from __future__ import annotations

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.costume import DressedCreature
from game.ui.creatures.portraits import Mood, portrait
from game.ui.layout import beside, between
from game.ui.text import word
from game.ui.widgets.basic import Label, Widget


@dataclass(eq=False)
class SeatCard(Widget):
    """The card of the `active` seat takes its colour. A narrow one shows only face and score."""

    rect: Rect
    title: str
    face: DressedCreature | None
    colour: str
    status: str = ""
    score: int | None = None
    active: bool = False
    mood: Mood = Mood.CALM

    def portrait(self, size: int) -> pygame.Surface:
        return portrait(self.face, size, self.colour, self.mood)

    @property
    def score_position(self) -> tuple[float, float]:
        """Roughly the pixel at which the score is drawn."""
        rect = self.rect
        x = rect.right - rect.height / 2 if self._wide else rect.centerx + rect.height / 2
        return x, rect.centery

    def fits(self, ui: Ui) -> bool:
        return all(label.fits(ui) for label in self._labels(ui))

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m, rect = ui.m, self.rect
        if self.active:
            fill = drawing.mix(self.colour, theme.PAPER, 0.72)
            drawing.panel(canvas, m.inset(rect, -6), rect.height, fill, self.colour, m(11), m(8))
        else:
            rim = theme.INK if ui.high_contrast else theme.SAND
            drawing.panel(canvas, rect, rect.height, theme.PAPER, rim, m(3), m(7))
        nod = ui.clock.wave(1.1) * m(3) if self.mood is Mood.THINKING else 0
        face = self.portrait(round(rect.height * 0.82))
        drawing.stamp(canvas, face, (rect.left + rect.height * 0.52, rect.centery + nod))
        for label in self._labels(ui):
            label.draw(ui, canvas)
        if self.score is not None and self._wide:
            score = word(str(self.score), m(theme.HEADING), theme.INK)
            canvas.blit(score, score.get_rect(midright=(rect.right - m(30), rect.centery)))

    @property
    def _wide(self) -> bool:
        return self.rect.width > 3.3 * self.rect.height

    def _labels(self, ui: Ui) -> list[Label]:
        m, rect = ui.m, self.rect
        score = "" if self.score is None else str(self.score)
        right = m(38 + 30 * len(score)) if score and self._wide else m(24 if self._wide else 8)
        room = beside(m.inset(rect, 0, 8), rect.left + rect.height, rect.right - right)
        if rect.width < 2.2 * rect.height:
            return [Label(room, score, theme.HEADING, typed=True)]
        second = self.status if self._wide or not score else score
        if not second:
            return [
                Label(
                    between(room, room.centery - m(26), room.centery + m(26)),
                    self.title,
                    42,
                    typed=True,
                )
            ]
        split = room.top + round(room.height * (0.46 if second == score else 0.56))
        size, colour = (46, theme.INK) if second == score else (theme.SMALL_TEXT, ui.muted)
        return [
            Label(
                between(room, bottom=split), self.title, 30 if second == score else 42, typed=True
            ),
            Label(between(room, split), second, size, theme.INK if self.active else colour),
        ]
