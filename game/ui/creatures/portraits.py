"""Round faces for the players."""

from __future__ import annotations

import pygame

from game.engine.graphics.sprites import Sprite
from game.ui import drawing, theme
from game.ui.creatures.costume import DressedCreature, Eye
from game.ui.creatures.heads import INK_STROKE, Head, Mood, drawn_head
from game.ui.creatures.robots import robot_frame, robot_head
from game.ui.tiles import tile_art

__all__ = ["Mood", "head_portrait", "portrait"]

# In the units of a head, from the middle of the disc to the picture's edge.
_REACH = 106
# How much of the picture a whole creature takes, for want of a drawn head.
_WHOLE_CREATURE = 0.74
_MOOD_SYMBOLS = {
    Mood.THINKING: (
        f'<rect x="42" y="64" width="60" height="36" rx="18" fill="{theme.PAPER}"/>'
        '<path d="M57 82h.1M72 82h.1M87 82h.1" stroke-width="9"/>'
    ),
    Mood.WORRIED: (
        f'<path fill="{theme.SKY}" '
        'd="M82 52C88 66 98 72 98 83A16 16 0 0 1 66 83C66 72 76 66 82 52Z"/>'
    ),
}
_CHEEKS = "".join(
    f'<circle cx="{x}" cy="26" r="14" fill="{theme.PINK}" opacity=".7"/>' for x in (-62, 62)
)


def portrait(
    face: DressedCreature | None, size: int, colour: str, mood: Mood = Mood.CALM
) -> pygame.Surface:
    """A creature's head on a coloured disc, or without a creature a plain face.

    A head is slow to draw, so a calm one or the bare disc may stand in for a frame or two.
    """
    return (
        _portrait.in_time(face, size, colour, mood)
        or _portrait.in_time(face, size, colour, Mood.CALM)
        or _bare_disc(size, colour)
    )


def head_portrait(head: Head, size: int, colour: str) -> pygame.Surface:
    """A calm portrait from the head alone, which spares dressing the whole creature."""
    return _calm_head.in_time(head, size, colour) or _bare_disc(size, colour)


@Sprite
def _calm_head(head: Head, size: int, colour: str) -> pygame.Surface:
    return _picture(_disc(colour) + head.markup(Mood.CALM), size)


@Sprite
def _bare_disc(size: int, colour: str) -> pygame.Surface:
    return _picture(_disc(colour), size)


@Sprite
def _portrait(face: DressedCreature | None, size: int, colour: str, mood: Mood) -> pygame.Surface:
    symbol = f'<g {INK_STROKE} stroke-width="5">{_MOOD_SYMBOLS.get(mood, "")}</g>'
    if face is None:
        eyes = tuple(Eye(x, -18, 27, colour) for x in (-33, 33))
        plain = Head(_CHEEKS, eyes, "translate(0 28) scale(1.25)")
        return _picture(_disc(colour, light=0) + plain.markup(mood) + symbol, size)
    frame = robot_frame(colour) if face.robot else _disc(colour)
    if head := drawn_head(face.key):
        head = robot_head(head) if face.robot else head
        return _picture(frame + head.markup(mood) + symbol, size)
    image = _picture(frame, size)
    whole = face.fitted(round(size * _WHOLE_CREATURE), blink=mood is Mood.HAPPY)
    image.blit(whole, whole.get_rect(center=image.get_rect().center))
    image.blit(_picture(symbol, size))
    return image


def _disc(colour: str, light: float = 0.7) -> str:
    return (
        f'<circle r="97" fill="{colour}" {INK_STROKE} stroke-width="6"/>'
        f'<circle r="80" fill="{drawing.mix(colour, theme.PAPER, light)}"/>'
    )


def _picture(markup: str, size: int) -> pygame.Surface:
    return tile_art.sprite(markup, size / 2 / _REACH, _REACH)
