"""The markup of the four pawns."""

from __future__ import annotations

from functools import cache

from game.ui import theme
from game.ui.drawing import mix
from game.ui.rainbow.tile_faces import moved
from game.ui.rainbow.tile_geometry import path
from game.ui.tiles.outlines import turned

# How far above its foot the middle of a pawn is.
MIDDLE_HEIGHT = 0.36
REACH = 1.05

_STAR = path(turned((0, -0.74 if n % 2 else -1.3), 36 * n) for n in range(10)) + "Z"
# By seat: a circle, a triangle, a square and a star, each about one unit from its middle.
_SHAPES = (
    "M-1 0A1 1 0 0 1 1 0A1 1 0 0 1-1 0Z",
    "M0-1.3 1.2.82H-1.2Z",
    "M-.88-.88H.88V.88H-.88Z",
    _STAR,
)
_BODY = "M-.12-.3C-.12-.14-.27-.1-.27.02C-.27.17.27.17.27.02C.27-.1.12-.14.12-.3Z"
_HEAD_SCALE = 0.31
_FACE = (
    "".join(
        f'<circle cx="{x}" cy="-.08" r=".27" fill="{theme.PAPER}"/>'
        f'<circle cx="{x * 0.9:.2f}" cy="-.05" r=".15" fill="{theme.INK}"/>'
        for x in (-0.31, 0.31)
    )
    + f'<path d="M-.24.35Q0 .58.24.35" fill="none" stroke="{theme.INK}" stroke-width=".12" '
    'stroke-linecap="round"/>'
)


def _painted(shape: str, fill: str, stroke: str, width: float) -> str:
    style = f'fill="{fill}" stroke="{stroke}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<path d="{shape}" {style}/>'


@cache
def pawn(seat: int) -> str:
    """It stands on the origin."""
    colour, shape, neck = theme.SEAT_COLOURS[seat], _SHAPES[seat], -0.5
    halo = _painted(_BODY, theme.PAPER, theme.PAPER, 0.13)
    halo += moved(
        _painted(shape, theme.PAPER, theme.PAPER, 0.13 / _HEAD_SCALE), 0, neck, _HEAD_SCALE
    )
    body = _painted(_BODY, mix(colour, theme.INK, 0.15), theme.INK, 0.055)
    head = moved(
        _painted(shape, colour, theme.INK, 0.055 / _HEAD_SCALE) + _FACE, 0, neck, _HEAD_SCALE
    )
    shadow = f'<ellipse cx=".07" cy=".1" rx=".4" ry=".19" fill="{theme.INK}" opacity=".35"/>'
    return shadow + halo + body + head
