"""A table on which turns are made of Palago tiles: what the duel and the party game share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.engine.scripts import Script
from game.rules.duel import MIDDLE
from game.rules.grid import Cell, Tile
from game.rules.history import S
from game.scenes.common.app import App
from game.scenes.match.table import Table
from game.scenes.match.tile_draft import TileDraft
from game.storage.matches import Match
from game.ui import theme
from game.ui.board.board_input import BoardInput
from game.ui.board.view import BoardView

M = TypeVar("M")

_BETWEEN_TILES = 0.42


class HexTable(Table[S, M]):
    trial_type = TileDraft
    view_type = BoardView

    def __init__(self, app: App, match: Match[S, M]) -> None:
        super().__init__(app, match)
        self.view = self.view_type(app.ui)
        self.trial = self.trial_type(self.show_trial, self.touch)
        self.board_input = BoardInput(app.ui, self.view, self.trial)

    def show_trial(self) -> None:
        """Bring the view up to date with the tiles that are being tried."""
        trial, view = self.trial, self.view
        view.show(trial.shown, trial.tried, fly=bool(trial.tiles) and not self.awaiting)
        view.free = trial.free if self.awaiting else frozenset()
        around = trial.board.frontier or {MIDDLE, *MIDDLE.neighbours}
        view.frame([*trial.board, *trial.tried, *view.free, *(() if self.cleared else around)])

    def touch(self, cell: Cell) -> None:
        """Say why no tile goes on a cell."""
        if not self.awaiting:
            return
        if cell in self.trial.board:
            self.refuse("occupied", [cell])
        elif not self.trial.holding:
            self.refuse("hand-empty")
        else:
            self.refuse("detached" if self.trial.shown else "middle", [cell])

    def retract(self) -> None:
        self.trial.set(self.trial.tiles[:-1])

    def clear_table(self) -> None:
        """Take away marks and living figures."""
        self.view.marks, self.view.alive = {}, []
        self.view.veil(False)

    def mark(self, cells: Iterable[Cell], colour: str = theme.PURPLE) -> None:
        self.view.marks = dict.fromkeys(cells, colour)

    def lay_one_by_one(self, tiles: Sequence[Tile]) -> Script:
        """Lay a computer's tiles, each after one that it touches where that can be."""
        left = list(tiles)
        while left:
            left.sort(key=lambda tile: not self.trial.shown.touches(tile.cell))
            self.trial.set([*self.trial.tiles, left.pop(0)])
            yield _BETWEEN_TILES * 0.7
            self.ui.audio.play("place")
            yield _BETWEEN_TILES * 0.3
        yield 0.2
