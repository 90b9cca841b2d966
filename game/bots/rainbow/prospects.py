"""What each placement would bring: points now, and regions under the pawns."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.rules.rainbow import FIELDS, RAINBOW, Move, Rainbow
from game.rules.rainbow.table import Mask, Site, bits


class Prospect(NamedTuple):
    """A move, with the pawn sent to the largest region that it can have.

    `guarded` is the size of the mover's region after it, and `opposed` the rivals' mean.
    """

    move: Move
    points: int
    guarded: int
    opposed: float


def prospects(state: Rainbow, sites: Iterable[Site]) -> Iterator[Prospect]:
    """Every legal placement at these sites."""
    faces, seat, rivals = state.faces(), state.seat, state.players - 1
    pawns = [pawn.mask if pawn else 0 for pawn in state.pawns]
    for site in sites:
        before = _guarded_sizes(state, site)
        for face in filter(site.fits, faces):
            for turn in state.shape.turns:
                sizes, fields, largest, largest_size = before.copy(), 0, 0, 0
                for _, region in site.regions(face, turn):
                    size = region.bit_count()
                    for owner, pawn in enumerate(pawns):
                        if region & pawn:
                            sizes[owner] = size
                    if state.is_open(region):
                        fields += size
                        if size > largest_size and _footholds(site, face, region):
                            largest, largest_size = region, size
                own = sizes[seat]
                field = next(bits(_footholds(site, face, largest))) if largest_size > own else None
                yield Prospect(
                    Move(face, site.place, turn, field),
                    fields * site.level,
                    max(own, largest_size),
                    (sum(sizes) - own) / rivals,
                )


def promise(state: Rainbow, site: Site) -> int:
    """Roughly what the ideal tile would score at a site: a cheap way to rank sites."""
    reaches = site.reach(state.shape.turns[0]).values()
    joined = [a | b | c | d for a, b, c, d in reaches]
    return site.level * (FIELDS + sum(mask.bit_count() for mask in joined if state.is_open(mask)))


def _footholds(site: Site, face: str, region: Mask) -> Mask:
    """The new tile's coloured fields in a region, as a mask of their numbers."""
    on_tile = region >> len(site.table.fields)
    return on_tile & ~(1 << face.index(RAINBOW)) if RAINBOW in face else on_tile


def _guarded_sizes(state: Rainbow, site: Site) -> list[int]:
    """By seat: what covering the site leaves of the pawn's region."""
    return [
        _region_size(state, site.groups[pawn.colour], pawn.mask) if pawn else 0
        for pawn in state.pawns
    ]


def _region_size(state: Rainbow, groups: Sequence[Mask], field: Mask) -> int:
    group = next(group for group in groups if group & field)
    return group.bit_count() if state.table.is_region(group) else 0
