"""The celebration for one figure that takes every tile of a set."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import Rect

from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.engine.input.intents import Command
from game.engine.scripts import Script
from game.scenes.common.app import App
from game.scenes.common.celebration import Celebration
from game.ui import drawing, theme
from game.ui.creatures.animated import AnimatedCreature
from game.ui.creatures.costume import DressedCreature
from game.ui.places.place import Place
from game.ui.text import outlined
from game.ui.widgets.basic import Background, Painting, Widget
from game.ui.widgets.buttons import Button, Tone


class MasterpieceScreen(Celebration):
    button_height = theme.BIG_BUTTON

    def __init__(self, app: App, dressed: DressedCreature, tiles: int) -> None:
        super().__init__(app)
        self._tiles = tiles
        self._creature = AnimatedCreature(app.ui, dressed, halo=theme.PAPER).awaken()

    def stage(self, room: Rect) -> Iterator[Widget]:
        yield Background(Place.WORKSHOP, room)
        yield self.confetti
        yield Painting(self.ui.m.inset(room, 30), self._creature.draw_in)

    def headline(self) -> tuple[str, str]:
        words = self.words
        return words("workshop.masterpiece"), words("workshop.all-tiles", count=self._tiles)

    def award(self, area: Rect) -> Iterator[Widget]:
        medal = _medal(self._tiles, round(min(area.size) * 0.8))
        yield Painting(area, partial(self.draw_medal, medal=medal))

    def buttons(self, row: Rect) -> Iterator[Widget]:
        done = self.ui.m.box(theme.BIG_BUTTON, center=row.center)
        yield Button(
            "done", done, self.app.stack.pop, icon="check", tone=Tone.GO, shortcut=Command.BACK
        )

    def timeline(self) -> Script:
        self.ui.audio.play("win")
        self.reveal()
        yield 0.9
        self.ui.audio.play("cheer")
        self.ui.speak("say.workshop.masterpiece")
        yield from self.throw_confetti()


@Sprite
def _medal(tiles: int, size: int) -> pygame.Surface:
    """A crowned rosette with the number of tiles."""
    petals = "".join(
        f'<circle cy="-27" r="7" transform="rotate({turn})"/>' for turn in range(0, 360, 24)
    )
    markup = (
        f'<g transform="translate(50 63)" stroke="{theme.INK}" stroke-width="1.8" '
        f'fill="{theme.YELLOW}">{petals}<circle r="26" fill="{theme.RED}"/></g>'
        f'<g transform="translate(24 0)scale(.4)">{drawing.drawing("medals/crown")}</g>'
    )
    image = rasterise(markup, (0, 0, 100, 100), (size, size))
    number = outlined(str(tiles), size // (4 if tiles < 100 else 5), theme.PAPER, theme.INK)
    drawing.stamp_onto(image, number, (size / 2, size * 0.64))
    return image
