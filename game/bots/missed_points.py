"""Finds the richest turn that each player missed, in any game whose state has `scores`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from game.rules.game import Chance

_REVIEWED = 200  # moves from the end, so that a very long game is no long wait


class Missed(NamedTuple):
    """The move at `ply`, from 0, `scored` fewer `points` than the `richest` one."""

    ply: int
    scored: int
    richest: Any
    points: int


def missed_points(
    richest_turn: Callable[[Any], Any], start: Any, moves: Sequence[Any], seats: Collection[int]
) -> list[Missed]:
    """At most one turn for each of the seats, with the greatest miss first.

    `richest_turn` gives a state's move that scores most at once, or `None` if none scores.
    """
    found: list[tuple[int, Missed]] = []
    state = start
    for ply, move in enumerate(moves):
        chosen = state.seat in seats and not isinstance(move, Chance)
        if chosen and ply >= len(moves) - _REVIEWED and (richest := richest_turn(state)):
            missed = Missed(ply, points_of(state, move), richest, points_of(state, richest))
            if missed.points > missed.scored:
                found.append((state.seat, missed))
        state = state.play(move)
    greatest: dict[int, Missed] = {}
    for seat, missed in sorted(found, key=lambda each: each[1].scored - each[1].points):
        greatest.setdefault(seat, missed)
    return list(greatest.values())


def points_of(state: Any, move: Any) -> int:
    """What a move brings its player."""
    return int(state.play(move).scores[state.seat] - state.scores[state.seat])


def richest_of_all(state: Any) -> Any:
    """A `richest_turn` for a state whose `moves()` are few enough to try."""
    return max(state.moves(), key=lambda move: points_of(state, move), default=None)
