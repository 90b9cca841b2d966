"""Every way to close a figure with tiles that all carry a piece of it.

Each such tile lies on a liberty of the growing region, and every liberty must be filled. So the
search takes any one liberty, tries its three turns, and gives up when too many liberties are left.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.bots.budget import Budget
from game.bots.party.table import Table, Tiles, corners_of, flood, put, regions_at, taken
from game.bots.party.worth import worth
from game.rules.board import Board
from game.rules.grid import Colour
from game.rules.party import Lay, Party, judge_lay


class Completion(NamedTuple):
    """All tiles on the table once a figure is closed, how many are new, and its points."""

    tiles: Tiles
    laid: int
    points: int


def completions(
    table: Table, tiles: Tiles, colour: Colour, region: int, most: int, banned: int = 0
) -> list[Completion]:
    """The ways to close a whole region with at most so many tiles, and no banned corners."""
    offsets, other = table.offsets[colour], table.offsets[colour.other]
    a, b, c = offsets
    # A cell times one of these is the two ends of its straight, for each turn.
    straights = list(enumerate((1 << b | 1 << c, 1 << a | 1 << c, 1 << a | 1 << b)))
    found = []

    def extend(tiles: Tiles, filled: int, corners: int, liberties: int, laid: int) -> None:
        if not liberties:
            if corners.bit_count() > 1 and not table.has_hole(filled):
                found.append(Completion(tiles, laid, worth(corners, tiles, offsets, other)))
            return
        cell = liberties & -liberties
        others, now_filled, spare = liberties ^ cell, filled | cell, most - laid - 1
        free = ~now_filled
        for turn, straight in straights:
            ends = cell * straight
            inside = ends & corners
            if inside == ends or not inside:  # The region does not grow.
                extend(put(tiles, cell, turn), now_filled, corners, others, laid + 1)
                continue
            joined = ends ^ inside
            cells = joined >> a | joined >> b | joined >> c
            wanted = others | cells & free
            # Flooding is the slow part: spare it for a lone corner, and in a hopeless case.
            if cells & filled and wanted.bit_count() <= spare:
                joined, cells = flood(joined, tiles, offsets)
                wanted |= cells & free
            if wanted.bit_count() <= spare and not joined & banned:
                extend(put(tiles, cell, turn), now_filled, corners | joined, wanted, laid + 1)

    liberties = (region >> a | region >> b | region >> c) & ~taken(tiles)
    if liberties.bit_count() <= most and not region & banned:
        extend(tiles, taken(tiles), region, liberties, 0)
    return found


def all_completions(table: Table, tiles: Tiles, most: int, budget: Budget) -> Iterator[Completion]:
    """The ways to close any figure with at most so many tiles, once for each figure."""
    for colour in Colour:
        offsets, searched = table.offsets[colour], 0
        for region, _ in regions_at(corners_of(table.shore(tiles), offsets), tiles, offsets):
            if budget.out_of_time:
                return
            yield from completions(table, tiles, colour, region, most, searched)
            searched |= region


def closing_lays(
    table: Table, board: Board, numbers: Collection[int], budget: Budget
) -> dict[Tiles, int]:
    """The points of each lay of one of these numbers whose tiles all help to close one figure."""
    lays: dict[Tiles, int] = {}
    for tiles, laid, points in all_completions(table, table.tiles, max(numbers, default=0), budget):
        if tiles in lays:  # A second figure: the rules know whether one is nested.
            lays[tiles] = sum(closing.points for closing in judge_lay(board, table.added(tiles)))
        elif laid in numbers:
            lays[tiles] = points
    return lays


def richest_lay(party: Party) -> Lay | None:
    """The lay that scores most with the dice that have been rolled, if any scores."""
    table, numbers = Table(party.board), [face.number for face in party.choices if face.number]
    lays = closing_lays(table, party.board, numbers, Budget())
    return Lay(tuple(table.added(max(lays, key=lays.__getitem__)))) if lays else None
