"""The computer players of Rainbow creatures. They never look at the order of the bag."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set
from itertools import combinations
from random import Random

from game.bots.budget import Budget
from game.bots.rainbow.closings import Closing, FieldAt, closings, tiles_of
from game.rules.game import IllegalMove
from game.rules.grid import Cell, Turn
from game.rules.rainbow import RAINBOW
from game.rules.rainbow.creatures import PLAIN, Move, Placement, RainbowCreatures

LEVELS = (1, 2, 3)

Pair = tuple[Placement, ...]

_SECONDS = 0.8
_BEGINNER_NOTICES = 0.5  # of the creatures that can be closed without covering
_SCORING_TRIED, _QUIET_TRIED = 10, 22
_FILLINGS = 3  # how many second tiles are tried with a tile that closes alone
_NOOK_LUCK = 2  # how many neighbours luck can make up for, when a free cell is chosen
_REPLY_HANDS = (PLAIN, PLAIN), ("y*yb", PLAIN), ("yb*b", PLAIN)
_REPLY_WEIGHT = 0.8
_GUARDED_FIELD_WORTH = 0.12


def choose(state: RainbowCreatures, level: int, seed: int, seconds: float | None = None) -> Move:
    """Level 2 takes the most points now. A seed repeats a turn, unless `seconds` cut it short."""
    if level not in LEVELS:
        raise ValueError(f"the level must be from {LEVELS[0]} to {LEVELS[-1]}, not {level}")
    if state.outcome:
        raise IllegalMove("over", "the game is already over")
    luck = Random(f"{seed}/{state.turns_left}")
    if level == LEVELS[-1]:
        return look_ahead(state, luck, Budget(seconds=_SECONDS if seconds is None else seconds))
    scoring = scoring_turns(state, luck, 1)
    if level == LEVELS[0]:
        bare = (pair for pair in scoring if not any(t.cell in state.table.tops for t in pair))
        scoring = [pair for pair in bare if luck.random() < _BEGINNER_NOTICES][:1]
    pair = scoring[0] if scoring else _filled(state, (), luck)
    moves = _pawn_moves(state, pair)
    if level == LEVELS[0]:
        return luck.choice(moves)
    return max(moves, key=lambda move: len(_guarded(state.play(move), state.seat)))


def scoring_turns(state: RainbowCreatures, luck: Random, count: int) -> list[Pair]:
    """The legal turns that gain most on the others just now, from the best down."""
    pawns = _pawns(state)
    found = closings(tiles_of(state), state.hand, _fixed(state))
    gains = {closing: _gain(closing, pawns, state.seat, state.seat) for closing in found}
    worth: dict[frozenset[Placement], float] = {}
    for closing, gain in gains.items():
        worth[frozenset(closing.tiles)] = worth.get(frozenset(closing.tiles), 0) + gain
    singles = [(tiles, gain) for tiles, gain in worth.items() if len(tiles) == 1]
    for (first, gain), (second, more) in combinations(singles, 2):
        worth[first | second] = worth.get(first | second, 0) + gain + more
    pairs: list[Pair] = []
    for tiles in sorted((t for t in worth if worth[t] > 0), key=lambda t: (-worth[t], sorted(t))):
        if len(pairs) >= max(count, _SCORING_TRIED):
            break
        tried = (_filled(state, tuple(sorted(tiles)), luck) for _ in range(_FILLINGS))
        pairs += [pair for pair in dict.fromkeys(tried) if _is_legal(state, pair)]
    return sorted(pairs, key=lambda pair: -_lead(state, state.play(Move(pair))))[:count]


def look_ahead(state: RainbowCreatures, luck: Random, budget: Budget, greed: float = 1) -> Move:
    """Weigh turns by what they gain, times `greed`, less what the next player could then close."""
    tiles = tiles_of(state)
    hands = _REPLY_HANDS if state.turns_left > 1 else ()
    threats = [closings(tiles, hand, state.asleep) for hand in hands]
    pairs = scoring_turns(state, luck, _SCORING_TRIED) if greed else []
    pairs += _quiet_turns(state, [closing for found in threats for closing in found], luck)
    best, most = Move(pairs[0]), float("-inf")
    for pair in pairs:
        if budget.out_of_time:
            break
        after, cells = state.play(Move(pair)), [tile.cell for tile in pair]
        replies = [
            [closing for closing in found if closing.seen.isdisjoint(cells)]
            + closings(tiles_of(after), hand, after.asleep, cells)
            for hand, found in zip(hands, threats, strict=True)
        ]
        for move in _pawn_moves(state, pair):
            end = state.play(move)
            worth = greed * _lead(state, end) + _REPLY_WEIGHT * _after_reply(
                end, replies, state.seat
            )
            worth += _GUARDED_FIELD_WORTH * greed * len(_guarded(end, state.seat))
            if worth > most:
                best, most = move, worth
    return best


def _after_reply(state: RainbowCreatures, replies: Sequence[list[Closing]], seat: int) -> float:
    """What a seat can expect from the mover's best closing, over the hands that may be drawn."""
    if not replies:
        return 0
    unseen = (*state.hand, *state.bag)
    plain = (1 - sum(RAINBOW in face for face in unseen) / len(unseen)) ** 2
    chances = [plain] + [(1 - plain) / (len(replies) - 1)] * (len(replies) - 1)
    pawns, fixed, expected = _pawns(state), _fixed(state), 0.0
    for chance, found in zip(chances, replies, strict=True):
        allowed = (c for c in found if not any(tile.cell in fixed for tile in c.tiles))
        best = max(allowed, key=lambda c: _gain(c, pawns, state.seat, state.seat), default=None)
        if best and _gain(best, pawns, state.seat, state.seat) > 0:
            expected += chance * _gain(best, pawns, state.seat, seat)
    return expected


def _quiet_turns(state: RainbowCreatures, threats: list[Closing], luck: Random) -> Iterator[Pair]:
    """Turns with a tile where the richest threats lie, and some anywhere."""
    urgent = sorted(threats, key=lambda closing: -closing.points)[: len(threats) // 4 + 1]
    cells = [tile.cell for closing in urgent for tile in closing.tiles]
    for number in range(_QUIET_TRIED):
        first: Pair = ()
        if cells and number % 3:
            first = (
                Placement(luck.choice(state.hand), luck.choice(cells), luck.choice(list(Turn))),
            )
        pair = _filled(state, first, luck)
        yield pair if _is_legal(state, pair) else _filled(state, (), luck)


def _filled(state: RainbowCreatures, pair: Pair, luck: Random) -> Pair:
    """With the rest of the hand on free cells, mostly in nooks, so that the table stays compact."""
    tops, faces = state.table.tops, list(state.hand)
    free = sorted(
        {n for spot in tops for n in Cell(*spot).neighbours} - tops.keys() - {t.cell for t in pair}
    )
    for tile in pair:
        if tile.face in faces:
            faces.remove(tile.face)
    free.sort(key=lambda cell: luck.uniform(0, _NOOK_LUCK) - len(tops.keys() & cell.neighbours))
    cells = free[: len(state.hand) - len(pair)]
    rest = zip(faces, cells, strict=False)
    return (*pair, *(Placement(face, cell, luck.choice(list(Turn))) for face, cell in rest))


def _is_legal(state: RainbowCreatures, pair: Pair) -> bool:
    try:
        return bool(state.play(Move(pair)))
    except IllegalMove:
        return False


def _pawn_moves(state: RainbowCreatures, pair: Pair) -> list[Move]:
    return [Move(pair, pawn) for pawn in (None, *state.pawn_choices(pair))]


def _pawns(state: RainbowCreatures) -> list[FieldAt | None]:
    return [(Cell(*pawn.spot), pawn.number) if pawn else None for pawn in state.pawns]


def _guarded(state: RainbowCreatures, seat: int) -> Set[Cell]:
    """The tiles with a coloured field in the region of a seat's pawn."""
    pawn, table = state.pawns[seat], state.table
    fields = table.fields_in(table.region_of(pawn) & ~table.rainbows) if pawn else ()
    return {Cell(*field.spot) for field in fields}


def _fixed(state: RainbowCreatures) -> Set[Cell]:
    """The tiles that the mover may not cover."""
    own = state.pawns[state.seat]
    shared = state.table.region_of(own) if own else 0
    standing = [(seat, pawn) for seat, pawn in enumerate(state.pawns) if pawn]
    guarded = (_guarded(state, seat) for seat, pawn in standing if not pawn.mask & shared)
    return state.asleep.union((Cell(*pawn.spot) for _, pawn in standing), *guarded)


def _gain(closing: Closing, pawns: Sequence[FieldAt | None], mover: int, seat: int) -> float:
    """What a seat gains on the mean of the others if the mover closes this."""
    owners = {owner for owner, pawn in enumerate(pawns) if pawn in closing.fields}
    scorers = owners if owners and len(pawns) == 2 else owners | {mover}
    return closing.points * ((seat in scorers) - len(scorers - {seat}) / (len(pawns) - 1))


def _lead(before: RainbowCreatures, after: RainbowCreatures) -> float:
    gains = [new - old for old, new in zip(before.scores, after.scores, strict=True)]
    own = gains.pop(before.seat)
    return own - sum(gains) / len(gains)
