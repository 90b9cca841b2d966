"""Body plans: a being that faces us, or a beast seen from the side.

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
    buds,
    extend,
    fill_out,
    lengthen,
    sprout,
)
from game.invention.sketch import Limb, Role, Sketch, Spot, block
from game.invention.tiling import tiled
from game.rules.picture import Picture

_Plan = Callable[[Head, int, Random], Sketch | None]

_FACING_SHARE = 0.6
# Of those that face us, these move each arm in its own way.
_WAVING_SHARE = 0.25
# In tiles: the smallest creatures all crawl, and large ones all walk.
_FEWEST_WITH_LEGS, _MOST_WITHOUT_LEGS = 13, 26
# A head gets this many sketches before another is tried, and a plan gets this many heads.
_SKETCHES, _HEADS = 8, 12
# Trunks that are wider than they are high.
_FLANKS: list[Rows] = [
    *((n,) for n in range(1, 4)),
    *(rows for n in range(1, 5) for rows in [(n, n + 1), (n + 1, n)]),
    *((n, n + 1, n) for n in range(2, 8)),
    *(rows for n in range(3, 8) for rows in [(n, n + 1, n + 2, n + 1), (n + 1, n + 2, n + 1, n)]),
    *((n, n + 1, n + 2, n + 1, n) for n in range(4, 8)),
]


def grow(size: int, luck: Random) -> tuple[Sketch, Picture]:
    heads = [head for head in HEADS if size in head.suits]
    while True:
        # Few small shapes are symmetric, so those would soon repeat.
        facing = size >= _FEWEST_WITH_LEGS and luck.random() < min(_FACING_SHARE, size / 48)
        plan: _Plan = _facing if facing else _sideways
        for head, _ in product(luck.choices(heads, k=_HEADS), range(_SKETCHES)):
            if sketch := plan(head, size, luck):
                fill_out(sketch, size, luck)
                if len(sketch.cells) == size and (board := tiled(sketch, luck)):
                    return sketch, Picture(board, head.angle)


def _facing(head: Head, size: int, luck: Random) -> Sketch | None:
    """A head on a trunk, with legs, arms and perhaps ears in pairs."""
    if head.rows == (1,):
        return None
    crown = Spot(0, (head.rows[0] + 1) % 2)
    sketch = Sketch(head, crown, symmetric=True)
    skull = sketch.skull
    room = size * luck.uniform(0.28, 0.62) - len(skull)
    trunk = block(_about(room, _trunks(head.rows[-1]), luck), Spot(0, crown.row + len(head.rows)))
    sketch.add(skull + trunk)
    legs = buds(sketch, skull + trunk, [DOWN_RIGHT], Role.LEG)
    if not legs or not sprout(sketch, legs[-1]):
        return None
    arms = buds(sketch, trunk or skull, [RIGHT], Role.ARM)
    if luck.random() < _WAVING_SHARE:
        arms += buds(sketch, trunk or skull, [LEFT], Role.ARM)
        for arm in arms:
            arm.paired = False
    ears = buds(sketch, skull, [UP_RIGHT], Role.EAR)[:1]
    _sprout_all(sketch, [*arms, *legs[:-1]] if trunk else arms, size)
    if luck.random() < 0.5:
        _sprout_all(sketch, ears, size)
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


def _sideways(head: Head, size: int, luck: Random) -> Sketch | None:
    """A trunk on legs, with a neck and a head at one end and a tail at the other."""
    rows = _about(size * luck.uniform(0.22, 0.52) - sum(head.rows) / 2, _FLANKS, luck)
    top = Spot(0, (rows[0] + 1) % 2)
    trunk = block(rows, top)
    sketch = Sketch(head, top, symmetric=False)
    sketch.add(trunk)
    forwards, backwards = luck.choice([(UP_LEFT, UP_RIGHT), (UP_RIGHT, UP_LEFT)])
    if not _raise_head(sketch, buds(sketch, trunk, [forwards], Role.NECK), size, luck):
        return None
    legs = buds(sketch, trunk, [DOWN_RIGHT], Role.LEG)
    crawls = size < _FEWEST_WITH_LEGS or (size <= _MOST_WITHOUT_LEGS and luck.random() < 0.4)
    if not crawls and not (legs and sprout(sketch, legs[-1])):
        return None
    if luck.random() < 0.6:
        _add_spikes(sketch, trunk[: rows[0]])
    behind = RIGHT if backwards == UP_RIGHT else LEFT
    tails = buds(sketch, trunk, [behind, backwards], Role.TAIL)
    luck.shuffle(tails)
    _sprout_all(sketch, tails[:1], size)
    if size >= 36 and luck.random() < 0.5:
        _add_ears(sketch, luck)
    return sketch


def _add_ears(sketch: Sketch, luck: Random) -> None:
    """Two ears or horns of one length, on a head that is off the trunk's middle."""
    skull = sketch.skull
    ears = [ear for up in (UP_LEFT, UP_RIGHT) for ear in buds(sketch, skull, [up], Role.EAR)[:1]]
    if len(ears) < 2:
        return
    bend = luck.choice([None, 0, 1])
    for ear, inwards in zip(ears, (1, -1), strict=True):
        sprout(sketch, ear)
        if bend is not None:
            extend(sketch, ear, ear.heading + bend * inwards)
        ear.finished = True


def _add_spikes(sketch: Sketch, back: Sequence[Spot]) -> None:
    for one, other in pairwise(back):
        if sketch.makes_ring(one.step(UP_RIGHT), one, other):
            sketch.add([one.step(UP_RIGHT)])


def _about(room: float, shapes: Sequence[Rows], luck: Random) -> Rows:
    """One of the shapes that come nearest to having `room` corners."""
    return luck.choice(sorted(shapes, key=lambda rows: abs(sum(rows) - room))[:3])


def _raise_head(sketch: Sketch, necks: Sequence[Limb], size: int, luck: Random) -> bool:
    """Put the head on top of a neck of some length, touching nothing else."""
    if not necks:
        return False
    neck = necks[0]
    for _ in range(luck.randrange(2 + size // 40) if size > 12 else 0):
        if len(neck.path) == 1:
            sprout(sketch, neck)
        else:
            lengthen(sketch, neck, luck)
    neck.finished = True
    nape, rows = neck.path[-1], sketch.head.rows
    chin = nape.step(neck.heading)
    sideways = chin.x - nape.x
    sketch.crown = Spot(chin.x + sideways * (rows[-1] - 1), chin.row - len(rows) + 1)
    skull = sketch.skull
    if [other for spot in skull for other in sketch.touched(spot)] != [nape]:
        return False
    sketch.add(skull)
    return True


def _sprout_all(sketch: Sketch, found: Sequence[Limb], size: int) -> None:
    for bud in found:
        if len(sketch.cells) < size:
            sprout(sketch, bud)
