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
from game.ui.layout import beside
from game.ui.widgets.basic import Label

_YELLOW_WINS = Board(read_tiles("0,0@12 1,0@12 0,-1@4 2,-1@8 1,-1@12"))
_CARD = 340, 150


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
        state = BoardState(board=board, framed=centres(board), awake=awake)
        self._view.show(state, at_once=True)

    def paint(self, canvas: Canvas, stand: Rect) -> None:
        ui, m = self._ui, self._ui.m
        card = m.box(*_CARD, center=stand.center).clip(stand)
        picture = beside(m.inset(card, 10), right=card.left + card.width // 3)
        room = beside(m.inset(card, 10, 4), picture.right)
        caption = Label(room, ui.words("duel.goal"), theme.SMALL_TEXT)
        drawing.panel(canvas, card, m(32), theme.CREAM, theme.INK, m(theme.LINE), m(6))
        self._view.place(picture if caption.fits(ui) else m.inset(card, 10))
        self._view.draw(canvas)
        if caption.fits(ui):
            caption.draw(ui, canvas)
        crown = drawing.badge("crown", m(52), theme.ORANGE)
        drawing.stamp(canvas, crown, card.move(m(14), m(8)).topleft)
