"""Threat search: proves wins in which every turn is a direct attack."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Set

from game.bots.duel.budget import Budget
from game.bots.duel.position import Position
from game.bots.duel.turns import attacks, parries, replies

# A lone threat with more empty cells than this beside it can be parried.
_CRAMPED = 2


class Prover:
    """Finds forced wins, and remembers positions and verdicts from one question to the next.

    A win in N takes at most N turns of the mover. Every win that it reports is proved. A *narrow*
    search may miss some: it follows an attack only with attacks that this one made possible.
    """

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._positions: dict[tuple[int, int], Position] = {}
        self._won: dict[Position, tuple[int, int]] = {}
        # The most turns within which a full search, and a narrow one, found no win.
        self._unwon: tuple[dict[Position, int], dict[Position, int]] = ({}, {})
        # What worked in one position is tried first in the next.
        self._merit: dict[int, int] = defaultdict(int)

    def after(self, position: Position, turn: int) -> Position:
        self.budget.spend()
        key = position.laid | turn, position.left
        child = self._positions.get(key)
        if child is None:
            child = self._positions[key] = position.play(turn)
        return child

    def fastest(self, position: Position, turns: int, narrow: bool = False) -> tuple[int, int]:
        """The fewest turns in which the mover wins and the first of them, or two zeros."""
        for depth in range(1, turns + 1):
            if turn := self.win(position, depth, narrow):
                return depth, turn
        return 0, 0

    def win(
        self, position: Position, turns: int, narrow: bool = False, stale: Set[int] = frozenset()
    ) -> int:
        """The first turn of a win by attacks within so many turns, or 0."""
        known = self._won.get(position)
        if known and known[0] <= turns:
            return known[1]
        turns = min(turns, (position.left + 3) // 4)
        if turns > 1:
            position.plans(position.mover)
        if wins := position.wins(position.mover):
            return wins[0]
        narrow = narrow and turns > 2
        if turns < 2 or self._unwon[narrow].get(position, 0) >= turns:
            return 0
        if turns > 2 and (turn := self.win(position, 2)):
            return turn
        plans = frozenset(position.plans(position.mover)) if narrow else frozenset()
        for turn in self._attacks(position, turns, stale):
            if not self._survives(self.after(position, turn), turns - 1, narrow, plans):
                self._won[position] = turns, turn
                self._merit[turn] += turns
                return turn
        self._unwon[narrow][position] = turns
        return 0

    def forces(self, position: Position, turn: int, turns: int, narrow: bool = False) -> bool:
        """Whether a turn, which may be quiet, wins within so many turns, itself included."""
        if position.closes(turn, 1 - position.mover):
            return False
        if position.closes(turn, position.mover):
            return turns > 0
        child = self.after(position, turn)
        if turns < 2 or child.left < 3 or child.wins(child.mover):
            return False
        return not any(self.defences(child, turns - 1, narrow))

    def is_lost(self, position: Position, turns: int) -> bool:
        """Whether the opponent wins within so many turns whatever the mover does, by any means."""
        if turns < 1 or position.left < 3 or position.wins(position.mover):
            return False
        return all(
            turns > 2 and self._wins_quietly(self.after(position, turn), turns)
            for turn in self.defences(position, turns)
        )

    def _wins_quietly(self, position: Position, turns: int) -> bool:
        """Whether some turn threatens a win by attacks, and nothing stops it."""
        children = (self.after(position, turn) for turn in replies(position))
        return any(
            self.win(self.after(child, 0), turns - 1) and self.is_lost(child, turns - 1)
            for child in children
        )

    def defences(self, position: Position, turns: int, narrow: bool = False) -> Iterator[int]:
        """The turns after which the opponent has no win within so many turns, likeliest first."""
        threat = self.win(self.after(position, 0), turns, narrow)
        near = threat | position.lattice.ring[threat] if threat else 0
        merit = self._merit.get
        for turn in sorted(replies(position), key=lambda t: (-merit(-t, 0), not t & near)):
            if not self.win(self.after(position, turn), turns, narrow):
                self._merit[-turn] += 1
                yield turn

    def _attacks(self, position: Position, turns: int, stale: Set[int]) -> list[int]:
        """The attacks that may win within so many turns, likeliest first."""
        plans, other = position.plans(position.mover), 1 - position.mover
        found = attacks(position, plans)
        if turns == 2:
            ring, taken = position.lattice.ring, position.taken
            tries = [
                turn
                for turn, threats in found.items()
                if len(threats) > 1
                or ((room := ring[threats[0]]) ^ room & (taken | turn)).bit_count() <= _CRAMPED
            ]
        elif stale and not position.wins(other):
            tries = list(attacks(position, [plan for plan in plans if plan not in stale]))
        else:
            tries = list(found)
        if tries and position.short_plans(other):
            tries = [turn for turn in tries if not position.closes(turn, other)]
        merit = self._merit.get
        tries.sort(key=lambda turn: (merit(turn, 0), len(found[turn])), reverse=True)
        return tries

    def _survives(self, position: Position, turns: int, narrow: bool, stale: Set[int]) -> bool:
        """Whether the mover, just attacked, can last for so many of the attacker's turns."""
        threats = position.wins(1 - position.mover)
        if not threats or position.wins(position.mover):
            return True
        for turn in parries(position, self._merit):
            if not self.win(self.after(position, turn), turns, narrow, stale):
                self._merit[-turn] += turns
                return True
            self._merit[-turn] -= 1
        return False
