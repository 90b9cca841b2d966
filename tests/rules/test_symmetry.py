from hypothesis import given

from game.rules.duel import Duel
from game.rules.figures import figures
from game.rules.history import History
from game.rules.symmetry import SYMMETRIES, Symmetry
from tests.positions import board, boards, duels, symmetries


def test_the_twelve_symmetries_differ_and_the_first_changes_nothing():
    lopsided = board("0,0@12 1,0@4 3,1@8")
    images = [symmetry.board(lopsided) for symmetry in SYMMETRIES]
    assert len(set(images)) == 12
    assert images[0] == lopsided


def described(table, symmetry):
    return {
        (symmetry.colour(f.colour), frozenset(map(symmetry.cell, f.cells)), f.outlines, len(f.legs))
        for f in figures(table)
    }


@given(boards(), symmetries)
def test_a_transformed_position_has_the_transformed_figures(table, symmetry):
    assert described(symmetry.board(table), Symmetry()) == described(table, symmetry)


@given(duels(), symmetries)
def test_a_transformed_duel_ends_the_same_way(history, symmetry):
    start = Duel(symmetry.colour(history.start.mover), history.start.tiles_left)
    end, image = history.state, History(start, map(symmetry.tiles, history.played)).state
    assert image.outcome.reason == end.outcome.reason
    assert image.winner == (None if end.winner is None else symmetry.colour(end.winner))
    assert len(image.board.holes) == len(end.board.holes)
