"""A picture of what a duel is about, for those who have read no rules."""

from __future__ import annotations

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.board import Board
from game.rules.figures import figures
from game.rules.grid import Colour
from game.rules.symmetry import SYMMETRIES
from game.scenes.common.creature_art import with_a_face
from game.storage.records.notation import read_tiles
from game.ui import drawing, theme
from game.ui.board.state import Awake, BoardState, centres
from game.ui.board.view import BoardView
from game.ui.context import Ui
from game.ui.layout import between
from game.ui.widgets.basic import Label

_YELLOW_WINS = Board(read_tiles("0,0@12 1,0@12 0,-1@4 2,-1@8 1,-1@12"))
_CARD = 270, 290


class GoalCard:
    """A closed creature of one colour, under a crown."""

    def __init__(self, ui: Ui, colour: Colour) -> None:
        swapped = colour is Colour.BLUE
        board = next(s for s in SYMMETRIES if s.swapped == swapped).board(_YELLOW_WINS)
        self._ui = ui
        self._view = BoardView(ui, inset=True)
        awake = [
            Awake(with_a_face(figure), restless=False, at_once=True) for figure in figures(board)
        ]
        state = BoardState(board=board, framed=centres(board), awake=awake, faded=True)
        self._view.show(state, at_once=True)

    def paint(self, canvas: Canvas, stand: Rect) -> None:
        ui, m = self._ui, self._ui.m
        card = m.box(*_CARD, center=stand.center).clip(stand)
        caption = m.inset(between(card, card.bottom - m(92)), 10, 8)
        drawing.panel(canvas, card, m(theme.CORNER), theme.CREAM, theme.PAPER, m(5), m(7))
        self._view.place(m.inset(between(card, bottom=caption.top), 10, 14))
        self._view.draw(canvas)
        Label(caption, ui.words("duel.goal"), theme.SMALL_TEXT).draw(ui, canvas)
        drawing.stamp(
            canvas, drawing.badge("crown", m(68), theme.ORANGE), card.move(-m(20), m(12)).topright
        )
