"""Chooses a new creature's colours, its face and its accessories."""

from __future__ import annotations

import math
from collections.abc import Iterator
from random import Random

from game.invention.sketch import Limb, Role, Sketch
from game.rules.figures import Figure, figures
from game.rules.grid import ROOT3, Colour, Point
from game.rules.outfit import ROOT, Dye, Kind, Outfit, Pattern, Sticker
from game.rules.picture import Picture

# Each colour for a body, with those that go well on its belly.
_SCHEMES = {
    Dye.RED: (Dye.YELLOW, Dye.CREAM, Dye.ORANGE),
    Dye.ORANGE: (Dye.YELLOW, Dye.CREAM, Dye.TEAL),
    Dye.YELLOW: (Dye.ORANGE, Dye.TEAL, Dye.PINK),
    Dye.LIME: (Dye.YELLOW, Dye.GREEN, Dye.CREAM),
    Dye.GREEN: (Dye.LIME, Dye.YELLOW),
    Dye.TEAL: (Dye.YELLOW, Dye.PINK, Dye.CREAM),
    Dye.BLUE: (Dye.YELLOW, Dye.TEAL, Dye.CREAM),
    Dye.PURPLE: (Dye.PINK, Dye.YELLOW, Dye.LIME),
    Dye.PINK: (Dye.CREAM, Dye.PURPLE, Dye.YELLOW),
    Dye.BROWN: (Dye.CREAM, Dye.ORANGE),
}
_EYES = (Kind.EYE, Kind.EYE, Kind.EYE, Kind.LASHES, Kind.LASHES, Kind.SLEEPY)
_MOUTHS = (Kind.SMILE, Kind.LAUGH, Kind.LAUGH, Kind.FANGS, Kind.BEAK)
_IN_PAIRS = (Kind.HORN, Kind.EAR, Kind.FEELER, Kind.CURL)
_ON_TOP = (Kind.HAT, Kind.CROWN, Kind.BOW, Kind.FLOWER)
_TIPS = {
    Role.LEG: (Kind.BOOT, Kind.BOOT, Kind.FIN, None, None),
    Role.ARM: (Kind.WING, Kind.FIN, None, None, None),
    Role.EAR: (Kind.FLOWER, Kind.CURL, None, None),
    Role.TAIL: (Kind.FIN, Kind.CURL, Kind.BOW, Kind.FLOWER),
    Role.NECK: (None,),
}


def outfit(sketch: Sketch, picture: Picture, rng: Random) -> Outfit:
    dressed = _painted(sketch, picture, rng)
    upright = [*_face(sketch, rng), *_headgear(sketch, rng), *_tips(sketch, rng)]
    for sticker in upright:
        turn = sticker.turn - picture.angle
        dressed = dressed.stick(sticker._replace(at=sketch.on_board(sticker.at), turn=turn))
    return dressed


def _painted(sketch: Sketch, picture: Picture, rng: Random) -> Outfit:
    dye = rng.choice(list(_SCHEMES))
    belly = rng.choice(_SCHEMES[dye])
    outer, *inner = sorted(figures(picture.board), key=lambda figure: -len(figure.cells))
    painted = Outfit().paint(outer, dye, rng.choice(list(Pattern)[1:]))
    head_spots = {c for spot in sketch.head_spots for c in sketch.corner(spot).cells}
    for figure in inner:
        if _is_mouth(sketch, figure):
            shade = Dye.PINK if dye is Dye.RED else Dye.RED
        elif figure.colour is Colour.YELLOW:
            shade = dye
        else:
            shade = Dye.CREAM if figure.cells <= head_spots else belly
        painted = painted.paint(figure, shade)
    return painted


def _is_mouth(sketch: Sketch, figure: Figure) -> bool:
    mouth = sketch.on_board(_on_head(sketch, sketch.head.mouth))
    there = any(math.dist(corner.point, mouth) < 0.1 for corner in figure.corners)
    return there and not sketch.head.mouth_size


def _face(sketch: Sketch, rng: Random) -> Iterator[Sticker]:
    head = sketch.head
    if head.cheek:
        for side in (-1, 1):
            at = _on_head(sketch, (side * head.cheek[0], head.cheek[1]))
            yield Sticker(Kind.CHEEK, at, size=0.65)
    if head.mouth_size:
        yield Sticker(rng.choice(_MOUTHS), _on_head(sketch, head.mouth), size=head.mouth_size)
    eye = rng.choice(_EYES)
    for at in head.eyes:
        yield Sticker(eye, _on_head(sketch, at), size=head.eye_size)


def _headgear(sketch: Sketch, rng: Random) -> Iterator[Sticker]:
    width = sketch.head.rows[0]
    size = (0.9, 1.4, 1.7)[width - 1]
    has_ears = any(limb.role is Role.EAR for limb in sketch.limbs)
    # Eyes that bulge over the top of the head leave no room beside them.
    bulging = any(y < 0 for _, y in sketch.head.eyes)
    if has_ears and rng.random() < 0.6:
        return
    if not has_ears and not bulging and rng.random() < 0.6:
        kind = rng.choice(_IN_PAIRS)
        for side in (-1, 1):
            temple = _on_head(sketch, (side * (width - 1) * ROOT3 / 2, 0))
            yield _rooted(kind, temple, side * 30, size)
        return
    kind = rng.choice(_ON_TOP)
    # Between two corners, a head that stands on an unturned board has a dent.
    dent = 0.3 if width == 2 and sketch.head.angle else 0
    yield _rooted(kind, _on_head(sketch, (0, dent)), 0, size)


def _tips(sketch: Sketch, rng: Random) -> Iterator[Sticker]:
    kinds = {role: rng.choice(options) for role, options in _TIPS.items()}
    bare = {limb.role for limb in sketch.limbs if len(sketch.touched(limb.path[-1])) > 1}
    # Only the end of a leg that points down can wear a boot or a flipper.
    bare |= {limb.role for limb in sketch.limbs if limb.role is Role.LEG and limb.heading % 3 == 0}
    for limb in sketch.limbs:
        if (kind := kinds[limb.role]) and limb.role not in bare:
            sticker = _tip(sketch, limb, kind)
            yield sticker
            if limb.paired:
                x, y = sticker.at
                # In a side view, all boots point forwards.
                flipped = sticker.flipped ^ (sketch.symmetric or kind is not Kind.BOOT)
                yield sticker._replace(at=(-x, y), turn=-sticker.turn, flipped=flipped)


def _tip(sketch: Sketch, limb: Limb, kind: Kind) -> Sticker:
    x, y = limb.path[-1].point
    if kind is Kind.BOOT:
        return Sticker(kind, (x, y + 0.25), size=1.15, flipped=sketch.head_top.x < 0)
    if kind in (Kind.BOW, Kind.FLOWER):
        return Sticker(kind, (x, y), size=1.3)
    return _rooted(kind, (x, y), (60 * limb.heading + 270) % 360 - 180, 1.4)


def _rooted(kind: Kind, corner: Point, turn: int, size: float) -> Sticker:
    """A sticker that stands on the round part at a corner, `turn` degrees from the top."""
    reach = 0.45 + ROOT * size
    x, y = math.sin(math.radians(turn)) * reach, -math.cos(math.radians(turn)) * reach
    return Sticker(kind, (corner[0] + x, corner[1] + y), turn, size, flipped=turn < 0)


def _on_head(sketch: Sketch, place: Point) -> Point:
    x, y = sketch.head_top.point
    return x + place[0], y + place[1]
