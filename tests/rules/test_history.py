import weakref
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.game import Chance, IllegalMove
from game.rules.history import History


@dataclass(frozen=True)
class Diary:
    """A game whose state is the moves that led to it."""

    moves: tuple = ()

    def play(self, move):
        if move is None:
            raise IllegalMove("nothing", "that is no move")
        return Diary((*self.moves, move))


@given(st.lists(st.sampled_from(["play", "play", "undo", "redo"]) | st.integers(-2, 40)))
def test_the_state_is_always_that_of_the_moves_before_the_cursor(steps):
    moves, cursor = list(range(20)), 20
    history = History(Diary(), moves)
    for number, step in enumerate(steps, 100):
        if step == "play":
            history.play(number)
            moves, cursor = [*moves[:cursor], number], cursor + 1
        elif step in ("undo", "redo"):
            getattr(history, step)()
            cursor += 1 if step == "redo" else -1
        else:
            history.seek(step)
            cursor = step
        cursor = max(0, min(cursor, len(moves)))
        assert list(history.state.moves) == history.played == moves[:cursor]
        assert (history.can_undo, history.can_redo) == (cursor > 0, cursor < len(moves))
    assert list(history.states()) == [history.state_at(n) for n in range(cursor + 1)]


def test_an_illegal_move_does_not_even_cost_the_redo():
    history = History(Diary(), [1, 2])
    history.undo()
    with pytest.raises(IllegalMove):
        history.play(None)
    history.redo()
    assert history.state == Diary((1, 2))


def test_undo_stops_at_a_roll_but_a_replay_does_not():
    history = History(Diary(), [1, Chance(), 2])
    for _ in range(3):
        history.undo()
    assert (history.cursor, history.can_undo) == (2, False)
    history.seek(0)
    assert history.state == Diary()


def test_a_long_game_keeps_few_states_and_can_still_reach_each():
    alive = weakref.WeakSet()

    class Sum:
        def __init__(self, total=0):
            self.total = total
            alive.add(self)

        def play(self, move):
            return Sum(self.total + move)

    history = History(Sum(), range(20_000))
    assert len(alive) < 80
    for cursor in (19_999, 19_900, 513, 0, 7_000):
        history.seek(cursor)
        assert history.state.total == sum(range(cursor))
    for _ in range(600):
        history.play(1)
    history.seek(7_500)
    assert history.state.total == sum(range(7_000)) + 500


def test_trying_a_move_on_a_copy_changes_nothing():
    history = History(Diary(), range(9))
    history.seek(7)
    assert history.after(70).state == Diary((*range(7), 70))
    history.seek(9)
    assert history.state == Diary(tuple(range(9)))
