"""The creatures that have woken: their colours, and the card that collects them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.board import Board
from game.rules.figures import Figure
from game.rules.outfit import Dye, Pattern
from game.rules.picture import Picture
from game.ui import drawing, theme
from game.ui.board.state import Awake
from game.ui.context import Ui
from game.ui.creatures.animated import AnimatedCreature
from game.ui.creatures.costume import DressedCreature
from game.ui.creatures.outfits import dress_family
from game.ui.creatures.random_outfit import random_outfit
from game.ui.layout import between
from game.ui.widgets.basic import Label, Widget

# None is a tile's colour, so that what is awake stands out from what is still open.
_DYES = Dye.GREEN, Dye.ORANGE, Dye.PURPLE, Dye.RED, Dye.TEAL, Dye.LIME
_LEAST_PLACES = 6
_LEAST_HEIGHT_FOR_A_TITLE = 240


def woken(figures: Sequence[Figure]) -> list[Awake]:
    """The largest come first, since one may lie inside another."""
    numbered = sorted(enumerate(figures), key=lambda each: -len(each[1].corners))
    last = len(figures) - 1
    return [Awake(_dressed(figure, n), restless=n == last) for n, figure in numbered]


@lru_cache(maxsize=64)
def _dressed(figure: Figure, number: int) -> DressedCreature:
    """Its limbs stay bare, so that nothing hides the tiles round it."""
    dye, pattern = _DYES[number % len(_DYES)], list(Pattern)[number % len(Pattern)]
    outfit = random_outfit(
        figure, 0, Random(number), limbs=False, face_size=0.85, tall_headgear=False
    )
    worn = [(figure, sticker) for sticker in outfit.stickers]
    return dress_family([figure], worn, outfit.paint(figure, dye, pattern), Picture(Board()))


@dataclass(eq=False)
class WokenCard(Widget):
    """A nest for each creature. Empty nests ask for more."""

    rect: Rect
    figures: Sequence[Figure]

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m = ui.m
        count = max(_LEAST_PLACES, len(self.figures))
        card, room = self.rect, m.inset(self.rect, 14)
        drawing.panel(canvas, card, m(theme.PLATE_CORNER), theme.CREAM, theme.INK, m(theme.LINE))
        if card.height > m(_LEAST_HEIGHT_FOR_A_TITLE):
            title = between(room, bottom=room.top + m(56))
            Label(title, ui.words("together.awake", count=len(self.figures)), 44).draw(ui, canvas)
            room = between(room, title.bottom)
        nests = [m.inset(nest, -5) for nest in m.grid(room, count, (104, 128))]
        for number, nest in enumerate(nests):
            drawing.panel(canvas, nest, m(20), theme.SAND)
            if number < len(self.figures):
                creature = _dressed(self.figures[number], number)
                AnimatedCreature(ui, creature, restless=False).draw_in(canvas, m.inset(nest, 6))
            else:
                icon = drawing.icon("sleep", min(nest.size) // 2, ui.muted)
                drawing.stamp(canvas, icon, nest.center)
