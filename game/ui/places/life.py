"""The small things that drift in a place, such as lily pads."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect

from game.engine.graphics.strokes import Box
from game.engine.input.intents import Pixel
from game.ui.layout import Metrics, Size
from game.ui.places.place import Place
from game.ui.places.scenery import SCENERY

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
    """A large and a small one in the room's upper left corner, and a small one opposite."""
    if not (afloat := SCENERY[place].afloat):
        return []
    (large, small), m = afloat, Metrics(size)
    water = m.inset(Rect(room).clip(m.window), 130, 240)
    return [
        Drifter(large, m(104), water.topleft, m(6)),
        Drifter(small, m(62), water.move(-m(84), m(64)).topleft, m(8)),
        Drifter(small, m(80), water.move(0, -m(30)).topright, m(7)),
    ]
