"""A figure's points, counted on sets of bits: the search needs thousands a turn."""

from __future__ import annotations

from game.bots.party.table import Offsets, Tiles, corners_of, flood, regions_at, straight_ends
from game.rules.figures import LEAST_POINTS


def worth(figure: int, tiles: Tiles, own: Offsets, other: Offsets) -> int:
    """The same as `Figure.points`, on a table without holes."""
    a, b, c = own
    x, y, z = figure >> a, figure >> b, figure >> c
    p, q, r = tiles[0] & (y | z), tiles[1] & (x | z), tiles[2] & (x | y)
    u, v, w = (q | r) << a, (p | r) << b, (p | q) << c
    legs = (u ^ v ^ w) & ~(u & v & w)
    outlines = 1
    if (p | q | r).bit_count() >= figure.bit_count():  # More straights than a tree has: a ring.
        inside = _inside((p, q, r), x | y | z, other)
        beside = straight_ends((inside >> other[0], inside >> other[1], inside >> other[2]), own)
        legs &= ~beside
        inner = [*regions_at(inside, tiles, other), *regions_at(beside & ~figure, tiles, own)]
        outlines += len(inner)
    points = outlines + legs.bit_count()
    return points if points >= LEAST_POINTS else 0


def _inside(straights: Tiles, cells: int, other: Offsets) -> int:
    """The other colour's corners inside a figure that has these straights and these cells."""
    p, q, r = straights
    # Only the figure's straights part those corners. Any other cell joins all three, as it would
    # if it lay in every turn at once.
    free = ~(p | q | r)
    tips = cells & free
    near = corners_of(cells, other)
    outside, _ = flood(near & -near, (p | tips, q | tips, r | tips), other)
    return flood(near & ~outside, (p | free, q | free, r | free), other)[0]
