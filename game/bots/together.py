"""The computer partner and the hints of the cooperative game."""

from __future__ import annotations

from random import Random

from game.rules.board import Board
from game.rules.figures import figures, regions
from game.rules.grid import Cell, Tile
from game.rules.together import Together

# What an unfinished creature is worth, by the number of tiles that it lacks.
_WORTH = {0: 10.0, 1: 4.0, 2: 1.5, 3: 0.4}


def closing_cells(game: Together) -> set[Cell]:
    """Where one tile can wake a creature."""
    return {tile.cell for tile in game.moves() if figures(game.board.lay([tile]), [tile.cell])}


def best_tile(game: Together, seed: int) -> Tile:
    return max(_shuffled(game, seed), key=lambda tile: _gain(game, tile))


def partner_tile(game: Together, seed: int) -> Tile:
    """A partner prepares creatures, and leaves the waking to a player who has a turn to come."""
    kept = closing_cells(game) if game.tiles_left > 1 else set()
    tiles = _shuffled(game, seed)
    return max(tiles, key=lambda tile: (tile.cell not in kept, _gain(game, tile)))


def _shuffled(game: Together, seed: int) -> list[Tile]:
    tiles = list(game.moves())
    Random(seed).shuffle(tiles)
    return tiles


def _gain(game: Together, tile: Tile) -> float:
    left = game.tiles_left - 1
    return _worth(game.board.lay([tile]), tile.cell, left) - _worth(game.board, tile.cell, left)


def _worth(board: Board, cell: Cell, tiles_left: int) -> float:
    """Of the regions at a cell that can still become creatures."""
    lacking = (len(r.liberties) for r in regions(board, [cell]) if len(r.corners) > 1)
    return sum(_WORTH.get(count, 0) for count in lacking if count <= tiles_left)
