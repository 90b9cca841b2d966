"""A game's moves and a cursor: undo, redo, replay and resume, for every game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

from game.rules.game import Chance, State

S = TypeVar("S", bound=State[Any])
M = TypeVar("M")

# Only every so-manieth state is kept, so that a long game on a large table stays small.
_CHECKPOINT_EVERY = 8


class History(Generic[S, M]):
    """The moves made from `start`. Those past the cursor have been undone and can be redone."""

    def __init__(self, start: S, moves: Iterable[M] = ()) -> None:
        self.start = start
        self.state = start
        self.moves: list[M] = []
        self.cursor = 0
        self._checkpoints = [start]
        for move in moves:
            self.play(move)

    @property
    def played(self) -> list[M]:
        """The moves that lead to the present state."""
        return self.moves[: self.cursor]

    def play(self, move: M) -> None:
        """Make a move, and forget those that were undone. An illegal move changes nothing."""
        self.state = self.state.play(move)
        del self.moves[self.cursor :]
        del self._checkpoints[self.cursor // _CHECKPOINT_EVERY + 1 :]
        self.moves.append(move)
        self.cursor += 1
        if self.cursor % _CHECKPOINT_EVERY == 0:
            self._checkpoints.append(self.state)

    def state_at(self, cursor: int) -> S:
        """The state after that many moves."""
        checkpoint = cursor // _CHECKPOINT_EVERY
        state = self._checkpoints[checkpoint]
        for move in self.moves[checkpoint * _CHECKPOINT_EVERY : cursor]:
            state = state.play(move)
        return state

    def states(self) -> Iterator[S]:
        """Every state from the start to the present one."""
        state = self.start
        yield state
        for move in self.played:
            state = state.play(move)
            yield state

    def seek(self, cursor: int) -> None:
        """Go to any point, also past a roll: for replays."""
        self.cursor = max(0, min(cursor, len(self.moves)))
        self.state = self.state_at(self.cursor)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 and not isinstance(self.moves[self.cursor - 1], Chance)

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def undo(self) -> None:
        if self.can_undo:
            self.seek(self.cursor - 1)

    def redo(self) -> None:
        self.seek(self.cursor + 1)
