"""What happens over the field for a moment. None of it changes the game, or holds it up."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Protocol

from pygame import Vector2

from game.engine.clock import ease_in_out, ease_out, overshoot
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.rules.grid import Point
from game.rules.rush import Meal
from game.scenes.rush import art
from game.ui import theme
from game.ui.board.view import BoardView
from game.ui.creatures.animated import picture
from game.ui.creatures.costume import DressedCreature
from game.ui.creatures.face import head
from game.ui.text import outlined

BERRY_RADIUS = 0.5  # in edges
EATING_SECONDS = 0.7

_WAKING_SECONDS = 0.16
_RUNNING_SECONDS = 0.55


class Effect(Protocol):
    @property
    def seconds(self) -> float: ...

    def draw(self, canvas: Canvas, view: BoardView, age: float) -> None: ...


def _share(age: float, start: float, seconds: float) -> float:
    return min(1, max(0, (age - start) / seconds))


def _stepped(scale: float) -> float:
    """In steps, so that drawing in software can use a scaled picture again."""
    return round(scale * 32) / 32


def _draw_creature(
    canvas: Canvas,
    view: BoardView,
    creature: DressedCreature,
    scale: tuple[float, float],
    alpha: float = 1,
    towards: tuple[Pixel, float] = ((0, 0), 0),
) -> None:
    """On its tiles, or a share of the way `towards` a pixel."""
    if found := picture.soon(creature, view.edge, theme.PAPER):
        image, origin = found
        at = (Vector2(view.camera.origin) - origin + Vector2(image.size) / 2).lerp(*towards)
        hop = abs(math.sin(towards[1] * 3 * math.pi)) * view.edge * 0.5
        scale = _stepped(scale[0]), _stepped(scale[1])
        canvas.draw(image, (at.x, at.y - hop), scale=scale, alpha=alpha)


@dataclass(frozen=True)
class Feast:
    """A creature wakes, gulps its berries, and runs `home` to its player."""

    meal: Meal
    creature: DressedCreature
    home: Pixel
    seconds: float = EATING_SECONDS + _RUNNING_SECONDS

    def draw(self, canvas: Canvas, view: BoardView, age: float) -> None:
        running = ease_in_out(_share(age, EATING_SECONDS, _RUNNING_SECONDS))
        eating = _share(age, _WAKING_SECONDS, EATING_SECONDS - _WAKING_SECONDS)
        calm = view.ui.clock.reduced_motion
        if calm:
            _draw_creature(canvas, view, self.creature, (1, 1), 1 - running)
        else:
            size = (0.8 + 0.2 * overshoot(_share(age, 0, _WAKING_SECONDS))) * (1 - 0.85 * running)
            squash = 0.09 * math.sin(eating * 2 * math.tau)
            scale = size * (1 + squash), size * (1 - squash)
            _draw_creature(canvas, view, self.creature, scale, 1, (self.home, running))
        mouth = view.camera.pixel(head(self.meal.figure, view.camera.angle).point)
        for berry in self.meal.berries:
            at = Vector2(view.camera.pixel(berry.corner.point))
            at = at.lerp((mouth[0], mouth[1] + view.edge * 0.25), 0 if calm else ease_out(eating))
            canvas.draw(
                art.berry(view.edge * BERRY_RADIUS), (at.x, at.y), scale=_stepped((1 - eating) ** 2)
            )


@dataclass(frozen=True)
class Pop:
    """A creature without berries swells and is gone."""

    creature: DressedCreature
    seconds: float = 0.4

    def draw(self, canvas: Canvas, view: BoardView, age: float) -> None:
        share = age / self.seconds
        size = 1 if view.ui.clock.reduced_motion else 1 + 0.2 * ease_out(share)
        _draw_creature(canvas, view, self.creature, (size, size), 1 - share**2)


@dataclass(frozen=True)
class Sparkles:
    """They fly `reach` edges from a point."""

    at: Point
    colour: str
    count: int
    reach: float
    seconds: float

    def draw(self, canvas: Canvas, view: BoardView, age: float) -> None:
        if view.ui.clock.reduced_motion:
            return
        share, edge = age / self.seconds, view.edge
        far = edge * self.reach * (0.6 + 0.4 * ease_out(share))
        # A few sizes, so that each is drawn only once.
        radius = 1 + round(edge * 0.06 * math.ceil((1 - share) * (1 + self.reach)))
        images = art.sparkle(radius, self.colour), art.sparkle(radius, theme.SPOTLIGHT)
        corner = Vector2(view.camera.pixel(self.at)) - Vector2(images[0].size) / 2
        places = (
            corner + Vector2(far * (1 - 0.35 * (n % 2)), 0).rotate(20 + n * 360 / self.count)
            for n in range(self.count)
        )
        canvas.scatter([(images[n % 2], (at.x, at.y)) for n, at in enumerate(places)])


@dataclass(frozen=True)
class Shout:
    """Points or a count, which pop up at a point of the field. `size` is at 1080p."""

    text: str
    at: Point
    size: int
    colour: str = theme.PAPER
    seconds: float = 1.1

    def draw(self, canvas: Canvas, view: BoardView, age: float) -> None:
        m, (x, y) = view.ui.m, view.camera.pixel(self.at)
        image = outlined(self.text, m(self.size), self.colour, theme.INK)
        moves = not view.ui.clock.reduced_motion
        scale = overshoot(_share(age, 0, theme.MEDIUM_SECONDS)) if moves else 1
        y -= moves * m(50) * ease_out(age / self.seconds)
        y = max(y, view.camera.viewport.top + image.height * 0.3)  # clear of the clock
        alpha = 1 - _share(age, self.seconds - theme.FAST_SECONDS, theme.FAST_SECONDS)
        canvas.draw(image, (x, y), scale=scale, alpha=alpha)
