"""The points that a player has just won, or would win."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.text import word
from game.ui.widgets.basic import Widget
from game.ui.widgets.character import Character

_HEIGHT = 50


@dataclass(eq=False)
class Gain(Widget):
    """It lies near a character's score. Points that are not `won` yet are on white."""

    character: Character
    points: int
    won: bool = True

    def __post_init__(self) -> None:
        self.rect = Rect(self.character.score_position, (0, 0))

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m, place = ui.m, self.character.rect
        text = word(f"+{self.points}", m(theme.TEXT + 2), theme.INK)
        pill = Rect(0, 0, text.width + m(26), m(_HEIGHT))
        if self.character.score_on_plate and not self.character.whole:
            pill.midright = self.rect.move(-m(40), 0).center
        elif self.character.score_on_plate:
            pill.midbottom = self.rect.move(m(10), -m(28)).center
        else:
            pill.midright = place.right - m(12), self.rect.centery
        fill = theme.YELLOW if self.won else theme.PAPER
        pill.clamp_ip(m.window)
        drawing.panel(canvas, pill, pill.height, fill, theme.INK, m(theme.LINE))
        drawing.stamp(canvas, text, pill.center)
