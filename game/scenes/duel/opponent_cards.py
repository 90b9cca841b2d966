"""The cards from which an opponent is chosen."""

from __future__ import annotations

from pygame import Rect

from game.content.creatures import creature
from game.engine.graphics.canvas import Canvas
from game.engine.scripts import Script
from game.scenes.common import creature_art
from game.scenes.duel.seating import OPPONENTS
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.animated import AnimatedCreature
from game.ui.creatures.portraits import portrait
from game.ui.layout import between
from game.ui.widgets.basic import Label
from game.ui.widgets.picture_card import PictureCard, pale

CARD = (290, 400)
_BETWEEN_ARRIVALS_SECONDS = 0.05
# From gentle to fierce. The first is for a friend.
_CARD_COLOURS = (theme.SAND, theme.GREEN, theme.TEAL, theme.BLUE, theme.PURPLE, theme.RED)


class OpponentCards:
    """Level 0 is a friend, and the others are the creatures."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._creatures: dict[int, AnimatedCreature] = {}

    def line_up(self) -> Script:
        """They hop in one by one, which also spreads the work of drawing them over frames."""
        for strength, key in enumerate(OPPONENTS, 1):
            yield _BETWEEN_ARRIVALS_SECONDS
            self._creatures[strength] = AnimatedCreature(
                self._ui, creature_art.dressed(key), restless=False
            )
            self._creatures[strength].wiggle()

    def greet(self, strength: int) -> None:
        if strength in self._creatures:
            self._creatures[strength].wiggle()
            self._ui.audio.play(creature(OPPONENTS[strength - 1]).call)

    def paint(self, strength: int, canvas: Canvas, rect: Rect) -> None:
        ui, m = self._ui, self._ui.m
        inner = m.inset(rect, 12)
        stars = between(inner, inner.bottom - max(m(36), inner.height // 8))
        name = between(inner, stars.top - max(m(42), inner.height // 7), stars.top)
        card = PictureCard(m, rect, rect.bottom - name.top)
        card.draw_window(canvas, pale(_CARD_COLOURS[strength]))
        stage = card.window
        if strength in self._creatures:
            self._creatures[strength].draw_in(canvas, m.inset(stage, 10), m(44))
        if strength:
            self._paint_stars(strength, canvas, stars)
        else:
            self._paint_friends(canvas, stage)
            drawing.stamp(canvas, drawing.icon("people", stars.height), stars.center)
        self._name(strength, name).draw(ui, canvas)

    def _name(self, strength: int, rect: Rect) -> Label:
        """On a narrow card, a long name gives way to a short one."""
        words, key = self._ui.words, OPPONENTS[strength - 1]
        label = Label(
            rect, creature(key).name(words.language) if strength else words("duel.friend"), 38
        )
        if strength and not label.fits(self._ui) and f"duel.short.{key}" in words:
            label.text = words(f"duel.short.{key}")
        return label

    def _paint_stars(self, strength: int, canvas: Canvas, rect: Rect) -> None:
        size = min(rect.height, rect.width // (len(OPPONENTS) + 1))
        for star in range(len(OPPONENTS)):
            x = rect.centerx + (star - (len(OPPONENTS) - 1) / 2) * size * 1.08
            icon, ink = ("star", theme.RED) if star < strength else ("star-outline", self._ui.muted)
            drawing.stamp(canvas, drawing.icon(icon, size, ink), (x, rect.centery))

    def _paint_friends(self, canvas: Canvas, stage: Rect) -> None:
        size = round(min(stage.size) * 0.58)
        for side, colour in zip((-1, 1), theme.TILE_COLOURS.values(), strict=True):
            at = stage.centerx + side * size * 0.3, stage.centery + side * size * 0.26
            drawing.stamp(canvas, portrait(None, size, colour), at)
