"""Shows a place behind a screen, without ever holding up a frame."""

from __future__ import annotations

import pygame
from pygame import Rect

from game.engine.clock import Clock, Tween
from game.engine.graphics.canvas import Canvas
from game.ui import drawing, theme
from game.ui.places.life import drifters
from game.ui.places.painting import place_picture, prop, view_picture
from game.ui.places.place import Place

_LONGEST_STEP_SECONDS = 1 / 30
_DRIFTER_ALPHA = 0.7


class Backdrop:
    """The thread paints the picture. Until then the last one of that place, or a colour, shows.

    What drifts moves only in frames that are drawn anyway, so a still screen stays still.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._shown: object = None
        self._picture: pygame.Surface | None = None
        self._opacity = Tween(clock, 1)
        self._drifted = self._drawn_at = 0.0

    def draw_place(self, canvas: Canvas, place: Place, room: Rect) -> None:
        """Cover the canvas with a place whose calm ground lies under `room`."""
        colours, layout = theme.PLACES[place.value], (canvas.rect.size, (*room.topleft, *room.size))
        self._cover(canvas, place, place_picture.soon(place, *layout), colours.ground)
        if not self._clock.reduced_motion:
            self._drifted += min(self._clock.now - self._drawn_at, _LONGEST_STEP_SECONDS)
        self._drawn_at = self._clock.now
        for drifter in drifters(place, *layout):
            if image := prop.soon(drifter.prop, drifter.size, colours.foliage):
                alpha = self._opacity.value * _DRIFTER_ALPHA
                drawing.stamp(canvas, image, drifter.at(self._drifted), alpha)

    def draw_view(self, canvas: Canvas) -> None:
        """Cover the canvas with the pale landscape, on which ink can be read."""
        self._cover(canvas, None, view_picture.soon(canvas.rect.size), theme.VIEW_SKY)

    def _cover(
        self, canvas: Canvas, place: Place | None, picture: pygame.Surface | None, colour: str
    ) -> None:
        if self._shown != (place, canvas.rect.size):
            self._shown, self._picture = (place, canvas.rect.size), None
            self._opacity.jump(1 if picture else 0)
        self._picture = picture or self._picture
        if picture and canvas.hidden:
            self._opacity.jump(1)
        if self._opacity.value < 1:
            canvas.fill(colour)
        if self._picture:
            canvas.blit(self._picture, alpha=self._opacity.to(1, theme.MEDIUM_SECONDS).value)
