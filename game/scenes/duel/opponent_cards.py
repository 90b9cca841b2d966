"""The cards from which an opponent is chosen."""

from __future__ import annotations

from pygame import Rect

from game.content.creatures import creature
from game.engine.graphics.canvas import Canvas
from game.engine.scripts import Script
from game.scenes.common import creature_art
from game.scenes.duel.seating import COMPUTERS, OPPONENTS
from game.storage.matches import JUST_RIGHT
from game.storage.results import PlayerResults
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.animated import AnimatedCreature
from game.ui.creatures.portraits import portrait
from game.ui.layout import between
from game.ui.widgets.basic import Label
from game.ui.widgets.picture_card import PictureCard, pale

CARD = (290, 400)
_BETWEEN_ARRIVALS_SECONDS = 0.05
# By strength: the levels from gentle to fierce, and just right.
_CARD_COLOURS = (theme.GREEN, theme.TEAL, theme.BLUE, theme.PURPLE, theme.RED, theme.ORANGE)


def next_opponent(results: PlayerResults) -> int | None:
    """The level after the highest that has been beaten."""
    beaten = results.beaten - {JUST_RIGHT}
    return max(beaten) + 1 if beaten and max(beaten) < len(OPPONENTS) else None


def draw_badge(canvas: Canvas, results: PlayerResults, strength: int, rect: Rect) -> None:
    """A medal on an opponent that has been beaten, or a tick if that took hints or undo."""
    if strength in results.beaten:
        unassisted = strength in results.beaten_unassisted
        icon, fill = ("medal", theme.ORANGE) if unassisted else ("check", theme.GREEN)
        drawing.stamp(canvas, drawing.badge(icon, rect.width, fill), rect.center)


def draw_stars(ui: Ui, canvas: Canvas, rect: Rect, strength: float) -> None:
    """A star for each level. Between two levels, the last star is a small one."""
    size = min(rect.height, rect.width // (len(OPPONENTS) + 1))
    for star in range(len(OPPONENTS)):
        at = rect.centerx + (star - (len(OPPONENTS) - 1) / 2) * size * 1.08, rect.centery
        share = min(1, strength - star)
        if share < 1:
            drawing.stamp(canvas, drawing.icon("star-outline", size, ui.muted), at)
        if share > 0:
            canvas.draw(drawing.icon("star", size, theme.RED), at, scale=share**0.5)


class OpponentCards:
    """Level 0 is a friend, and the others are the creatures."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._creatures: dict[int, AnimatedCreature] = {}

    def line_up(self) -> Script:
        """They hop in one by one, which also spreads the work of drawing them over frames."""
        for strength, key in COMPUTERS.items():
            yield _BETWEEN_ARRIVALS_SECONDS
            self._creatures[strength] = AnimatedCreature(
                self._ui, creature_art.robot(key), restless=False
            )
            self._creatures[strength].wiggle()

    def greet(self, strength: int) -> None:
        if strength in self._creatures:
            self._creatures[strength].wiggle()
            self._ui.audio.play(creature(COMPUTERS[strength]).call)

    def paint(self, strength: int, results: PlayerResults, canvas: Canvas, rect: Rect) -> None:
        if not strength:
            self._paint_friends(canvas, self._draw_card(canvas, rect, theme.SAND, "duel.friend"))
            return
        ui, m = self._ui, self._ui.m
        inner = m.inset(rect, 12)
        stars = between(inner, inner.bottom - max(m(36), inner.height // 8))
        name = between(inner, stars.top - max(m(42), inner.height // 7), stars.top)
        card = PictureCard(m, rect, rect.bottom - name.top)
        card.draw_window(canvas, pale(_CARD_COLOURS[strength - 1]))
        stage = card.window
        if strength in self._creatures:
            self._creatures[strength].draw_in(canvas, m.inset(stage, 10), m(44))
        draw_stars(
            ui, canvas, stars, results.rating.strength if strength == JUST_RIGHT else strength
        )
        draw_badge(canvas, results, strength, m.box(76, topright=m.inset(stage, 4).topright))
        self._name(strength, name).draw(ui, canvas)

    def paint_together(self, canvas: Canvas, rect: Rect) -> None:
        """The card that leads to the cooperative game: a big and a small player, and a heart."""
        stage = self._draw_card(canvas, rect, theme.PINK, "duel.together")
        size = min(stage.width * 0.86, stage.height * 1.1)
        for colour, share, across in ((theme.BLUE, 0.64, -0.22), (theme.YELLOW, 0.44, 0.3)):
            at = stage.centerx + size * across, stage.centery + size * (0.42 - share / 2)
            drawing.stamp(canvas, portrait(None, round(size * share), colour), at)
        heart = drawing.icon("heart", round(size * 0.44), theme.RED)
        drawing.stamp(canvas, heart, (stage.centerx + size * 0.26, stage.centery - size * 0.23))

    def _draw_card(self, canvas: Canvas, rect: Rect, tint: str, key: str) -> Rect:
        """A card without stars. It gives the place for its picture."""
        m = self._ui.m
        card = PictureCard(m, rect, m(64))
        card.draw_window(canvas, pale(tint))
        Label(m.inset(card.footer, 12, 10).move(0, -m(3)), self._ui.words(key), 38).draw(
            self._ui, canvas
        )
        return card.window

    def _name(self, strength: int, rect: Rect) -> Label:
        """On a narrow card, a long name gives way to a short one."""
        words = self._ui.words
        if strength == JUST_RIGHT:
            return Label(rect, words("duel.just-right"), 38)
        key = COMPUTERS[strength]
        label = Label(rect, creature(key).name(words.language), 38)
        if not label.fits(self._ui) and f"duel.short.{key}" in words:
            label.text = words(f"duel.short.{key}")
        return label

    def _paint_friends(self, canvas: Canvas, stage: Rect) -> None:
        size = round(min(stage.width * 0.52, stage.height * 0.7))
        for side, colour in zip((-1, 1), theme.TILE_COLOURS.values(), strict=True):
            at = stage.centerx + side * size * 0.38, stage.centery + side * size * 0.14
            drawing.stamp(canvas, portrait(None, size, colour), at)
