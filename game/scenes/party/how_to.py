"""The party game's how-to-play."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.party import Face
from game.scenes.common.how_to import Slide
from game.scenes.party.die_drawing import resting
from game.ui import theme
from game.ui.drawing import stamp


def _paint_dice(faces: Sequence[Face], canvas: Canvas, rect: Rect) -> None:
    pitch = min(rect.width / len(faces), rect.height * 0.8)
    for index, face in enumerate(faces):
        spin, colour = ((-11, theme.BLUE), (9, theme.RED))[index % 2]
        x = rect.centerx + (index - (len(faces) - 1) / 2) * pitch
        stamp(canvas, resting(round(pitch * 0.64), face, spin, colour), (x, rect.centery))


def _dice(key: str, *faces: Face) -> Slide:
    return Slide(key, paint=partial(_paint_dice, faces))


SLIDES = (
    _dice("party.how.numbers", Face.TWO, Face.THREE, Face.FOUR, Face.FIVE),
    _dice("party.how.pictures", Face.REMOVE, Face.ROTATE),
    Slide("party.how.close", ("1,0@12 2,0@8 1,1@12", "0,0@4 0,1@12")),
    Slide(
        "party.how.count",
        ("0,1@12 1,0@4 2,-1@12 1,-1@12 0,0@8 0,-1@12 -1,-1@4 -1,0@12", "2,0@12 3,-1@8"),
    ),
    _dice("party.how.doubles", Face.FOUR, Face.FOUR),
    _dice("party.how.end", Face.THREE),
)
