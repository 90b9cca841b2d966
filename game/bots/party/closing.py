"""Every way to close a figure with tiles that all carry a piece of it.

Each such tile lies on a liberty of the growing region, and every liberty must be filled. So the
search takes any one liberty, tries its three turns, and gives up when too many liberties are left.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.bots.party.budget import Budget
from game.bots.party.table import Table, Tiles, corners_of, flood, put, taken
from game.rules.board import Board
from game.rules.grid import Colour
from game.rules.party import judge_lay


class Completion(NamedTuple):
    """All tiles on the table once a figure is closed, how many are new, and its points."""

    tiles: Tiles
    laid: int
    points: int


def completions(
    table: Table, tiles: Tiles, colour: Colour, region: int, most: int, banned: int = 0
) -> list[Completion]:
    """The ways to close a region with at most so many tiles, and without the banned corners."""
    offsets = table.offsets[colour]
    found = []

    def extend(tiles: Tiles, filled: int, corners: int, laid: int) -> None:
        corners, cells = flood(corners, tiles, offsets)
        liberties = cells & ~filled
        if corners & banned or laid + liberties.bit_count() > most:
            return
        if liberties:
            cell = liberties & -liberties
            for turn in range(3):
                extend(put(tiles, cell, turn), filled | cell, corners, laid + 1)
        elif corners.bit_count() > 1 and not table.has_hole(filled):
            found.append(Completion(tiles, laid, table.points(corners, tiles, colour)))

    extend(tiles, taken(tiles), region, 0)
    return found


def regions_at(table: Table, tiles: Tiles, colour: Colour, seeds: int) -> Iterator[tuple[int, int]]:
    """Each region with one of these corners, and the cells that meet at its corners."""
    while seeds:
        region, cells = flood(seeds & -seeds, tiles, table.offsets[colour])
        seeds &= ~region
        yield region, cells


def closing_lays(
    table: Table, board: Board, numbers: Collection[int], budget: Budget
) -> dict[Tiles, int]:
    """The points of each lay of one of these numbers whose tiles all help to close one figure."""
    lays: dict[Tiles, int] = {}
    for colour in Colour if numbers else ():
        searched = 0
        seeds = corners_of(table.shore, table.offsets[colour])
        for region, _ in regions_at(table, table.tiles, colour, seeds):
            if budget.out_of_time:
                return lays
            for tiles, laid, points in completions(
                table, table.tiles, colour, region, max(numbers), searched
            ):
                if tiles in lays:  # A second figure: the rules know whether one is nested.
                    lays[tiles] = sum(c.points for c in judge_lay(board, table.added(tiles)))
                elif laid in numbers:
                    lays[tiles] = points
            searched |= region
    return lays
