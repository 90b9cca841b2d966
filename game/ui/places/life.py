"""The small things that drift in a place, such as lily pads and fireflies."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from pygame import Vector2

from game.engine.graphics.strokes import Box
from game.engine.input.intents import Pixel
from game.ui.layout import Size
from game.ui.places.patterns import spots
from game.ui.places.place import Place
from game.ui.places.plan import Plan
from game.ui.places.scenery import SCENERY

_MOST_FLYING = 6
_RADIANS_A_SECOND = 0.45


@dataclass(frozen=True)
class Drifter:
    """A prop that strays up to `reach` pixels from its home."""

    prop: str
    size: int
    home: Pixel
    reach: float

    def at(self, seconds: float) -> Pixel:
        x, y = self.home
        phase = seconds * _RADIANS_A_SECOND + x + y
        return x + self.reach * math.sin(phase), y + self.reach * math.sin(phase * 1.4)


@lru_cache(maxsize=2)
def drifters(place: Place, size: Size, room: Box) -> list[Drifter]:
    scenery, rng = SCENERY[place], Random(place.value)
    plan = Plan(size, room, framed=scenery.framed)

    def drifter(name: str, across: int, home: Vector2, reach: int) -> Drifter:
        x, y = home * plan.scale
        return Drifter(name, round(across * plan.scale), (x, y), reach * plan.scale)

    found = []
    if scenery.afloat:
        large, small = scenery.afloat
        water = plan.ground.clip(plan.window).inflate(-330, -170)
        for corner, side in ((water.topleft, 1), (water.bottomright, -1)):
            found.append(drifter(large, 116, Vector2(corner), 6))
            found.append(drifter(small, 66, corner + side * Vector2(-84, 108), 8))
        found += [drifter(small, 84, Vector2(c), 7) for c in (water.topright, water.bottomleft)]
    if scenery.flying:
        homes = [spot for spot in spots(plan.window, 170, rng) if plan.from_shore(spot) > 50]
        chosen = rng.sample(homes, min(len(homes), _MOST_FLYING))
        found += [drifter(scenery.flying, 44, Vector2(home), 24) for home in chosen]
    return found
