"""Finds the head of any closed figure, and draws a face on it."""

from __future__ import annotations

from game.rules.figures import Figure
from game.rules.grid import Corner, Point
from game.rules.outfit import SMALLEST, Kind, Sticker
from game.ui.creatures.costume import INK, Costume, Eye
from game.ui.tiles.outlines import turned

_TONGUE = "#ff7d8c"
# A round end makes a better head than a bend that lies up to this much higher.
_LEG_BONUS = 1.9
_OFF_CENTRE_COST = 0.15

_CHEEKS_AND_SMILE = (
    f'<g fill="{_TONGUE}" opacity=".8">'
    '<circle cx="-.31" cy=".17" r=".095"/><circle cx=".31" cy=".17" r=".095"/></g>'
    f'<path d="M-.17 .14Q0 .19 .17 .14C.16 .42 -.16 .42 -.17 .14Z" fill="{INK}" stroke="{INK}" '
    'stroke-width=".04" stroke-linejoin="round"/>'
    f'<ellipse cy=".285" rx=".085" ry=".05" fill="{_TONGUE}"/>'
)
_AS_STICKERS = (
    *((Kind.CHEEK, (side * 0.3, 0.16), SMALLEST) for side in (-1, 1)),
    *((Kind.EYE, (side * 0.265, -0.24), 0.55) for side in (-1, 1)),
    (Kind.LAUGH, (0, 0.24), SMALLEST),
)


def head(figure: Figure, angle: float) -> Corner:
    """The corner that looks most like a head on a board turned by `angle`: a high, round end."""
    places = {corner: turned(corner.point, angle) for corner in sorted(figure.corners)}
    middle = sum(x for x, _ in places.values()) / len(places)
    legs = set(figure.legs)

    def depth(corner: Corner) -> float:
        x, y = places[corner]
        # Rounded, so that mirror twins tie exactly and the face does not jump between them.
        return round(y + _OFF_CENTRE_COST * abs(x - middle) - _LEG_BONUS * (corner in legs), 6)

    return min(places, key=depth)


def face_stickers(figure: Figure, angle: int) -> list[Sticker]:
    """The same face on a figure's head, as stickers that can be moved and peeled."""
    x, y = head(figure, angle).point
    offsets = ((kind, turned(at, -angle), size) for kind, at, size in _AS_STICKERS)
    return [Sticker(kind, (x + dx, y + dy), -angle, size) for kind, (dx, dy), size in offsets]


def face(at: Point, fill: str) -> Costume:
    """Two eyes, cheeks and a smile that fit on the round part at any corner of a figure."""
    x, y = round(at[0], 3), round(at[1], 3)
    return Costume(
        fill,
        front=f'<g transform="translate({x} {y})">{_CHEEKS_AND_SMILE}</g>',
        eyes=tuple(Eye(x + side * 0.265, y - 0.24, 0.275, fill) for side in (-1, 1)),
    )
