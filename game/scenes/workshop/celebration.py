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
from game.scenes.workshop.palette import swatch
from game.ui import drawing, theme
from game.ui.creatures.animated import AnimatedCreature
from game.ui.creatures.costume import DressedCreature
from game.ui.creatures.swatches import sticker_swatch
from game.ui.layout import between
from game.ui.screen import Screen
from game.ui.text import outlined
from game.ui.widgets.basic import Label, Painting, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.confetti import Confetti

_RAYS = 12
_BURSTS = ((0.5, 0.4), (0.2, 0.3), (0.8, 0.3))


class Triumph(Screen):
    def __init__(self, app: App, dressed: DressedCreature, tiles: int) -> None:
        super().__init__(app.ui)
        self._stack = app.stack
        self._tiles = tiles
        self._star = AnimatedCreature(app.ui, dressed, halo=theme.PAPER).awaken()
        self._confetti = [Confetti(app.ui) for _ in _BURSTS]

    def enter(self) -> None:
        self.scripts.start("cheer", self._cheer())

    def build(self) -> Iterator[Widget]:
        m = self.ui.m
        done = m.box(theme.BIG_BUTTON, bottomright=m.area.bottomright)
        heading = between(m.area, bottom=m.area.top + m(110))
        line = between(m.area, heading.bottom, heading.bottom + m(90 if m.portrait else 56))
        medal = m.box(230, bottomleft=m.area.bottomleft)
        stage = between(m.area, line.bottom + m.gap, medal.top if m.portrait else None)
        yield Painting(m.window, self._paint_rays)
        yield Painting(stage if m.portrait else m.inset(stage, 240, 0), self._star.draw_in)
        yield Label(heading, self.words("workshop.masterpiece"), 92)
        yield Label(line, self.words("workshop.all-tiles", count=self._tiles), 42)
        yield Painting(medal, self._paint_medal)
        yield from self._confetti
        yield Button(
            "done", done, self._stack.pop, icon="check", tone=Tone.GO, shortcut=Command.BACK
        )

    def _cheer(self) -> Script:
        self.ui.audio.play("win")
        yield 0.9
        self.ui.audio.play("cheer")
        self.ui.speak("say.workshop.masterpiece")
        for confetti, (x, y) in zip(self._confetti, _BURSTS, strict=True):
            confetti.burst((self.ui.m.window.width * x, self.ui.m.window.height * y))
            yield 0.5

    def _paint_rays(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(theme.CELEBRATION_SKY)
        ray, spin = pygame.Vector2(sum(rect.size), 0), 12 * self.ui.clock.wave(14)
        for start in range(0, 360, 360 // _RAYS):
            ends = (ray.rotate(start + spin + side) + rect.center for side in (0, 180 / _RAYS))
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
