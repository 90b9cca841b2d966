"""A grid of creature faces, from which a player picks one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes.common import creature_art
from game.storage.players import FACES
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.heads import drawn_head
from game.ui.creatures.portraits import head_portrait, portrait
from game.ui.layout import Metrics, between
from game.ui.widgets.basic import Label
from game.ui.widgets.buttons import Button, Tone

_FACE_SHARE = 0.84  # of its button's height


@dataclass(frozen=True)
class FacePicker:
    """`colour` gives the background of each face, and `pick` is called with the one pressed."""

    faces: Sequence[str]
    colour: Callable[[str], str]
    pick: Callable[[str], None]
    chosen: str | None = None

    def buttons(self, m: Metrics, area: Rect, max_size: int) -> Iterator[Button]:
        rects = m.grid(area, len(self.faces), (max_size, max_size))
        for face, rect in zip(self.faces, rects, strict=True):
            yield Button(
                f"face-{face}",
                rect,
                partial(self.pick, face),
                paint=partial(self._paint, face),
                tone=Tone.of(face == self.chosen),
            )

    def _paint(self, face: str, canvas: Canvas, rect: Rect) -> None:
        size = round(rect.height * _FACE_SHARE)
        draw_face(
            canvas, face, self.colour(face), Rect(0, 0, size, size).move_to(center=rect.center)
        )


def draw_face(canvas: Canvas, face: str, colour: str, rect: Rect) -> None:
    if face in FACES and (head := drawn_head(face)):
        picture = head_portrait(head, min(rect.size), colour)
    else:
        picture = portrait(creature_art.face(face), min(rect.size), colour)
    drawing.stamp(canvas, picture, rect.center)


def draw_named_face(ui: Ui, canvas: Canvas, face: str, colour: str, name: str, rect: Rect) -> None:
    """On a button. Without a name, the face takes its room too."""
    inner = ui.m.inset(rect, 8)
    caption = between(inner, inner.bottom - ui.m(38))
    draw_face(canvas, face, colour, between(inner, bottom=caption.top) if name else inner)
    if name:
        Label(caption, name, theme.SMALL_TEXT, typed=True).draw(ui, canvas)
