"""The celebration for one figure that takes every tile of a set."""

from __future__ import annotations

from collections.abc import Iterator

import pygame
from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.intents import Command
from game.engine.scripts import Script
from game.rules.outfit import Kind
from game.scenes.app import App
from game.scenes.workshop.pots import swatch
from game.ui import art, theme
from game.ui.alive import Alive
from game.ui.buttons import Button, Tone
from game.ui.confetti import Confetti
from game.ui.costume import Dressed
from game.ui.layout import between
from game.ui.screen import Screen
from game.ui.swatches import sticker_swatch
from game.ui.text import outlined
from game.ui.widgets import Label, Painting, Widget

_RAYS = 12
_BURSTS = ((0.5, 0.4), (0.2, 0.3), (0.8, 0.3))
_SKY, _RAY = "#ffd75e", "#ffe596"


class Triumph(Screen):
    def __init__(self, app: App, dressed: Dressed, tiles: int) -> None:
        super().__init__(app.kit)
        self._stack = app.stack
        self._tiles = tiles
        self._star = Alive(app.kit, dressed, halo=theme.PAPER).awaken()
        self._confetti = [Confetti(app.kit) for _ in _BURSTS]

    def enter(self) -> None:
        self.scripts.start("cheer", self._cheer())

    def build(self) -> Iterator[Widget]:
        m = self.kit.m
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
        self.kit.audio.play("win")
        yield 0.9
        self.kit.audio.play("cheer")
        self.kit.speak("say.workshop.masterpiece")
        for confetti, (x, y) in zip(self._confetti, _BURSTS, strict=True):
            confetti.burst((self.kit.m.window.width * x, self.kit.m.window.height * y))
            yield 0.5

    def _paint_rays(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(_SKY)
        ray, spin = pygame.Vector2(sum(rect.size), 0), 12 * self.kit.clock.wave(14)
        for start in range(0, 360, 360 // _RAYS):
            ends = (ray.rotate(start + spin + side) + rect.center for side in (0, 180 / _RAYS))
            canvas.paint(canvas.rect, pygame.draw.polygon, _RAY, [rect.center, *ends])

    def _paint_medal(self, canvas: Canvas, rect: Rect) -> None:
        m = self.kit.m
        disc = m.box(170, midbottom=rect.midbottom)
        art.panel(canvas, disc, disc.height, theme.RED, theme.INK, m(6), m(8))
        size = m(84 if self._tiles < 100 else 54)
        art.stamp(canvas, outlined(str(self._tiles), size, theme.PAPER, theme.INK), disc.center)
        crown = swatch(sticker_swatch(Kind.CROWN), m(250))
        art.stamp(canvas, crown, (disc.centerx, disc.top - m(24)))
