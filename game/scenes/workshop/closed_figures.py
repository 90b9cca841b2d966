"""The closed figures of a creation and their costumes. An edit redoes only what it touches."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from game.rules.board import Board
from game.rules.creation import Creation
from game.rules.figures import Figure, figures
from game.rules.grid import Cell, Colour, Corner, Point, Tile
from game.rules.outfit import Sticker
from game.scenes.workshop.appearance import shipped_creature, shipped_key
from game.ui.board.state import Awake
from game.ui.creatures import stickers
from game.ui.creatures.costume import DressedCreature
from game.ui.creatures.outfits import dress_family
from game.ui.tiles.outlines import Bounds, turned

# With more figures, or more tiles, the creatures move only when they are touched.
_MOST_RESTLESS, _MOST_RESTLESS_TILES = 6, 144
_NEAR = 1.2  # in tile edges


@dataclass(frozen=True)
class Family:
    """An outermost figure and those inside it. `made_from` is all that its costume depends on."""

    figures: tuple[Figure, ...]
    made_from: object
    dressed: DressedCreature


class ClosedFigures:
    def __init__(self) -> None:
        self.families: dict[Figure, Family] = {}
        self._creation = Creation()
        self._extents: dict[Figure, Bounds] = {}
        self._wearers: dict[Sticker, Figure | None] = {}
        self._groups: list[tuple[Figure, ...]] = []

    @property
    def figures(self) -> list[Figure]:
        """All of them, the latest last."""
        return list(self._extents)

    def update(self, creation: Creation) -> list[Figure]:
        """Follow a changed creation, and return the figures that are new in it."""
        before, self._creation = self._creation, creation
        known = set(self._extents)
        if creation.board is not before.board:
            self._find_figures(before.board, creation.board)
        if creation.angle != before.angle:
            self.families = {}
        self._dress()
        return [figure for figure in self._extents if figure not in known]

    def awake(self, new: Collection[Figure] = (), lifted: Cell | None = None) -> list[Awake]:
        """The creatures for the view. Those with a `new` figure light up first.

        One whose tile is `lifted` is left out.
        """
        tiles = len(self._creation.board)
        restless = len(self._groups) <= _MOST_RESTLESS and tiles <= _MOST_RESTLESS_TILES
        return [
            Awake(family.dressed, restless, at_once=not any(f in new for f in family.figures))
            for outer, family in self.families.items()
            if lifted not in outer.cells
        ]

    def family_of(self, figure: Figure) -> Family:
        return next(family for family in self.families.values() if figure in family.figures)

    def near(self, point: Point, reach: float) -> list[Figure]:
        x, y = point
        return [
            figure
            for figure, box in self._extents.items()
            if box.left - reach < x < box.right + reach and box.top - reach < y < box.bottom + reach
        ]

    def figure_at(self, point: Point) -> Figure | None:
        """The figure that covers a point, or else one close by."""
        near, corner = self.near(point, _NEAR), _corner_under(self._creation.board, point)
        gaps = {f: min(math.dist(c.point, point) for c in f.corners) for f in near}
        closest = min((f for f in near if gaps[f] < _NEAR), key=gaps.__getitem__, default=None)
        return next((figure for figure in near if corner in figure.corners), closest)

    def wearer(self, sticker: Sticker) -> Figure | None:
        if sticker not in self._wearers:
            near = self.near(sticker.at, 1 + stickers.MOST_GAP * max(1, sticker.size))
            self._wearers[sticker] = stickers.wearer(sorted(near, key=_largest_first), sticker)
        return self._wearers[sticker]

    def _find_figures(self, old: Board, new: Board) -> None:
        changed = old.differences(new)
        gone = [figure for figure in self._extents if not changed.isdisjoint(figure.cells)]
        closed = figures(new, sorted(changed))
        for figure in gone:
            del self._extents[figure]
        for figure in closed:
            self._extents[figure] = Bounds.around(corner.point for corner in figure.corners)
        if gone or closed:
            self._wearers, self._groups = {}, list(self._group_nested())

    def _group_nested(self) -> Iterator[tuple[Figure, ...]]:
        left = sorted(self._extents, key=_largest_first)
        # What encloses a figure is wider than it, so outermost figures come up first.
        for outer in sorted(left, key=lambda figure: -self._extents[figure].width):
            if outer in left:
                family = (outer, *(f for f in left if f is not outer and self._within(f, outer)))
                left = [figure for figure in left if figure not in family]
                yield family

    def _within(self, figure: Figure, outer: Figure) -> bool:
        """Like `Figure.contains`, but without searching the whole board."""
        box, around = self._extents[figure], self._extents[outer]
        if not (around.left < box.left < around.right and around.top < box.top < around.bottom):
            return False
        x, y = min(figure.corners).point
        rim = [edge.inside.point for edge in outer.borders[0]]
        crossings = sum(
            (ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay)
            for (ax, ay), (bx, by) in zip(rim, rim[1:] + rim[:1], strict=True)
        )
        return crossings % 2 == 1

    def _dress(self) -> None:
        creation, outfit, key = self._creation, self._creation.outfit, shipped_key(self._creation)
        self._wearers = {sticker: self.wearer(sticker) for sticker in outfit.stickers}
        worn = [(figure, s) for s in outfit.stickers if (figure := self._wearers[s])]
        drawn = shipped_creature(key, creation.angle) if key else None
        # A drawn costume covers all figures at once.
        groups = [sum(self._groups, ())] if drawn else self._groups
        old, self.families = self.families, {}
        for group in groups:
            members = set(group)
            own = [(figure, sticker) for figure, sticker in worn if figure in members]
            # A turned tile can give a figure other borders round the same corners.
            made_from = key, own, [(f.borders, outfit.paint_of(f)[:2]) for f in group]
            family = old.get(group[0])
            if not family or family.made_from != made_from:
                dressed = drawn or dress_family(group, own, outfit, creation)
                family = Family(group, made_from, dressed)
            self.families[group[0]] = family


def _largest_first(figure: Figure) -> tuple[int, Corner]:
    return -len(figure.corners), min(figure.corners)


def _corner_under(board: Board, point: Point) -> Corner | None:
    """A corner of the region that shows at a point."""
    cell = Cell.at(point)
    if cell not in board:
        return None
    tile = Tile(cell, board[cell])
    x, y = turned((point[0] - cell.centre[0], point[1] - cell.centre[1]), -120 * tile.turn)
    tip = Colour.YELLOW if y < 0 else Colour.BLUE
    return tile.tip(tip) if math.hypot(x, abs(y) - 1) < 0.5 else tile.straight(tip.other)[0]
