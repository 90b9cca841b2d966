"""Rainbow creatures: lay two tiles, score the creatures that they close, perhaps move the pawn.

It is played flat. A tile that replaces another lies a level higher in the `Table`, which is all
that levels mean here.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, cast

from game.rules.board import MOST_TILES
from game.rules.game import IllegalMove, Outcome
from game.rules.grid import Cell, Corner, Turn
from game.rules.rainbow.dealing import Shuffler
from game.rules.rainbow.shapes import FIELDS, RAINBOW, Hex
from game.rules.rainbow.state import Region, check_players, owned_region
from game.rules.rainbow.table import Field, Mask, Site, Table

PLAIN = "ybyb"
TILES_A_TURN = 2

_EYE_FIELDS = 3
_TILES_AT_A_CORNER = 3
_RAINBOW_FACES = tuple(PLAIN[:n] + RAINBOW + PLAIN[n + 1 :] for n in range(FIELDS))
_HALF_SET = (PLAIN,) * 16 + _RAINBOW_FACES * 2


class Placement(NamedTuple):
    face: str
    cell: Cell
    turn: Turn


class Move(NamedTuple):
    """Two tiles, and perhaps the cell and the number (from 0) of the field for the pawn."""

    tiles: tuple[Placement, ...]
    pawn: tuple[Cell, int] | None = None


@dataclass(frozen=True)
class Creature:
    """A creature that has scored, and the seats that each got its points."""

    region: Region
    seats: tuple[int, ...]

    @property
    def cells(self) -> frozenset[Cell]:
        return frozenset(Cell(*field.spot) for field in self.region.fields)

    @property
    def points(self) -> int:
        return len(self.cells)


@dataclass(frozen=True)
class RainbowCreatures:
    """A position. `dealt` is the whole order of drawing, and `scored` the last turn's creatures.

    A refusal's reason is `over`, `count`, `hand`, `same-cell`, `table-full`, `detached`,
    `no-rainbow`, `covers-pawn`, `asleep`, `protected`, `pawn-on-old-tile`, `no-field`,
    `pawn-on-rainbow`, `pawn-on-closed` or `pawn-protected`.
    """

    table: Table
    dealt: tuple[str, ...]
    scores: tuple[int, ...]
    pawns: tuple[Field | None, ...]
    asleep: frozenset[Cell] = frozenset()
    scored: tuple[Creature, ...] = ()

    @staticmethod
    def begin(players: int, bag: Sequence[str]) -> RainbowCreatures:
        """The position before the first turn. Raises `ValueError` for a game that cannot be."""
        check_players(players)
        if not bag or len(bag) % (TILES_A_TURN * players):
            raise ValueError(
                f"the bag must give all {players} players equally many turns of two tiles, and "
                f"at least one each, but it holds {len(bag):,}"
            )
        for face in dict.fromkeys(bag):
            if not Hex().is_face(face):
                raise ValueError(f"{face!r} is not a hex tile")
        table = Table.starting_with(Hex(), PLAIN)
        return RainbowCreatures(table, tuple(bag), (0,) * players, (None,) * players)

    @staticmethod
    def deal(players: int, luck: Shuffler, *, short: bool = False) -> RainbowCreatures:
        bag = list(_HALF_SET * (1 if short else 2))
        luck.shuffle(bag)
        return RainbowCreatures.begin(players, bag)

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def seat(self) -> int:
        return self._laid // TILES_A_TURN % self.players

    @property
    def hand(self) -> tuple[str, ...]:
        """The two tiles of this turn."""
        return self.dealt[self._laid : self._laid + TILES_A_TURN]

    @property
    def bag(self) -> tuple[str, ...]:
        """The tiles still to be drawn, in order."""
        return self.dealt[self._laid + TILES_A_TURN :]

    @property
    def turns_left(self) -> int:
        """Of all seats together."""
        return (len(self.dealt) - self._laid) // TILES_A_TURN

    @property
    def outcome(self) -> Outcome | None:
        return None if self.turns_left else Outcome.by_score(self.scores)

    @cached_property
    def regions(self) -> tuple[Region, ...]:
        table = self.table
        return tuple(
            owned_region(table, self.pawns, colour, group)
            for colour, groups in table.groups.items()
            for group in groups
            if table.is_region(group)
        )

    def open_cells(self, region: Region) -> set[Cell]:
        """The empty cells that keep a region open."""
        corners = corners_of(self.table, region.fields)
        return {cell for corner in corners for cell in corner.cells} - self.table.tops.keys()

    def is_creature(self, region: Region) -> bool:
        return region.size > _EYE_FIELDS and not self.open_cells(region)

    def check_cover(self, face: str, cell: Cell) -> None:
        """Raises `IllegalMove` unless the mover may replace the tile on a cell with this one."""
        table, covered = self.table, self.table.on_spot[cell]
        if any(pawn and pawn.mask & covered for pawn in self.pawns):
            raise IllegalMove("covers-pawn", "no tile may cover a pawn", [cell])
        if cell in self.asleep:
            raise IllegalMove("asleep", "a tile of a creature that has scored stays", [cell])
        coloured = table.fields_in(covered & ~table.rainbows)
        if any(self._is_protected(table.region_of(field), self.pawns) for field in coloured):
            message = "a tile may not cover a coloured field that an opponent protects"
            raise IllegalMove("protected", message, [cell])
        if RAINBOW not in face and not covered & table.rainbows:
            message = "to cover, the upper or the lower tile must be a rainbow tile"
            raise IllegalMove("no-rainbow", message, [cell])

    def play(self, move: Move) -> RainbowCreatures:
        self._check_tiles(move.tiles)
        table = lay(self.table, move.tiles)
        scored = self.closed_on(table)
        scores, pawns = list(self.scores), list(self.pawns)
        for creature in scored:
            for seat in creature.seats:
                scores[seat] += creature.points
            for seat in creature.region.owners:
                pawns[seat] = None
        if move.pawn:
            pawns[self.seat] = self._pawn_field(table, pawns, move.tiles, *move.pawn)
        asleep = self.asleep.union(*(creature.cells for creature in scored))
        return replace(
            self, table=table, scores=(*scores,), pawns=(*pawns,), asleep=asleep, scored=scored
        )

    def closed_on(self, table: Table) -> tuple[Creature, ...]:
        """The creatures that the mover scores by turning this position's table into that one."""
        near = 0  # the fields that share a corner with a new tile
        for corner in corners_of(table, table.fields[len(self.table.fields) :]):
            near |= table.at_joint[corner]
        regions = (
            owned_region(table, self.pawns, colour, group)
            for colour, groups in table.groups.items()
            for group in groups
            if group & near and _is_creature(table, group)
            if not (group in self.table.groups[colour] and _is_closed(self.table, group))
        )
        return tuple(Creature(region, self._scorers(region.owners)) for region in regions)

    def pawn_choices(self, tiles: tuple[Placement, ...]) -> list[tuple[Cell, int]]:
        """Where the pawn may go after these tiles. Raises `IllegalMove` if they are not legal."""
        after, choices = self.play(Move(tiles)), []
        for choice in ((tile.cell, number) for tile in tiles for number in range(FIELDS)):
            try:
                self._pawn_field(after.table, after.pawns, tiles, *choice)
            except IllegalMove:
                continue
            choices.append(choice)
        return choices

    @property
    def _laid(self) -> int:
        return len(self.table.tiles) - 1

    def _is_protected(self, region: Mask, pawns: Sequence[Field | None]) -> bool:
        owners = [seat for seat, pawn in enumerate(pawns) if pawn and pawn.mask & region]
        return bool(owners) and self.seat not in owners

    def _scorers(self, owners: tuple[int, ...]) -> tuple[int, ...]:
        """With two players, sharing would cancel out."""
        if owners and self.players == 2:
            return owners
        return tuple(dict.fromkeys((self.seat, *owners)))

    def _check_tiles(self, tiles: tuple[Placement, ...]) -> None:
        tops, cells = self.table.tops, [tile.cell for tile in tiles]
        if self.outcome:
            raise IllegalMove("over", "the game is already over")
        if len(tiles) != TILES_A_TURN:
            raise IllegalMove("count", f"a turn is two tiles, not {len(tiles)}", cells)
        if sorted(tile.face for tile in tiles) != sorted(self.hand):
            raise IllegalMove("hand", f"player {self.seat + 1} has drawn {' and '.join(self.hand)}")
        if cells[0] == cells[1]:
            raise IllegalMove("same-cell", "the two tiles go on two different cells", cells[:1])
        if len(tops) + sum(cell not in tops for cell in cells) > MOST_TILES:
            raise IllegalMove("table-full", f"the table holds at most {MOST_TILES:,} tiles", cells)
        attached = {c for c in cells if c in tops or not tops.keys().isdisjoint(c.neighbours)}
        if loose := [c for c in cells if c not in attached and attached.isdisjoint(c.neighbours)]:
            raise IllegalMove("detached", "all tiles must hang together", loose)
        for tile in tiles:
            if tile.cell in tops:
                self.check_cover(tile.face, tile.cell)

    def _pawn_field(
        self,
        table: Table,
        pawns: Sequence[Field | None],
        tiles: tuple[Placement, ...],
        cell: Cell,
        number: int,
    ) -> Field:
        if cell not in (tile.cell for tile in tiles):
            raise IllegalMove("pawn-on-old-tile", "the pawn goes on one of the new tiles", [cell])
        if not 0 <= number < FIELDS:
            raise IllegalMove("no-field", f"a tile has {FIELDS} fields, and no field {number + 1}")
        field = table.fields_in(table.on_spot[cell])[number]
        if field.colour == RAINBOW:
            raise IllegalMove("pawn-on-rainbow", "a pawn never stands on a rainbow field", [cell])
        group = next(group for group in table.groups[field.colour] if group & field.mask)
        eye = group.bit_count() == _EYE_FIELDS and _is_closed(table, group)
        if eye or _is_creature(table, group):
            raise IllegalMove("pawn-on-closed", "no pawn goes on a creature or an eye", [cell])
        if self._is_protected(table.region_of(field), pawns):
            message = "a pawn may not enter a region that an opponent protects"
            raise IllegalMove("pawn-protected", message, [cell])
        return field


def lay(table: Table, tiles: Iterable[Placement]) -> Table:
    """The table with these tiles on it, legal or not. One on a taken cell replaces that tile."""
    for face, cell, turn in tiles:
        level = table.tops[cell].level + 1 if cell in table.tops else 1
        table = Site(table, cell, level).lay(face, turn)
    return table


def corners_of(table: Table, fields: Iterable[Field]) -> Set[Corner]:
    return {
        cast(Corner, corner)
        for field in fields
        for corner in Hex.joints(field.spot, table.tiles[field.tile].turn)[field.number]
    }


def _is_closed(table: Table, group: Mask) -> bool:
    # Each tile has one field at each of its corners.
    return all(
        (table.at_joint[corner] & table.visible).bit_count() == _TILES_AT_A_CORNER
        for corner in corners_of(table, table.fields_in(group))
    )


def _is_creature(table: Table, group: Mask) -> bool:
    return group.bit_count() > _EYE_FIELDS and table.is_region(group) and _is_closed(table, group)
