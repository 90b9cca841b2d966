"""Threat search: proves wins in which every turn is a direct attack."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Set

from game.bots.budget import Budget
from game.bots.duel.judgement import by_damage, potential
from game.bots.duel.lattice import rivals
from game.bots.duel.position import Position
from game.bots.duel.turns import attacks, hard_attacks, parries, replies, sharp_attacks

# Beams: how many attacks a search follows deeply. `FULL` is no beam at all.
FULL, NARROW, USUAL, WIDE = 0, 2, 4, 12
# Up to this many turns, even a search with a beam tries all fresh attacks.
_SHALLOW = 3
# How many attacks join the beam because they won a long line in another position.
_DEEP_WINNERS = 2
# What each parry that failed adds to an attack's promise.
_FAILED_PARRY = 1.2

Plans = Set[int]
_NO_PLANS: Plans = frozenset()


class Prover:
    """Finds forced wins, and remembers positions and verdicts from one question to the next.

    A win in N takes at most N turns of the mover. Every win that it reports is proved against all
    parries. A search with a `beam` is far quicker but may miss some: it follows an attack only
    with attacks by *fresh* plans, which that attack or its parry made, and it deepens only the
    `beam` attacks that came nearest to winning one turn sooner.
    """

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._positions: dict[tuple[int, int], Position] = {}
        self._won: dict[Position, tuple[int, int]] = {}
        # By position and turns: the widest beam that found no win, or `FULL`.
        self._unwon: dict[tuple[Position, int], int] = {}
        self._promise: dict[Position, dict[int, float]] = defaultdict(dict)
        # What worked in one position is tried first in the next.
        self._attack_merit: dict[int, int] = defaultdict(int)
        self._deep_winners: set[int] = set()
        self._parry_merit: dict[int, int] = defaultdict(int)

    def after(self, position: Position, turn: int) -> Position:
        self.budget.spend()
        key = position.laid | turn, position.left
        child = self._positions.get(key)
        if child is None:
            child = self._positions[key] = position.play(turn)
        return child

    def win(
        self, position: Position, turns: int, beam: int = FULL, stale: Plans = _NO_PLANS
    ) -> tuple[int, int] | None:
        """The length and first turn of the fastest win found within so many turns."""
        known = self._won.get(position)
        if known and known[0] <= turns:
            return known
        turns = min(turns, (position.left + 3) // 4)
        if turns > 1:
            # The threats are among these, which saves looking for them apart.
            position.plans(position.mover)
        if wins := position.wins(position.mover):
            return 1, wins[0]
        for depth in range(2, turns + 1):
            tried = self._unwon.get((position, depth))
            if tried == FULL or (tried and beam and (beam <= tried or depth <= _SHALLOW)):
                continue
            if turn := self._attack(position, depth, beam, stale):
                self._won[position] = depth, turn
                return depth, turn
            self._unwon[position, depth] = beam
        return None

    def forces(self, position: Position, turn: int, turns: int, beam: int = FULL) -> bool:
        """Whether a turn, which may be quiet, wins within so many turns, itself included."""
        if position.closes(turn, 1 - position.mover):
            return False
        if position.closes(turn, position.mover):
            return turns > 0
        child = self.after(position, turn)
        if turns < 2 or child.left < 3 or child.wins(child.mover):
            return False
        return not any(self.defences(child, turns - 1, beam))

    def is_lost(self, position: Position, turns: int) -> bool:
        """Whether the opponent wins within so many turns, of which some may be quiet."""
        if turns < 1 or position.left < 3 or position.wins(position.mover):
            return False
        return all(
            turns > 2 and self.wins_quietly(self.after(position, turn), turns)
            for turn in self.defences(position, turns)
        )

    def defences(self, position: Position, turns: int, beam: int = FULL) -> Iterator[int]:
        """The turns after which the opponent has no win within so many turns, likeliest first."""
        for turn in by_damage(position, replies(position), self._parry_merit):
            child = self.after(position, turn)
            if not (self.win(child, turns, beam or NARROW) or self.win(child, turns, beam)):
                self._parry_merit[turn] += turns
                yield turn

    def wins_quietly(self, position: Position, turns: int) -> bool:
        """Whether some turn threatens a win by attacks, and nothing stops it."""
        children = (self.after(position, turn) for turn in replies(position))
        return any(
            self.win(self.after(child, 0), turns - 1) and self.is_lost(child, turns - 1)
            for child in children
        )

    def _attack(self, position: Position, turns: int, beam: int, stale: Plans) -> int:
        """An attack that wins in so many turns, or 0."""
        tries = self._tries(position, turns, beam, stale)
        if tries and beam and turns > 2 and not position.wins(1 - position.mover):
            stale = frozenset(position.plans(position.mover))
        for turn in tries:
            promise = self._resist(self.after(position, turn), turns - 1, beam, stale)
            if promise is None:
                self._attack_merit[turn] += turns
                if turns > _SHALLOW:
                    self._deep_winners.add(turn)
                return turn
            if turns > 2:
                self._promise[position][turn] = promise
        return 0

    def _tries(self, position: Position, turns: int, beam: int, stale: Plans) -> list[int]:
        """The attacks that may win in so many turns, likeliest first."""
        plans, other = position.plans(position.mover), 1 - position.mover
        threats = position.wins(other)
        # Under attack any plan is welcome that parries too.
        skipped = _NO_PLANS if threats else stale
        if turns > 2:
            tries = list(attacks(position, [plan for plan in plans if plan not in skipped]))
        else:
            tries = sharp_attacks(position, skipped) if beam else hard_attacks(position)
        for threat in threats if beam else ():
            spoilers = rivals(threat)
            tries = [turn for turn in tries if turn & spoilers]
        if position.short_plans(other):
            tries = [turn for turn in tries if not position.closes(turn, other)]
        merit = self._attack_merit
        tries.sort(key=lambda turn: merit.get(turn, 0), reverse=True)
        if turns <= _SHALLOW:
            return tries
        proven = [turn for turn in tries if turn in self._deep_winners][:_DEEP_WINNERS]
        promise = self._promise[position]
        tries.sort(key=lambda turn: promise.get(turn, -math.inf), reverse=True)
        width = (beam // 2 if stale else beam) or len(tries)
        return list(dict.fromkeys(proven + tries[:width]))

    def _resist(self, position: Position, turns: int, beam: int, stale: Plans) -> float | None:
        """How near an attack comes to winning in so many more turns, or None if it does."""
        attacker = 1 - position.mover
        if not position.wins(attacker) or position.wins(position.mover):
            return -math.inf
        options: Iterator[int] | list[int] = parries(position)
        if turns > 1:
            options = by_damage(position, list(options), self._parry_merit)
        for failed, turn in enumerate(options):
            child = self.after(position, turn)
            if not self.win(child, turns, beam, stale):
                if turns == 1:
                    return 0.0
                self._parry_merit[turn] += turns
                fresh = (plan for plan in child.plans(attacker) if plan not in stale)
                return _FAILED_PARRY * failed + potential(fresh)
            if turns > 1:
                self._parry_merit[turn] -= 1
        return None
