"""A rainbow game: lay a tile, score its regions, perhaps move the pawn, and draw."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from game.rules.board import MOST_TILES
from game.rules.game import IllegalMove, Outcome
from game.rules.grid import Turn
from game.rules.rainbow.shapes import FIELDS, RAINBOW, Shape, Spot
from game.rules.rainbow.table import Field, Laid, Mask, Site, Table

T = TypeVar("T")

HAND = 3
FEWEST_PLAYERS = 2
MOST_PLAYERS = 4


class Move(NamedTuple):
    """A tile as it lies, and perhaps the number (from 0) of its field on which the pawn goes."""

    face: str
    place: Spot
    turn: Turn = Turn.AT_12
    pawn: int | None = None


@dataclass(frozen=True)
class Region:
    """Fields of one colour, rainbow fields included, and the seats whose pawns stand on them."""

    colour: str
    fields: tuple[Field, ...]
    owners: tuple[int, ...]

    @property
    def size(self) -> int:
        return len(self.fields)


@dataclass(frozen=True)
class Preview:
    """What a placement would do. `lost` are the regions on the tile that opponents protect."""

    table: Table
    scored: tuple[Region, ...]
    lost: tuple[Region, ...]
    pawn_fields: tuple[int, ...]

    @property
    def level(self) -> int:
        return self.table.tiles[-1].level

    @property
    def points(self) -> int:
        return sum(map(self.points_for, self.scored))

    def points_for(self, region: Region) -> int:
        return region.size * self.level


@dataclass(frozen=True)
class Rainbow:
    """A position in a rainbow game. `dealt` is the whole dealing order, first hands included.

    A refusal's reason is `over`, `hand`, `turn`, `table-full`, `detached`, `overhang`,
    `on-one-tile`, `match`, `support`, `no-rainbow`, `covers-pawn`, `protected`, `no-field`,
    `pawn-on-rainbow` or `pawn-protected`.

    >>> from game.rules.rainbow import Square
    >>> game = Rainbow.begin(Square(), 2, "rgbg", ["gggg"] * 6).play(Move("gggg", (2, 0), pawn=0))
    >>> game.scores, game.seat, game.preview(Move("gggg", (4, 0))).lost[0].size
    ((5, 0), 1, 9)
    """

    table: Table
    dealt: tuple[str, ...]
    hands: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]
    pawns: tuple[Field | None, ...]

    @staticmethod
    def begin(shape: Shape, players: int, start: str, bag: Sequence[str]) -> Rainbow:
        """The position before the first turn. Raises `ValueError` for a game that cannot be."""
        check_players(players)
        if len(bag) < HAND * players or len(bag) % players:
            raise ValueError(
                f"the bag must give all {players} players equally many tiles, and at least "
                f"{HAND} each, but it holds {len(bag):,}"
            )
        for face in dict.fromkeys([start, *bag]):
            if not shape.is_face(face):
                raise ValueError(f"{face!r} is not a {shape.name} tile")
        hands = tuple(tuple(bag[HAND * seat : HAND * (seat + 1)]) for seat in range(players))
        table = Table.starting_with(shape, start)
        return Rainbow(table, tuple(bag), hands, (0,) * players, (None,) * players)

    @property
    def shape(self) -> Shape:
        return self.table.shape

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def tiles(self) -> tuple[Laid, ...]:
        """The start tile and those laid since, in order."""
        return self.table.tiles

    @property
    def seat(self) -> int:
        return (len(self.tiles) - 1) % self.players

    @property
    def hand(self) -> tuple[str, ...]:
        return self.hands[self.seat]

    @property
    def bag(self) -> tuple[str, ...]:
        """The tiles still to be drawn, in order."""
        return self.dealt[self._drawn :]

    @property
    def turns_left(self) -> int:
        """How many tiles are still to be laid, by all seats together."""
        return len(self.dealt) - (len(self.tiles) - 1)

    @property
    def outcome(self) -> Outcome | None:
        return None if self.turns_left else Outcome.by_score(self.scores)

    @property
    def visible(self) -> tuple[Field, ...]:
        """The fields that are seen from above."""
        return self.table.fields_in(self.table.visible)

    @cached_property
    def regions(self) -> tuple[Region, ...]:
        return tuple(
            owned_region(self.table, self.pawns, colour, group)
            for colour, groups in self.table.groups.items()
            for group in groups
            if self.table.is_region(group)
        )

    @cached_property
    def protectors(self) -> dict[Field, tuple[int, ...]]:
        """The seats that protect each protected field. A rainbow field never is one."""
        return {
            field: region.owners
            for region in self.regions
            for field in region.fields
            if region.owners and field.colour != RAINBOW
        }

    def play(self, move: Move) -> Rainbow:
        site = self._site_for(move)
        regions = site.regions(move.face, move.turn)
        table = site.lay(move.face, move.turn)
        pawns = self.pawns
        if move.pawn is not None:
            pawns = self._with_own(pawns, self._pawn_field(table, move.pawn))
        points = site.level * sum(mask.bit_count() for _, mask in regions if self.is_open(mask))
        return replace(
            self,
            table=table,
            hands=self._with_own(self.hands, self._hand_after(move.face)),
            scores=self._with_own(self.scores, self.scores[self.seat] + points),
            pawns=pawns,
        )

    def preview(self, move: Move) -> Preview:
        """What laying the move's tile would do, before the pawn moves. Raises `IllegalMove`."""
        site = self._site_for(move)
        table = site.lay(move.face, move.turn)
        scored: list[Region] = []
        lost: list[Region] = []
        for colour, mask in site.regions(move.face, move.turn):
            (scored if self.is_open(mask) else lost).append(
                owned_region(table, self.pawns, colour, mask)
            )
        closed = {field for region in lost for field in region.fields}
        free = [f.number for f in table.fields[-FIELDS:] if f.colour != RAINBOW and f not in closed]
        return Preview(table, tuple(scored), tuple(lost), tuple(free))

    def places(self, face: str, turn: Turn = Turn.AT_12) -> list[Spot]:
        """Where the mover may lay a tile that lies so."""
        if turn not in self.shape.turns or face not in self.faces():
            return []
        return [site.place for site in self.sites() if site.fits(face)]

    def moves(self) -> Iterator[Move]:
        """Every legal placement, once, with the pawn left where it is."""
        faces = self.faces()
        for site in self.sites():
            for face in filter(site.fits, faces):
                for turn in self.shape.turns:
                    yield Move(face, site.place, turn)

    def faces(self) -> list[str]:
        """Every spelling of the tiles in the mover's hand."""
        return list(dict.fromkeys(f for face in self.hand for f in self.shape.spellings(face)))

    def sites(self) -> list[Site]:
        """The sites at which the mover would cover nothing forbidden."""
        if len(self.tiles) >= MOST_TILES:
            return []
        forbidden = sum(self._pawn_masks) | self._protected
        return [site for site in self.table.sites if not site.covered & forbidden]

    def is_open(self, region: Mask) -> bool:
        """Whether the mover may score, cover and enter a region."""
        own, others = self._pawn_masks
        return bool(region & own or not region & others)

    @property
    def _drawn(self) -> int:
        return HAND * self.players + len(self.tiles) - 1

    @cached_property
    def _pawn_masks(self) -> tuple[Mask, Mask]:
        """The field of the mover's pawn, and those of the opponents'."""
        masks = [pawn.mask if pawn else 0 for pawn in self.pawns]
        return masks[self.seat], sum(masks) - masks[self.seat]

    @cached_property
    def _protected(self) -> Mask:
        """The coloured fields that opponents protect from the mover."""
        protected = 0
        for region in map(self.table.region_of, filter(None, self.pawns)):
            if not self.is_open(region):
                protected |= region
        return protected & ~self.table.rainbows

    def _site_for(self, move: Move) -> Site:
        self._check_tile(move)
        site = self.table.site(move.place)
        if pawns := site.covered & sum(self._pawn_masks):
            raise IllegalMove("covers-pawn", "no tile may cover a pawn", self._spots(pawns))
        if protected := site.covered & self._protected:
            message = "a tile may not cover a coloured field that an opponent protects"
            raise IllegalMove("protected", message, self._spots(protected))
        if not site.fits(move.face):
            raise self.shape.misfit(self.table.tops, move.face, site.place, site.level)
        return site

    def _check_tile(self, move: Move) -> None:
        if self.outcome:
            raise IllegalMove("over", "the game is already over")
        if move.face not in self.faces():
            message = f"player {self.seat + 1} holds {' '.join(self.hand)}, and no {move.face}"
            raise IllegalMove("hand", message)
        if move.turn not in self.shape.turns:
            raise IllegalMove("turn", "a square tile is turned by spelling it as it lies")
        if len(self.tiles) >= MOST_TILES:
            message = f"the table holds at most {MOST_TILES:,} tiles"
            raise IllegalMove("table-full", message, [move.place])

    def _pawn_field(self, table: Table, number: int) -> Field:
        if not 0 <= number < FIELDS:
            raise IllegalMove("no-field", f"a tile has {FIELDS} fields, and no field {number + 1}")
        field = table.fields[number - FIELDS]
        if field.colour == RAINBOW:
            message = "a pawn never stands on a rainbow field"
            raise IllegalMove("pawn-on-rainbow", message, [field.spot])
        if not self.is_open(table.region_of(field)):
            message = "a pawn may not enter a region that an opponent protects"
            raise IllegalMove("pawn-protected", message, [field.spot])
        return field

    def _hand_after(self, face: str) -> tuple[str, ...]:
        """The drawn tile takes the laid one's place, so that the others stay where they are."""
        slot = next(n for n, held in enumerate(self.hand) if face in self.shape.spellings(held))
        drawn = self.dealt[self._drawn : self._drawn + 1]
        return self.hand[:slot] + drawn + self.hand[slot + 1 :]

    def _with_own(self, by_seat: tuple[T, ...], own: T) -> tuple[T, ...]:
        return (*by_seat[: self.seat], own, *by_seat[self.seat + 1 :])

    def _spots(self, mask: Mask) -> list[Spot]:
        return list(dict.fromkeys(field.spot for field in self.table.fields_in(mask)))


def owned_region(table: Table, pawns: Sequence[Field | None], colour: str, mask: Mask) -> Region:
    # A pawn stands on a coloured field, so it is in no region of another colour.
    owners = (seat for seat, pawn in enumerate(pawns) if pawn and pawn.mask & mask)
    return Region(colour, table.fields_in(mask), tuple(owners))


def check_players(players: int) -> None:
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise ValueError(f"{FEWEST_PLAYERS} to {MOST_PLAYERS} can play, not {players}")
