from contextlib import suppress
from itertools import pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.figures import figures
from game.rules.game import IllegalMove
from game.rules.grid import Tile, Turn, connected
from game.rules.party import SEATS, Lay, judge_lay
from game.storage.records import Record, read_record, write_record
from tests.rules.party.positions import random_game

games = st.builds(random_game, st.sampled_from(SEATS), st.integers(2, 48), st.integers(0, 9999))


@settings(max_examples=25)
@given(games)
def test_whole_games_keep_the_invariants(history):
    """That a game reaches its end shows that there was always a legal action."""
    for (before, after), move in zip(pairwise(history.states()), history.moves, strict=True):
        assert len(after.board) + after.tiles_left == history.start.tiles_left
        assert connected(after.board)
        assert not after.board.holes
        assert min(after.gains) >= 0
        assert after.scores == tuple(map(sum, zip(before.scores, after.gains, strict=True)))
        assert bool(after.choices) == (after.dice is not None)
        if isinstance(move, Lay):
            closed = figures(after.board, [tile.cell for tile in move.tiles])
            assert {closing.figure for closing in after.closings} == set(closed)


@settings(max_examples=15)
@given(games, st.integers(0, 60))
def test_a_game_written_at_any_point_reads_back_the_same(history, cursor):
    history.seek(cursor)
    read = read_record(write_record(Record("party", history))).history
    assert (read.start, read.moves, read.state) == (history.start, history.played, history.state)


def test_local_tests_for_splits_and_holes_agree_with_the_whole_board():
    holes = 0
    for seed in range(4):
        party = random_game(3, 24, seed).state
        board = party.board
        assert party.rotatable == set(filter(board.surrounds, board))
        assert party.removable == {
            c for c in set(board) - party.rotatable if connected(set(board) - {c})
        }
        for first, side in product(board.frontier, range(6)):
            if (second := first.neighbours[side]) not in board:
                tiles = [Tile(first, Turn.AT_4), Tile(second, Turn.AT_8)]
                legal = False
                with suppress(IllegalMove):
                    legal = judge_lay(board, tiles) is not None
                assert legal == (not board.lay(tiles).holes)
                holes += not legal
    assert holes
