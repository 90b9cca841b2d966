"""The celebration for one figure that takes every tile of a set."""

from __future__ import annotations

from collections.abc import Iterator

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command
from game.engine.scripts import Script
from game.rules.outfit import Kind
from game.scenes.common.app import App
from game.scenes.common.celebration import Celebration
from game.scenes.workshop.palette import swatch
from game.ui import drawing, theme
from game.ui.creatures.animated import AnimatedCreature
from game.ui.creatures.costume import DressedCreature
from game.ui.creatures.swatches import sticker_swatch
from game.ui.layout import between
from game.ui.text import outlined
from game.ui.widgets.basic import Label, Painting, Widget
from game.ui.widgets.buttons import Button, Tone

_RAY_COUNT = 12
_CONFETTI_PLACES = ((0.5, 0.4), (0.2, 0.3), (0.8, 0.3))  # in shares of the window


class MasterpieceScreen(Celebration):
    def __init__(self, app: App, dressed: DressedCreature, tiles: int) -> None:
        super().__init__(app, "say.workshop.masterpiece")
        self._tiles = tiles
        self._creature = AnimatedCreature(app.ui, dressed, halo=theme.PAPER).awaken()

    def content(self) -> Iterator[Widget]:
        m = self.ui.m
        done = m.box(theme.BIG_BUTTON, bottomright=m.area.bottomright)
        heading = between(m.area, bottom=m.area.top + m(110))
        line = between(m.area, heading.bottom, heading.bottom + m(90 if m.portrait else 56))
        medal = m.box(230, bottomleft=m.area.bottomleft)
        stage = between(m.area, line.bottom + m.gap, medal.top if m.portrait else None)
        yield Painting(m.window, self._paint_rays)
        yield Painting(stage if m.portrait else m.inset(stage, 240, 0), self._creature.draw_in)
        yield Label(heading, self.words("workshop.masterpiece"), 92)
        yield Label(line, self.words("workshop.all-tiles", count=self._tiles), 42)
        yield Painting(medal, self._paint_medal)
        yield Button(
            "done", done, self.app.stack.pop, icon="check", tone=Tone.GO, shortcut=Command.BACK
        )

    def timeline(self) -> Script:
        self.ui.audio.play("win")
        yield 0.9
        self.ui.audio.play("cheer")
        self.praise()
        for x, y in _CONFETTI_PLACES:
            self.throw_confetti((self.ui.m.window.width * x, self.ui.m.window.height * y))
            yield 0.5

    def _paint_rays(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(theme.CELEBRATION_SKY)
        ray, spin = pygame.Vector2(sum(rect.size), 0), 12 * self.ui.clock.wave(14)
        for start in range(0, 360, 360 // _RAY_COUNT):
            ends = (ray.rotate(start + spin + side) + rect.center for side in (0, 180 / _RAY_COUNT))
            canvas.paint(
                canvas.rect, pygame.draw.polygon, theme.CELEBRATION_RAY, [rect.center, *ends]
            )

    def _paint_medal(self, canvas: Canvas, rect: Rect) -> None:
        m = self.ui.m
        disc = m.box(170, midbottom=rect.midbottom)
        drawing.panel(canvas, disc, disc.height, theme.RED, theme.INK, m(6), m(8))
        size = m(84 if self._tiles < 100 else 54)
        drawing.stamp(canvas, outlined(str(self._tiles), size, theme.PAPER, theme.INK), disc.center)
        crown = swatch(sticker_swatch(Kind.CROWN), m(250))
        drawing.stamp(canvas, crown, (disc.centerx, disc.top - m(24)))
