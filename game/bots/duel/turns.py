"""The turns worth trying in a position: all of them, the attacks, or the parries."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from game.bots.duel.lattice import MARKS, bits, cover, rivals, size, tile_at
from game.bots.duel.position import Position


def legal_turns(position: Position) -> list[int]:
    """Every turn, except a single tile that is legal only because it wins."""
    lattice, taken = position.lattice, position.taken
    shore = position.shore ^ position.shore & taken
    tiles = [tile_at(slot) for slot in bits(cover(shore) ^ shore)]
    if position.left == 1:
        return [tile for tile in tiles if lattice.ring[tile] & ~taken]
    pairs = (turn for tile in tiles for turn in lattice.pairs[tile] if not turn & taken)
    return list(dict.fromkeys(pairs)) if position.left > 1 else []


def replies(position: Position) -> list[int]:
    """The turns that neither close the opponent's figure nor leave a threat standing."""
    other = 1 - position.mover
    if position.wins(other):
        return list(dict.fromkeys(parries(position)))
    return [turn for turn in legal_turns(position) if not position.closes(turn, other)]


def attacks(position: Position, plans: Iterable[int]) -> dict[int, list[int]]:
    """The turns that bring one of the mover's plans within a turn, with the threats they make."""
    found: dict[int, list[int]] = {}
    splits, taken, shore = position.lattice.splits, position.taken, position.shore
    for plan in plans:
        for turn, threat in splits[plan]:
            if turn in found:
                found[turn].append(threat)
            elif turn & shore and not turn & taken:
                found[turn] = [threat]
    return found


def parries(position: Position, merit: Mapping[int, int] | None = None) -> Iterator[int]:
    """Every turn that stops the opponent's threats, and perhaps some that only seem to."""
    other, taken = 1 - position.mover, position.taken
    threats = position.wins(other)
    turns = position.lattice.blocks[threats[0]]
    for threat in threats[1:]:
        spoilers = rivals(threat)
        turns = [turn for turn in turns if turn & spoilers]
    turns = [turn for turn in turns if not turn & taken]
    if merit:
        turns.sort(key=lambda turn: merit.get(-turn, 0), reverse=True)
    for turn in turns:
        if not position.closes(turn, other):
            yield turn
    for turn in _poisons(position, threats):
        if turn & position.shore and not turn & taken and not position.closes(turn, other):
            yield turn


def _poisons(position: Position, threats: list[int]) -> Iterator[int]:
    """The turns after which a threat, if carried out, would close both colours."""
    lattice = position.lattice
    for threat in threats:
        spoilers = rivals(threat)
        for plan in position.plans(position.mover):
            if plan & threat & MARKS and not plan & spoilers:
                missing = plan ^ plan & threat
                if size(missing) == 1:
                    yield from lattice.pairs[missing]
                elif lattice.playable[missing]:
                    yield missing
