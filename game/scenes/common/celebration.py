"""How every win is staged: the creature on one half, and the praise and the award on the other."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine.clock import Tween, overshoot
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command, Intent
from game.engine.scripts import Script
from game.scenes.common.app import App
from game.ui import theme
from game.ui.layout import Metrics, beside, between
from game.ui.screen import Screen
from game.ui.widgets import character_art, ribbon
from game.ui.widgets.basic import Widget
from game.ui.widgets.confetti import Confetti

_COLUMN_SHARE = 0.42
_COLUMN_WIDTHS = 740, 900  # the least and the most
_UPRIGHT_AWARD_SHARE = 0.27
_ENTRANCE_SECONDS = 0.5


class CelebrationLayout(NamedTuple):
    stage: Rect
    words: Rect
    award: Rect
    buttons: Rect

    @staticmethod
    def of(m: Metrics, button_height: int) -> CelebrationLayout:
        area = column = m.area
        if not m.portrait:
            least, most = map(m, _COLUMN_WIDTHS)
            width = min(max(least, round(area.width * _COLUMN_SHARE)), most)
            column = beside(area, area.right - width)
        words = between(column, bottom=column.top + m(ribbon.HEIGHT))
        buttons = between(column, column.bottom - m(button_height))
        award = between(column, words.bottom, buttons.top - m(28))
        if m.portrait:
            award = between(award, award.bottom - round(area.height * _UPRIGHT_AWARD_SHARE))
            stage = between(area, words.bottom + m.gap, award.top - m.gap)
        else:
            stage = beside(area, right=column.left - 2 * m.gap)
        return CelebrationLayout(stage, words, award, buttons)


class Celebration(Screen):
    """A subclass fills the parts of the layout, and gives the `timeline`.

    The words and the award appear with `reveal`.
    """

    # While this is False, Select and Confirm are ignored, so that stray presses skip nothing.
    skippable = True
    button_height = theme.BUTTON + 12

    def __init__(self, app: App) -> None:
        super().__init__(app.ui)
        self.app = app
        self.confetti = Confetti(app.ui, self.kept_clear)
        self.entrance = Tween(app.ui.clock)

    def stage(self, room: Rect) -> Iterable[Widget]:
        """The place, the creature and the confetti."""
        raise NotImplementedError

    def headline(self) -> tuple[str, str]:
        """The praise, and a line under it."""
        raise NotImplementedError

    def ribbon_colour(self) -> str:
        return theme.YELLOW

    def award(self, area: Rect) -> Iterable[Widget]:
        """A medal or a podium."""
        raise NotImplementedError

    def buttons(self, row: Rect) -> Iterable[Widget]:
        raise NotImplementedError

    def timeline(self) -> Script:
        """The sounds and movements, from the moment that the screen opens."""
        raise NotImplementedError

    @property
    def layout(self) -> CelebrationLayout:
        return CelebrationLayout.of(self.ui.m, self.button_height)

    def kept_clear(self) -> list[Rect]:
        """Where no confetti flies. It passes behind the award and the buttons."""
        return [self.layout.words]

    def reveal(self) -> None:
        self.entrance.to(1, _ENTRANCE_SECONDS, overshoot)
        self.refresh()

    def throw_confetti(self) -> Script:
        layout = self.layout
        for at in (layout.stage.center, layout.award.center):
            self.confetti.burst(at)
            yield 0.3

    def enter(self) -> None:
        self.scripts.start("timeline", self.timeline())

    def leave(self) -> None:
        super().leave()
        self.ui.audio.stop_speaking()

    def banner_area(self) -> Rect:
        return self.layout.stage

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        yield from self.stage(layout.stage)
        if self.entrance.target:
            yield from self.award(layout.award)
            yield ribbon.Ribbon(layout.words, *self.headline(), self.ribbon_colour())
        yield from self.buttons(layout.buttons)

    def handle(self, intent: Intent) -> None:
        if self.skippable or intent not in (Command.SELECT, Command.CONFIRM):
            super().handle(intent)

    def draw_medal(self, canvas: Canvas, area: Rect, medal: pygame.Surface) -> None:
        """It swings in, in front of rays of light."""
        grown = self.entrance.value
        if not self.ui.high_contrast:
            character_art.draw_glow(
                canvas, round(min(area.size) * 1.35), area.center, min(1, grown)
            )
        canvas.draw(medal, area.center, scale=max(0, grown), angle=40 * (grown - 1))
