"""A kept game's card: its board, its players, its mode and its day."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from typing import Any

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.scenes.match.seating import Roster
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.portraits import portrait
from game.ui.export.position_picture import thumbnail
from game.ui.layout import Size, beside, between
from game.ui.places.place import Place
from game.ui.text import word
from game.ui.widgets.basic import Label
from game.ui.widgets.picture_card import PictureCard
from game.ui.words import Words

_FOOTER_HEIGHT = 138
_HEAD = 76
_BADGE = 64
_MOST_NAMES = 3


@dataclass(frozen=True, eq=False)
class GameCard:
    roster: Roster[Any, Any]
    place: Place
    day: date

    def paint(self, ui: Ui, canvas: Canvas, rect: Rect) -> None:
        m, roster = ui.m, self.roster
        card = PictureCard(m, rect, m(_FOOTER_HEIGHT))
        card.draw_window(canvas, theme.PLACES[self.place.value].ground)
        if image := _picture.soon(self, card.window.size):
            drawing.stamp(canvas, image, card.window.center)
        self._paint_badges(ui, canvas, m.inset(card.window, 10 + _BADGE / 2))
        footer = m.inset(card.footer, 22, 11).move(0, -m(4))
        players = between(footer, bottom=footer.top + m(_HEAD))
        self._paint_players(ui, canvas, players)
        small = between(footer, players.bottom)
        day = word(day_text(ui.words, self.day, date.today()), m(theme.SMALL_TEXT), ui.muted)
        canvas.blit(day, day.get_rect(midright=small.midright))
        room = beside(small, right=small.right - day.width - m(12))
        Label(room, roster.title, theme.SMALL_TEXT, ui.muted, "left", typed=True).draw(ui, canvas)

    def _paint_badges(self, ui: Ui, canvas: Canvas, corners: Rect) -> None:
        """What a press on the card does, and whether a hint or undo was used."""
        size, over = ui.m(_BADGE), self.roster.state.outcome is not None
        icon, colour = ("review", theme.BLUE) if over else ("continue", theme.GREEN)
        drawing.stamp(canvas, drawing.badge(icon, size, colour), corners.bottomright)
        if self.roster.match.assisted:
            mark = drawing.badge("hint", size, theme.YELLOW, theme.INK)
            drawing.stamp(canvas, mark, corners.topleft)

    def _paint_players(self, ui: Ui, canvas: Canvas, row: Rect) -> None:
        """Many players show their heads alone. A winner wears a crown, unless all have won."""
        roster, size = self.roster, row.height
        seats, outcome = range(len(roster.match.seats)), roster.state.outcome
        step = min(size * 0.86, (row.width - size) / max(1, len(seats) - 1))
        for seat in reversed(seats):
            x = row.left + size / 2 + step * seat
            head = portrait(roster.face(seat), size, roster.colour(seat), roster.mood(seat, None))
            drawing.stamp(canvas, head, (x, row.centery))
            if outcome and seat in outcome.winners and len(outcome.winners) < len(seats):
                crown = drawing.badge("crown", round(size * 0.56), theme.ORANGE)
                drawing.stamp(canvas, crown, (x, row.top - size * 0.08))
        if len(seats) <= _MOST_NAMES:
            room = beside(row, round(row.left + size + step * seats[-1]) + ui.m(10))
            names = ", ".join(map(roster.name, seats))
            Label(room, names, 32, align="left", typed=True).draw(ui, canvas)


def day_text(words: Words, day: date, today: date) -> str:
    """
    >>> [day_text(Words(), date(2025, 3, n), date(2025, 3, 9)) for n in (9, 8, 7)]
    ['Today', 'Yesterday', '7 Mar 2025']
    """
    ago = (today - day).days
    if ago in (0, 1):
        return words("games.yesterday" if ago else "games.today")
    month = words("games.months").split()[day.month - 1]
    return words("games.date", day=day.day, month=month, year=day.year)


@Sprite
def _picture(card: GameCard, size: Size) -> pygame.Surface:
    return thumbnail(card.roster.state, size)
