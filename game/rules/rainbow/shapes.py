"""The two shapes of tile: where their fields lie, which of them touch, and what may be stacked.

A tile's *face* spells its four fields, such as `rgb*`. A *spot* is one square of the grid, or one
hex cell: what a tile covers, it covers spot by spot.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple

from game.rules.game import IllegalMove
from game.rules.grid import Cell, Colour, Tile, Turn

Spot = tuple[int, int]
Joints = Sequence[Sequence[Hashable]]

RAINBOW = "*"
FIELDS = 4
MATCHES = 2
_PLAIN_HEX = "ybyb"


class Top(NamedTuple):
    """What lies uppermost on a spot: its level, its tile's number, and its colours there."""

    level: int
    tile: int
    colours: str


Tops = Mapping[Spot, Top]


def _level(tops: Tops, spot: Spot) -> int:
    return tops[spot].level if spot in tops else 0


def _detached(spots: Sequence[Spot]) -> IllegalMove:
    return IllegalMove("detached", "a new tile must touch another along an edge", spots)


@dataclass(frozen=True)
class Square:
    """PILUS tiles of 2×2 squares, spelled clockwise from the top left square, which is their place.

    A stacked tile must match `matches` of the squares that it rests on.
    """

    matches: int = MATCHES

    name: ClassVar[str] = "square"
    colours: ClassVar[str] = "rgb"
    spelling: ClassVar[str] = "four of r, g and b, of which one may be *"
    # A square tile is turned by spelling it from another corner.
    turns: ClassVar[tuple[Turn, ...]] = (Turn.AT_12,)
    links: ClassVar[tuple[tuple[int, ...], ...]] = ((1, 3), (0, 2), (1, 3), (0, 2))

    def is_face(self, face: str) -> bool:
        known = set(face) <= set(self.colours + RAINBOW)
        return len(face) == FIELDS and known and face.count(RAINBOW) <= 1

    @staticmethod
    def turned(face: str, turn: Turn, steps: int = 1) -> tuple[str, Turn]:
        """How a tile lies after that many steps clockwise.

        >>> Square.turned("*rgb", Turn.AT_12)[0]
        'b*rg'
        """
        cut = -steps % FIELDS
        return face[cut:] + face[:cut], turn

    @staticmethod
    def spellings(face: str) -> list[str]:
        """The different ways to spell one tile."""
        return list(dict.fromkeys(face[cut:] + face[:cut] for cut in range(FIELDS)))

    @staticmethod
    def spots(place: Spot) -> tuple[Spot, ...]:
        """The spot of each field."""
        x, y = place
        return (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)

    @staticmethod
    @lru_cache(maxsize=4096)
    def joints(place: Spot, turn: Turn) -> Joints:
        """Where each field can meet other tiles: its edges, by their doubled middles."""
        doubled = [(2 * x, 2 * y) for x, y in Square.spots(place)]
        return [((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) for x, y in doubled]

    @staticmethod
    def places_near(place: Spot) -> list[Spot]:
        """The places at which a tile would touch or overlap one at `place`."""
        x, y = place
        steps = range(-2, 3)
        return [(x + dx, y + dy) for dx in steps for dy in steps if abs(dx * dy) < 4]

    def level(self, tops: Tops, place: Spot) -> int:
        """The level of any tile at a place. Raises `IllegalMove` if none can lie there."""
        spots = self.spots(place)
        under = [tops[spot] for spot in spots if spot in tops]
        if not under:
            if tops.keys().isdisjoint(self._beside(place)):
                raise _detached(spots)
            return 1
        height = max(under).level
        resting = [top.tile for top in under if top.level == height]
        if len(resting) < FIELDS - 1:
            hanging = [spot for spot in spots if _level(tops, spot) < height]
            message = "three squares of a stacked tile must rest on the highest level under it"
            raise IllegalMove("overhang", message, hanging)
        if len(set(resting)) < 2:
            raise IllegalMove("on-one-tile", "a stacked tile must rest on two tiles or more", spots)
        return height + 1

    def fits(self, tops: Tops, face: str, place: Spot, level: int) -> bool:
        """Whether the tile's colours allow it to be stacked here."""
        return sum(self._matching(tops, face, place, level).values()) >= self.matches

    def misfit(self, tops: Tops, face: str, place: Spot, level: int) -> IllegalMove:
        """Why the tile does not fit."""
        matching = self._matching(tops, face, place, level)
        message = (
            f"a stacked tile must match the colour beneath on {self.matches} of its resting "
            f"squares, and this one does on {sum(matching.values())}"
        )
        wrong = [spot for spot in self.spots(place) if not matching.get(spot, True)]
        return IllegalMove("match", message, wrong or self.spots(place))

    def _matching(self, tops: Tops, face: str, place: Spot, level: int) -> dict[Spot, bool]:
        return {
            spot: colour == RAINBOW or top.colours in (colour, RAINBOW)
            for spot, colour in zip(self.spots(place), face, strict=True)
            if (top := tops.get(spot)) and top.level == level - 1
        }

    @staticmethod
    def _beside(place: Spot) -> tuple[Spot, ...]:
        x, y = place
        above_and_below = (x, y - 1), (x + 1, y - 1), (x, y + 2), (x + 1, y + 2)
        return *above_and_below, (x - 1, y), (x - 1, y + 1), (x + 2, y), (x + 2, y + 1)


@dataclass(frozen=True)
class Hex:
    """Palago tiles, spelled from the yellow tip. The methods are those of `Square`."""

    name: ClassVar[str] = "hex"
    colours: ClassVar[str] = "yb"
    spelling: ClassVar[str] = f"{_PLAIN_HEX}, of which one letter may be *"
    turns: ClassVar[tuple[Turn, ...]] = tuple(Turn)
    links: ClassVar[tuple[tuple[int, ...], ...]] = ((1,), (0, 2), (1, 3), (2,))

    def is_face(self, face: str) -> bool:
        known = all(a in (b, RAINBOW) for a, b in zip(face, _PLAIN_HEX, strict=False))
        return len(face) == FIELDS and known and face.count(RAINBOW) <= 1

    @staticmethod
    def turned(face: str, turn: Turn, steps: int = 1) -> tuple[str, Turn]:
        return face, turn.next(steps)

    @staticmethod
    def spellings(face: str) -> list[str]:
        return [face]

    @staticmethod
    def spots(place: Spot) -> tuple[Spot, ...]:
        return (Cell(*place),) * FIELDS

    @staticmethod
    @lru_cache(maxsize=4096)
    def joints(place: Spot, turn: Turn) -> Joints:
        tile, yellow, blue = Tile(Cell(*place), turn), Colour.YELLOW, Colour.BLUE
        return (tile.tip(yellow),), tile.straight(blue), tile.straight(yellow), (tile.tip(blue),)

    @staticmethod
    def places_near(place: Spot) -> list[Spot]:
        cell = Cell(*place)
        return [cell, *cell.neighbours]

    def level(self, tops: Tops, place: Spot) -> int:
        around = Cell(*place).neighbours
        if place not in tops:
            if tops.keys().isdisjoint(around):
                raise _detached([place])
            return 1
        height = tops[place].level
        lower = [cell for cell in around if _level(tops, cell) < height]
        if len(around) - len(lower) < 2:
            message = "to stack, two neighbouring cells must be as high as the lower tile"
            raise IllegalMove("support", message, lower)
        return height + 1

    def fits(self, tops: Tops, face: str, place: Spot, level: int) -> bool:
        return RAINBOW in face or RAINBOW in tops[place].colours

    def misfit(self, tops: Tops, face: str, place: Spot, level: int) -> IllegalMove:
        message = "to stack, the upper or the lower tile must be a rainbow tile"
        return IllegalMove("no-rainbow", message, [place])


Shape = Square | Hex
