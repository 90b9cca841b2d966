"""The creatures that have woken: their colours, and the card that collects them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.board import Board
from game.rules.figures import Figure
from game.rules.outfit import Dye, Outfit, Pattern
from game.rules.picture import Picture
from game.ui import drawing, theme
from game.ui.board.state import Awake
from game.ui.context import Ui
from game.ui.creatures.animated import AnimatedCreature
from game.ui.creatures.costume import DressedCreature
from game.ui.creatures.outfits import dress_family
from game.ui.widgets.basic import Widget

# None is a tile's colour, so that what is awake stands out from what is still open.
_DYES = Dye.PINK, Dye.GREEN, Dye.ORANGE, Dye.PURPLE, Dye.RED, Dye.TEAL, Dye.LIME
_LEAST_PLACES = 6


def woken(figures: Sequence[Figure]) -> list[Awake]:
    """The largest come first, since one may lie inside another."""
    numbered = sorted(enumerate(figures), key=lambda each: -len(each[1].corners))
    last = len(figures) - 1
    return [Awake(_dressed(figure, n), restless=n == last) for n, figure in numbered]


@lru_cache(maxsize=64)
def _dressed(figure: Figure, number: int) -> DressedCreature:
    patterns = list(Pattern)
    outfit = Outfit().paint(figure, _DYES[number % len(_DYES)], patterns[number % len(patterns)])
    return dress_family([figure], [], outfit, Picture(Board()))


@dataclass(eq=False)
class WokenCard(Widget):
    """A nest for each creature. Empty nests ask for more."""

    rect: Rect
    figures: Sequence[Figure]

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m = ui.m
        count = max(_LEAST_PLACES, len(self.figures))
        nests = m.grid(m.inset(self.rect, 18), count, (104, 104))
        card = m.inset(nests[0].unionall(nests), -14)
        drawing.panel(canvas, card, m(32), theme.CREAM, theme.PAPER, m(5), m(7))
        for number, nest in enumerate(nests):
            drawing.panel(canvas, nest, m(26), theme.SAND)
            if number < len(self.figures):
                creature = _dressed(self.figures[number], number)
                AnimatedCreature(ui, creature, restless=False).draw_in(canvas, m.inset(nest, 6))
            else:
                icon = drawing.icon("sleep", min(nest.size) // 2, ui.muted)
                drawing.stamp(canvas, icon, nest.center)
