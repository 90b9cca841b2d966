"""Dice in motion. The roll is known beforehand, so a throw is a path that ends on its face."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

import pygame
from pygame import Rect, Vector2, Vector3

from game.engine.clock import Tween, ease_in_out, linear
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.input.intents import Pixel
from game.engine.scripts import Script
from game.rules.party import Face
from game.scenes.party.die_drawing import REACH, UPRIGHT, Pose, cube, resting
from game.ui import theme
from game.ui.context import Ui
from game.ui.drawing import stamp
from game.ui.tiles import tile_art

THROW_SECONDS = 1.05
# When in a throw a die hits the table, and how many of its sides high it flies in between.
_IMPACTS = (0, 0.34, 0.58, 0.73, 0.82)
_HEIGHTS = (1.5, 0.62, 0.24, 0.07)
_LAST_TIP = 0.86
_ROCKING = 9
_NEARER = 0.2
_LAG = 0.06


class Die:
    """It lies at home, or is thrown from there onto the table and then gathered again."""

    def __init__(self, ui: Ui, face: Face, colour: str, spin: float) -> None:
        self.face = face
        self.colour = colour
        self._clock = ui.clock
        self.spin = spin
        self._tumble = self._twist = 0.0
        self._flight = Tween(ui.clock, 1)
        self._out = Tween(ui.clock)  # 1 on the table, and 0 at home

    @property
    def at_home(self) -> bool:
        return not self._out.value

    def throw(self, face: Face, rng: Random, delay: float) -> None:
        self.face = face
        self._tumble, self._twist = rng.uniform(620, 900), rng.uniform(-220, 220)
        self._out.jump(1)
        if not self._clock.reduced_motion:
            self._flight.jump(0).to(1, THROW_SECONDS, linear, delay)

    def gather(self, seconds: float = theme.SLOW_SECONDS) -> None:
        self._flight.jump(1)
        self._out.to(0, seconds, ease_in_out)

    def put_down(self, face: Face) -> None:
        self.face = face
        self._flight.jump(1)
        self._out.jump(0)

    def pose(self, heading: Vector2) -> Pose:
        """It rolls the way it travels, ever slower, and rocks once after its last tip."""
        t = self._flight.value
        left = max(0, 1 - t / _LAST_TIP)
        rock = max(0, (t - _LAST_TIP) / (1 - _LAST_TIP))
        behind = self._tumble * (0.72 * left**2 + 0.28 * left)
        beyond = _ROCKING * math.sin(rock * math.tau) * (1 - rock)
        axis = Vector3(-heading.y, heading.x, 0) if heading else Vector3(1, 0, 0)
        flat = UPRIGHT[self.face].spun(self.spin + self._twist * (1 - t) ** 2)
        return flat.turned(axis, beyond - behind)

    def draw_resting(self, canvas: Canvas, place: Rect, alpha: float = 1) -> None:
        """`place` is the square of its side."""
        _draw_shadow(canvas, place.center, place.width, alpha)
        image = resting(place.width, self.face, self.spin, self.colour)
        stamp(canvas, image, place.center, alpha)

    def draw(self, canvas: Canvas, home: Rect, spot: Rect) -> None:
        if self._flight.done and self._out.done:
            self.draw_resting(canvas, home if self.at_home else spot)
            return
        t, way = self._flight.value, Vector2(spot.center) - home.center
        gone = self._out.value * (1 - (1 - min(1, t / _LAST_TIP)) ** 1.9)
        side, pose = home.width + (spot.width - home.width) * gone, self.pose(way)
        height = _height(t) + pose.rise / 2
        swerve = way.rotate(90) * math.sin(gone * math.pi) * self._twist / 1800
        x, y = way * gone + swerve + home.center
        _draw_shadow(canvas, (x + height * side * 0.2, y), spot.width, gone / (1 + height))
        at = x, y - height * side * 0.62
        side *= 1 + _NEARER * height
        bounds = Rect(at, (0, 0)).inflate(side * REACH, side * REACH)
        canvas.polygons(bounds, cube(at, side, pose.slanted(), self.colour))


def tumble(ui: Ui, throws: Sequence[tuple[Die, Face]], rng: Random) -> Script:
    """Throw dice, with a clatter at each bounce, until they lie still."""
    for index, (die, face) in enumerate(throws):
        die.throw(face, rng, _LAG * index / max(1, len(throws) - 1))
    ui.audio.play("swish", 0.6)
    for bounce, (before, now) in enumerate(pairwise(_IMPACTS)):
        yield ui.clock.duration((now - before) * THROW_SECONDS)
        ui.audio.play(f"dice-{rng.randint(1, 3)}", 1 - 0.22 * bounce)
    yield ui.clock.duration((1 - _IMPACTS[-1]) * THROW_SECONDS + _LAG)


def _height(t: float) -> float:
    for (start, end), height in zip(pairwise(_IMPACTS), _HEIGHTS, strict=True):
        if t < end:
            share = (t - start) / (end - start)
            return 4 * height * share * (1 - share)
    return 0


def _draw_shadow(canvas: Canvas, at: Pixel, side: int, alpha: float) -> None:
    stamp(canvas, _shadow(side), (at[0] + side * 0.05, at[1] + side * 0.24), alpha)


@Sprite
def _shadow(side: int) -> pygame.Surface:
    layers = "".join(
        f'<rect x="{-r}" y="{-r * 0.8}" width="{2 * r}" height="{1.6 * r}" rx="{r - 0.25}" '
        f'fill="{theme.SHADOW}" opacity=".06"/>'
        for r in (0.5 + 0.035 * step for step in range(7))
    )
    return tile_art.sprite(layers, side, 0.75)
