"""Playing with a creation: as a puzzle, or as the start of a duel."""

from __future__ import annotations

from collections.abc import Collection

from game.rules.board import MOST_TILES, Board
from game.rules.creation import Creation
from game.rules.figures import Figure, figures
from game.rules.grid import Cell, groups
from game.scenes.common.app import App
from game.scenes.workshop.appearance import all_dressed, title
from game.ui.tiles.outlines import Bounds

_TILES_PER_TURN = 2
# In tile edges, which is a hundred tiles. A puzzle's board holds every cell of its box.
_WIDEST_PUZZLE = 174


def puzzle_refusal(closed: Collection[Figure]) -> str | None:
    """Why these figures make no puzzle."""
    if not closed:
        return "close-first"
    bounds = Bounds.around(cell.centre for figure in closed for cell in figure.cells)
    return "too-wide" if max(bounds.width, bounds.height) > _WIDEST_PUZZLE else None


def play_puzzle(app: App, creation: Creation) -> None:
    from game.scenes.puzzle import play_picture

    name = title(app.ui.words, creation)
    app.stack.push(play_picture(app, creation.picture, all_dressed(creation), name))


def duel_refusal(board: Board) -> tuple[str, list[Cell]] | None:
    """Why no duel can start from a position, and the cells at fault."""
    if len(board) + _TILES_PER_TURN > MOST_TILES:
        return "duel-no-room", []
    if closed := figures(board):
        return "duel-closed", list(closed[0].cells)
    strays = sorted(groups(board), key=len)[:-1]
    return ("duel-apart", [cell for group in strays for cell in group]) if strays else None


def play_duel(app: App, board: Board) -> None:
    from game.scenes.duel.setup import DuelSetUp

    app.stack.push(DuelSetUp(app, board))
