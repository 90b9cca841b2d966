"""Numbers the outlines and legs of a figure on a board, and flies its points to the players."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Vector2

from game.engine.clock import Tween, ease_in_out, linear, overshoot
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.input.intents import Pixel
from game.engine.scripts import Script
from game.rules.figures import Border, Figure, borders, joined
from game.rules.grid import Corner, Point
from game.ui import theme
from game.ui.board.marks import trace
from game.ui.board.view import BoardView
from game.ui.context import Ui
from game.ui.drawing import stamp, stamp_onto
from game.ui.text import word
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import border_points
from game.ui.widgets.basic import Widget

OUTLINE_COLOUR, LEG_COLOUR = theme.PURPLE, theme.RED

_NOTES = 8
_OUTLINE_SECONDS, _LEG_SECONDS = 0.55, 0.36
_FLIGHT_SECONDS, _FLIGHT_GAP_SECONDS = 0.55, 0.1
# A figure with more points than this is counted faster.
_MOST_AT_FULL_LENGTH = 7
_TOKEN_SIZE = 58
_BEYOND_THE_LEG = 0.95  # in tile edges, from a leg to its number


@dataclass(frozen=True)
class Feature:
    """What earns a point: an outline, with its `border`, or a `leg`. Its number stands `at`."""

    at: Point
    border: Border = ()
    leg: Corner | None = None


def features(figure: Figure) -> Iterator[Feature]:
    """The outer outline, the inner ones, and the legs."""
    legs = [Feature(_beyond(figure, leg), leg=leg) for leg in figure.legs]
    taken = [leg.at for leg in legs] + [min(region.corners).point for region in figure.inner]
    rim = border_points(figure.borders[0], steps=2)
    clear = max(rim, key=lambda p: min((math.dist(p, other) for other in taken), default=0))
    yield Feature(clear, figure.borders[0])
    for region in figure.inner:
        yield Feature(min(region.corners).point, borders(figure.board, region.corners)[0])
    yield from legs


class FigureCount(Widget):
    """It shows all numbers at once (`show`), or one after the other with a note each (`count`)."""

    rect = Rect(0, 0, 0, 0)

    def __init__(self, ui: Ui, view: BoardView) -> None:
        self._ui = ui
        self._view = view
        self._counted: list[tuple[Feature, Tween, Tween]] = []  # how far traced, and popped
        self._flights: list[tuple[Point, Callable[[], Pixel], Tween]] = []
        self._flights_per_point = 0
        self._dots_when_far = False

    @property
    def legs(self) -> int:
        return sum(feature.leg is not None for feature, _, _ in self._counted)

    @property
    def outlines(self) -> int:
        return len(self._counted) - self.legs

    def clear(self) -> None:
        self._counted, self._flights, self._flights_per_point = [], [], 0
        self._dots_when_far = False

    def show(self, figure: Figure) -> None:
        """Where the tiles are too small for numbers, it draws dots and the outer outline only."""
        self.clear()
        done = Tween(self._ui.clock, 1)
        self._counted = [(feature, done, done) for feature in features(figure)]
        self._dots_when_far = True

    def count(self, figure: Figure) -> Script:
        return self.count_features(list(features(figure)), _OUTLINE_SECONDS)

    def count_features(self, found: Sequence[Feature], seconds_each: float) -> Script:
        """Legs have a pace of their own."""
        self.clear()
        clock = self._ui.clock
        for index, feature in enumerate(found):
            usual = _LEG_SECONDS if feature.leg else seconds_each
            seconds = usual * (min(1, _MOST_AT_FULL_LENGTH / len(found)) if index else 1)
            traced = Tween(clock).to(1, seconds, linear)
            self._counted.append(
                (feature, traced, Tween(clock).to(1, theme.SLOW_SECONDS, overshoot))
            )
            self._ui.audio.play(f"point-{1 + index * _NOTES // max(_NOTES, len(found))}")
            yield seconds

    def pay(self, scores: Sequence[Callable[[], Pixel]], landed: Callable[[], None]) -> Script:
        """Fly each point to the pixels of all `scores`. `landed` is called once for each point."""
        clock, points = self._ui.clock, len(self._counted)
        pause = _FLIGHT_GAP_SECONDS * min(1, 2 * _MOST_AT_FULL_LENGTH / points)
        for index, (feature, _, _) in enumerate(self._counted):
            flight = Tween(clock).to(1, _FLIGHT_SECONDS, ease_in_out, index * pause)
            self._flights += [(feature.at, score_at, flight) for score_at in scores]
        self._flights_per_point = len(scores)
        yield clock.duration(_FLIGHT_SECONDS)
        for _ in range(points):
            self._ui.audio.play("coin", 0.7)
            landed()
            yield clock.duration(pause)

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        view, size = self._view, ui.m(_TOKEN_SIZE)
        dots = self._dots_when_far and view.camera.edge < size / 2
        for feature, traced, popped in self._counted[:1] if dots else self._counted:
            if feature.leg:
                ring = _ring(round(view.camera.edge * (0.2 + 0.4 * popped.value) / 2) * 2 + 2)
                stamp(canvas, ring, view.camera.pixel(feature.leg.point))
            else:
                trace(canvas, view.camera, feature.border, OUTLINE_COLOUR, traced.value)
        for index, (feature, _, popped) in enumerate(self._counted):
            if not (
                self._flights_per_point and self._flights[index * self._flights_per_point][2].value
            ):
                colour = LEG_COLOUR if feature.leg else OUTLINE_COLOUR
                token = _disc(size // 3, colour) if dots else _token(index + 1, size, colour)
                canvas.draw(token, view.camera.pixel(feature.at), scale=max(0.1, popped.value))
        for point, score_at, flight in self._flights:
            if 0 < (gone := flight.value) < 1:
                start, end = Vector2(view.camera.pixel(point)), Vector2(score_at())
                bend = Vector2(end.x, start.y)
                x, y = start.lerp(bend, gone).lerp(bend.lerp(end, gone), gone)
                stamp(canvas, _star(size), (x, y))


def _beyond(figure: Figure, leg: Corner) -> Point:
    end = Vector2(leg.point)
    x, y = end + (end - joined(figure.board, leg)[0].point).normalize() * _BEYOND_THE_LEG
    return x, y


@Sprite
def _disc(size: int, colour: str) -> pygame.Surface:
    disc = f'<circle r=".92" fill="{colour}" stroke="{theme.PAPER}" stroke-width=".16"/>'
    return tile_art.sprite(disc, size / 2, 1)


@Sprite
def _token(number: int, size: int, colour: str) -> pygame.Surface:
    image = _disc(size, colour).copy()
    digits = word(str(number), round(size * (0.62 if number < 10 else 0.52)), theme.PAPER)
    stamp_onto(image, digits, image.get_rect().center)
    return image


@Sprite
def _ring(radius: int) -> pygame.Surface:
    lines = ((theme.PAPER, 0.36), (LEG_COLOUR, 0.2))
    markup = "".join(
        f'<circle r="1" fill="none" stroke="{c}" stroke-width="{w}"/>' for c, w in lines
    )
    return tile_art.sprite(markup, radius, 1.2)


@Sprite
def _star(size: int) -> pygame.Surface:
    tips = (Vector2(0, -0.55 if n % 2 else -1).rotate(36 * n) for n in range(10))
    path = "L".join(f"{x:.3f} {y:.3f}" for x, y in tips)
    ink = f'stroke="{theme.INK}" stroke-width=".13" stroke-linejoin="round"'
    return tile_art.sprite(f'<path d="M{path}Z" fill="{theme.YELLOW}" {ink}/>', size * 0.6)
