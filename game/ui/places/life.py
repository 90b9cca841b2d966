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

_MOST_FLYING = 4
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

    found, room_area = [], plan.room.clip(plan.window).inflate(-80, -80)
    if scenery.afloat:
        large, small = scenery.afloat
        water = room_area.inflate(-130, -190)
        for corner, side in ((water.topleft, 1), (water.bottomright, -1)):
            found.append(drifter(large, 100, Vector2(corner), 6))
            found.append(drifter(small, 60, corner + side * Vector2(-60, 84), 8))
    if scenery.flying:
        middle = room_area.scale_by(0.75)
        homes = [spot for spot in spots(room_area, 170, rng) if not middle.collidepoint(spot)]
        chosen = rng.sample(homes, min(len(homes), _MOST_FLYING))
        found += [drifter(scenery.flying, 30, Vector2(home), 24) for home in chosen]
    return found
