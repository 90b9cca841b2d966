"""A creature's animation: it lights up, opens its eyes, sways and blinks."""

from __future__ import annotations

import math
import zlib
from dataclasses import replace

import pygame
from pygame import Rect

from game.engine.clock import Tween, linear
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.input.intents import Pixel
from game.rules.grid import Point
from game.ui import theme
from game.ui.context import Ui
from game.ui.creatures.costume import DressedCreature, Eye
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import Bounds

_TRACE_SECONDS = 0.55
_WIGGLE_SECONDS = 1.4
_BLINK_PERIOD_SECONDS, _BLINK_SECONDS = 3.7, 0.13
_SWAY_BANDS = 32
# A sway moves less than a pixel in a step. So half of the frames need not repaint the creature.
_SWAY_SECONDS, _SWAY_STEPS = 3, 90
# Past this share of the window, a creature is drawn smaller and enlarged, to bound its picture.
_MOST_OF_THE_WINDOW = 0.8


@Sprite
def picture(
    dressed: DressedCreature, edge: float, halo: str | None = None
) -> tuple[pygame.Surface, Point]:
    """A creature at rest, and the pixel in it at which the board's origin lies."""
    if halo:
        style = f'fill="none" stroke="{halo}" stroke-width=".34" stroke-linejoin="round"'
        behind = f'<path d="{dressed.outline}" {style}/>{dressed.costume.behind}'
        dressed = replace(dressed, costume=replace(dressed.costume, behind=behind))
    return dressed.render(edge)


@Sprite
def _lid(eye: Eye, edge: float) -> pygame.Surface:
    return tile_art.sprite(eye._replace(x=0, y=0).markup(shut=True), edge, eye.radius + 0.1)


class AnimatedCreature:
    """It sways and blinks while it is `restless`. Otherwise it moves only after `wiggle`."""

    def __init__(
        self, ui: Ui, dressed: DressedCreature, *, halo: str | None = None, restless: bool = True
    ) -> None:
        self.dressed = dressed
        self.restless = restless
        self._clock = ui.clock
        self._halo = halo
        self._phase = zlib.crc32(dressed.outline.encode()) % 1000 / 100
        self._waking = Tween(ui.clock, 2)  # traced up to 1, and faded in up to 2
        self._wiggle = Tween(ui.clock)
        self._outlines: list[list[Point]] = []
        self._last_picture: tuple[pygame.Surface, Point, float] | None = None

    def awaken(self) -> AnimatedCreature:
        """Light up along the outline, and then appear and wiggle."""
        self._outlines = self.dressed.rims()
        self._waking.jump(0).to(2, 2 * _TRACE_SECONDS, linear)
        self._wiggle.jump(1).to(0, _WIGGLE_SECONDS, linear, delay=2 * _TRACE_SECONDS)
        return self

    def carry_on_from(self, other: AnimatedCreature) -> None:
        """Sway in step with another, and show its picture until this one's has been drawn."""
        self._phase, self._last_picture = other._phase, other._last_picture

    def wiggle(self) -> None:
        self._wiggle.jump(1).to(0, _WIGGLE_SECONDS, linear)

    def covers(self, origin: Pixel, edge: float) -> Rect:
        """The pixels that `draw` can reach."""
        (x, y), box, reach = origin, self.dressed.bounds, 2 * self.dressed.costume.reach * edge
        body = Rect(x + box.left * edge, y + box.top * edge, box.width * edge, box.height * edge)
        return body.inflate(reach, reach)

    def draw_in(self, canvas: Canvas, rect: Rect, max_edge: float = math.inf) -> None:
        """Draw it as large as fits, in the middle of a rectangle."""
        bounds = extent(self.dressed)
        edge = min(rect.width / bounds.width, rect.height / bounds.height, max_edge)
        edge = max(0.5, math.floor(edge * 2) / 2)
        x, y = bounds.centre
        self.draw(canvas, (rect.centerx - x * edge, rect.centery - y * edge), edge, edge)

    def draw(self, canvas: Canvas, origin: Pixel, edge: float, goal: float) -> None:
        """Draw it on a board with `edge` pixels to an edge, from a picture made for `goal`."""
        waking = self._waking.value
        if waking < 2:
            self._trace(canvas, origin, edge, min(1, waking))
        bounds = self.dressed.bounds
        goal = min(
            goal, _MOST_OF_THE_WINDOW * max(canvas.rect.size) / max(bounds.width, bounds.height, 1)
        )
        if found := picture.soon(self.dressed, goal, self._halo):
            self._last_picture = *found, goal
        if not self._last_picture or waking <= 1:
            return
        image, (left, top), drawn = self._last_picture
        zoom = edge / drawn
        corner = origin[0] - left * zoom, origin[1] - top * zoom
        if abs(zoom - 1) * max(image.size) <= 1:
            zoom = 1
        self._sway(canvas, image, corner, zoom, edge, waking - 1)
        if waking < 2 or self._blinking:
            for eye in self.dressed.costume.eyes:
                x, y = origin[0] + eye.x * edge, origin[1] + eye.y * edge
                (lean,) = self._leans([(y - corner[1]) / (image.height * zoom)], edge)
                at = x + lean, y - self._hop * edge
                canvas.draw(_lid(eye, drawn), at, scale=zoom, alpha=waking - 1)

    @property
    def _blinking(self) -> bool:
        moving = self.restless and not self._clock.reduced_motion
        return moving and (self._clock.now + self._phase) % _BLINK_PERIOD_SECONDS < _BLINK_SECONDS

    @property
    def _hop(self) -> float:
        wiggle = self._wiggle.value * (self._waking.done and not self._clock.reduced_motion)
        return abs(math.sin(wiggle * 3 * math.pi)) * wiggle * 0.3

    def _leans(self, shares: list[float], edge: float) -> list[float]:
        """How far the creature is swayed at these shares of its height. Its feet sway least."""
        edge *= self._waking.done and not self._clock.reduced_motion
        wiggle, sin = self._wiggle.value, math.sin
        step = int((self._clock.now + self._phase) / _SWAY_SECONDS % 1 * _SWAY_STEPS)
        idle, beat = self.restless * 0.07 * edge, step * math.tau / _SWAY_STEPS
        burst, shake = wiggle * 0.2 * min(1, (1 - wiggle) * 8) * edge, (1 - wiggle) * 19
        return [
            idle * (1.1 - down) * sin(beat - down * 2.5) + burst * sin(shake - down * 5)
            for down in shares
        ]

    def _sway(
        self,
        canvas: Canvas,
        image: pygame.Surface,
        at: Pixel,
        zoom: float,
        edge: float,
        alpha: float,
    ) -> None:
        width, height = image.width * zoom, image.height * zoom
        still = self._clock.reduced_motion or (not self.restless and self._wiggle.done)
        if still or alpha < 1 or (zoom > 1 and max(width, height) > max(canvas.rect.size)):
            canvas.draw(image, (at[0] + width / 2, at[1] + height / 2), scale=zoom, alpha=alpha)
            return
        self._clock.wake()
        band = max(4, image.height // _SWAY_BANDS)
        leans = self._leans([y / image.height for y in range(0, image.height + band, band)], edge)
        canvas.shear(image, (at[0], round(at[1] - self._hop * edge)), leans, band, zoom)

    def _trace(self, canvas: Canvas, origin: Pixel, edge: float, share: float) -> None:
        bead = _bead(max(2, round(edge * 0.13)))
        left, top = origin[0] - bead.width / 2, origin[1] - bead.height / 2
        for outline in self._outlines:
            lit = outline[: round(len(outline) * share)]
            canvas.scatter([(bead, (left + x * edge, top + y * edge)) for x, y in lit])


def extent(dressed: DressedCreature) -> Bounds:
    """The bounds of a creature with all that sticks out from it."""
    edge = min(12, 200 / max(dressed.bounds.width, dressed.bounds.height, 1))
    image, (x, y) = picture(dressed, edge)
    return Bounds(-x / edge, -y / edge, (image.width + 1 - x) / edge, (image.height + 1 - y) / edge)


@Sprite
def _bead(radius: int) -> pygame.Surface:
    glow = (
        f'<circle r="1.7" fill="{theme.PAPER}" opacity=".25"/><circle r="1" fill="{theme.PAPER}"/>'
    )
    return tile_art.sprite(glow, radius, 1.7)
