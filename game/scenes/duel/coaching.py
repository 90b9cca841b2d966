"""What the coach sees in a duel, and its warnings about a turn that loses."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from game.bots.duel import coach
from game.rules.board import Board
from game.rules.duel import Duel, Move
from game.rules.figures import Figure, figures
from game.rules.grid import Cell
from game.scenes.common.creature_art import with_awake
from game.storage.matches import Match
from game.ui import theme
from game.ui.board.state import BoardState, centres

_PUNISH_OPENINGS = 4, 5  # the computer players who see far enough


@dataclass(frozen=True)
class Objection:
    """Why a drafted `move` is unwise: the `reply` to it, and what would be `closed` then."""

    move: Move
    key: str  # of its words
    reply: Move = ()
    closed: tuple[Figure, ...] = ()

    def shown_on(self, state: BoardState, before: Board) -> BoardState:
        if not (self.reply or self.closed):
            return state
        framed = centres([*before, *before.frontier, *dict(self.move), *dict(self.reply)])
        state = replace(state, ghosts=Board(self.reply), marks={}, framed=framed)
        return with_awake(state, self.closed)


def with_threats(state: BoardState, duel: Duel, attacks: Sequence[Move]) -> BoardState:
    """The creature that a single attack would close is a ghost, in place of its cells' marks."""
    if len(attacks) != 1 or state.tried:
        return state
    board, colour = Board([*duel.board.tiles, *attacks[0]]), duel.mover.other
    return replace(
        state,
        marks={cell: mark for cell, mark in state.marks.items() if mark != theme.THREAT},
        outlined=[(figure.borders[0], theme.TILE_COLOURS[colour]) for figure in figures(board)],
        asleep=board,
    )


def coached(match: Match[Duel, Move], index: int) -> bool:
    seat = match.seats[index]
    return seat.coach and not (seat.by_computer or match.serious)


@lru_cache(maxsize=8)
def immediate_loss(duel: Duel, move: Move) -> Objection | None:
    if not (loss := coach.loses_at_once(duel, move)):
        return None
    end = duel.play(move)
    if loss.reply:
        end = end.play(loss.reply)
    return Objection(move, f"say.coach.{loss.reason}", loss.reply, tuple(end.closed))


def objection_to(match: Match[Duel, Move], move: Move) -> Objection | None:
    """The coach says nothing to a player who has no better turn."""
    duel = match.history.state
    if coach.cornered(duel):
        return None
    if loss := immediate_loss(duel, move):
        return loss
    punished = match.seats[duel.mover.other].strength in _PUNISH_OPENINGS
    bad = punished and coach.opens_badly(duel, move)
    return Objection(move, "say.coach.opening") if bad else None


def wrongly_turned(tried: Move, advised: Move) -> frozenset[Cell]:
    """The tried tiles that lie on an advised cell, but in another turn."""
    turns = dict(advised)
    return frozenset(cell for cell, turn in tried if turns.get(cell, turn) != turn)
