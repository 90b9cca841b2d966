"""Grows legs, arms, ears and tails on a sketch, a corner at a time."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from game.invention.sketch import Limb, Role, Sketch, Spot

RIGHT, DOWN_RIGHT, DOWN_LEFT, LEFT, UP_LEFT, UP_RIGHT = range(6)


class _Growth(NamedTuple):
    """How a limb on the right-hand side grows: the weight of each heading, and of the limb."""

    headings: tuple[int, int, int, int, int, int]
    weight: int
    longest: int


_GROWTH = {
    Role.LEG: _Growth((2, 3, 6, 0, 0, 0), 6, 3),
    Role.ARM: _Growth((2, 3, 2, 0, 2, 4), 4, 4),
    Role.EAR: _Growth((1, 0, 0, 0, 3, 3), 2, 2),
    Role.TAIL: _Growth((2, 0, 0, 1, 4, 4), 4, 5),
    Role.NECK: _Growth((0, 0, 0, 0, 3, 3), 0, 3),
}
_PAW_OR_CLAW_CHANCE = 0.3


def limb_starts(
    sketch: Sketch, part: Iterable[Spot], headings: Iterable[int], role: Role
) -> list[Limb]:
    """The places on a part where a limb could start towards one of the headings."""
    paired = sketch.symmetric or role is Role.LEG
    return [
        Limb(role, [spot], heading, paired)
        for heading in headings
        for spot in part
        if sketch.is_free(spot.step(heading), spot)
    ]


def start_limb(sketch: Sketch, limb: Limb) -> bool:
    """Add a limb and its first corner, if there is still room."""
    if not _has_room(sketch, limb, limb.heading):
        return False
    sketch.limbs.append(limb)
    extend(sketch, limb, limb.heading)
    return True


def lengthen(sketch: Sketch, limb: Limb, rng: Random) -> None:
    """Add a corner with at most a slight bend, or else finish the limb."""
    growth = _GROWTH[limb.role]
    outwards = limb.path[1].x >= limb.path[0].x
    weights = {
        heading % 6: growth.headings[(heading if outwards else 3 - heading) % 6]
        for heading in range(limb.heading - 1, limb.heading + 2)
        if _has_room(sketch, limb, heading)
    }
    if len(limb.path) > growth.longest or not any(weights.values()):
        limb.finished = True
        return
    extend(sketch, limb, rng.choices(list(weights), list(weights.values()))[0])
    # A leg that has turned sideways has become a foot.
    limb.finished = limb.role is Role.LEG and limb.heading in (LEFT, RIGHT)


def grow_limbs(sketch: Sketch, size: int, rng: Random) -> None:
    """Let the limbs grow until the sketch has `size` tiles or more, or can grow no further."""
    while len(sketch.cells) < size:
        growing = [limb for limb in sketch.limbs if not limb.finished]
        if not growing:
            return
        needs = [_GROWTH[limb.role].weight / len(limb.path) ** 2 for limb in growing]
        [limb] = rng.choices(growing, needs)
        if len(limb.path) > 2 and rng.random() < _PAW_OR_CLAW_CHANCE:
            rng.choice((_paw, _claw))(sketch, limb)
        else:
            lengthen(sketch, limb, rng)


def _has_room(sketch: Sketch, limb: Limb, heading: int) -> bool:
    tip = limb.path[-1]
    spot = tip.step(heading)
    return sketch.is_free(spot, tip) and not (limb.paired and spot.x < 2)


def extend(sketch: Sketch, limb: Limb, heading: int) -> None:
    limb.path.append(limb.path[-1].step(heading))
    limb.heading = heading % 6
    sketch.add(limb.path[-1:], paired=limb.paired)


def _paw(sketch: Sketch, limb: Limb) -> None:
    """End the limb in a ring."""
    wrist, tip = limb.path[-2:]
    for side in (-1, 1):
        thumb = wrist.step(limb.heading + side)
        if sketch.makes_ring(thumb, wrist, tip) and not (limb.paired and thumb.x < 2):
            sketch.add([thumb], paired=limb.paired)
            limb.finished = True
            return


def _claw(sketch: Sketch, limb: Limb) -> None:
    """End the limb in a fork."""
    tip = limb.path[-1]
    prongs = limb.heading - 1, limb.heading + 1
    if limb.role is not Role.LEG and all(_has_room(sketch, limb, prong) for prong in prongs):
        sketch.add(map(tip.step, prongs), paired=limb.paired)
        limb.finished = True
