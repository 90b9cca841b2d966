"""The cards from which an opponent is chosen."""

from __future__ import annotations

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.scripts import Script
from game.scenes import cast
from game.scenes.duel.seating import OPPONENTS
from game.ui import art, theme
from game.ui.alive import Alive
from game.ui.kit import Kit
from game.ui.layout import between
from game.ui.portraits import portrait
from game.ui.widgets import Label

CARD = (290, 400)
_BETWEEN_ARRIVALS = 0.05
# From gentle to fierce. The first is for a friend.
_GROUNDS = (theme.SAND, theme.GREEN, theme.TEAL, theme.BLUE, theme.PURPLE, theme.RED)


class OpponentCards:
    """Level 0 is a friend, and the others are the creatures."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._creatures: dict[int, Alive] = {}

    def line_up(self) -> Script:
        """They hop in one by one, which also spreads the work of drawing them over frames."""
        for level, key in enumerate(OPPONENTS, 1):
            yield _BETWEEN_ARRIVALS
            self._creatures[level] = Alive(self._kit, cast.dressed(key), restless=False)
            self._creatures[level].wiggle()

    def greet(self, level: int) -> None:
        if level in self._creatures:
            self._creatures[level].wiggle()
            self._kit.audio.play(f"creatures/{OPPONENTS[level - 1]}")

    def paint(self, level: int, canvas: Canvas, rect: Rect) -> None:
        kit, m = self._kit, self._kit.m
        inner = m.inset(rect, 12)
        stars = between(inner, inner.bottom - max(m(36), inner.height // 8))
        name = between(inner, stars.top - max(m(42), inner.height // 7), stars.top)
        stage = between(inner, bottom=name.top)
        art.panel(canvas, stage, m(theme.CORNER - 10), art.mix(_GROUNDS[level], theme.PAPER, 0.76))
        if level in self._creatures:
            self._creatures[level].draw_in(canvas, m.inset(stage, 10), m(44))
        if level:
            self._paint_stars(level, canvas, stars)
        else:
            self._paint_friends(canvas, stage)
            art.stamp(canvas, art.icon("people", stars.height), stars.center)
        self._name(level, name).draw(kit, canvas)

    def _name(self, level: int, rect: Rect) -> Label:
        """On a narrow card, a long name gives way to a short one."""
        words, creature = self._kit.words, OPPONENTS[level - 1]
        label = Label(rect, words(f"say.creature.{creature}" if level else "duel.friend"), 38)
        if level and not label.fits(self._kit) and f"duel.short.{creature}" in words:
            label.text = words(f"duel.short.{creature}")
        return label

    def _paint_stars(self, level: int, canvas: Canvas, rect: Rect) -> None:
        size = min(rect.height, rect.width // (len(OPPONENTS) + 1))
        for star in range(len(OPPONENTS)):
            x = rect.centerx + (star - (len(OPPONENTS) - 1) / 2) * size * 1.08
            icon, ink = ("star", theme.RED) if star < level else ("star-outline", self._kit.muted)
            art.stamp(canvas, art.icon(icon, size, ink), (x, rect.centery))

    def _paint_friends(self, canvas: Canvas, stage: Rect) -> None:
        size = round(min(stage.size) * 0.58)
        for side, colour in zip((-1, 1), theme.TILE_COLOURS.values(), strict=True):
            at = stage.centerx + side * size * 0.3, stage.centery + side * size * 0.26
            art.stamp(canvas, portrait(None, size, colour), at)
