"""The three levels: one that often overlooks points, one that takes the most, one that plans."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from game.bots.budget import Budget
from game.bots.party.closing import closing_lays
from game.bots.party.planner import Planner
from game.bots.party.table import Table, bits, taken
from game.rules.board import Board
from game.rules.grid import Tile, Turn
from game.rules.party import Action, Face, Lay, Party, Remove, Rotate

LEVELS = range(1, 4)

_POSITIONS = 1200
_SECONDS = 0.9
# How often level 1 looks for points at all.
_ATTENTION = 0.5


def choose(party: Party, level: int, seed: int, seconds: float | None = None) -> Action:
    """An action for the dice that have been rolled, with its tiles in the order to lay them.

    The same seed gives the same action, unless `seconds`, by default just under one, run out.
    """
    if level not in LEVELS:
        raise ValueError(f"the level must be {min(LEVELS)} to {max(LEVELS)}, not {level}")
    if not party.choices:
        raise ValueError("there is no roll to play")
    budget = Budget(_POSITIONS, _SECONDS if seconds is None else seconds)
    action = _decide(party, level, Random(seed), budget)
    return Lay(_in_order(party.board, action.tiles)) if isinstance(action, Lay) else action


def _decide(party: Party, level: int, rng: Random, budget: Budget) -> Action:
    table = Table(party.board)
    action = _any_action(party, table, rng)
    if level == 1 and rng.random() >= _ATTENTION:
        return action
    numbers = [face.number for face in party.choices if face.number]
    closings = closing_lays(table, party.board, numbers, budget)
    least = 1 if level == 1 else max([1, *closings.values()])
    if scoring := [tiles for tiles, points in closings.items() if points >= least]:
        action = Lay(tuple(table.added(rng.choice(scoring))))
    if level < max(LEVELS):
        return action
    return Planner(party, table, closings, rng, budget).best() or action


def _any_action(party: Party, table: Table, rng: Random) -> Action:
    face = rng.choice(party.choices)
    if face is Face.REMOVE:
        return Remove(rng.choice(sorted(party.removable)))
    if face is Face.ROTATE:
        cell = rng.choice(sorted(party.rotatable))
        return Rotate(Tile(cell, party.board[cell].next(rng.choice((1, 2)))))
    while (group := _any_group(table, face.number, rng)).bit_count() < face.number:
        continue  # It ran into a dead end, in a bay.
    return Lay(tuple(Tile(table.cell(bit), rng.choice(list(Turn))) for bit in bits(group)))


def _any_group(table: Table, most: int, rng: Random) -> int:
    """Up to so many free cells that hang together, touch the Palago and leave no hole."""
    filled, group, free = taken(table.tiles), 0, table.shore(table.tiles)
    while free and group.bit_count() < most:
        cell = rng.choice(list(bits(free)))
        free ^= cell
        if not table.has_hole(filled | group | cell):
            group |= cell
            free = table.spread(group) & ~(filled | group)
    return group


def _in_order(board: Board, tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    """As a hand would lay them: each against what lies there, beside the last if it can be."""
    left = sorted(tiles)
    laid: list[Tile] = []

    def fit(tile: Tile) -> tuple[bool, int]:
        support = sum(neighbour in board for neighbour in tile.cell.neighbours)
        return bool(laid) and tile.cell.touches(laid[-1].cell), support

    while left:
        laid.append(max(left, key=fit))
        left.remove(laid[-1])
        board = board.lay(laid[-1:])
    return tuple(laid)
