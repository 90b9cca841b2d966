from random import Random

import pytest

from game.content.creatures import creatures
from game.invention import strokes
from game.rules.board import Board
from game.rules.figures import figures, region_at
from game.rules.grid import Colour, Corner


def draw(board, corners):
    for corner in corners:
        board = strokes.drawn(board, corner, corner.point)
    return board


def scribble(rng, colour, steps):
    corner = Corner(0, 0, colour)
    yield corner
    for _ in range(steps):
        for corner in strokes.towards(corner, (rng.uniform(-6, 6), rng.uniform(-6, 6))):  # noqa: B020
            yield corner


@pytest.mark.parametrize("colour", Colour)
def test_a_dot_is_three_tips_and_each_step_of_a_line_adds_two_tiles(colour):
    line = [Corner(q, 0, colour) for q in range(4)]
    assert [len(draw(Board(), line[:n])) for n in (1, 2, 3, 4)] == [3, 5, 7, 9]
    assert [figure.corners for figure in figures(draw(Board(), line))] == [set(line)]


@pytest.mark.parametrize("colour", Colour)
@pytest.mark.parametrize("side", [-1, 1])
def test_a_leg_grows_from_either_side_of_a_straight_body(colour, side):
    body = [Corner(q, 0, colour) for q in range(-3, 4)]
    leg = [Corner(0, side * r, colour) for r in (1, 2, 3)]
    assert region_at(draw(Board(), body + leg), body[0]).corners >= {*body, *leg}


@pytest.mark.parametrize("seed", range(12))
def test_any_scribble_is_one_closed_creature_at_every_step_and_rubs_out_to_nothing(seed):
    rng, board = Random(seed), Board()
    path = list(scribble(rng, Colour(seed % 2), 12))
    for corner in path:
        board = draw(board, [corner])
        body = region_at(board, path[0])
        assert not body.liberties
        assert {cell for c in body.corners for cell in c.cells} == set(board)
    corners = sorted({corner for cell in board for corner in cell.corners(path[0].colour)})
    rng.shuffle(corners)
    left = set(body.corners)
    for corner in corners:
        board = strokes.rubbed_out(board, corner)
        left.discard(corner)
        assert not any(region_at(board, kept).liberties for kept in left)
    # A corner inside a patch keeps its tiles until those round it are gone, so it takes two rubs.
    for corner in corners:
        board = strokes.rubbed_out(board, corner)
    assert not board


@pytest.mark.parametrize("creature", creatures(), ids=lambda creature: creature.key)
def test_no_poke_cuts_a_creature(creature):
    board = creature.picture.board
    body = max(figures(board), key=lambda figure: len(figure.corners))
    for corner in {corner for cell in board for corner in cell.corners(body.colour)}:
        after = region_at(draw(board, [corner]), min(body.corners))
        assert after.corners >= body.corners
        assert not after.liberties
