"""The turns worth trying in a position: all of them, the attacks, or the parries."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from itertools import chain

from game.bots.duel.lattice import MARKS, bits, cover, rivals, size, tile_at
from game.bots.duel.position import Position

# A threat with at most so many empty cells beside it leaves a parry little room.
_CRAMPED = 2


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
        for turn, threat in splits[plan].items():
            if turn in found:
                found[turn].append(threat)
            elif turn & shore and not turn & taken:
                found[turn] = [threat]
    return found


def hard_attacks(position: Position) -> list[int]:
    """The attacks that may have no parry: all but a lone threat of two tiles with room round it."""
    ring, taken = position.lattice.ring, position.taken
    return [
        turn
        for turn, (threat, *more) in attacks(position, position.plans(position.mover)).items()
        if more or size(threat) == 1 or size(ring[threat] & ~(taken | turn)) <= _CRAMPED
    ]


def sharp_attacks(position: Position, stale: Set[int]) -> list[int]:
    """Nearly all attacks that have no parry, given that the stale plans alone once made none.

    They threaten twice with a fresh plan, or once with a single tile in a cramped cell or a hole.
    """
    lattice, taken, shore = position.lattice, position.taken, position.shore
    splits, ring = lattice.splits, lattice.ring
    plans = set(position.plans(position.mover))
    seen: set[int] = set()
    sharp: set[int] = set()
    for plan in plans - stale:
        sharp |= seen.intersection(splits[plan])
        seen.update(splits[plan])
    for plan in plans & stale:
        sharp |= seen.intersection(splits[plan])
    for plan in plans:
        for turn, threat in lattice.jabs[plan]:
            room = ring[threat]
            if (room ^ room & (taken | turn)).bit_count() <= (0 if plan in stale else _CRAMPED):
                sharp.add(turn)
    return [turn for turn in sharp if turn & shore and not turn & taken]


def parries(position: Position) -> Iterator[int]:
    """Every turn that stops the opponent's threats, and perhaps some that only seem to."""
    other, taken = 1 - position.mover, position.taken
    threats = position.wins(other)
    turns = position.lattice.blocks[threats[0]]
    for threat in threats[1:]:
        spoilers = rivals(threat)
        turns = [turn for turn in turns if turn & spoilers]
    for turn in chain(turns, _poisons(position, threats)):
        if not turn & taken and not position.closes(turn, other):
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
                    yield from (turn for turn in lattice.pairs[missing] if turn & position.shore)
                elif lattice.playable[missing] and missing & position.shore:
                    yield missing
