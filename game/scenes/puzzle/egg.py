"""The day's egg: which creature is in it, and how it is drawn."""

from __future__ import annotations

import math
from datetime import date
from statistics import median_low

import pygame
from pygame import Rect

from game.content.creatures import creatures
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.invention import daily, shape_number
from game.rules.creation import ONE_SET
from game.storage.discoveries import Discoveries, Source, Waiting
from game.storage.players import Player
from game.ui import drawing

_SMALLEST_EGG = 9  # the one shape of eight tiles is the snail's
_LARGEST_COUNTED = 5


def egg_size(player: Player) -> int:
    """The middle one of the five largest creatures that the player has solved."""
    sizes = sorted(len(each.picture.board) for each in creatures() if each.key in player.medals)
    return min(ONE_SET, max(_SMALLEST_EGG, median_low(sizes[-_LARGEST_COUNTED:] or [0])))


def egg_of(discoveries: Discoveries, day: date) -> Waiting | None:
    """An egg that has been begun stays until it hatches. `None` once the day's has hatched."""
    today = day.isoformat()
    for key in discoveries.waiting(Source.EGG):
        if egg := discoveries.load(Source.EGG, key):
            if key == today or discoveries.half_built(egg).board:
                return egg
            discoveries.drop(egg)
    if discoveries.hatched_on(today):
        return None
    found = daily(day, egg_size(discoveries.player), discoveries.recent_shapes)
    egg = Waiting(Source.EGG, today, found.creation)
    discoveries.note_shape(shape_number(found.picture))
    discoveries.add(egg)
    return egg


def draw_egg(canvas: Canvas, rect: Rect, hatching: float = -1) -> None:
    """From -1 to 0 it rocks more and more. From there to 1 its halves fly apart and fade."""
    size, (x, y) = rect.height, rect.center
    if hatching <= 0:
        angle = round(14 * (1 + hatching) * math.sin(hatching * 6 * math.pi))
        canvas.draw(map_picture("egg", size), (x, y), angle=angle)
        return
    fading = min(1, 2.5 * (1 - hatching))
    canvas.draw(map_picture("egg-bottom", size), (x, y), alpha=fading)
    top = x + size * 0.6 * hatching, y - size * 1.6 * hatching * (1.3 - hatching)
    canvas.draw(map_picture("egg-top", size), top, angle=80 * hatching, alpha=fading)


@Sprite
def map_picture(name: str, size: int) -> pygame.Surface:
    return rasterise(drawing.drawing(f"map/{name}"), (0, 0, 100, 100), (size, size))
