"""Computer players are tin robots, so that none can be taken for a person with the same face."""

from __future__ import annotations

import re
from dataclasses import replace

import pygame

from game.ui import drawing
from game.ui.creatures.costume import INK, DressedCreature, Eye
from game.ui.creatures.heads import INK_STROKE, Head

_DARK_TIN, _BRIGHT_TIN = "#2f62c0", "#e6f4ff"
_LAMP = "#ff5a5f"
_GLOW = "#5cf2e6"
# How much of its own colour a creature keeps.
_PAINT = 0.14
_PLATE = 1.5  # the width of a riveted plate, in tile edges
_COLOUR = re.compile(r'(?<=")#[0-9a-fA-F]{6}(?=")')


def robot(creature: DressedCreature) -> DressedCreature:
    """The same creature in riveted tin, with an aerial and glowing eyes."""
    costume, bounds = creature.costume, creature.bounds
    size = max(bounds.width, bounds.height) / 400
    eyes = costume.eyes or (Eye(bounds.left + bounds.width / 2, bounds.top, 0, INK),)
    x, y = sum(eye.x for eye in eyes) / len(eyes), min(eye.y - eye.radius for eye in eyes)
    aerial = f'<g transform="translate({x} {y}) scale({size})">{_aerial(90)}</g>'
    tin = replace(
        costume,
        fill=_tin(costume.fill),
        defs=_in_tin(costume.defs),
        behind=aerial + _in_tin(costume.behind),
        coat=_in_tin(costume.coat) + _plates(creature),
        front=_in_tin(costume.front),
        eyes=tuple(map(_lit, costume.eyes)),
        reach=costume.reach + 110 * size,
    )
    return replace(creature, costume=tin, robot=True)


def robot_head(head: Head) -> Head:
    aerial = f'<g transform="translate(0 -30) scale(.85)">{_aerial(70)}</g>'
    eyes = tuple(map(_lit, head.eyes))
    return Head(aerial + _in_tin(head.back), eyes, head.mouth_place, _in_tin(head.front))


def robot_frame(colour: str) -> str:
    """A square screen with four screws, in place of a person's disc."""
    screws = "".join(f'<circle cx="{x}" cy="{y}" r="6"/>' for x in (-76, 76) for y in (-76, 76))
    return (
        f'<rect x="-94" y="-94" width="188" height="188" rx="26" fill="{colour}" {INK_STROKE} '
        f'stroke-width="6"/><rect x="-78" y="-78" width="156" height="156" rx="40" '
        f'fill="{drawing.mix(colour, INK, 0.5)}"/><g fill="{_BRIGHT_TIN}">{screws}</g>'
    )


def _aerial(height: int) -> str:
    return (
        f'<g {INK_STROKE} stroke-width="5"><path d="M-5 0V-{height}H5V0Z" fill="{_BRIGHT_TIN}"/>'
        f'<circle cy="-{height}" r="17" fill="{_LAMP}"/></g>'
        f'<circle cx="5" cy="-{height + 5}" r="5" fill="#ffffff"/>'
    )


def _plates(creature: DressedCreature) -> str:
    bounds = creature.bounds
    seams = [bounds.left + _PLATE * (n + 0.6) for n in range(int(bounds.width / _PLATE) + 1)]
    rows = [bounds.top + n * 0.4 for n in range(int(bounds.height / 0.4) + 1)]
    lines = "".join(f"M{x:.2f} {bounds.top:.2f}v{bounds.height:.2f}" for x in seams)
    rivets = "".join(f"M{x + 0.16:.2f} {y:.2f}h.01" for x in seams for y in rows)
    return (
        f'<g stroke="{_DARK_TIN}" stroke-linecap="round"><path d="{lines}" stroke-width=".05"/>'
        f'<path d="{rivets}" stroke-width=".11"/></g>'
    )


def _lit(eye: Eye) -> Eye:
    return eye._replace(lid=_tin(eye.lid), ball=_GLOW)


def _in_tin(markup: str) -> str:
    return _COLOUR.sub(lambda found: _tin(found[0]), markup)


def _tin(colour: str) -> str:
    if colour in (INK, "none"):
        return colour
    brightness = (pygame.Color(colour).grayscale().r / 255) ** 2
    return drawing.mix(drawing.mix(_DARK_TIN, _BRIGHT_TIN, brightness), colour, _PAINT)
