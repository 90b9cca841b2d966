"""An action that is being tried with one of the dice: tiles laid, or one removed or rotated."""

from __future__ import annotations

from collections.abc import Iterable, Set

from game.rules.board import Board
from game.rules.grid import Cell, Tile
from game.rules.party import Action, Face, Lay, Remove, Rotate
from game.scenes.match.tile_draft import TileDraft


def face_of(action: Action) -> Face:
    if isinstance(action, Lay):
        return Face(str(len(action.tiles)))
    return Face.REMOVE if isinstance(action, Remove) else Face.ROTATE


def cells_of(action: Action) -> list[Cell]:
    if isinstance(action, Lay):
        return [tile.cell for tile in action.tiles]
    return [action.cell if isinstance(action, Remove) else action.tile.cell]


class DieDraft(TileDraft):
    """With the remove or the rotate `face`, `tiles` holds the one tile that is meant."""

    face: Face | None = None

    @property
    def action(self) -> Action | None:
        if not self.tiles:
            return None
        if self.face is Face.REMOVE:
            return Remove(self.tiles[0].cell)
        return Rotate(self.tiles[0]) if self.face is Face.ROTATE else Lay(self.tiles)

    @property
    def drawn(self) -> int:
        """How many tiles it takes from the bag."""
        return -len(self.tiles) if self.face is Face.REMOVE else min(len(self.tiles), self.count)

    @property
    def tried(self) -> frozenset[Cell]:
        return frozenset() if self.face is Face.REMOVE else super().tried

    @property
    def shown(self) -> Board:
        if self.count:
            return super().shown
        rest = self.board.without(tile.cell for tile in self.tiles)
        return rest if self.face is Face.REMOVE else rest.lay(self.others(self.lifted))

    def begin(self, board: Board, count: int = 0, tiles: Iterable[Tile] = ()) -> None:
        self.face = None
        super().begin(board, count, tiles)

    def use(self, face: Face) -> None:
        """Go over to a die. From one number to another, the tiles stay as far as they can."""
        kept = self.tiles if face is self.face else self.tiles[: min(self.count, face.number)]
        self.face, self.count, self.lifted = face, face.number, None
        self.set(kept)

    def make(self, action: Action) -> None:
        self.use(face_of(action))
        if isinstance(action, Remove):
            self.set([Tile(action.cell, self.board[action.cell])])
        else:
            self.set(action.tiles if isinstance(action, Lay) else [action.tile])

    def targets(self, lifted: Cell | None = None) -> Set[Cell]:
        if self.face is Face.ROTATE:
            return {tile.cell for tile in self.tiles}
        return super().targets(lifted)

    def turn_at(self, cell: Cell) -> int | None:
        return dict(self.tiles).get(cell) if self.face is Face.ROTATE else super().turn_at(cell)
