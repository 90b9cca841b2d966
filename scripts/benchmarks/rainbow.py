"""Strength, speed and balance of the rainbow games: python -m scripts.benchmarks.rainbow."""

from __future__ import annotations

import argparse
import math
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import mean

from game.bots.rainbow import choose
from game.bots.rainbow.prospects import Prospect, prospects
from game.content.tile_sets import load_tile_sets
from game.rules.rainbow import Move, Rainbow, TileSet, deal
from game.storage.records import read_record

Player = Callable[[Rainbow, int], Move]


def at_level(level: int, state: Rainbow, seed: int) -> Move:
    """Without a time limit, so that a busy machine plays the same games."""
    return choose(state, level, seed, math.inf)


def by_habit(liking: Callable[[Rainbow, Prospect], float], state: Rainbow, seed: int) -> Move:
    sites = state.sites()
    random.Random(f"{seed}/{len(state.tiles)}").shuffle(sites)
    return max(prospects(state, sites), key=partial(liking, state)).move


def height(state: Rainbow, option: Prospect) -> int:
    return state.table.site(option.move.place).level


EASY, GREEDY, BEST = (partial(at_level, level) for level in (1, 2, 3))
TRICKS: dict[str, Player] = {
    "stacks as high as it can": partial(by_habit, lambda s, o: 1000 * height(s, o) + o.points),
    "never stacks": partial(by_habit, lambda s, o: o.points - 1000 * height(s, o)),
    "never uses its pawn": lambda state, seed: GREEDY(state, seed)._replace(pawn=None),
    "outgrows the rival's region": partial(
        by_habit, lambda _, o: 1000 * (o.guarded - o.opposed) + o.points
    ),
}


def play(tile_set: TileSet, seats: Sequence[Player], seed: int, times: list[float]) -> Rainbow:
    """One game. The CPU time of each of the best level's turns is added to `times`."""
    state = deal(tile_set, len(seats), random.Random(seed))
    while not state.outcome:
        began = time.process_time()
        move = seats[state.seat](state, seed)
        if seats[state.seat] is BEST:
            times.append(time.process_time() - began)
        state = state.play(move)
    return state


def share(state: Rainbow, seat: int) -> float:
    winners = state.outcome.winners if state.outcome else ()
    return (seat in winners) / len(winners)


def match(tile_set: TileSet, player: Player, rival: Player, games: int) -> str:
    """Each deal is played twice, with the seats swapped."""
    wins, own, other = 0.0, 0, 0
    for game in range(games):
        seat = game % 2
        end = play(tile_set, (rival, player) if seat else (player, rival), game // 2, [])
        wins += share(end, seat)
        own += end.scores[seat]
        other += end.scores[1 - seat]
    return f"wins {wins / games:.0%}, mean score {own / games:.0f} to {other / games:.0f}"


def strength(tile_set: TileSet, games: int) -> Iterator[str]:
    yield f"level 3 against level 2: {match(tile_set, BEST, GREEDY, games)}"
    yield f"level 2 against level 1: {match(tile_set, GREEDY, EASY, games)}"


def balance(tile_set: TileSet, games: int) -> Iterator[str]:
    for players in 2, 3, 4:
        times: list[float] = []
        ends = [play(tile_set, [BEST] * players, seed, times) for seed in range(games)]
        seats = " ".join(f"{mean(share(end, s) for end in ends):.0%}" for s in range(players))
        stacked = mean(tile.level > 1 for end in ends for tile in end.tiles[1:])
        highest = Counter(max(tile.level for tile in end.tiles) for end in ends)
        yield (
            f"{players} seats at level 3: wins {seats}; stacked {stacked:.0%}; "
            f"games by highest level {dict(sorted(highest.items()))}; "
            f"best score {mean(max(end.scores) for end in ends):.0f}, "
            f"worst {mean(min(end.scores) for end in ends):.0f}; "
            f"a turn takes {1000 * mean(times):.0f} ms, at most {1000 * max(times):.0f} ms"
        )


def tricks(tile_set: TileSet, games: int) -> Iterator[str]:
    for name, trick in TRICKS.items():
        for level, rival in (2, GREEDY), (3, BEST):
            yield f"one who {name}, against level {level}: {match(tile_set, trick, rival, games)}"


def limit(tile_set: TileSet, _games: int) -> Iterator[str]:
    """A full table: a long strip with a second layer on it, each tile of which cuts a region."""
    if tile_set.shape.name == "hex":
        face, turns = "y*yb", [f"{q},0@12" for q in (*range(1, 501), *range(1, 500))]
    else:
        face, turns = "*ggg", [f"{x},0" for x in (*range(2, 1002, 2), *range(1, 999, 2))]
    headers = f"game: rainbow\nshape: {tile_set.shape.name}\nplayers: 3\nstart: {face}\n"
    text = f"{headers}bag:{f' {face}' * len(turns)}\n" + "".join(f"{face} {t}\n" for t in turns)
    began = time.process_time()
    tiles = len(read_record(text).history.state.tiles)
    yield f"a record of {tiles:,} tiles is checked in {time.process_time() - began:.1f} s"


def main() -> None:
    parts = {part.__name__: part for part in (strength, balance, tricks, limit)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each figure (default: 100)")
    parser.add_argument("--only", choices=parts, help="measure one part")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    for name in [options.only] if options.only else parts:
        for shape, tile_set in load_tile_sets().items():
            for line in parts[name](tile_set, options.games):
                print(f"{shape}: {line}", flush=True)


if __name__ == "__main__":
    main()
