import pytest
from hypothesis import given, settings

from game.rules.board import Board
from game.rules.duel import Duel
from game.rules.figures import figures
from game.rules.game import IllegalMove
from game.rules.grid import Colour
from game.rules.symmetry import SYMMETRIES
from game.storage.records.notation import read_tiles
from scripts.benchmarks.records import ring
from tests.positions import board, duels

YELLOW, BLUE = Colour
# The smallest yellow figure, but for `0,1@12 1,1@12`.
THREAT = board("0,0@4 1,0@12 2,0@8")


def play(duel, turn):
    return duel.play(read_tiles(turn))


def refusal(duel, turn):
    with pytest.raises(IllegalMove) as raised:
        play(duel, turn)
    return raised.value.reason


@pytest.mark.parametrize(
    ("turn", "reason"),
    [
        ("", "count"),
        ("3,0@4 4,0@4 5,0@4", "count"),
        ("2,0@4 3,0@4", "occupied"),
        ("3,0@4 3,0@8", "occupied"),
        ("3,0@4 -1,0@4", "apart"),
        ("4,0@4 5,0@4", "detached"),
        ("3,0@4", "one-tile"),
    ],
)
def test_an_illegal_turn_is_refused_with_its_reason(turn, reason):
    assert refusal(Duel(board=THREAT), turn) == reason


def test_either_tile_may_be_the_one_that_touches():
    assert play(Duel(board=THREAT), "4,0@4 3,0@4") == play(Duel(board=THREAT), "3,0@4 4,0@4")


@pytest.mark.parametrize(("mover", "reason"), [(YELLOW, "closed"), (BLUE, "closed-other")])
def test_a_yellow_figure_wins_for_yellow_whoever_closes_it(mover, reason):
    end = play(Duel(mover, board=THREAT), "0,1@12 1,1@12")
    assert (end.winner, end.outcome.reason) == (YELLOW, reason)
    assert refusal(end, "3,0@4 4,0@4") == "over"
    assert list(end.moves()) == []


@pytest.mark.parametrize("mover", Colour)
def test_closing_both_colours_loses(mover):
    table = THREAT.lay(read_tiles("-1,2@8 0,2@12 1,2@4"))
    end = play(Duel(mover, board=table), "0,1@12 1,1@12")
    assert (end.winner, end.outcome.reason) == (mover.other, "closed-both")


def test_an_eye_does_not_win():
    assert play(Duel(board=board("0,0@12")), "0,-1@4 1,-1@8").outcome is None


def test_one_tile_is_a_turn_only_if_it_wins():
    table = THREAT.lay(read_tiles("0,1@12"))
    assert play(Duel(YELLOW, board=table), "1,1@12").winner is YELLOW
    assert refusal(Duel(BLUE, board=table), "1,1@12") == "one-tile"


def test_the_last_tile_is_laid_alone_and_draws():
    last = Duel(tiles_left=1, board=THREAT)
    assert refusal(last, "3,0@4 4,0@4") == "last-tile"
    end = play(last, "3,0@4")
    assert (end.winner, end.outcome.reason, end.tiles_left) == (None, "draw", 0)


def test_a_hole_of_one_cell_takes_only_a_tile_that_wins():
    wall = Board(ring(1))
    (colour,) = {figure.colour for figure in closed_in(wall)}
    assert play(Duel(colour, board=wall), "0,0@12").winner is colour
    assert refusal(Duel(colour.other, 1, wall), "0,0@12") == "in-hole"


def closed_in(wall):
    return figures(wall.lay(read_tiles("0,0@12")))


def test_there_are_six_different_openings():
    def shape(tiles):
        q, r = min(tiles).cell
        return sorted((tile.cell.q - q, tile.cell.r - r, tile.turn) for tile in tiles)

    turns = [symmetry for symmetry in SYMMETRIES if not symmetry.swapped]
    openings = {tuple(min(shape(s.tiles(move)) for s in turns)) for move in Duel().moves()}
    assert len(openings) == 6


@settings(max_examples=5)
@given(duels())
def test_listed_turns_are_legal_and_distinct_and_include_the_one_played(history):
    duel = history.state_at(history.cursor - 1)
    moves = list(duel.moves())
    assert len({frozenset(move) for move in moves}) == len(moves)
    assert set(history.played[-1]) in map(set, moves)
    assert all(duel.play(move).tiles_left == duel.tiles_left - len(move) for move in moves)
