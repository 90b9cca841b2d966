"""Body plans: a creature seen from the front, or from the side.

Sketches are cheap, so they are drawn until one has the right number of tiles and no fault.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise, product
from random import Random

from game.invention.heads import HEADS, Head, Rows
from game.invention.limbs import (
    DOWN_RIGHT,
    LEFT,
    RIGHT,
    UP_LEFT,
    UP_RIGHT,
    extend,
    grow_limbs,
    lengthen,
    limb_starts,
    start_limb,
)
from game.invention.sketch import Limb, Role, Sketch, Spot, block
from game.invention.tiling import board_for
from game.rules.picture import Picture

_Plan = Callable[[Head, int, Random], Sketch | None]

_FACING_SHARE = 0.6
# The share of front views whose two arms differ.
_WAVING_SHARE = 0.25
# The smallest creatures all crawl, and large ones all walk.
_MIN_TILES_WITH_LEGS, _MAX_TILES_WITHOUT_LEGS = 13, 26
# A head gets this many sketches before another is tried, and a plan gets this many heads.
_SKETCHES_PER_HEAD, _HEADS_PER_PLAN = 8, 12
# Trunks that are wider than they are high.
_SIDE_VIEW_TRUNKS: list[Rows] = [
    *((n,) for n in range(1, 4)),
    *(rows for n in range(1, 5) for rows in [(n, n + 1), (n + 1, n)]),
    *((n, n + 1, n) for n in range(2, 8)),
    *(rows for n in range(3, 8) for rows in [(n, n + 1, n + 2, n + 1), (n + 1, n + 2, n + 1, n)]),
    *((n, n + 1, n + 2, n + 1, n) for n in range(4, 8)),
]


def grow(size: int, rng: Random) -> tuple[Sketch, Picture]:
    heads = [head for head in HEADS if size in head.sizes]
    while True:
        # Few small shapes are symmetric, so those would soon repeat.
        facing = size >= _MIN_TILES_WITH_LEGS and rng.random() < min(_FACING_SHARE, size / 48)
        plan: _Plan = _front_view if facing else _side_view
        for head, _ in product(rng.choices(heads, k=_HEADS_PER_PLAN), range(_SKETCHES_PER_HEAD)):
            if sketch := plan(head, size, rng):
                grow_limbs(sketch, size, rng)
                if len(sketch.cells) == size and (board := board_for(sketch, rng)):
                    return sketch, Picture(board, head.angle)


def _front_view(head: Head, size: int, rng: Random) -> Sketch | None:
    """A head on a trunk, with legs, arms and perhaps ears in pairs."""
    if head.rows == (1,):
        return None
    head_top = Spot(0, (head.rows[0] + 1) % 2)
    sketch = Sketch(head, head_top, symmetric=True)
    head_spots = sketch.head_spots
    room = size * rng.uniform(0.28, 0.62) - len(head_spots)
    trunk = block(
        _shape_of_about(room, _trunks(head.rows[-1]), rng), Spot(0, head_top.row + len(head.rows))
    )
    sketch.add(head_spots + trunk)
    legs = limb_starts(sketch, head_spots + trunk, [DOWN_RIGHT], Role.LEG)
    if not legs or not start_limb(sketch, legs[-1]):
        return None
    arms = limb_starts(sketch, trunk or head_spots, [RIGHT], Role.ARM)
    if rng.random() < _WAVING_SHARE:
        arms += limb_starts(sketch, trunk or head_spots, [LEFT], Role.ARM)
        for arm in arms:
            arm.paired = False
    ears = limb_starts(sketch, head_spots, [UP_RIGHT], Role.EAR)[:1]
    _start_limbs(sketch, [*arms, *legs[:-1]] if trunk else arms, size)
    if rng.random() < 0.5:
        _start_limbs(sketch, ears, size)
    lopsided = sum(limb.path[0].x for limb in sketch.limbs if not limb.paired)
    return None if lopsided or (size >= 20 and len(sketch.limbs) < 2) else sketch


@cache
def _trunks(neck: int) -> list[Rows]:
    """Trunks that swell from the neck and narrow again, once, or twice like an insect's."""
    shapes: list[Rows] = [(), (neck + 1,)]
    for peak in range(neck + 1, 8):
        for hips in range(2, peak):
            swell = (*range(neck + 1, peak), *range(peak, hips - 1, -1))
            shapes.append(swell)
            if hips == 2 and peak <= 4:
                shapes += [(*swell, 3, 2), (*swell, 3, 4, 3), (*swell, 3, 4, 3, 2)]
    return shapes


def _side_view(head: Head, size: int, rng: Random) -> Sketch | None:
    """A trunk on legs, with a neck and a head at one end and a tail at the other."""
    rows = _shape_of_about(
        size * rng.uniform(0.22, 0.52) - sum(head.rows) / 2, _SIDE_VIEW_TRUNKS, rng
    )
    top = Spot(0, (rows[0] + 1) % 2)
    trunk = block(rows, top)
    sketch = Sketch(head, top, symmetric=False)
    sketch.add(trunk)
    forwards, backwards = rng.choice([(UP_LEFT, UP_RIGHT), (UP_RIGHT, UP_LEFT)])
    if not _raise_head(sketch, limb_starts(sketch, trunk, [forwards], Role.NECK), size, rng):
        return None
    legs = limb_starts(sketch, trunk, [DOWN_RIGHT], Role.LEG)
    crawls = size < _MIN_TILES_WITH_LEGS or (size <= _MAX_TILES_WITHOUT_LEGS and rng.random() < 0.4)
    if not crawls and not (legs and start_limb(sketch, legs[-1])):
        return None
    if rng.random() < 0.6:
        _add_spikes(sketch, trunk[: rows[0]])
    behind = RIGHT if backwards == UP_RIGHT else LEFT
    tails = limb_starts(sketch, trunk, [behind, backwards], Role.TAIL)
    rng.shuffle(tails)
    _start_limbs(sketch, tails[:1], size)
    if size >= 36 and rng.random() < 0.5:
        _add_ears(sketch, rng)
    return sketch


def _add_ears(sketch: Sketch, rng: Random) -> None:
    """Two ears or horns of one length, on a head that is off the trunk's middle."""
    head_spots = sketch.head_spots
    ears = [
        ear
        for up in (UP_LEFT, UP_RIGHT)
        for ear in limb_starts(sketch, head_spots, [up], Role.EAR)[:1]
    ]
    if len(ears) < 2:
        return
    bend = rng.choice([None, 0, 1])
    for ear, inwards in zip(ears, (1, -1), strict=True):
        start_limb(sketch, ear)
        if bend is not None:
            extend(sketch, ear, ear.heading + bend * inwards)
        ear.finished = True


def _add_spikes(sketch: Sketch, back: Sequence[Spot]) -> None:
    for one, other in pairwise(back):
        if sketch.makes_ring(one.step(UP_RIGHT), one, other):
            sketch.add([one.step(UP_RIGHT)])


def _shape_of_about(room: float, shapes: Sequence[Rows], rng: Random) -> Rows:
    """One of the shapes that come nearest to having `room` corners."""
    return rng.choice(sorted(shapes, key=lambda rows: abs(sum(rows) - room))[:3])


def _raise_head(sketch: Sketch, necks: Sequence[Limb], size: int, rng: Random) -> bool:
    """Put the head on top of a neck of some length, touching nothing else."""
    if not necks:
        return False
    neck = necks[0]
    for _ in range(rng.randrange(2 + size // 40) if size > 12 else 0):
        if len(neck.path) == 1:
            start_limb(sketch, neck)
        else:
            lengthen(sketch, neck, rng)
    neck.finished = True
    nape, rows = neck.path[-1], sketch.head.rows
    chin = nape.step(neck.heading)
    sideways = chin.x - nape.x
    sketch.head_top = Spot(chin.x + sideways * (rows[-1] - 1), chin.row - len(rows) + 1)
    head_spots = sketch.head_spots
    if [other for spot in head_spots for other in sketch.touched(spot)] != [nape]:
        return False
    sketch.add(head_spots)
    return True


def _start_limbs(sketch: Sketch, found: Sequence[Limb], size: int) -> None:
    for limb in found:
        if len(sketch.cells) < size:
            start_limb(sketch, limb)
