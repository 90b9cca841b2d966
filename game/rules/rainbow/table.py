"""The stacked tiles, and the groups of one colour that they show from above.

Field `i` of tile number `n` is bit `4n + i` of a *mask*. Joining, counting and comparing groups are
then single operations, so that the computer can weigh every placement within its second.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from game.rules.game import IllegalMove
from game.rules.grid import Turn
from game.rules.rainbow.shapes import FIELDS, RAINBOW, Shape, Spot, Top, Tops

Mask = int
# By colour: the fields of that colour or rainbow that hang together, however few.
Groups = Mapping[str, Sequence[Mask]]

LEAST_COLOURED = 2


class Laid(NamedTuple):
    """A tile on the table. A square tile's `turn` is always `AT_12`: its face shows how it lies."""

    face: str
    place: Spot
    turn: Turn
    level: int


class Field(NamedTuple):
    """Field `number` (from 0) of the tile at `tile` in the order of laying."""

    tile: int
    number: int
    colour: str
    spot: Spot
    level: int

    @property
    def mask(self) -> Mask:
        return 1 << FIELDS * self.tile + self.number


def bits(mask: Mask) -> Iterator[int]:
    """
    >>> list(bits(0b1010))
    [1, 3]
    """
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@dataclass(frozen=True)
class Table:
    """An unchanging pile of tiles. All but the first two attributes follow from those."""

    shape: Shape
    tiles: tuple[Laid, ...] = ()
    fields: tuple[Field, ...] = field(default=(), compare=False, repr=False)
    tops: Tops = field(default_factory=dict, compare=False, repr=False)
    groups: Groups = field(default_factory=dict, compare=False, repr=False)
    visible: Mask = field(default=0, compare=False, repr=False)
    rainbows: Mask = field(default=0, compare=False, repr=False)
    on_spot: Mapping[Spot, Mask] = field(default_factory=dict, compare=False, repr=False)
    # These two also name fields that have since been covered.
    at_joint: Mapping[Hashable, Mask] = field(default_factory=dict, compare=False, repr=False)
    touching: Sequence[Mask] = field(default=(), compare=False, repr=False)

    @staticmethod
    def starting_with(shape: Shape, face: str) -> Table:
        empty = Table(shape, groups=dict.fromkeys(shape.colours, ()))
        return Site(empty, shape.spots((0, 0))[0], 1).lay(face, Turn.AT_12)

    def site(self, place: Spot) -> Site:
        """Raises `IllegalMove` if no tile can lie at that place."""
        return Site(self, self.shape.spots(place)[0], self.shape.level(self.tops, place))

    @cached_property
    def sites(self) -> list[Site]:
        """Every place that would bear a tile, whatever the colours and pawns."""
        near = {place for tile in self.tiles for place in self.shape.places_near(tile.place)}
        sites = []
        for place in sorted(near):
            try:
                sites.append(self.site(place))
            except IllegalMove:
                continue
        return sites

    def fields_in(self, mask: Mask) -> tuple[Field, ...]:
        return tuple(self.fields[bit] for bit in bits(mask))

    def is_region(self, group: Mask) -> bool:
        return (group & ~self.rainbows).bit_count() >= LEAST_COLOURED

    def region_of(self, coloured: Field) -> Mask:
        """The region of a visible, coloured field. Empty if it is in none."""
        mask = coloured.mask
        group = next(group for group in self.groups[coloured.colour] if group & mask)
        return group if self.is_region(group) else 0

    def pieces(self, group: Mask, covered: Mask) -> Iterator[Mask]:
        """What is left of a group when some of its fields are covered."""
        rest = group & ~covered
        # Every piece borders on the cover, so one that reaches all of that border is the last.
        border = self._around(group & covered) & rest
        while border:
            piece = edge = border & -border
            while edge and border & ~piece:
                edge = self._around(edge) & rest & ~piece
                piece |= edge
            border &= ~piece
            yield piece if border else rest
            rest &= ~piece

    def _around(self, mask: Mask) -> Mask:
        around = 0
        for bit in bits(mask):
            around |= self.touching[bit]
        return around


class Site:
    """A place that would bear a tile, and what a tile there would cover and join."""

    def __init__(self, table: Table, place: Spot, level: int) -> None:
        self.table = table
        self.place = place
        self.level = level
        self.covered = 0
        for spot in table.shape.spots(place) if level > 1 else ():
            self.covered |= table.on_spot.get(spot, 0)
        self._reaches: dict[Turn, dict[str, list[Mask]]] = {}

    def fits(self, face: str) -> bool:
        table = self.table
        return self.level == 1 or table.shape.fits(table.tops, face, self.place, self.level)

    @cached_property
    def groups(self) -> Groups:
        """The table's groups without the covered fields."""
        table, covered = self.table, self.covered
        if not covered:
            return table.groups
        return {
            colour: [
                piece
                for group in groups
                for piece in (table.pieces(group, covered) if group & covered else (group,))
            ]
            for colour, groups in table.groups.items()
        }

    def reach(self, turn: Turn) -> Mapping[str, Sequence[Mask]]:
        """By colour and for each field of a new tile: all that it would join in that colour."""
        if turn not in self._reaches:
            touched = self._touched(turn)
            any_touched = touched[0] | touched[1] | touched[2] | touched[3]
            self._reaches[turn] = {}
            for colour, groups in self.groups.items():
                reach = self._reaches[turn][colour] = [0] * FIELDS
                for group in groups:
                    if group & any_touched:
                        for number in range(FIELDS):
                            if group & touched[number]:
                                reach[number] |= group
        return self._reaches[turn]

    def joined(self, face: str, turn: Turn) -> list[tuple[str, Mask]]:
        """The groups that would have a field on the new tile, with their colours."""
        reaches, first = self.reach(turn), len(self.table.fields)
        joined: list[tuple[str, Mask]] = []
        for colour, own, numbers in _runs(self.table.shape, face):
            group, reach = own << first, reaches[colour]
            for number in numbers:
                group |= reach[number]
            # A tile has at most two runs of a colour, which may meet outside it.
            if joined and joined[-1][0] == colour and joined[-1][1] & group:
                group |= joined.pop()[1]
            joined.append((colour, group))
        return joined

    def regions(self, face: str, turn: Turn) -> list[tuple[str, Mask]]:
        """Those of the joined groups that have enough coloured fields."""
        coloured = ~self._rainbows(face)
        return [
            (colour, group)
            for colour, group in self.joined(face, turn)
            if (group & coloured).bit_count() >= LEAST_COLOURED
        ]

    def lay(self, face: str, turn: Turn) -> Table:
        """The table with a tile here."""
        table, count = self.table, len(self.table.tiles)
        spots = table.shape.spots(self.place)
        new = tuple(Field(count, n, face[n], spots[n], self.level) for n in range(FIELDS))
        tops, on_spot, at_joint = dict(table.tops), dict(table.on_spot), dict(table.at_joint)
        for spot in set(spots):
            here = [each for each in new if each.spot == spot]
            tops[spot] = Top(self.level, count, "".join(each.colour for each in here))
            on_spot[spot] = sum(each.mask for each in here)
        for each, joints in zip(new, table.shape.joints(self.place, turn), strict=True):
            for joint in joints:
                at_joint[joint] = at_joint.get(joint, 0) | each.mask
        return Table(
            table.shape,
            (*table.tiles, Laid(face, self.place, turn, self.level)),
            table.fields + new,
            tops,
            self._groups_with(face, turn),
            table.visible & ~self.covered | sum(each.mask for each in new),
            self._rainbows(face),
            on_spot,
            at_joint,
            self._touching_with(new, turn),
        )

    def _rainbows(self, face: str) -> Mask:
        own = 1 << len(self.table.fields) + face.index(RAINBOW) if RAINBOW in face else 0
        return self.table.rainbows | own

    def _touched(self, turn: Turn) -> list[Mask]:
        """For each field of a new tile: the fields of other tiles that it would touch."""
        at_joint, visible = self.table.at_joint, self.table.visible & ~self.covered
        touched = []
        for joints in self.table.shape.joints(self.place, turn):
            mask = 0
            for joint in joints:
                mask |= at_joint.get(joint, 0)
            touched.append(mask & visible)
        return touched

    def _groups_with(self, face: str, turn: Turn) -> Groups:
        groups = dict(self.groups)
        for colour, new in self.joined(face, turn):
            groups[colour] = [*(group for group in groups[colour] if not group & new), new]
        return groups

    def _touching_with(self, new: Sequence[Field], turn: Turn) -> list[Mask]:
        touching = list(self.table.touching)
        for each, touched in zip(new, self._touched(turn), strict=True):
            for bit in bits(touched):
                touching[bit] |= each.mask
            touching.append(touched | sum(new[n].mask for n in self.table.shape.links[each.number]))
        return touching


@cache
def _runs(shape: Shape, face: str) -> list[tuple[str, Mask, list[int]]]:
    """The groups within one tile: each one's colour, mask and field numbers."""
    runs = []
    for colour in shape.colours:
        left = [n for n in range(FIELDS) if face[n] in (colour, RAINBOW)]
        while left:
            run = [left.pop(0)]
            for number in run:
                run += [n for n in left if n in shape.links[number]]
                left = [n for n in left if n not in run]
            runs.append((colour, sum(1 << n for n in run), run))
    return runs
