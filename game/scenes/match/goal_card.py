"""A picture and a line on what a game is about, for those who have read no rules."""

from __future__ import annotations

from typing import NamedTuple

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.board import Board
from game.rules.figures import figures
from game.rules.grid import Colour
from game.rules.symmetry import SYMMETRIES
from game.scenes.common.creature_art import with_a_face
from game.storage.records.notation import read_tiles
from game.ui import drawing, theme
from game.ui.board.base_view import BaseView
from game.ui.board.state import Awake, BoardState, centres
from game.ui.board.view import BoardView
from game.ui.context import Ui
from game.ui.layout import beside
from game.ui.widgets.basic import Label, Widget

_CLOSED_YELLOW = Board(read_tiles("0,0@12 1,0@12 0,-1@4 2,-1@8 1,-1@12"))
_CARD = 740, 136
_PICTURE_WIDTH = 170


class Goal(NamedTuple):
    key: str  # of its line
    picture: BaseView
    icon: str = "crown"


class Tip(NamedTuple):
    """A line on something special, said the first time that it comes up. `name` fills it in."""

    icon: str
    key: str
    name: str = ""


def closed_creature(ui: Ui, colour: Colour = Colour.YELLOW) -> BoardView:
    swapped = colour is Colour.BLUE
    board = next(s for s in SYMMETRIES if s.swapped == swapped).board(_CLOSED_YELLOW)
    awake = [Awake(with_a_face(figure), restless=False, at_once=True) for figure in figures(board)]
    view = BoardView(ui, inset=True)
    view.show(BoardState(board=board, framed=centres(board), awake=awake), at_once=True)
    return view


class GoalCard(Widget):
    """It lies at the top of the board's `room`, and gives way to a tile that comes to lie there."""

    def __init__(self, goal: Goal, view: BaseView, room: Rect) -> None:
        m = view.ui.m
        self.goal = goal
        self.rect = m.box(*_CARD, midtop=room.move(0, m(22)).midtop).clip(m.inset(room, 24, 0))
        self._view = view
        inside = m.inset(self.rect, 20, 6)
        self._picture = beside(inside, right=inside.left + m(_PICTURE_WIDTH))
        self._line = Label(beside(inside, self._picture.right), view.ui.words(goal.key), 36)

    @property
    def in_the_way(self) -> bool:
        view = self._view
        near = self.rect.inflate(2 * view.camera.edge, 2 * view.camera.edge)
        return any(near.collidepoint(view.pixel(cell)) for cell in view.laid_cells())

    def fits(self, ui: Ui) -> bool:
        return self._line.fits(ui)

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        if self.in_the_way:
            return
        m, card, goal = ui.m, self.rect, self.goal
        drawing.panel(canvas, card, m(32), theme.CREAM, theme.INK, m(theme.LINE), m(6))
        goal.picture.place(self._picture)
        goal.picture.draw(canvas)
        self._line.draw(ui, canvas)
        badge = drawing.badge(goal.icon, m(52), theme.ORANGE)
        drawing.stamp(canvas, badge, card.move(m(10), m(12)).topleft)
