"""The strength and speed of the duel's opponents. All times are CPU seconds.

With no options: level 5 on the shipped puzzles, and a short ladder of matches.
"""

from __future__ import annotations

import argparse
import json
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.bots.duel import LEVELS, choose, coach
from game.paths import ASSETS
from game.rules.duel import Duel, Move
from game.rules.grid import Colour, Tile, Turn
from game.storage.records import load_record, read_record
from game.storage.records.notation import read_tiles

BEGINNER = 0
LADDER = ((1, BEGINNER), (2, 1), (3, 2), (4, 3), (5, 4))


class Case(NamedTuple):
    kind: str
    duel: Duel
    accepts: Callable[[Move], bool]


def shipped_cases() -> Iterator[Case]:
    for path in sorted((ASSETS / "lessons" / "tactics").iterdir()):
        record = load_record(path)
        duel, turns = record.history.state, int(record.notes["win-in"])
        yield Case(f"win-in-{turns}", duel, partial(coach.wins_within, duel, turns=turns))


def listed_cases(path: Path) -> Iterator[Case]:
    """JSON lines with a `name` such as `win-in-2-7`, a `record`, and `expect.turns`."""
    for line in path.read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        right = [set(read_tiles(turn)) for turn in case["expect"]["turns"]]
        duel = read_record(case["record"]).history.state
        yield Case(case["name"].rpartition("-")[0], duel, partial(_is_among, right))


def solve(cases: Iterator[Case]) -> None:
    """Level 5 has one second for each case, and five for a win in four."""
    results: dict[str, list[tuple[bool, float]]] = defaultdict(list)
    for case in cases:
        start = time.process_time()
        move = choose(case.duel, 5, 0, 5 if case.kind == "win-in-4" else 1, time.process_time)
        seconds = time.process_time() - start
        results[case.kind].append((case.accepts(move), seconds))
    for kind, found in sorted(results.items()):
        solved, times = zip(*found, strict=True)
        print(
            f"{kind}: {sum(solved)} of {len(found)},"
            f" mean {sum(times) / len(times):.3f} s, longest {max(times):.3f} s"
        )


def beginner(duel: Duel, random: Random) -> Move:
    """A model of someone in their first games, who looks no further than the next turn.

    They see nine of ten wins and seven of ten threats, and try out a dozen turns to find an attack.
    """
    moves = list(duel.moves())
    random.shuffle(moves)
    wins = coach.attacks(Duel(duel.mover.other, duel.tiles_left + 2, duel.board))
    if wins and random.random() < 0.9:
        return wins[0]
    if threats := coach.attacks(duel) if random.random() < 0.7 else []:
        blocks = {Tile(cell, other) for cell, turn in threats[0] for other in set(Turn) - {turn}}
        moves = [move for move in moves if blocks.intersection(move)] or moves
        moves.sort(key=lambda move: coach.loses_at_once(duel, move) is not None)
        return moves[0]
    tried = [(move, duel.play(move)) for move in moves[:12]]
    harmless = [(move, after) for move, after in tried if after.winner is None] or tried
    return max(harmless, key=lambda pair: bool(coach.attacks(pair[1])))[0]


def match(level: int, against: int, games: int, seconds: float) -> None:
    """Games with the colours swapped in turn. Level 5 has `seconds`, and the others no clock."""
    results: Counter[str] = Counter()
    times: list[float] = []
    for game in range(games):
        colour, duel, random = Colour(game % 2), Duel(), Random(game)
        while not duel.outcome:
            player = level if duel.mover is colour else against
            start = time.process_time()
            if player == BEGINNER:
                move = beginner(duel, random)
            else:
                limit = seconds if player == 5 else float("inf")
                move = choose(duel, player, game, limit, time.process_time)
            if player == level:
                times.append(time.process_time() - start)
            duel = duel.play(move)
        results[{None: "drawn", colour: "won"}.get(duel.winner, "lost")] += 1
    print(
        f"level {level} against {f'level {against}' if against else 'the beginner'}:"
        f" won {results['won']}, drawn {results['drawn']}, lost {results['lost']},"
        f" score {(results['won'] + results['drawn'] / 2) / games:.1%};"
        f" a turn: mean {sum(times) / len(times):.3f} s, longest {max(times):.3f} s",
        flush=True,
    )


def _is_among(right: list[set[Tile]], move: Move) -> bool:
    return set(move) in right


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?", type=Path, help="positions to solve, as JSON lines")
    parser.add_argument("--games", type=int, default=10, help="in each match; 0 for none")
    parser.add_argument("--seconds", type=float, default=0.5, help="level 5's time in matches")
    parser.add_argument(
        "--match",
        type=int,
        nargs=2,
        choices=(BEGINNER, *LEVELS),
        metavar="LEVEL",
        help="play only this match; level 0 is a modelled beginner",
    )
    options = parser.parse_args()
    if not options.match:
        solve(listed_cases(options.cases) if options.cases else shipped_cases())
    for level, against in [options.match] if options.match else LADDER:
        if options.games > 0:
            match(level, against, options.games, options.seconds)


if __name__ == "__main__":
    main()
