"""Round faces for the players."""

from __future__ import annotations

from enum import Enum

import pygame

from game.engine.graphics.sprites import Sprite
from game.ui import drawing, theme
from game.ui.creatures.costume import DressedCreature, Eye
from game.ui.tiles import tile_art


class Mood(Enum):
    """The value is the mouth of a plain face."""

    CALM = "M-.34.34Q0 .62.34.34"
    THINKING = "M-.2.46H.26"
    HAPPY = "M-.42.26Q0 .3.42.26Q.36.72 0 .72Q-.36.72-.42.26Z"
    WORRIED = "M-.3.52Q0 .28.3.52"


# A creature's mouth is part of its costume, so a symbol beside it shows its mood.
_MOOD_SYMBOLS = {
    Mood.THINKING: "".join(
        f'<circle cx="{x}" cy="{y}" r="{r}" fill="{theme.PAPER}"/>'
        for x, y, r in ((0.5, -0.42, 0.08), (0.74, -0.7, 0.2))
    ),
    Mood.HAPPY: (f'<path fill="{theme.PINK}" d="M.7-.4C.2-.75.5-1.1.7-.83C.9-1.1 1.2-.75.7-.4Z"/>'),
    Mood.WORRIED: (
        f'<path fill="{theme.SKY}" '
        'd="M.72-.95C.8-.75.92-.68.92-.55A.2.2 0 0 1 .52-.55C.52-.68.64-.75.72-.95Z"/>'
    ),
}
_INK_STROKE = (
    f'stroke="{theme.INK}" stroke-width=".07" stroke-linecap="round" stroke-linejoin="round"'
)
_RADIUS = 1.06


def portrait(
    face: DressedCreature | None, size: int, colour: str, mood: Mood = Mood.CALM
) -> pygame.Surface:
    """A creature's head on a coloured disc, or without a creature a plain face.

    A head is slow to draw, so a calm one or the bare disc may stand in for a frame or two.
    """
    return (
        _portrait.in_time(face, size, colour, mood)
        or _portrait.in_time(face, size, colour, Mood.CALM)
        or _disc(size, colour if face is None else _tint(colour))
    )


def _tint(colour: str) -> str:
    return drawing.mix(colour, theme.PAPER, 0.6)


@Sprite
def _disc(size: int, fill: str) -> pygame.Surface:
    return tile_art.sprite(f'<circle r=".97" fill="{fill}"/>', size / 2 / _RADIUS, _RADIUS)


@Sprite
def _portrait(face: DressedCreature | None, size: int, colour: str, mood: Mood) -> pygame.Surface:
    radius = size / 2 / _RADIUS

    def layer(markup: str) -> pygame.Surface:
        return tile_art.sprite(markup, radius, _RADIUS)

    if face is None:
        image = layer(f'<circle r=".97" fill="{colour}"/>{_plain_face(mood)}')
    else:
        image = _disc(size, _tint(colour)).copy()
        _draw_head(image, face, radius, shut=mood is Mood.HAPPY)
        image.blit(_disc(size, theme.PAPER), special_flags=pygame.BLEND_RGBA_MULT)
        image.blit(layer(f'<circle r=".89" fill="none" stroke="{colour}" stroke-width=".16"/>'))
    image.blit(
        layer(f'<g {_INK_STROKE}><circle r=".97" fill="none"/>{_MOOD_SYMBOLS.get(mood, "")}</g>')
    )
    return image


def _plain_face(mood: Mood) -> str:
    gaze = (0.3, -0.3) if mood is Mood.THINKING else (0, 0.12)
    eyes = "".join(Eye(x, -0.18, 0.27, theme.PAPER).markup(gaze=gaze) for x in (-0.33, 0.33))
    cheeks = "".join(
        f'<circle cx="{x}" cy=".26" r=".14" fill="{theme.PINK}" opacity=".7"/>'
        for x in (-0.62, 0.62)
    )
    fill = theme.INK if mood is Mood.HAPPY else "none"
    return f'{eyes}{cheeks}<path d="{mood.value}" fill="{fill}" {_INK_STROKE}/>'


def _draw_head(image: pygame.Surface, face: DressedCreature, radius: float, *, shut: bool) -> None:
    first = face.costume.eyes[0]
    eyes = [eye for eye in face.costume.eyes if abs(eye.x - first.x) + abs(eye.y - first.y) < 3]
    x, y = (sum(axis) / len(eyes) for axis in zip(*((eye.x, eye.y) for eye in eyes), strict=True))
    spread = max(abs(eye.x - x) + eye.radius for eye in eyes)
    edge = radius / max(1.7, spread * 1.6)
    view = x - image.width / edge / 2, y + 0.25 - image.height / edge / 2
    image.blit(face.cutout(view, edge, image.size, blink=shut))
