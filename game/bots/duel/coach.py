"""Warnings, hints, reviews, and the judge of the win-in-N puzzles.

`attacks` and `loses_at_once` take about a millisecond. The others search, so they belong in the
worker process. They count positions and not seconds, and so give the same answer on any machine.
"""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.bots.duel.budget import Budget
from game.bots.duel.candidates import SAFE
from game.bots.duel.levels import position_to_play, random_for
from game.bots.duel.openings import sound_opening
from game.bots.duel.position import Position
from game.bots.duel.prover import Prover
from game.bots.duel.search import Choice, Search, Skill
from game.bots.duel.turns import replies
from game.rules.duel import Duel, Move
from game.rules.history import History

# How many positions each job may look at.
_HINT = 20_000
_DEFENCE = 12_000
_REVIEW = 60_000
_REVIEW_TURN = 3_000
_BETTER_TURN = 10_000


class Loss(NamedTuple):
    """Why a turn loses: `closed-other` or `closed-both` by itself, or `allows-win` by `reply`."""

    reason: str
    reply: Move = ()


class Hint(NamedTuple):
    """A good turn and its reason. `turns` is within how many turns it wins, if that is proved.

    The reasons are `wins`, `double-attack` (wins in two), `forces-win` (in more), `parries` (a
    direct attack), `defends` (against a forced win), `attacks`, `builds` and `opens`.
    """

    move: Move
    reason: str
    turns: int = 0


class Mark(NamedTuple):
    """A turn that `lost` the game, or a `missed-win` within `turns`. `ply` counts turns from 0."""

    ply: int
    kind: str
    better: Move
    turns: int = 0


def attacks(duel: Duel) -> list[Move]:
    """The turns by which the mover's opponent threatens to win."""
    return _wins(duel, duel.mover.other)


def loses_at_once(duel: Duel, move: Move) -> Loss | None:
    """How a legal turn loses, by itself or to the next turn, if it does."""
    after = duel.play(move)
    if after.outcome:
        return Loss(after.outcome.reason) if after.winner is after.mover else None
    wins = _wins(after, after.mover)
    return Loss("allows-win", wins[0]) if wins else None


def hint(duel: Duel, seed: int) -> Hint:
    """A good turn for the mover. Raises `IllegalMove` if no turn is possible."""
    random = random_for(duel, seed)
    if not duel.board and not duel.outcome:
        return Hint(sound_opening(duel.mover, random)[: duel.tiles_left], "opens")
    position = position_to_play(duel)
    choice = Search(position, Skill(), Budget(_HINT), random).run()
    return Hint(position.lattice.decode(choice.turn), _reason(position, choice), choice.wins_in)


def wins_within(duel: Duel, move: Move, turns: int) -> bool:
    """Whether a legal turn forces a win within so many of the mover's turns, itself included."""
    after = duel.play(move)
    if after.outcome:
        return after.winner is duel.mover and turns > 0
    return Prover(Budget()).is_lost(Position.of(after), turns - 1)


def longest_defence(duel: Duel) -> Move:
    """The turn that puts the opponent's win off longest."""
    if not duel.board:
        return hint(duel, 0).move
    position = position_to_play(duel)
    budget = Budget(_DEFENCE)
    prover = Prover(budget)
    turn = Search(position, Skill(attack=2, defence=2), Budget(), Random(0)).run().turn
    with budget.share(1):
        for turns in (3, 4):
            if position.wins(position.mover) or not replies(position):
                break
            if prover.win(prover.after(position, turn), turns):
                turn = next(prover.defences(position, turns), turn)
    return position.lattice.decode(turn)


def review(start: Duel, moves: Sequence[Move]) -> list[Mark]:
    """The wins that were missed in a game, and the turn that lost it, in the order of play."""
    states = list(History(start, moves).states())
    budget = Budget(_REVIEW)
    # From the end, so that in a very long game the budget goes to the turns that decided it.
    plies = reversed(range(len(moves)))
    found = [_missed_win(ply, states[ply], moves[ply], budget) for ply in plies]
    return sorted(mark for mark in (*found, _losing_turn(states, moves)) if mark)


def _wins(duel: Duel, colour: int) -> list[Move]:
    if duel.outcome:
        return []
    position = Position.of(duel)
    return sorted({position.lattice.decode(turn) for turn in position.wins(colour)})


def _reason(position: Position, choice: Choice) -> str:
    if choice.wins_in:
        return {1: "wins", 2: "double-attack"}.get(choice.wins_in, "forces-win")
    if position.wins(1 - position.mover):
        return "parries"
    if Prover(Budget()).win(position.play(0), 2):
        return "defends"
    return "attacks" if position.play(choice.turn).wins(position.mover) else "builds"


def _missed_win(ply: int, duel: Duel, move: Move, budget: Budget) -> Mark | None:
    if not duel.board or duel.play(move).winner is duel.mover:
        return None
    prover, turns, turn, kept = Prover(budget), 0, 0, True
    with budget.at_most(_REVIEW_TURN):
        budget.spend()
        position = Position.of(duel)
        turns, turn = prover.win(position, 3) or (0, 0)
    if not turn:
        return None
    # A slower win is no mistake, unless the figure could have been closed there and then.
    with budget.at_most(_BETTER_TURN):
        kept = turns > 1 and prover.forces(position, position.lattice.encode(move), 3)
    return None if kept else Mark(ply, "missed-win", position.lattice.decode(turn), turns)


def _losing_turn(states: list[Duel], moves: Sequence[Move]) -> Mark | None:
    """The loser's last turn at which another would have held."""
    winner = states[-1].winner
    if winner is None:
        return None
    for ply in reversed(range(len(moves))):
        duel, random = states[ply], Random(ply)
        if duel.mover is winner:
            continue
        if not duel.board:
            return Mark(ply, "lost", sound_opening(duel.mover, random))
        position = Position.of(duel)
        search = Search(position, Skill(), Budget(_BETTER_TURN), random)
        choice = search.run(avoid=position.lattice.encode(moves[ply]))
        if choice.wins_in or choice.holds >= SAFE:
            return Mark(ply, "lost", position.lattice.decode(choice.turn))
    return None
