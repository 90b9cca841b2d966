"""A game's moves and a cursor: undo, redo, replay and resume, for every game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import copy
from typing import Any, Generic, TypeVar

from game.rules.game import Chance, State

S = TypeVar("S", bound=State[Any])
M = TypeVar("M")

# Only some states are kept, so that a long game on a large table stays small. They lie close
# together among the latest moves, and further apart before those as the game grows.
_CHECKPOINT_EVERY = 8
_LATEST_MOVES = 32
_MOST_EARLIER_CHECKPOINTS = 64


class History(Generic[S, M]):
    """The moves made from `start`. Those past the cursor have been undone and can be redone."""

    def __init__(self, start: S, moves: Iterable[M] = ()) -> None:
        self.start = start
        self.state = start
        self.moves: list[M] = []
        self.cursor = 0
        self._checkpoints = {0: start}
        for move in moves:
            self.play(move)

    @property
    def played(self) -> list[M]:
        """The moves that lead to the present state."""
        return self.moves[: self.cursor]

    @property
    def last_mover(self) -> int | None:
        """The seat whose move led to the present state."""
        return self.state_at(self.cursor - 1).seat if self.cursor else None

    def play(self, move: M) -> None:
        """Make a move, and forget those that were undone. An illegal move changes nothing."""
        self.state = self.state.play(move)
        if self.can_redo:
            del self.moves[self.cursor :]
            self._checkpoints = {n: s for n, s in self._checkpoints.items() if n <= self.cursor}
        self.moves.append(move)
        self.cursor += 1
        if self.cursor % _CHECKPOINT_EVERY == 0:
            self._add_checkpoint()

    def after(self, move: M) -> History[S, M]:
        """A copy in which the move has been made. Raises `IllegalMove`."""
        other = copy(self)
        other.moves = list(self.moves)
        other.play(move)
        return other

    def replay_from(self, start: S) -> None:
        """Play the same moves from another start, and forget those that were undone."""
        other: History[S, M] = History(start, self.played)
        self.start, self.state, self.moves = start, other.state, other.moves
        self._checkpoints = other._checkpoints

    def state_at(self, cursor: int) -> S:
        """The state after that many moves."""
        known = {**self._checkpoints, self.cursor: self.state}
        nearest = max((n for n in known if n <= cursor), default=0)
        state = known[nearest]
        for move in self.moves[nearest:cursor]:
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
        cursor = max(0, min(cursor, len(self.moves)))
        self.state, self.cursor = self.state_at(cursor), cursor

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

    def _add_checkpoint(self) -> None:
        spacing = 1 << (self.cursor // _MOST_EARLIER_CHECKPOINTS).bit_length()
        self._checkpoints = {
            n: state
            for n, state in {**self._checkpoints, self.cursor: self.state}.items()
            if n % spacing == 0 or n >= self.cursor - _LATEST_MOVES
        }
