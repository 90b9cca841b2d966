"""What the coach sees in a duel, and its warnings about a turn that loses."""

from __future__ import annotations

from dataclasses import dataclass, replace

from game.bots.duel import coach
from game.rules.board import Board
from game.rules.duel import Duel, Move
from game.rules.figures import Figure
from game.scenes.common.creature_art import with_awake
from game.scenes.match.seating import Roster
from game.storage.matches import Match
from game.ui.board.state import BoardState, centres


@dataclass(frozen=True)
class Objection:
    """Why a drafted `move` is unwise: the `reply` to it, and what would be `closed` then."""

    move: Move
    text: str
    reply: Move = ()
    closed: tuple[Figure, ...] = ()

    def shown_on(self, state: BoardState, before: Board) -> BoardState:
        if not (self.reply or self.closed):
            return state
        framed = centres([*before, *before.frontier, *dict(self.move), *dict(self.reply)])
        state = replace(state, ghosts=Board(self.reply), marks={}, framed=framed)
        return with_awake(state, self.closed)


def coached(match: Match[Duel, Move], index: int) -> bool:
    seat = match.seats[index]
    return seat.coach and not (seat.by_computer or match.serious)


def immediate_loss(roster: Roster[Duel, Move], move: Move) -> Objection | None:
    duel = roster.state
    if not (loss := coach.loses_at_once(duel, move)):
        return None
    end = duel.play(move)
    if loss.reply:
        end = end.play(loss.reply)
    text = roster.words(f"coach.{loss.reason}", name=roster.name(duel.mover.other))
    return Objection(move, text, loss.reply, tuple(end.closed))


def objection_to(roster: Roster[Duel, Move], move: Move) -> Objection | None:
    """The coach says nothing to a player who has no better turn."""
    if coach.cornered(roster.state):
        return None
    if loss := immediate_loss(roster, move):
        return loss
    bad = coach.opens_badly(roster.state, move)
    return Objection(move, roster.words("coach.opening")) if bad else None
