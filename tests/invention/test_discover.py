import re
from datetime import date, timedelta
from functools import cache

import pytest

from game.invention import LARGEST, SMALLEST, daily, discover, discover_new, shape_number
from game.rules.figures import figures
from game.rules.grid import connected
from game.rules.outfit import EYES
from game.rules.puzzle import Puzzle
from game.rules.symmetry import Symmetry
from game.storage.records.notation import write_tiles
from game.storage.records.outfit import read_outfit, write_outfit
from game.ui.creatures.stickers import wearer

SIZES = range(SMALLEST, LARGEST + 1)


@cache
def one_of(size):
    return discover(size, seed=size)


@pytest.mark.parametrize("size", SIZES)
def test_every_size_gives_one_dressed_figure_on_all_of_its_tiles(size):
    picture, outfit, name = one_of(size)
    board = picture.board
    outer, *inner = sorted(figures(board), key=lambda figure: -len(figure.cells))
    assert len(board) == len(outer.cells) == size
    assert all(map(outer.contains, inner))
    assert connected(board)
    assert not board.holes
    assert any(sticker.kind in EYES for sticker in outfit.stickers)
    assert all(wearer([outer, *inner], sticker) for sticker in outfit.stickers)
    assert read_outfit(write_outfit(outfit)) == outfit
    assert re.fullmatch(r"[A-Z][a-z]{3,12}", name)


def test_a_discovery_is_a_puzzle_that_takes_all_its_tiles():
    picture = one_of(48).picture
    assert set(Puzzle(picture).solution) == set(picture.board.tiles)


def test_many_are_symmetric_and_many_are_not():
    boards = [one_of(size).picture.board for size in SIZES]
    symmetric = sum(Symmetry(mirrored=True).board(board) == board for board in boards)
    assert len(boards) / 5 < symmetric < 2 * len(boards) / 3


def test_a_seed_gives_the_same_creature_on_any_machine():
    picture, outfit, name = discover(14, 1)
    assert (name, picture.angle, len(outfit.stickers)) == ("Bami", 0, 6)
    assert write_tiles(picture.board.tiles) == (
        "-1,-1@4 -1,0@8 -1,1@12 0,-1@12 0,0@12 0,1@12 1,-1@12 "
        "1,0@4 2,-3@4 2,-2@8 2,-1@4 3,-3@12 3,-2@4 4,-3@8"
    )
    assert discover(60, -5) == discover(60, -5)


def test_seeds_give_different_creatures():
    assert len({discover(40, seed).picture for seed in range(10)}) > 8


def test_each_day_has_its_own_creature_that_fits_in_one_box():
    week = [daily(date(2030, 1, 1) + timedelta(days), 24) for days in range(8)]
    assert len({found.picture for found in week}) == 8
    assert max(len(found.picture.board) for found in week) <= 48


def test_five_of_the_smallest_in_a_row_differ_and_stay_small():
    recent = []
    for seed in range(5):
        found = discover_new(SMALLEST, seed, recent)
        assert len(found.picture.board) <= SMALLEST + 4
        recent.append(shape_number(found.picture))
    assert len(set(recent)) == 5


def test_a_shape_keeps_its_number_when_it_is_turned_mirrored_and_shifted():
    picture = discover(14, 1).picture
    moved = type(picture)(Symmetry(True, 1, True, (3, -2)).board(picture.board))
    assert shape_number(moved) == shape_number(picture) != shape_number(discover(15, 1).picture)


@pytest.mark.parametrize("size", [-1, 7, 97])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(ValueError, match="8 to 96 tiles"):
        discover(size, 0)
