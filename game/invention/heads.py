"""The heads that a new creature can have, and where the face goes on each.

Places are in edges from the middle of the head's top row. Eyes and mouths lie on round parts of the
head or of its openings, so they hide no outline.
"""

from __future__ import annotations

from typing import NamedTuple

from game.rules.grid import ROOT3, Point

# The number of corners in each row of a shape, from the top down.
Rows = tuple[int, ...]

_HALF_WIDTH = ROOT3 / 2


class Head(NamedTuple):
    """Rows of corners, on a board turned by `angle`. It is used for creatures of these `sizes`.

    A `mouth_size` of 0 means that the opening at `mouth` is the mouth.
    """

    angle: int
    rows: Rows
    sizes: range
    eyes: tuple[Point, ...]
    eye_size: float
    mouth: Point
    mouth_size: float
    cheek: Point | None = None


def _pair(x: float, y: float) -> tuple[Point, Point]:
    return (-x, y), (x, y)


HEADS = (
    # One round end, with eyes that bulge.
    Head(0, (1,), range(8, 22), _pair(0.31, -0.3), 0.66, (0, 0.22), 0.46),
    Head(180, (1,), range(8, 22), _pair(0.31, -0.3), 0.66, (0, 0.22), 0.46),
    # A ring round one great eye.
    Head(0, (2, 1), range(8, 36), ((0, 0.5),), 1.1, (0, 1.45), 0.7, (0.9, 0.05)),
    Head(180, (1, 2), range(8, 30), ((0, 1),), 1.1, (0, 1.76), 0.6, (0.9, 1.5)),
    # A frog, and the same shape with the eyes in its opening.
    Head(
        0,
        (3, 2),
        range(11, 64),
        _pair(2 * _HALF_WIDTH, -0.1),
        1.3,
        (_HALF_WIDTH, 0.5),
        0,
        (0.95, 1.5),
    ),
    Head(0, (3, 2), range(11, 56), _pair(_HALF_WIDTH, 0.5), 1.1, (0, 1.26), 0.62, (0.95, 1.55)),
    # Goggles.
    Head(180, (2, 3), range(9, 56), _pair(_HALF_WIDTH, 1), 1.1, (0, 1.6), 0.8, (1.7, 1.55)),
    # A round head with a nose.
    Head(180, (2, 3, 2), range(16, 97), _pair(_HALF_WIDTH, 1), 1.2, (0, 2.5), 0.9, (1.7, 1.6)),
    # A wide head, with a grin or with spectacles.
    Head(
        180,
        (3, 4, 3),
        range(44, 97),
        _pair(2 * _HALF_WIDTH, 0.9),
        1.4,
        (_HALF_WIDTH, 1.5),
        0,
        (2.55, 1.6),
    ),
    Head(0, (3, 4, 3), range(44, 97), _pair(_HALF_WIDTH, 1.45), 1.4, (0, 2.7), 1.1, (2.55, 1.6)),
    # A great head with a mask.
    Head(0, (3, 4, 3, 2), range(48, 97), _pair(_HALF_WIDTH, 1.4), 1.4, (0, 3), 1, (2.55, 1.6)),
)
