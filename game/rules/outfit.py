"""What a home-made creature wears: a colour and a pattern for each figure, and stickers.

All of it is tied to the table and not to the screen, so it stays in place when the table is turned
or tiles are changed.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from game.rules.figures import Figure
from game.rules.game import IllegalMove
from game.rules.grid import Corner, Point

MOST_STICKERS = 200
MOST_PAINTS = 500
MOST_ANCHORS = 6
SMALLEST, LARGEST = 0.4, 3.0
# A sticker of size 1 is about one edge across; a little more is easier to pick up.
_GRIP = 0.6


class Dye(Enum):
    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    LIME = "lime"
    GREEN = "green"
    TEAL = "teal"
    BLUE = "blue"
    PURPLE = "purple"
    PINK = "pink"
    BROWN = "brown"
    GREY = "grey"
    CREAM = "cream"


class Pattern(Enum):
    PLAIN = "plain"
    SPOTS = "spots"
    STRIPES = "stripes"
    SOCKS = "socks"
    STITCHES = "stitches"
    GLOW = "glow"
    STARS = "stars"


class Kind(Enum):
    """What a sticker shows."""

    EYE = "eye"
    LASHES = "lashes"
    SLEEPY = "sleepy"
    STALK = "stalk"
    SMILE = "smile"
    LAUGH = "laugh"
    FANGS = "fangs"
    BEAK = "beak"
    CHEEK = "cheek"
    BOW = "bow"
    FLOWER = "flower"
    BOOT = "boot"
    CURL = "curl"
    FIN = "fin"
    WING = "wing"
    HORN = "horn"
    EAR = "ear"
    FEELER = "feeler"
    HAT = "hat"
    CROWN = "crown"


EYES = (Kind.EYE, Kind.LASHES, Kind.SLEEPY, Kind.STALK)
MOUTHS = (Kind.SMILE, Kind.LAUGH, Kind.FANGS, Kind.BEAK)
# These stand on a figure's outline, which passes `ROOT` times their size below their middle.
ROOTED = (
    *(Kind.STALK, Kind.CURL, Kind.FIN, Kind.WING, Kind.HORN),
    *(Kind.EAR, Kind.FEELER, Kind.HAT, Kind.CROWN),
)
ROOT = 0.35


class Sticker(NamedTuple):
    """A sticker by its middle. It is flipped left to right first, and then turned clockwise.

    One that stands upright on a picture has `turn == -picture.angle`.
    """

    kind: Kind
    at: Point
    turn: int = 0
    size: float = 1.0
    flipped: bool = False


class Paint(NamedTuple):
    """A figure's colour and pattern. It sticks to a few of that figure's corners."""

    dye: Dye
    pattern: Pattern = Pattern.PLAIN
    anchors: tuple[Corner, ...] = ()


@dataclass(frozen=True)
class Outfit:
    """Paints and stickers, the latest last."""

    paints: tuple[Paint, ...] = ()
    stickers: tuple[Sticker, ...] = ()

    def paint_of(self, figure: Figure) -> Paint:
        """The paint with the most anchors in the figure, or else the colour of its tiles."""
        held = {paint: len(figure.corners.intersection(paint.anchors)) for paint in self.paints}
        bare = Paint(Dye(figure.colour.word))
        return max(filter(held.get, reversed(self.paints)), key=held.__getitem__, default=bare)

    def paint(
        self, figure: Figure, dye: Dye | None = None, pattern: Pattern | None = None
    ) -> Outfit:
        """Change a figure's colour, its pattern, or both."""
        old = self.paint_of(figure)
        corners = sorted(figure.corners)
        anchors = tuple(corners[:: math.ceil(len(corners) / MOST_ANCHORS)])
        others = (
            paint._replace(anchors=tuple(c for c in paint.anchors if c not in figure.corners))
            for paint in self.paints
        )
        paints = [paint for paint in others if paint.anchors]
        paints.append(Paint(dye or old.dye, pattern or old.pattern, anchors))
        # A table holds fewer figures than the limit, so only paint for figures long gone is lost.
        return replace(self, paints=tuple(paints[-MOST_PAINTS:]))

    def stick(self, sticker: Sticker) -> Outfit:
        """Put a sticker on top. Its size is kept within the limits."""
        if len(self.stickers) >= MOST_STICKERS:
            raise IllegalMove("stickers-full", f"a picture holds at most {MOST_STICKERS} stickers")
        at = round(sticker.at[0], 3), round(sticker.at[1], 3)
        size = round(min(max(sticker.size, SMALLEST), LARGEST), 3)
        sticker = sticker._replace(at=at, turn=sticker.turn % 360, size=size)
        return replace(self, stickers=(*self.stickers, sticker))

    def peel(self, index: int) -> Outfit:
        """Take a sticker off. To move, turn or resize one, peel it and stick it on again."""
        stickers = list(self.stickers)
        del stickers[index]
        return replace(self, stickers=tuple(stickers))

    def sticker_at(self, point: Point) -> int | None:
        """The index of the sticker whose middle is nearest, of those under a point."""
        under = {
            index: math.dist(sticker.at, point)
            for index, sticker in enumerate(self.stickers)
            if math.dist(sticker.at, point) <= _GRIP * sticker.size
        }
        return min(reversed(under), key=under.__getitem__, default=None)
