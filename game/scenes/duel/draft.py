"""The two tiles of a duel turn, while they are being tried."""

from __future__ import annotations

from collections.abc import Set

from game.rules.grid import Cell
from game.scenes.match.tile_draft import TileDraft


class PairDraft(TileDraft):
    """The tiles touch each other, and at least one of them touches the table's."""

    def targets(self, lifted: Cell | None = None) -> Set[Cell]:
        others = self.others(lifted)
        if not others:
            return super().targets(lifted)
        first = others[0].cell
        beside = {cell for cell in first.neighbours if cell not in self.board}
        attached = not self.board or first in self.board.frontier
        return beside if attached else beside & self.board.frontier

    def allows(self, cell: Cell, lifted: Cell | None = None) -> bool:
        # The outer tile of the two may be laid first.
        outer = cell not in self.board and not self.board.frontier.isdisjoint(cell.neighbours)
        return cell in self.targets(lifted) or (
            outer and self.count > 1 and not self.others(lifted)
        )

    def refusal(self, cell: Cell) -> tuple[str, list[Cell]]:
        apart = self.holding and self.tiles and cell not in self.board
        return ("apart", [cell]) if apart else super().refusal(cell)
