"""The drawn heads of the players' faces, and how eyes and a mouth show a mood.

A head is an SVG in `assets/sprites/heads`, named like its creature. It lies on a disc of radius
97 round the origin, and may stick out to 106 on each side. Its groups, from back to front:

- `<g id="head">`: all that never changes;
- `<g id="eyes">`: one `<circle>` for each eye, filled with the colour of its lid;
- `<g id="mouth" transform="…">`: empty. It places the mouth, which hangs from the origin;
- `<g id="front">`, if needed: a nose or teeth that lie over the mouth.
"""

from __future__ import annotations

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from game.paths import ASSETS
from game.ui.creatures.costume import INK, Eye, Layers

HEADS = ASSETS / "sprites" / "heads"
INK_STROKE = f'stroke="{INK}" stroke-linecap="round" stroke-linejoin="round"'


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    HAPPY = auto()
    WORRIED = auto()


_MOUTHS = {
    Mood.CALM: '<path d="M-26 2Q0 26 26 2" fill="none"/>',
    Mood.THINKING: '<path d="M-12 12Q4 12 18 4" fill="none"/>',
    Mood.HAPPY: (
        '<path d="M-28 0Q0 7 28 0C26 40 -26 40 -28 0Z" fill="#a8234a"/>'
        '<path d="M-14 23Q0 10 14 23Q0 33 -14 23Z" fill="#ff8fab" stroke="none"/>'
    ),
    Mood.WORRIED: '<path d="M-18 20C-16 0 16 0 18 20Q0 15 -18 20Z" fill="#a8234a"/>',
}
# Where the pupils lie and how large they are, in hundredths of the eye's radius.
_PUPILS = {Mood.CALM: (0, 6, 66), Mood.THINKING: (26, -28, 56), Mood.WORRIED: (0, 14, 48)}
# An eye above this height stands on a stalk, so it keeps its ball when it is shut.
_TOP_OF_FACE = -60


class Head(NamedTuple):
    back: str
    eyes: tuple[Eye, ...]
    mouth_place: str
    front: str = ""

    def markup(self, mood: Mood) -> str:
        eyes = "".join(_eye(eye, mood) for eye in self.eyes)
        mouth = f'<g transform="{self.mouth_place}" stroke-width="6">{_MOUTHS[mood]}</g>'
        return f"{self.back}<g {INK_STROKE}>{eyes}{mouth}</g>{self.front}"


@cache
def drawn_head(key: str) -> Head | None:
    """A creature's head, if it has a drawing."""
    path = HEADS / f"{key}.svg"
    if not path.is_file():
        return None
    layers = Layers(path.read_text(encoding="utf-8"))
    back = layers.markup("defs") + layers.markup("head")
    return Head(
        back, layers.eyes, layers.parts["mouth"].attrib["transform"], layers.markup("front")
    )


def _eye(eye: Eye, mood: Mood) -> str:
    if mood is Mood.HAPPY:
        shapes = f'<circle r="100" fill="{eye.lid}"/>' if eye.y < _TOP_OF_FACE else ""
        shapes += '<path d="M-62 25C-45 -55 45 -55 62 25" fill="none" stroke-width="30"/>'
    else:
        x, y, radius = _PUPILS[mood]
        shapes = (
            f'<circle r="100" fill="{eye.ball}"/>'
            f'<g stroke="none" transform="translate({x} {y}) scale({radius / 100})">'
            f'<circle r="100" fill="{INK}"/><circle cx="34" cy="-38" r="34" fill="#ffffff"/>'
            '<circle cx="-36" cy="40" r="15" fill="#ffffff"/></g>'
        )
    if mood is Mood.WORRIED:
        lid = f'<path d="M-26 -97A100 100 0 0 1 99 -14Q20 -36 -26 -97Z" fill="{eye.lid}"/>'
        shapes += f'<g transform="scale({1 if eye.x > 0 else -1} 1)">{lid}</g>'
    place = f"translate({eye.x} {eye.y}) scale({eye.radius / 100})"
    return f'<g transform="{place}" stroke-width="20">{shapes}</g>'
