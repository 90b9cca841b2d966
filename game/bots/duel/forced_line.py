"""Plays a won position out: the quickest win that can be proved, against the longest defence."""

from __future__ import annotations

from collections.abc import Sequence

from game.bots.duel import coach
from game.rules.duel import Duel, Forfeit, Move
from game.rules.history import History

_LONGEST = 24


def forced_line(duel: Duel, played: Sequence[Move] = ()) -> tuple[Move, ...]:
    """The turns by which the mover wins, with the replies. Empty if no win is proved.

    `played` is how the game went on. Its first turn is tried where the search sees no win yet.
    """
    line: list[Move] = []
    winner = duel.mover
    while not duel.outcome and len(line) < _LONGEST:
        if duel.mover is not winner:
            move = coach.longest_defence(duel)
        elif (hint := coach.hint(duel, 0)).turns:
            move = hint.move
        elif played and not line:
            move = played[0]
        else:
            return ()
        line.append(move)
        duel = duel.play(move)
    return tuple(line) if duel.winner is winner else ()


def marks_with_lines(
    start: Duel, moves: Sequence[Move]
) -> list[tuple[coach.Mark, tuple[Move, ...]]]:
    """The coach's review of a game. A turn that lost comes with the line that punishes it."""
    moves = [move for move in moves if not isinstance(move, Forfeit)]
    history = History(start, moves)
    return [
        (mark, forced_line(history.state_at(after), moves[after:]) if mark.kind == "lost" else ())
        for mark in coach.review(start, moves)
        for after in [mark.ply + 1]
    ]
