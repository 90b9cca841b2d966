"""Warnings, hints, reviews, and the judge of the win-in-N puzzles.

The warnings take a few milliseconds. The others search, so they belong in the worker process. They
count positions and not seconds, and so give the same answer on any machine.
"""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.bots.budget import Budget
from game.bots.duel.candidates import SAFE
from game.bots.duel.levels import position_to_play, random_for
from game.bots.duel.openings import opening_of, sound_opening
from game.bots.duel.position import Position
from game.bots.duel.prover import USUAL, Prover
from game.bots.duel.search import Choice, Search, Skill
from game.bots.duel.turns import replies
from game.rules.duel import Duel, Forfeit, Move
from game.rules.history import History

# How many positions each job may look at.
_HINT = 20_000
_DEFENCE = 12_000
_REVIEW = 60_000
_REVIEW_TURN = 8_000
_WAY_OUT = 12_000
# A review looks at so many turns from the end, and for the fatal one at so many of the loser's.
_REVIEWED = 64
_LOSERS_TURNS = 8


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
    """A turn that `lost` the game, or a `missed-win`. `ply` counts turns from 0.

    `turns` is within how many turns the `better` one wins, if it does.
    """

    ply: int
    kind: str
    better: Move
    turns: int = 0


class _Played(NamedTuple):
    ply: int
    duel: Duel
    move: Move


def attacks(duel: Duel) -> list[Move]:
    """The turns by which the mover's opponent threatens to win."""
    return _wins(duel, duel.mover.other)


def cornered(duel: Duel) -> bool:
    """Whether every turn of the mover's loses at once."""
    if not attacks(duel):
        return False
    position, other = Position.of(duel), duel.mover.other
    parried = (not position.play(turn).wins(other) for turn in replies(position))
    return not (position.wins(duel.mover) or any(parried))


def opens_badly(duel: Duel, move: Move) -> bool:
    """Whether it is a first turn that is known to lose, with tiles enough to prove it."""
    turns = opening_of(move, duel.mover).loses_in if not duel.board and len(move) == 2 else None
    return turns is not None and duel.tiles_left >= 4 * turns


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


def escape(duel: Duel, move: Move, turns: int) -> Move | None:
    """None if a legal turn wins within so many. Else a defence, if there is an attack to answer."""
    if wins_within(duel, move, turns):
        return None
    after = duel.play(move)
    return longest_defence(after) if turns > 1 and attacks(after) else ()


def longest_defence(duel: Duel) -> Move:
    """The turn that puts the opponent's win off longest. Raises `IllegalMove` if there is none."""
    if not duel.board:
        return hint(duel, 0).move
    position = position_to_play(duel)
    choice = Search(position, Skill(attack=2, defence=2), Budget(), Random(0)).run()
    turn, budget = choice.turn, Budget(_DEFENCE)
    prover = Prover(budget)
    with budget.share(1):
        for turns in range(3, SAFE + 1) if replies(position) and not choice.wins_in else ():
            if prover.win(prover.after(position, turn), turns):
                turn = next(prover.defences(position, turns), turn)
    return position.lattice.decode(turn)


def review(start: Duel, moves: Sequence[Move]) -> list[Mark]:
    """The wins that were missed in a game, and the turn that lost it: at most one mark a turn."""
    moves = [move for move in moves if not isinstance(move, Forfeit)]
    history = History(start, moves)
    # From the end, so that in a very long game the budget goes to the turns that decided it.
    plies = range(len(moves))[: -_REVIEWED - 1 : -1]
    played = [_Played(ply, history.state_at(ply), moves[ply]) for ply in plies]
    budget = Budget(_REVIEW)
    marks = {each.ply: mark for each in played if (mark := _missed_win(each, budget))}
    if history.state.winner is not None:
        losers = [each for each in played if each.duel.mover is not history.state.winner]
        for each in losers[:_LOSERS_TURNS]:
            if mark := marks.get(each.ply) or _way_out(each):
                marks[each.ply] = mark._replace(kind="lost")
                break
    return sorted(marks.values())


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


def _missed_win(played: _Played, budget: Budget) -> Mark | None:
    ply, duel, move = played
    if not duel.board or duel.play(move).winner is duel.mover:
        return None
    position, prover = Position.of(duel), Prover(budget)
    with budget.at_most(_REVIEW_TURN):
        if found := prover.win(position, 3):
            turns, better = found
            # A slower win is no mistake, unless the figure could have been closed there and then.
            turn = position.lattice.encode(move)
            if turns == 1 or not prover.forces(position, turn, turns + 1, USUAL):
                return Mark(ply, "missed-win", position.lattice.decode(better), turns)
    return None


def _way_out(played: _Played) -> Mark | None:
    """Another turn that would have held, if there is one."""
    ply, duel, move = played
    if not duel.board:
        better = sound_opening(duel.mover, Random(ply))
        return Mark(ply, "lost", better) if opens_badly(duel, move) else None
    position = Position.of(duel)
    search = Search(position, Skill(), Budget(_WAY_OUT), Random(ply))
    choice = search.run(avoid=position.lattice.encode(move))
    if choice.wins_in or choice.holds >= SAFE:
        return Mark(ply, "lost", position.lattice.decode(choice.turn), choice.wins_in)
    return None
