"""A creature on the map: pale and asleep until it is solved, then awake with its medal."""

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
from game.scenes.common import creature_art
from game.scenes.puzzle.sprites import creature_sprite, medal_sprite
from game.storage.puzzle_progress import HelpLevel
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.layout import Size
from game.ui.text import word
from game.ui.tiles import tile_art
from game.ui.widgets.buttons import Button
from game.ui.widgets.character_art import glow

_TAG_HEIGHT = 42
# The shares of its plot's width and height that a creature may fill.
_ASLEEP_SHARE, _AWAKE_SHARE, _GOAL_SHARE = (0.88, 0.7), (0.92, 0.8), (1.2, 1.15)
_MEDAL, _BADGE = 46, 44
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
        if self._focused and ui.input.uses_focus:
            drawing.panel(canvas, self.rect, m(theme.CORNER), theme.CREAM, theme.PURPLE, m(8))
        if self.beckons:
            light = glow(round(self.rect.height * 1.6))
            canvas.draw(light, self.rect.center, alpha=0.85 + 0.15 * ui.clock.wave(1.6))
        body = self._draw_creature(ui, canvas)
        if not body:
            return
        corner = min(body.right + m(6), self.rect.right - m(14)), body.bottom - m(10)
        if self.medal:
            drawing.stamp(canvas, medal_sprite(self.medal, m(_MEDAL)), corner)
        elif self.begun:
            drawing.stamp(canvas, drawing.badge("continue", m(_BADGE), theme.GREEN), corner)
        if self._focused:
            tag = _tag(self.creature.stars, len(self.creature.picture.board), m(_TAG_HEIGHT))
            canvas.blit(tag, tag.get_rect(midbottom=self.rect.midbottom))

    def _draw_creature(self, ui: Ui, canvas: Canvas) -> Rect | None:
        """Return where it stands, or None if its picture is not ready yet."""
        m, key, clock, asleep = ui.m, self.creature.key, ui.clock, not self.medal
        share = _GOAL_SHARE if self.beckons else _ASLEEP_SHARE if asleep else _AWAKE_SHARE
        size = self.rect.scale_by(*share).size
        pale = asleep and not (self.beckons or ui.high_contrast)
        image = _sprite.soon(key, size, shut=asleep, pale=pale)
        if not image:
            return None
        body = image.get_rect(center=self.rect.center)
        ground = _ground_sprite(round(body.width * 0.9), m(26), water=self.creature.swims)
        drawing.stamp(canvas, ground, body.move(0, -m(6)).midbottom)
        lift = (self._lift.value if self._lift else 0) + self._bob(ui)
        rect = body.move(0, -m(8 * lift))
        if asleep or clock.reduced_motion:
            canvas.blit(image, rect)
        else:
            clock.wake()
            now = clock.now + zlib.crc32(key.encode()) % 700 / 100
            blinking = _sprite.soon(key, size, shut=True, pale=False)
            if blinking and now % _BLINK_PERIOD_SECONDS < _BLINK_SECONDS:
                image = blinking
            _sway(canvas, image, rect.move(self._idle_offset(now, m.scale)), now, m(4))
        return body

    def _bob(self, ui: Ui) -> float:
        return 1.5 * abs(ui.clock.wave(1.6)) if self.beckons else 0

    def _idle_offset(self, now: float, scale: float) -> tuple[float, float]:
        """Swimmers and flyers drift, and the others hop now and then."""
        if self.creature.swims:
            return 9 * scale * math.sin(now * 0.8), 5 * scale * math.sin(now * 1.9)
        hop = min(1, now % _HOP_PERIOD_SECONDS / _HOP_SECONDS)
        return 0, -16 * scale * abs(math.sin(hop * math.tau)) * (1.2 - hop)


@Sprite
def _sprite(key: str, size: Size, *, shut: bool, pale: bool) -> pygame.Surface:
    """Dressing a creature is slow too, so that is done here."""
    return creature_sprite.uncached(creature_art.dressed(key), size, shut=shut, faint=pale)


@Sprite
def _ground_sprite(width: int, height: int, *, water: bool) -> pygame.Surface:
    """The shadow under a creature, or the foam round a swimmer."""
    fill, opacity = (theme.PAPER, 0.5) if water else (theme.INK, 0.16)
    x, y = width / 2, height / 2
    markup = f'<ellipse rx="{x}" ry="{y}" fill="{fill}" opacity="{opacity}"/>'
    return rasterise(markup, (-x, -y, width, height), (width, height))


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
