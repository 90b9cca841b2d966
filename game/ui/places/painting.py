"""Paints a place, or the daylight view behind a page, as one picture of the window's size."""

from __future__ import annotations

from functools import cache
from random import Random

import pygame
from pygame import Rect, Vector2

from game.engine.graphics.sprites import Landscape, Sprite
from game.engine.graphics.strokes import Box
from game.engine.graphics.svg import lay_over, rasterise
from game.ui import theme
from game.ui.drawing import drawing, mix, stamp_onto
from game.ui.layout import Metrics, Size
from game.ui.places.patterns import spots, stroke
from game.ui.places.place import Place
from game.ui.places.plan import Plan
from game.ui.places.scenery import SCENERY
from game.ui.tiles.tile_art import faded

_SOFT_SIZE = 240, 160
_VIEW_SIZE = 2520, 1080
# The hedge's rows from the back to the front: size, distance outside the window, and shade.
_HEDGE_ROWS = (210, 44, 0.04), (280, 130, 0.3)
# A clump's plants from the back to the front: size, distance from the room's side, and height.
_CLUMP = (150, 50, 76), (104, 156, 34), (90, 40, 22)
# A landmark's size, and its distance from the room's side and from the window's top.
_LANDMARK = 156, 48, 78
_ROOMY_HEIGHT = 1080  # in a lower window both shrink, to keep clear of the tiles
# Sunbeams from the upper left: the share of the window's width where each starts, and its width.
_BEAMS = (0.02, 150), (0.17, 60), (0.27, 190), (0.47, 80)
_SHADOW_PIXELS = 32
_UP = Vector2(0, -1)
_UPRIGHT_HEDGES = "cloud", "fir"


@Sprite
def prop(name: str, size: int, foliage: str, angle: int = 0) -> pygame.Surface:
    """What is the theme's green in its file takes the colour of the place's foliage."""
    markup = drawing(f"places/{name}").replace(theme.GREEN, foliage)
    turned = f'<g transform="rotate({angle} 50 50)">{markup}</g>'
    return rasterise(turned, (-5, -5, 110, 110), (round(size * 1.1),) * 2)


@Landscape
def place_picture(place: Place, size: Size, room: Box) -> pygame.Surface:
    return _PlacePainter(place, size, room).paint()


@Landscape
def view_picture(size: Size) -> pygame.Surface:
    """Palagonia by day. It is pale enough for ink, but for the leaves in its lower corners."""
    (width, height), m = size, Metrics(size)
    sky = (
        '<linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="100">'
        f'<stop offset="0" stop-color="{theme.VIEW_SKY}"/>'
        f'<stop offset=".7" stop-color="{theme.VIEW_HORIZON}"/></linearGradient>'
        '<rect width="100" height="100" fill="url(#sky)"/>'
    )
    image = pygame.Surface(size)
    image.blit(_soft(sky, Rect(0, 0, 100, 100), size))
    scale = max(m.scale, width / _VIEW_SIZE[0])
    corner = (_VIEW_SIZE[0] - width / scale) / 2, _VIEW_SIZE[1] - height / scale
    lay_over(image, drawing("places/view"), corner, scale)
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
        self._rng = Random(place.value)
        self._plan = Plan(size, room, framed=self._scenery.framed, bays=self._rng.randint(5, 10))
        self._dusk = mix(self._colours.land, theme.TILE_SHADOW, 0.82)
        self._image = pygame.Surface(size)
        # The props are needed only once, so they stay out of the sprite cache.
        self._prop = cache(self._shaded_prop)

    def paint(self) -> pygame.Surface:
        plan = self._plan
        self._image.fill(self._colours.land)
        texture = self._scenery.land_pattern(plan.window, self._rng)
        ground = self._mat() if self._scenery.framed else self._clearing()
        lay_over(self._image, texture + ground, (0, 0), plan.scale)
        self._strew_blooms()
        self._grow_hedge()
        self._light()
        self._furnish_corners()
        return self._image

    def _ground(self) -> str:
        plan, colours = self._plan, self._colours
        deep = mix(colours.ground, theme.BLACK, 0.2)
        return (
            _radial("ground", plan.ground.scale_by(1.2), (0.2, colours.ground, 1), (1, deep, 1))
            + f'<path d="{plan.shore_path()}" fill="url(#ground)"/>'
            + self._scenery.ground_pattern(plan.ground, self._rng)
        )

    def _mat(self) -> str:
        edge, rim = self._plan.shore_path(), self._colours.rim
        shadow = "".join(stroke(edge, theme.INK, width, 0.12) for width in (28, 42, 58))
        return (
            f'{self._ground()}<g transform="translate(4 8)">{shadow}</g>'
            f'<g transform="translate(1 4)">{stroke(edge, mix(rim, theme.INK, 0.5), 20)}</g>'
            + stroke(edge, rim, 18)
            + f'<g transform="translate(-2 -4)">{stroke(edge, theme.WHITE, 4, 0.25)}</g>'
        )

    def _clearing(self) -> str:
        """The ground, from which the land rises in terraces that each cast a shadow."""
        plan, colours = self._plan, self._colours
        window = f"M-99-99H{plan.window.w + 99}V{plan.window.h + 99}H-99Z"

        def beyond(shore: str, colour: str, opacity: float = 1, drop: int = 0) -> str:
            style = f'fill="{colour}" opacity="{opacity}" fill-rule="evenodd"'
            return f'<path d="{window}{shore}" {style} transform="translate({drop / 2} {drop})"/>'

        markup = self._ground()
        for inland, phase in (-150, 4), (-70, 1.5):
            markup += beyond(plan.shore_path(inland, phase), colours.light, 0.04)
        bank = mix(colours.rim, colours.ground, 0.1)
        upland = mix(colours.land, colours.light, 0.2)
        for inland, phase, top in (0, 0, bank), (34, 1, colours.land), (130, 3, upland):
            shore = plan.shore_path(inland, phase)
            markup += beyond(shore, theme.INK, 0.08, 26) + beyond(shore, theme.INK, 0.2, 11)
            markup += beyond(shore, top) + stroke(shore, mix(top, colours.light, 0.3), 4)
        return markup

    def _strew_blooms(self) -> None:
        plan, name = self._plan, self._scenery.blooms
        for spot in map(Vector2, spots(plan.window, 130, self._rng) if name else ()):
            if plan.from_shore(spot) > 80:
                self._put(name, self._rng.choice((48, 64)), spot)

    def _grow_hedge(self) -> None:
        plan, rng, name = self._plan, self._rng, self._scenery.hedge
        for size, outside, shade in _HEDGE_ROWS if name else ():
            for point in sorted(plan.window_edge(size // 2), key=lambda point: point.y):
                inward = (plan.window.center - point).normalize()
                inland = plan.from_shore(point)
                if inland > (size / 2 if self._scenery.framed else 110):
                    # It is deepest in the corners.
                    depth = min(inland, 200) * 0.7 * abs(inward.x * inward.y) - outside
                    at = point + inward * (depth + rng.uniform(-14, 14))
                    lean = _UP.angle_to(inward) + rng.uniform(-30, 30)
                    self._put(name, size, at, 0 if name in _UPRIGHT_HEDGES else lean, shade)

    def _furnish_corners(self) -> None:
        """Within the room, where no control lies. Upright there is no bank in the room."""
        plan = self._plan
        if plan.window.w < plan.window.h:
            return
        fit = min(1, plan.window.h / _ROOMY_HEIGHT)
        sides = (plan.room.left, fit), (plan.room.right, -fit)
        for names, (x, inward) in zip(self._scenery.clumps, sides, strict=False):
            for name, (size, across, up) in zip(names, _CLUMP, strict=True):
                at = Vector2(x + inward * across, plan.window.h - up * fit)
                self._put(name, round(size * fit), at)
        size, across, down = _LANDMARK
        for name, (x, inward) in zip(self._scenery.landmarks, sides, strict=False):
            self._put(name, round(size * fit), Vector2(x + inward * across, down * fit))

    def _light(self) -> None:
        """Beams from the upper left, and dusk towards the edges, where the controls lie."""
        window, light = self._plan.window, self._colours.light
        markup = _radial("beam", Rect(-100, -100, 200, 200), (0, light, 0.085))
        for share, width in _BEAMS:
            pose = f"translate({window.w * share} 0) rotate(-28) scale({width / 100} 10)"
            markup += f'<circle r="100" transform="{pose}" fill="url(#beam)"/>'
        lit = window.scale_by(1.5).move(-window.w // 30, -window.h // 20)
        markup += _radial("dusk", lit, (0.5, self._dusk, 0), (1, self._dusk, 0.2))
        markup += f'<rect width="{window.w}" height="{window.h}" fill="url(#dusk)"/>'
        self._image.blit(_soft(markup, window, self._image.size))

    def _put(self, name: str, size: int, at: Vector2, angle: float = 0, shade: float = 0) -> None:
        scale = self._plan.scale
        # Quarter turns are quick, so a prop is drawn at no more than three angles.
        quarters, rest = divmod(round(angle / 30) * 30, 90)
        image = self._prop(name, round(size * scale), rest, shade)
        image = pygame.transform.rotate(image, -90 * quarters)
        stamp_onto(self._image, _shadow(image), ((at.x + 8) * scale, (at.y + 14) * scale))
        stamp_onto(self._image, image, (at.x * scale, at.y * scale))

    def _shaded_prop(self, name: str, size: int, angle: int, shade: float) -> pygame.Surface:
        image = prop.uncached(name, size, self._colours.foliage, angle)
        return faded(image, shade, mix(self._dusk, self._colours.land, 0.3))


def _shadow(image: pygame.Surface) -> pygame.Surface:
    small = pygame.transform.smoothscale(image, (_SHADOW_PIXELS,) * 2)
    small.fill(theme.TILE_SHADOW + "60", special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(small, image.size)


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
    """A picture without sharp edges, which is quicker to draw small and stretch."""
    squeeze = f"scale({_SOFT_SIZE[0] / view.w} {_SOFT_SIZE[1] / view.h})"
    small = rasterise(f'<g transform="{squeeze}">{markup}</g>', (0, 0, *_SOFT_SIZE), _SOFT_SIZE)
    return pygame.transform.smoothscale(small, size)
