"""A picture of what a duel is about, for those who have read no rules."""

from __future__ import annotations

from pygame import Rect

from game.engine.canvas import Canvas
from game.rules.board import Board
from game.rules.figures import figures
from game.rules.grid import Colour
from game.rules.symmetry import SYMMETRIES
from game.scenes.cast import with_a_face
from game.storage.notation import read_tiles
from game.ui import art, theme
from game.ui.alive import Alive
from game.ui.board_view import BoardView
from game.ui.kit import Kit
from game.ui.layout import between
from game.ui.widgets import Label

_YELLOW_WINS = Board(read_tiles("0,0@12 1,0@12 0,-1@4 2,-1@8 1,-1@12"))
_CARD = 270, 290


class Goal:
    """A closed creature of one colour, under a crown."""

    def __init__(self, kit: Kit, colour: Colour) -> None:
        swapped = colour is Colour.BLUE
        board = next(s for s in SYMMETRIES if s.swapped == swapped).board(_YELLOW_WINS)
        self._kit = kit
        self._view = BoardView(kit, inset=True)
        self._view.board = board
        self._view.frame(board)
        self._view.veil(True)
        (creature,) = figures(board)
        self._view.alive = [Alive(kit, with_a_face(creature), halo=theme.PAPER, restless=False)]

    def paint(self, canvas: Canvas, stand: Rect) -> None:
        kit, m = self._kit, self._kit.m
        card = m.box(*_CARD, center=stand.center).clip(stand)
        caption = m.inset(between(card, card.bottom - m(92)), 10, 8)
        art.panel(canvas, card, m(theme.CORNER), theme.CREAM, theme.PAPER, m(5), m(7))
        self._view.camera.look_through(m.inset(between(card, bottom=caption.top), 10, 14))
        self._view.draw(canvas)
        Label(caption, kit.words("duel.goal"), theme.SMALL_TEXT).draw(kit, canvas)
        art.stamp(
            canvas, art.badge("crown", m(68), theme.ORANGE), card.move(-m(20), m(12)).topright
        )
