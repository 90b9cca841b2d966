"""Chooses an outfit for a small figure: colours, a face, a hat, and something on each limb."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from pygame import Vector2

from game.rules.figures import Figure, joined
from game.rules.grid import Corner
from game.rules.outfit import ROOT, Dye, Kind, Outfit, Pattern, Sticker
from game.ui.creatures.face import head
from game.ui.tiles.outlines import turned

_DYES = [dye for dye in Dye if dye not in (Dye.GREY, Dye.CREAM, Dye.PINK, Dye.BROWN)]
_EYES = Kind.EYE, Kind.EYE, Kind.LASHES
_MOUTHS = Kind.SMILE, Kind.LAUGH, Kind.LAUGH, Kind.FANGS, Kind.BEAK
_PAIRS = Kind.HORN, Kind.EAR, Kind.FEELER
_HATS = Kind.HAT, Kind.CROWN, Kind.BOW, Kind.FLOWER
_LOW_HATS = Kind.CROWN, Kind.BOW, Kind.FLOWER
_LOW_HAT_SIZE = 0.72
_LIMB_ENDS = Kind.WING, Kind.FIN, Kind.CURL
_ROOM_ROUND_THE_HEAD = 2  # in edges
_UP = Vector2(0, -1)


def random_outfit(
    figure: Figure,
    angle: int,
    rng: Random,
    *,
    limbs: bool = True,
    face_size: float = 1,
    tall_headgear: bool = True,
) -> Outfit:
    outfit = Outfit().paint(figure, rng.choice(_DYES), rng.choice(list(Pattern)[1:]))
    top = head(figure, angle)
    on_limbs = _limbs(figure, top, angle, rng) if limbs else ()
    gear = rng.choice(_PAIRS + _HATS if tall_headgear else _LOW_HATS)
    at_top = _place(top, angle)
    on_top = _headgear(gear, at_top, face_size, 1 if tall_headgear else _LOW_HAT_SIZE)
    for sticker in (*on_top, *_face(at_top, rng, face_size), *on_limbs):
        at = turned(sticker.at, -angle)
        outfit = outfit.stick(sticker._replace(at=at, turn=sticker.turn - angle))
    return outfit


def _place(corner: Corner, angle: int) -> Vector2:
    return Vector2(turned(corner.point, angle))


def _headgear(gear: Kind, at: Vector2, face_size: float, size: float) -> Iterator[Sticker]:
    for turn in (-32, 32) if gear in _PAIRS else (0,):
        yield _standing(gear, at + _UP * (0.66 * face_size - 0.45), turn, size * face_size)


def _face(at: Vector2, rng: Random, size: float) -> Iterator[Sticker]:
    yield Sticker(rng.choice(_MOUTHS), (at.x, at.y + 0.24), size=0.52 * size)
    eye = rng.choice(_EYES)
    for side in (-1, 1):
        yield Sticker(eye, (at.x + side * 0.32 * size, at.y - 0.26 * size), size=0.72 * size)


def _limbs(figure: Figure, top: Corner, angle: int, rng: Random) -> Iterator[Sticker]:
    """The lowest limbs that point down wear boots. Those raised beside the head stay bare."""
    end = rng.choice(_LIMB_ENDS)
    ground = max(_place(corner, angle).y for corner in figure.corners)
    for leg in sorted(set(figure.legs) - {top}):
        at = _place(leg, angle)
        way = at - _place(joined(figure.board, leg)[0], angle)
        if way.y > 0.1 and at.y > ground - 0.1:
            yield Sticker(Kind.BOOT, (at.x, at.y + 0.25), size=1.15, flipped=way.x < -0.1)
        elif way.y > 0.1 or at.distance_to(_place(top, angle)) > _ROOM_ROUND_THE_HEAD:
            yield _standing(end, at, round(_UP.angle_to(way) + 180) % 360 - 180, 1.25)


def _standing(kind: Kind, corner: Vector2, turn: int, size: float) -> Sticker:
    x, y = corner + _UP.rotate(turn) * (0.45 + ROOT * size)
    return Sticker(kind, (x, y), turn, size, flipped=turn < 0)
