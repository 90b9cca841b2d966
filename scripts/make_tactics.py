"""Make the win-in-N puzzles from games between the computer's levels.

Run `python -m scripts.make_tactics`. It takes a few minutes, and always makes the same puzzles.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import count

from game.bots.budget import Budget
from game.bots.duel import choose
from game.bots.duel.position import Position
from game.bots.duel.prover import USUAL, Prover
from game.bots.duel.turns import attacks
from game.paths import ASSETS
from game.rules.duel import Duel, Move
from game.rules.grid import Cell, Colour, Tile
from game.rules.history import History
from game.rules.symmetry import SYMMETRIES, Symmetry
from game.storage.records import SUFFIX, Record, write_record

FOLDER = ASSETS / "lessons" / "tactics"
# By the number of turns to win: how many puzzles there are.
WANTED = {1: 12, 2: 18, 3: 18, 4: 12}
# The largest table allowed grows with each length's puzzles, from the first of these to the last.
TABLES = (6, 8, 10, 12, 14)
# With more right first turns than this, a puzzle is solved by luck.
MOST_SOLUTIONS = 3
# The levels that meet, in turn. The lowest leaves wins in one, and the others longer ones.
PAIRINGS = ((1, 1), (1, 2), (2, 3), (1, 1), (3, 3), (3, 4), (4, 4))


@dataclass(frozen=True)
class Puzzle:
    """A game up to a position in which yellow is to move, and wins."""

    history: History[Duel, Move]
    turns: int
    solutions: list[Move]
    attacks: int

    @property
    def difficulty(self) -> tuple[int, float]:
        """Longer wins are harder, then larger tables with more attacks for each one that works."""
        tiles = len(self.history.state.board)
        return self.turns, tiles * (self.attacks / len(self.solutions) if self.turns > 1 else 1)

    @property
    def idea(self) -> Hashable:
        """What two puzzles must not share: the tiles round the solution, in any symmetry."""
        views = []
        for solution in self.solutions:
            near = {cell for tile in solution for cell in tile.cell.neighbours}
            around = [tile for tile in self.history.state.board.tiles if tile.cell in near]
            views += [_shifted(each.tiles([*solution, *around])) for each in SYMMETRIES]
        return self.turns, min(views)

    def text(self) -> str:
        notes = {"win-in": str(self.turns), "solution": " ".join(map(str, self.solutions[0]))}
        return write_record(Record("duel", self.history, notes))


def early_positions(seed: int) -> Iterator[History[Duel, Move]]:
    """A game's early positions, each recoloured so that yellow is to move."""
    levels = PAIRINGS[seed % len(PAIRINGS)]
    duel = Duel()
    moves: list[Move] = []
    while len(duel.board) < TABLES[-1]:
        moves.append(choose(duel, levels[duel.mover], seed, seconds=60))
        duel = duel.play(moves[-1])
        if duel.outcome:
            return
        swap = Symmetry(swapped=duel.mover is Colour.BLUE)
        yield History(Duel(swap.colour(Colour.YELLOW)), map(swap.tiles, moves))


def puzzle_at(history: History[Duel, Move], lengths: set[int]) -> Puzzle | None:
    """The puzzle that a position holds, if its fastest win has one of the lengths."""
    position, prover = Position.of(history.state), Prover(Budget())
    found = prover.win(position, max(lengths), USUAL)
    if not found or found[0] not in lengths:
        return None
    turns = found[0]
    if turns > 1 and prover.win(position, turns - 1):
        return None
    if turns > 3 and prover.wins_quietly(position, turns - 1):
        return None
    tries = list(attacks(position, position.plans(position.mover)))
    solutions = []
    for turn in tries if turns > 1 else set(position.wins(position.mover)):
        if prover.forces(position, turn, turns, USUAL):
            solutions.append(position.lattice.decode(turn))
        if len(solutions) > MOST_SOLUTIONS:
            return None
    return Puzzle(history, turns, sorted(solutions), len(tries)) if solutions else None


def find_puzzles() -> list[Puzzle]:
    """The puzzles, from easy to hard. No game gives more than one."""
    found: dict[Hashable, Puzzle] = {}
    made: Counter[int] = Counter()
    for seed in count():
        largest = {
            turns: TABLES[len(TABLES) * made[turns] // wanted]
            for turns, wanted in WANTED.items()
            if made[turns] < wanted
        }
        if not largest:
            break
        for history in early_positions(seed):
            lengths = {turns for turns in largest if len(history.state.board) <= largest[turns]}
            if not lengths:
                break
            puzzle = puzzle_at(history, lengths)
            if puzzle and puzzle.idea not in found:
                found[puzzle.idea] = puzzle
                made[puzzle.turns] += 1
                break
    return sorted(found.values(), key=lambda puzzle: puzzle.difficulty)


def _shifted(tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """The tiles in order, moved so that the first lies on 0,0."""
    q, r = min(tiles).cell
    return tuple(sorted(Tile(Cell(cell.q - q, cell.r - r), turn) for cell, turn in tiles))


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for number, puzzle in enumerate(find_puzzles(), 1):
        (FOLDER / f"{number:02}{SUFFIX}").write_text(puzzle.text(), encoding="utf-8")
        print(f"{number:02}: win in {puzzle.turns}, {len(puzzle.history.state.board)} tiles")


if __name__ == "__main__":
    main()
