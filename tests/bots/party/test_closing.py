from contextlib import suppress
from itertools import combinations, product
from random import Random

import pytest

from game.bots.party.table import Table, bits, corners_of, regions_at, taken
from game.bots.party.worth import worth
from game.rules.board import Board
from game.rules.figures import figures
from game.rules.game import IllegalMove
from game.rules.grid import Cell, Colour, Tile, Turn
from game.rules.party import NUMBERS, judge_lay
from scripts.benchmarks.records import nested
from tests.positions import board
from tests.rules.party.positions import ALMOST, found, random_game


def by_brute_force(position, number):
    """Every set of cells in reach that could ring in two corners, in every turn."""
    cells = set(position.frontier) or {Cell(0, 0)}
    for _ in range(number // 2):
        cells |= {n for cell in cells for n in cell.neighbours if n not in position}
    corners = {cell: [c for colour in Colour for c in cell.corners(colour)] for cell in cells}
    needs = {cell: [{*c.cells} - {*position} for c in corners[cell]] for cell in cells}
    lays = {}
    for chosen in map(set, combinations(cells, number)):
        if all(any(need <= chosen for need in needs[cell]) for cell in chosen):
            for turns in product(Turn, repeat=number):
                tiles = list(map(Tile, chosen, turns))
                with suppress(IllegalMove):
                    closings = judge_lay(position, tiles)
                    if any(not closing.strays for closing in closings):
                        lays[frozenset(tiles)] = sum(closing.points for closing in closings)
    return lays


@pytest.mark.parametrize(
    ("tiles", "number"),
    [
        (ALMOST, 2),
        ("0,0@8 0,-1@4 1,-1@12 2,-1@8", 3),
        ("0,0@4 1,0@8 0,1@8 -1,1@12 2,0@12", 2),
        ("0,0@4", 4),
    ],
)
def test_the_search_finds_what_brute_force_finds(tiles, number):
    assert found(board(tiles), [number]) == by_brute_force(board(tiles), number) != {}


def test_every_lay_found_is_legal_and_counted_as_the_rules_count():
    position = random_game(3, 12, seed=1, level=2).state.board
    lays = found(position, NUMBERS)
    assert {len(tiles) for tiles in lays} >= {3, 4, 5}
    for tiles, points in lays.items():
        assert sum(closing.points for closing in judge_lay(position, list(tiles))) == points


def test_a_figure_of_five_new_tiles_is_found():
    whole = board("0,0@4 1,0@12 2,0@8 0,1@12 1,1@12 3,0@4")
    assert found(board("3,0@4"), [5])[frozenset(whole.tiles[:5])] == 3


def test_worth_agrees_with_the_rules_on_rings_within_rings():
    rng, outlines = Random(0), set()
    for turned in [0, 0.05, 0.1, 0.2, 0.4] * 8:
        position = Board(
            (cell, rng.choice(list(Turn)) if rng.random() < turned else turn)
            for cell, turn in nested(127)
        )
        table, counted = Table(position), []
        filled = taken(table.tiles)
        for own, other in (table.offsets, table.offsets[::-1]):
            for region, cells in regions_at(corners_of(filled, own), table.tiles, own):
                if not cells & ~filled and region.bit_count() > 1:
                    places = sorted(map(table.cell, bits(cells)))
                    counted.append((places, worth(region, table.tiles, own, other)))
        closed = figures(position)
        assert sorted(counted) == sorted((sorted(f.cells), f.points) for f in closed)
        outlines |= {figure.outlines for figure in closed}
    assert outlines >= {1, 2, 3, 4}
