"""The road: lessons and small puzzles, in stretches that each lead to a creature."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from functools import cache
from random import Random

from game.content.creatures import creature
from game.paths import ASSETS
from game.rules.board import Board
from game.rules.figures import Figure
from game.rules.grid import Colour, Tile
from game.rules.picture import Picture
from game.rules.puzzle import Puzzle
from game.storage.puzzle_progress import HelpLevel
from game.storage.records.notation import read_tiles
from game.storage.road_progress import RoadProgress

ROAD_FILE = ASSETS / "road.txt"
_TURNED_SHARE, _MISSING_SHARE = 0.5, 0.34


class StepKind(Enum):
    """What lies on the table when a puzzle begins."""

    LESSON = "lesson"  # it is shown first, and then traced with the guiding hand
    TRACE = "trace"
    TURN = "turn"  # all tiles, some of them turned wrong
    GAPS = "gaps"  # all but a few tiles
    OUTLINE = "outline"  # the outline, which stays on top of the tiles
    DOTS = "dots"  # a dot on each of the body's corners
    SHAPE = "shape"  # nothing

    @property
    def level(self) -> HelpLevel:
        """Any help that lies on the table counts as tracing."""
        return HelpLevel.SHAPE if self is StepKind.SHAPE else HelpLevel.TRACE

    @property
    def easier(self) -> StepKind:
        if self is StepKind.LESSON:
            return self
        ladder = {StepKind.SHAPE: StepKind.DOTS, StepKind.DOTS: StepKind.OUTLINE}
        return ladder.get(self, StepKind.TRACE)


@dataclass(frozen=True)
class RoadStep:
    """A small puzzle, or the `goal` of a stretch. If it is `shipped`, its key is a creature's."""

    key: str
    kind: StepKind
    picture: Picture
    shipped: bool = False
    goal: bool = False

    def puzzle(self) -> Puzzle:
        """Three tiles make a dot, which is no figure and so has to be pointed out."""
        board = self.picture.board
        tips = frozenset(tile.tip(Colour.YELLOW) for tile in board.tiles)
        return Puzzle(self.picture, [Figure(Colour.YELLOW, tips, board)] if len(tips) == 1 else ())

    def first_board(self) -> Board:
        """The tiles that lie there at the start, which are the same every time."""
        tiles, rng = self.puzzle().solution, Random(self.key)
        if self.kind is StepKind.TURN:
            wrong = rng.sample(tiles, round(len(tiles) * _TURNED_SHARE))
            return Board(
                Tile(t.cell, t.turn.next(rng.choice((1, 2)))) if t in wrong else t for t in tiles
            )
        if self.kind is StepKind.GAPS:
            missing = rng.sample(tiles, round(len(tiles) * _MISSING_SHARE))
            return Board(tile for tile in tiles if tile not in missing)
        return Board()


# Small puzzles, and last the creature to which they lead.
Stretch = tuple[RoadStep, ...]


@cache
def road() -> tuple[Stretch, ...]:
    stretches, steps = [], list[RoadStep]()
    for line in ROAD_FILE.read_text(encoding="utf-8").splitlines():
        match line.partition("#")[0].split(maxsplit=3):
            case ["goal", key, kind]:
                goal = RoadStep(key, StepKind(kind), creature(key).picture, shipped=True, goal=True)
                stretches.append((*steps, goal))
                steps = []
            case [kind, key]:
                steps.append(RoadStep(key, StepKind(kind), creature(key).picture, shipped=True))
            case [kind, key, angle, tiles]:
                picture = Picture(Board(read_tiles(tiles)), int(angle))
                steps.append(RoadStep(key, StepKind(kind), picture))
    return tuple(stretches)


def all_steps() -> list[RoadStep]:
    return [step for stretch in road() for step in stretch]


def stretch_of(step: RoadStep) -> Stretch:
    return next(stretch for stretch in road() if any(step.key == each.key for each in stretch))


def is_done(step: RoadStep, progress: RoadProgress) -> bool:
    """A goal is also done if it has won the medal that the road asks for, or a better one."""
    medal = progress.player.medals.get(step.key, 0)
    return step.key in progress.done or (step.goal and medal >= step.kind.level)


def next_step(progress: RoadProgress) -> RoadStep | None:
    """The first open step after the one that was solved last. Skipped ones come at the end."""
    steps = all_steps()
    start = next((index for index, step in enumerate(steps) if step.key == progress.last), 0)
    return next((s for s in steps[start:] + steps[:start] if not is_done(s, progress)), None)


def offered_kind(step: RoadStep, progress: RoadProgress) -> StepKind:
    """A rung easier for each struggle."""
    kind = step.kind
    for _ in range(progress.struggles):
        kind = kind.easier
    return kind
