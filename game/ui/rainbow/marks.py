"""The SVG markup of the marks on a rainbow board: rings, free spots and faults."""

from __future__ import annotations

import math
from functools import cache

from pygame import Vector2

from game.ui import theme
from game.ui.rainbow.tile_geometry import Polygon, path

_ROUND = 'stroke-linejoin="round" stroke-linecap="round"'

# A place where the held tile can be stacked.
STACK = (
    f'<circle cy=".04" r=".3" fill="{theme.INK}" opacity=".45"/>'
    f'<circle r=".25" fill="{theme.GREEN}" stroke="{theme.PAPER}" stroke-width=".055"/>'
    f'<path d="M-.12 0H.12M0-.12V.12" stroke="{theme.PAPER}" stroke-width=".075" {_ROUND}/>'
)
NO_STACK = STACK.replace(theme.GREEN, theme.MUTED).replace("M0-.12V.12", "")
# A field on which the pawn may stand.
PAWN_SPOT = (
    f'<circle r=".23" fill="{theme.PAPER}" stroke="{theme.INK}" stroke-width=".04"/>'
    f'<path d="M-.11.13-.035-.02A.072.072 0 1 1 .035-.02L.11.13Z" fill="{theme.MUTED}"/>'
)
# A field that counts.
COIN = f'<circle r=".15" fill="{theme.PAPER}" stroke="{theme.INK}" stroke-width=".045"/>'


@cache
def ring(rim: Polygon, colour: str) -> str:
    line = f'<path d="{path(rim)}Z" fill="none" {_ROUND} stroke="{{}}" stroke-width="{{}}"/>'
    return line.format(theme.PAPER, 0.17) + line.format(colour, 0.1)


@cache
def gap(rim: Polygon, colour: str) -> str:
    """An empty cell that keeps a region of this colour open."""
    inner = path((0.8 * x, 0.8 * y) for x, y in rim)
    line = f'stroke="{theme.PAPER}" stroke-width=".07" stroke-dasharray=".12 .147" {_ROUND}'
    return f'<path d="{inner}Z" fill="{colour}" fill-opacity=".8" {line}/>'


@cache
def tried(rim: Polygon) -> str:
    """A line round the tile that has not been confirmed yet."""
    points = path((1.03 * x, 1.03 * y) for x, y in rim)
    line = f'<path d="{points}Z" fill="none" {_ROUND} stroke="{{}}" stroke-width="{{}}"/>'
    return line.format(theme.INK, 0.125) + line.format(theme.PAPER, 0.07)


@cache
def fault(rim: Polygon) -> str:
    """A spot that is the reason for a refusal. The cross tells it from a red square."""
    inner = tuple((0.9 * x, 0.9 * y) for x, y in rim)
    cross = f'<path d="M-.17-.17.17.17M.17-.17-.17.17" {_ROUND} stroke="{{}}" stroke-width="{{}}"/>'
    wash = f'<path d="{path(inner)}Z" fill="{theme.PAPER}" opacity=".3"/>'
    return (
        wash
        + ring(inner, theme.RED)
        + cross.format(theme.PAPER, 0.2)
        + cross.format(theme.RED, 0.1)
    )


@cache
def patch(rim: Polygon, *, contrast: bool) -> str:
    """A free spot: a dot in a faint socket, or with high contrast a hollow outline."""
    corners, curves = [Vector2(point) * 0.85 for point in rim], []
    for number, at in enumerate(corners):
        start, end = (
            at.move_towards(corners[(number + step) % len(rim)], 0.14) for step in (-1, 1)
        )
        curves.append(f"{start.x:.3f} {start.y:.3f}Q{at.x:.3f} {at.y:.3f} {end.x:.3f} {end.y:.3f}")
    socket = f'<path d="M{"L".join(curves)}Z"'
    if contrast:
        return f'{socket} fill="none" stroke="{theme.MUTED}" stroke-width=".034"/>'
    radius = 0.085 * math.hypot(*rim[0])
    dot = f'<circle r="{radius:.3f}" fill="{theme.FREE_CELL}" opacity=".75"/>'
    return f'{socket} fill="{theme.FREE_CELL}" opacity=".1"/>{dot}'
