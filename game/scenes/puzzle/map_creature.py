"""A creature on the map: asleep until its puzzle is solved, then awake with its medal."""

from __future__ import annotations

import math
import zlib
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.content.creatures import Creature
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.engine.input.intents import Pixel
from game.scenes.common import creature_art
from game.scenes.puzzle.sprites import creature_sprite, medal_sprite
from game.storage.puzzle_progress import HelpLevel
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.layout import Size
from game.ui.text import outlined, word
from game.ui.tiles import tile_art
from game.ui.widgets.buttons import Button
from game.ui.widgets.character_art import glow

_TAG_HEIGHT = 42
_MIN_PLOT_SHARE = 0.84  # the share of its plot that a creature of no tiles would fill
_BLINK_PERIOD_SECONDS, _BLINK_SECONDS = 4.1, 0.14
_HOP_PERIOD_SECONDS, _HOP_SECONDS = 7.0, 0.7
_PILE_STEP = 7.5  # how much each tile adds to the pile on a tag


@dataclass(eq=False, kw_only=True)
class MapCreature(Button):
    creature: Creature
    medal: HelpLevel | None
    begun: bool

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m = ui.m
        tag = _tag(self.creature.stars, len(self.creature.picture.board), m(_TAG_HEIGHT))
        label = tag.get_rect(midbottom=self.rect.midbottom)
        room = Rect(self.rect.topleft, (self.rect.width, self.rect.height - m(_TAG_HEIGHT - 3)))
        if self._focused and ui.input.uses_focus:
            drawing.panel(canvas, self.rect, m(theme.CORNER), theme.CREAM, theme.PURPLE, m(8))
        if self.beckons:
            light = glow(round(self.rect.height * 1.6))
            canvas.draw(light, room.center, alpha=0.85 + 0.15 * ui.clock.wave(1.6))
        if not self._draw_creature(ui, canvas, room):
            return
        canvas.blit(tag, label)
        if self.medal:
            drawing.stamp(
                canvas, medal_sprite(self.medal, m(68)), (label.right + m(18), label.bottom - m(24))
            )
        elif self.begun:
            badge = drawing.badge("continue", m(46), theme.GREEN)
            drawing.stamp(canvas, badge, (label.right + m(14), label.bottom - m(22)))

    def _draw_creature(self, ui: Ui, canvas: Canvas, room: Rect) -> bool:
        """Return False if its picture is not ready yet."""
        m, key, clock, asleep = ui.m, self.creature.key, ui.clock, not self.medal
        share = min(1, _MIN_PLOT_SHARE + len(self.creature.picture.board) / 100)
        size = round((room.width - m(10)) * share), round((room.height - m(4)) * share)
        found = _sprite_and_eye.soon(key, size, shut=asleep)
        if not found:
            return False
        image, (eye_x, eye_y) = found
        lift = (self._lift.value if self._lift else 0) + self._bob(ui)
        rect = image.get_rect(midbottom=room.move(0, -m(8 * lift)).midbottom)
        rect.y -= (size[1] - rect.height) // 4
        if asleep or clock.reduced_motion:
            canvas.blit(image, rect)
        else:
            clock.wake()
            now = clock.now + zlib.crc32(key.encode()) % 700 / 100
            blinking = _sprite_and_eye.soon(key, size, shut=True)
            if blinking and now % _BLINK_PERIOD_SECONDS < _BLINK_SECONDS:
                image = blinking[0]
            _sway(canvas, image, rect.move(self._idle_offset(now, m.scale)), now, m(4))
        if asleep:
            snore = outlined("z", m(theme.TEXT), theme.PAPER, theme.INK)
            drawing.stamp(canvas, snore, (rect.x + eye_x + m(54), rect.y + max(0, eye_y - m(38))))
        return True

    def _bob(self, ui: Ui) -> float:
        return 1.5 * abs(ui.clock.wave(1.6)) if self.beckons else 0

    def _idle_offset(self, now: float, scale: float) -> tuple[float, float]:
        """Swimmers and flyers drift, and the others hop now and then."""
        if self.creature.swims:
            return 9 * scale * math.sin(now * 0.8), 5 * scale * math.sin(now * 1.9)
        hop = min(1, now % _HOP_PERIOD_SECONDS / _HOP_SECONDS)
        return 0, -16 * scale * abs(math.sin(hop * math.tau)) * (1.2 - hop)


@Sprite
def _sprite_and_eye(key: str, size: Size, *, shut: bool) -> tuple[pygame.Surface, Pixel]:
    """A creature and the position of its eye. Dressing it is slow too, so that is done here."""
    dressed = creature_art.dressed(key)
    image = creature_sprite.uncached(dressed, size, halo=True, shut=shut)
    eye, bounds = max(dressed.costume.eyes[:2]), dressed.bounds
    across, down = (eye.x - bounds.left) / bounds.width, (eye.y - bounds.top) / bounds.height
    return image, (image.width * across, image.height * down)


def _sway(canvas: Canvas, image: pygame.Surface, rect: Rect, now: float, by: int) -> None:
    lean = round(by * math.sin(now * 2.1) * 4) / 4  # while it stays the same, nothing is repainted
    canvas.shear(image, rect.topleft, [lean, 0], image.height)


@Sprite
def _tag(difficulty: int, count: int, height: int) -> pygame.Surface:
    """The number of tiles, beside a pile that is higher for a harder creature."""
    unit = height / _TAG_HEIGHT
    number = word(str(count), math.ceil(theme.SMALL_TEXT * unit), theme.INK)
    width = number.width / unit + 66
    fill, layers = theme.DIFFICULTY_COLOURS[difficulty], 1 + difficulty
    ink = f'stroke="{theme.INK}" stroke-linejoin="round"'
    markup = (
        f'<rect x="2" y="2" width="{width - 4}" height="{_TAG_HEIGHT - 5}" rx="18.5" '
        f'fill="{fill}" {ink} stroke-width="3"/>'
    )
    side = f'<path d="M-16-8V0L0 7 16 0V-8Z" fill="{theme.TILE_SIDE}" {ink} stroke-width="1.8"/>'
    for layer in range(layers):
        markup += f'<g transform="translate(28 {27 - _PILE_STEP * layer})">{side}</g>'
    top = f"translate(28 {15.5 - _PILE_STEP * (layers - 1)}) scale(18.5 8.5)"
    rim = tile_art.hexagon(0, f'fill="none" stroke="{theme.INK}" stroke-width=".13"')
    markup += f'<g transform="{top}">{tile_art.face_markup(120)}{rim}</g>'
    above = _PILE_STEP * layers
    size = round(width * unit), round((_TAG_HEIGHT + above) * unit)
    image = rasterise(markup, (0, -above, width, _TAG_HEIGHT + above), size)
    image.blit(number, number.get_rect(midleft=(round(unit * 50), round(unit * (above + 20)))))
    return image
