"""What the last finished turn did, which stays in view during the next."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.history import History
from game.rules.party import Action, Move, Opening, Party, Roll


class LastTurn(NamedTuple):
    seat: int
    action: Action
    gains: Sequence[int]


def last_turn(history: History[Party, Move]) -> LastTurn | None:
    for index in reversed(range(history.cursor)):
        move = history.moves[index]
        if not isinstance(move, Opening | Roll):
            return LastTurn(history.state_at(index).seat, move, history.state_at(index + 1).gains)
    return None
