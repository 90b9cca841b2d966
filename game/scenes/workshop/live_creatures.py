"""The closed figures on the table, alive and dressed. A change redoes only what it touches."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.rules.board import Board
from game.rules.creation import Creation
from game.rules.figures import Figure, figures
from game.rules.grid import Cell, Colour, Corner, Point, Tile
from game.rules.outfit import Sticker
from game.scenes.workshop.appearance import drawn_costume, shipped
from game.ui import theme
from game.ui.context import Ui
from game.ui.creatures import stickers
from game.ui.creatures.animated import AnimatedCreature
from game.ui.creatures.outfits import dress_family
from game.ui.tiles.outlines import Bounds, turned

# With more figures, or more tiles, the creatures move only when they are touched.
_MOST_RESTLESS, _MOST_RESTLESS_TILES = 6, 144
_NEAR = 1.2


@dataclass
class Being:
    """An outermost figure and those inside it. `looks` is all that its costume was made from."""

    family: tuple[Figure, ...]
    looks: object
    alive: AnimatedCreature


class LiveCreatures:
    def __init__(self, ui: Ui) -> None:
        self.beings: dict[Figure, Being] = {}
        self._ui = ui
        self._creation = Creation()
        self._extents: dict[Figure, Bounds] = {}
        self._wearers: dict[Sticker, Figure | None] = {}
        self._families: list[tuple[Figure, ...]] = []

    @property
    def figures(self) -> list[Figure]:
        """All of them, the latest last."""
        return list(self._extents)

    def show(self, creation: Creation) -> list[Figure]:
        """Go over to a creation, and give the figures that are new in it."""
        before, self._creation = self._creation, creation
        known = set(self._extents)
        if creation.board is not before.board:
            self._survey(before.board, creation.board)
        if creation.angle != before.angle:
            self.beings = {}
        self._dress()
        return [figure for figure in self._extents if figure not in known]

    def being(self, figure: Figure) -> Being:
        return next(being for being in self.beings.values() if figure in being.family)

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
            near = self.near(sticker.at, 1 + stickers.CLING * max(1, sticker.size))
            self._wearers[sticker] = stickers.wearer(sorted(near, key=_rank), sticker)
        return self._wearers[sticker]

    def _survey(self, old: Board, new: Board) -> None:
        changed = old.differences(new)
        gone = [figure for figure in self._extents if not changed.isdisjoint(figure.cells)]
        closed = figures(new, sorted(changed))
        for figure in gone:
            del self._extents[figure]
        for figure in closed:
            self._extents[figure] = Bounds.around(corner.point for corner in figure.corners)
        if gone or closed:
            self._wearers, self._families = {}, list(self._sort_into_families())

    def _sort_into_families(self) -> Iterator[tuple[Figure, ...]]:
        left = sorted(self._extents, key=_rank)
        # What encloses a figure is wider than it, so outermost figures come up first.
        for outer in sorted(left, key=lambda figure: -self._extents[figure].width):
            if outer in left:
                family = (outer, *(f for f in left if f is not outer and self._within(f, outer)))
                left = [figure for figure in left if figure not in family]
                yield family

    def _within(self, figure: Figure, outer: Figure) -> bool:
        """Like `Figure.contains`, but without surveying the whole table."""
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
        creation, outfit, key = self._creation, self._creation.outfit, shipped(self._creation)
        self._wearers = {sticker: self.wearer(sticker) for sticker in outfit.stickers}
        worn = [(figure, s) for s in outfit.stickers if (figure := self._wearers[s])]
        restless = (
            len(self._families) <= _MOST_RESTLESS and len(creation.board) <= _MOST_RESTLESS_TILES
        )
        drawn = drawn_costume(key, creation.angle) if key else None
        # A drawn costume covers all figures at once.
        families = [sum(self._families, ())] if drawn else self._families
        old, self.beings = self.beings, {}
        for family in families:
            members = set(family)
            own = [(figure, sticker) for figure, sticker in worn if figure in members]
            # A turned tile can give a figure other borders round the same corners.
            looks = key, own, [(f.borders, outfit.paint_of(f)[:2]) for f in family]
            being = old.get(family[0])
            if not being or being.looks != looks:
                dressed = drawn or dress_family(family, own, outfit, creation)
                # The same creature shows its old picture until the new one has been drawn.
                ui = self._ui
                alive = being.alive if being else AnimatedCreature(ui, dressed, halo=theme.PAPER)
                alive.dressed = dressed
                being = Being(family, looks, alive)
            being.alive.restless = restless
            self.beings[family[0]] = being


def _rank(figure: Figure) -> tuple[int, Corner]:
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
