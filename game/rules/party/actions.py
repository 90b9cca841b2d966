"""Laying, removing and rotating, and what the table allows. The Palago never has a hole here."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import dataclass

from game.rules.board import Board
from game.rules.game import IllegalMove
from game.rules.grid import DIRECTIONS, Cell, Tile, groups
from game.rules.party.scoring import Closing, closed_by_laying


@dataclass(frozen=True)
class Lay:
    """Lay these tiles from the bag."""

    tiles: tuple[Tile, ...]


@dataclass(frozen=True)
class Remove:
    """Take the tile on this cell back to the bag."""

    cell: Cell


@dataclass(frozen=True)
class Rotate:
    """Turn an internal tile, so that it lies like this."""

    tile: Tile


Action = Lay | Remove | Rotate


def judge_lay(board: Board, tiles: Sequence[Tile]) -> tuple[Closing, ...]:
    """What laying the tiles would close, however many they are.

    Raises `IllegalMove`: `occupied`, `table-full`, `detached`, `apart` or `hole`.
    """
    after = board.lay(tiles)
    cells = [tile.cell for tile in tiles]
    parts = sorted(groups(cells), key=len, reverse=True)
    adrift = [cell for part in parts if not any(map(board.touches, part)) for cell in part]
    if board and adrift:
        message = "the new tiles must touch the tiles on the table"
        raise IllegalMove("detached", message, sorted(adrift))
    closings = closed_by_laying(after, frozenset(cells))
    if len(parts) > 1 and all(closing.strays for closing in closings):
        apart = sorted(set(cells) - parts[0])
        message = (
            f"the tile at {apart[0]} lies apart, but the new tiles do not all close one figure"
        )
        raise IllegalMove("apart", message, apart)
    if _walls_in(board, cells):
        hole = sorted(cell for rim in after.holes for cell in rim)
        raise IllegalMove("hole", f"the new tiles leave a hole at {hole[0]}", hole)
    return closings


def remove(board: Board, cell: Cell) -> Board:
    """Raises `IllegalMove`: `no-tile`, `internal` or `split`."""
    after = board.without([cell])
    if board.surrounds(cell):
        message = f"the tile at {cell} has six neighbours, so it cannot be removed"
        raise IllegalMove("internal", message, [cell])
    if _contacts(board, cell) > 1:
        raise IllegalMove("split", f"removing the tile at {cell} would split the Palago", [cell])
    return after


def rotate(board: Board, tile: Tile) -> Board:
    """Raises `IllegalMove`: `no-tile`, `external` or `same-turn`."""
    cell = tile.cell
    rest = board.without([cell])
    if not board.surrounds(cell):
        message = f"the tile at {cell} has fewer than six neighbours, so it cannot be rotated"
        raise IllegalMove("external", message, [cell])
    if board[cell] == tile.turn:
        message = f"the tile at {cell} already points at {tile.turn.hour}"
        raise IllegalMove("same-turn", message, [cell])
    return rest.lay([tile])


def removable(board: Board) -> frozenset[Cell]:
    """The external tiles that the Palago holds together without."""
    return frozenset(c for c in board if not board.surrounds(c) and _contacts(board, c) <= 1)


def rotatable(board: Board) -> frozenset[Cell]:
    """The internal tiles."""
    taken, cells = set(board), list(board)
    for dq, dr in DIRECTIONS:
        cells = [cell for cell in cells if (cell.q + dq, cell.r + dr) in taken]
    return frozenset(cells)


def _contacts(taken: Container[Cell], cell: Cell) -> int:
    """How many separate runs of tiles lie round a cell."""
    ring = [neighbour in taken for neighbour in cell.neighbours]
    return sum(ring[side] and not ring[side - 1] for side in range(6))


def _walls_in(board: Board, cells: Sequence[Cell]) -> bool:
    """Whether new tiles that leave the Palago whole make a hole in it.

    Each tile changes the number of groups less the number of holes by one less its contacts.
    """
    taken = {n for cell in cells for n in cell.neighbours if n in board}
    groups_less_holes = 1 if board else 0
    for cell in cells:
        groups_less_holes += 1 - _contacts(taken, cell)
        taken.add(cell)
    return bool(cells) and groups_less_holes < 1
