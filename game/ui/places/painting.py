"""Paints a place, or the daylight view behind a page, as one picture of the window's size."""

from __future__ import annotations

from functools import cache
from itertools import cycle
from random import Random

import pygame
from pygame import Rect, Vector2

from game.engine.graphics.sprites import Sprite
from game.engine.graphics.strokes import Box
from game.engine.graphics.svg import rasterise
from game.ui import theme
from game.ui.drawing import drawing, mix, stamp_onto
from game.ui.layout import Metrics, Size
from game.ui.places.patterns import spots, stroke
from game.ui.places.place import Place
from game.ui.places.plan import Plan
from game.ui.places.scenery import SCENERY

_BAND_PIXELS = 500_000
_SOFT_SIZE = 160, 160
_VIEW_SIZE = 2520, 1080
# The hedge's rows from the back to the front: size, distance outside the window, and shade.
_HEDGE_ROWS = (310, 30, 0.58), (250, 44, 0.4), (190, 44, 0.22)
_LANDMARK_SIZE = 150
_UP = Vector2(0, -1)
_UPRIGHT_HEDGES = "cloud", "fir"


@Sprite
def prop(name: str, size: int, foliage: str, angle: int = 0) -> pygame.Surface:
    """What is the theme's green in its file takes the colour of the place's foliage."""
    markup = drawing(f"places/{name}").replace(theme.GREEN, foliage)
    turned = f'<g transform="rotate({angle} 50 50)">{markup}</g>'
    return rasterise(turned, (-5, -5, 110, 110), (round(size * 1.1),) * 2)


@Sprite
def place_picture(place: Place, size: Size, room: Box) -> pygame.Surface:
    return _PlacePainter(place, size, room).paint()


@Sprite
def view_picture(size: Size) -> pygame.Surface:
    """Palagonia by day. It is pale enough for ink, but for the leaves in its lower corners."""
    (width, height), m = size, Metrics(size)
    sky = (
        '<linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="100">'
        f'<stop offset="0" stop-color="{theme.VIEW_SKY}"/>'
        f'<stop offset=".7" stop-color="{theme.VIEW_HORIZON}"/></linearGradient>'
        '<rect width="100" height="100" fill="url(#sky)"/>'
    )
    image = _soft(sky, Rect(0, 0, 100, 100), size)
    scale = max(m.scale, width / _VIEW_SIZE[0])
    corner = (_VIEW_SIZE[0] - width / scale) / 2, _VIEW_SIZE[1] - height / scale
    _lay_over(image, drawing("places/view"), corner, scale)
    for side, x in ((1, 0), (-1, width)):
        for name, across, along, up, shade in (
            ("leaves", 300, 0, 50, 0.25),
            ("leaves", 220, 130, -20, 0.1),
            ("leaves", 190, 10, -5, 0),
            ("blossoms", 90, 60, 34, 0),
        ):
            foliage = mix(theme.VIEW_FOLIAGE, theme.INK, shade)
            plant = prop.uncached(name, m(across), foliage, 30 * side)
            stamp_onto(image, plant, (x + side * m(along), height - m(up)))
    return image


class _PlacePainter:
    def __init__(self, place: Place, size: Size, room: Box) -> None:
        self._scenery, self._colours = SCENERY[place], theme.PLACES[place.value]
        self._plan = Plan(size, room, framed=self._scenery.framed)
        self._rng = Random(place.value)
        self._image = _soft(self._land(), self._plan.window, size)
        # The props are needed only once, so they stay out of the sprite cache.
        self._prop = cache(prop.uncached)

    def paint(self) -> pygame.Surface:
        plan = self._plan
        texture = self._scenery.land_pattern(plan.window, self._rng)
        _lay_over(self._image, texture + self._ground(), (0, 0), plan.scale)
        self._strew()
        self._line_shore()
        self._grow_hedge()
        self._set_landmarks()
        self._hang_garlands()
        return self._image

    def _land(self) -> str:
        """Patches of light, and the dusk towards the window's corners."""
        window, colours = self._plan.window, self._colours
        markup = f'<rect width="{window.w}" height="{window.h}" fill="{colours.land}"/>'
        markup += _radial("sun", Rect(-200, -200, 400, 400), (0, colours.light, 0.2))
        for x, y in spots(window, 280, self._rng):
            markup += f'<circle r="200" transform="translate({x} {y})" fill="url(#sun)"/>'
        dusk = mix(colours.land, theme.BLACK, 0.7)
        markup += _radial("dusk", window.scale_by(1.42), (0.5, dusk, 0), (1, dusk, 0.7))
        return markup + f'<rect width="{window.w}" height="{window.h}" fill="url(#dusk)"/>'

    def _ground(self) -> str:
        plan, colours = self._plan, self._colours
        shore, deep = plan.shore_path(), mix(colours.ground, theme.BLACK, 0.4)
        ground = _radial("ground", plan.ground.scale_by(1.3), (0, colours.ground, 1), (1, deep, 1))
        ground += f'<path d="{shore}" fill="url(#ground)"/>'
        ground += self._scenery.ground_pattern(plan.ground, self._rng)
        side, shine = mix(colours.rim, theme.INK, 0.45), mix(colours.rim, theme.WHITE, 0.4)
        if self._scenery.framed:
            under = stroke(shore, theme.INK, 40, 0.35) + stroke(shore, side, 24)
            return (
                f'{ground}<g transform="translate(0 5)">{under}</g>{stroke(shore, colours.rim, 20)}'
                f'<g stroke-dasharray="14 12">{stroke(shore, shine, 3)}</g>'
            )
        bank, ripple = plan.shore_path(28, phase=2), plan.shore_path(-24, phase=0.6)
        return (
            stroke(bank, theme.INK, 16, 0.2)
            + stroke(bank, mix(colours.rim, colours.land, 0.4), 6)
            + stroke(plan.shore_path(14, phase=2), mix(colours.rim, colours.land, 0.15), 28)
            + stroke(shore, shine, 20, 0.6)
            + stroke(shore, side, 14)
            + ground
            + f'<g stroke-dasharray="150 40 24 70">{stroke(ripple, colours.rim, 3, 0.16)}</g>'
        )

    def _strew(self) -> None:
        names = cycle(self._scenery.strewn or ("",))
        size = self._scenery.strewn_size
        for spot in spots(self._plan.window, size * 2, self._rng):
            if self._plan.from_shore(spot) > size + 10:
                self._put(next(names), round(size * self._rng.choice((0.75, 1))), Vector2(spot))

    def _line_shore(self) -> None:
        scenery, plan, rng = self._scenery, self._plan, self._rng
        names, size = cycle(scenery.shore or ("",)), scenery.shore_size
        chosen = list(plan.shore())[:: 1 + size // 80]
        for point, outward in sorted(chosen, key=lambda pair: pair[0].y):
            # Beside the middle of the board stand the players, so little grows there.
            off_middle = abs((point - plan.ground.center).dot(outward.rotate(90)))
            if len(scenery.shore) == 1 or rng.random() < off_middle / 420:
                across = round(size * rng.choice((0.7, 1)))
                at = point + outward * across * rng.uniform(0.22, 0.42)
                self._put(next(names), across, at, shade=rng.choice((0, 0.15)))

    def _grow_hedge(self) -> None:
        plan, rng, name = self._plan, self._rng, self._scenery.hedge
        for size, outside, shade in _HEDGE_ROWS if name else ():
            for point in sorted(plan.window_edge(size // 2), key=lambda point: point.y):
                inward = (plan.window.center - point).normalize()
                # It is deepest in the corners.
                depth = 130 * (abs(inward.x * inward.y) - 0.25) - outside
                at = point + inward * (depth + rng.uniform(-14, 14))
                if min(plan.from_shore(at) - size * 0.44, plan.from_shore(point) - 40) > 0:
                    lean = _UP.angle_to(inward) + rng.uniform(-30, 30)
                    self._put(name, size, at, 0 if name in _UPRIGHT_HEDGES else lean, shade)

    def _set_landmarks(self) -> None:
        """On the ground's corners, which the tiles seldom reach and the buttons never do."""
        window = self._plan.window
        area = self._plan.ground.clip(window).inflate(
            (-30, -170) if window.w > window.h else (-190, 0)
        )
        corners = area.topleft, area.topright, area.bottomleft, area.bottomright
        for name, corner in zip(self._scenery.landmarks, corners, strict=True):
            if self._plan.from_shore(corner) > -_LANDMARK_SIZE / 3:
                self._put(name, _LANDMARK_SIZE, Vector2(corner))

    def _hang_garlands(self) -> None:
        """One in each upper corner, from the window's side up to its top."""
        plan, names = self._plan, cycle(self._scenery.garland)
        for side, x in ((1, 0), (-1, plan.window.w)) if self._scenery.garland else ():
            points = [Vector2(x + side * n * 30, 100 + n * 9 - n * n * 1.5) for n in range(13)]
            pixels = [point * plan.scale for point in points]
            pygame.draw.aalines(self._image, self._colours.rim, False, pixels)
            for point in points[1:11:3]:
                if plan.from_shore(point) > 20:
                    self._put(next(names), 190, point - _UP * 27)

    def _put(self, name: str, size: int, at: Vector2, angle: float = 0, shade: float = 0) -> None:
        if not name:
            return
        scale = self._plan.scale
        foliage = mix(self._colours.foliage, theme.INK, shade)
        # Quarter turns are quick, so a prop is drawn at no more than three angles.
        quarters, rest = divmod(round(angle / 30) * 30, 90)
        image = self._prop(name, round(size * scale), foliage, rest)
        if quarters:
            image = pygame.transform.rotate(image, -90 * quarters)
        elif not rest and self._rng.random() < 0.5:
            image = pygame.transform.flip(image, True, False)
        stamp_onto(self._image, image, (at.x * scale, at.y * scale))


def _radial(name: str, area: Rect, *stops: tuple[float, str, float]) -> str:
    """A gradient that fills the oval in an area. A single stop fades out towards the rim."""
    stops = stops if len(stops) > 1 else (*stops, (1, stops[0][1], 0))
    oval = f"translate({area.centerx} {area.centery}) scale({area.w / 200} {area.h / 200})"
    markup = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, colour, opacity in stops
    )
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="100" '
        f'gradientTransform="{oval}">{markup}</radialGradient>'
    )


def _soft(markup: str, view: Rect, size: Size) -> pygame.Surface:
    """An opaque picture without sharp edges, which is quicker to draw small and stretch."""
    small = pygame.Surface(_SOFT_SIZE)
    squeeze = f"scale({_SOFT_SIZE[0] / view.w} {_SOFT_SIZE[1] / view.h})"
    small.blit(rasterise(f'<g transform="{squeeze}">{markup}</g>', (0, 0, *small.size), small.size))
    return pygame.transform.smoothscale(small, size)


def _lay_over(
    image: pygame.Surface, markup: str, corner: tuple[float, float], scale: float
) -> None:
    """Draw markup onto a picture a band at a time, so that it takes little memory."""
    rows = max(1, _BAND_PIXELS // image.width)
    for y in range(0, image.height, rows):
        view = corner[0], corner[1] + y / scale, image.width / scale, rows / scale
        image.blit(rasterise(markup, view, (image.width, rows)), (0, y))
