"""What a finished game is remembered by."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise

from game.rules.board import Board
from game.rules.figures import figures
from game.rules.history import History
from game.rules.party import Closing, Move, Party


@dataclass(frozen=True)
class BestFigure:
    """A figure, the seat that closed it, and a table on which it is whole."""

    closing: Closing
    seat: int
    board: Board


def best_figure(history: History[Party, Move]) -> BestFigure | None:
    """The first to score the most. It lies on the last table, unless it was changed since."""
    scored = (
        BestFigure(closing, before.seat, after.board)
        for before, after in pairwise(history.states())
        for closing in after.laid
        if closing.points
    )
    best = max(scored, key=lambda found: found.closing.points, default=None)
    last = history.state.board
    if best and any(f.borders == best.closing.figure.borders for f in figures(last)):
        return replace(best, board=last)
    return best


def uses_every_tile(party: Party) -> bool:
    """Whether the game has just ended with one figure of all the tiles."""
    whole = (len(closing.figure.cells) == len(party.board) for closing in party.laid)
    return party.outcome is not None and any(whole)
