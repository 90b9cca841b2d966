"""Every way to close a creature with the two tiles of a turn, in Rainbow creatures.

It follows a region field by field from a corner. At an empty cell, and at a tile that may be
covered, it tries each tile that is left. Most regions need a third tile, and are given up early.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from functools import cache, lru_cache
from typing import NamedTuple, cast

from game.rules.grid import Cell, Colour, Corner, Turn
from game.rules.rainbow import FIELDS, RAINBOW, Hex
from game.rules.rainbow.creatures import Placement, RainbowCreatures

Tiles = Mapping[Cell, tuple[str, Turn]]
FieldAt = tuple[Cell, int]  # a cell, and the number of a field of its tile
_Probe = tuple[Cell, Corner]

_EYE_FIELDS = 3
_LETTERS = {Colour.YELLOW: "y", Colour.BLUE: "b"}


class Closing(NamedTuple):
    """One or two tiles, and the creature that they close. It depends only on the tiles `seen`."""

    tiles: tuple[Placement, ...]
    fields: frozenset[FieldAt]
    points: int
    seen: frozenset[Cell]


def tiles_of(state: RainbowCreatures) -> Tiles:
    return {Cell(*tile.place): (tile.face, tile.turn) for tile in state.table.tiles}


def closings(
    tiles: Tiles, hand: tuple[str, ...], fixed: Set[Cell], near: Iterable[Cell] | None = None
) -> list[Closing]:
    """All of them, or those of the creatures at the corners `near`. No `fixed` tile is covered."""
    found: dict[tuple[frozenset[Placement], frozenset[FieldAt]], Closing] = {}
    cells = tiles if near is None else near
    done: set[Corner] = set()
    for corner in sorted({c for cell in cells for colour in Colour for c in cell.corners(colour)}):
        search = _Search(tiles, fixed, corner.colour, done, found)
        search.follow({}, hand, set(), set(), [(cell, corner) for cell in corner.cells])
        done.add(corner)
    return list(found.values())


class _Search(NamedTuple):
    tiles: Tiles
    fixed: Set[Cell]
    colour: Colour
    done: Set[Corner]  # the creatures on these corners have been found already
    found: dict[tuple[frozenset[Placement], frozenset[FieldAt]], Closing]

    def follow(
        self,
        laid: dict[Cell, tuple[str, Turn]],
        hand: tuple[str, ...],
        seen: set[Cell],
        fields: set[FieldAt],
        probes: list[_Probe],
    ) -> None:
        """It changes `seen`, `fields` and `probes`."""
        tiles, colour = self.tiles, self.colour
        while probes:
            cell, corner = probes[-1]
            if cell not in seen:
                seen.add(cell)
                old = tiles.get(cell)
                if hand and (not old or cell not in self.fixed):
                    self._try_tiles(cell, laid, hand, seen, fields, probes)
                if not old:
                    return
            probes.pop()
            face, turn = laid.get(cell) or tiles[cell]
            numbers, corners, onward = _run(cell, face, turn, corner, colour)
            if numbers and numbers[0] not in fields:
                if not self.done.isdisjoint(corners):
                    return
                fields.update(numbers)
                probes += onward
        if laid and len(fields) > _EYE_FIELDS:
            placed = tuple(Placement(face, cell, turn) for cell, (face, turn) in laid.items())
            points = len({cell for cell, _ in fields})
            closing = Closing(placed, frozenset(fields), points, frozenset(seen))
            self.found[frozenset(placed), closing.fields] = closing

    def _try_tiles(
        self,
        cell: Cell,
        laid: dict[Cell, tuple[str, Turn]],
        hand: tuple[str, ...],
        seen: set[Cell],
        fields: set[FieldAt],
        probes: list[_Probe],
    ) -> None:
        old = self.tiles.get(cell)
        empty = {other for other, _ in probes if other not in self.tiles} - seen
        if len(empty) >= len(hand):
            return
        for index, face in enumerate(hand):
            if face not in hand[:index] and (not old or RAINBOW in face or RAINBOW in old[0]):
                rest = hand[:index] + hand[index + 1 :]
                for turn in Turn:
                    if (face, turn) != old:
                        more = {**laid, cell: (face, turn)}
                        self.follow(more, rest, set(seen), set(fields), list(probes))


@cache
def _runs_of(face: str, colour: Colour) -> list[list[int]]:
    """For each field: those that it joins within the tile in this colour, or none."""
    passable = [letter in (_LETTERS[colour], RAINBOW) for letter in face]
    return [
        [n for n in range(FIELDS) if all(passable[min(n, start) : max(n, start) + 1])]
        for start in range(FIELDS)
    ]


@lru_cache(maxsize=1 << 15)
def _run(
    cell: Cell, face: str, turn: Turn, corner: Corner, colour: Colour
) -> tuple[list[FieldAt], list[Corner], list[_Probe]]:
    """What a region gains in a tile at a corner: fields, corners of its colour, and probes."""
    joints = cast(list[tuple[Corner, ...]], Hex.joints(cell, turn))
    numbers = _runs_of(face, colour)[next(n for n in range(FIELDS) if corner in joints[n])]
    corners = [each for number in numbers for each in joints[number]]
    probes = [(other, each) for each in corners for other in each.cells if other != cell]
    return [(cell, n) for n in numbers], [c for c in corners if c.colour is colour], probes
