"""A short lesson for each shape: five positions, with one thing to learn in each."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from game.content.lessons import lesson_record
from game.rules.rainbow import FIELDS, RAINBOW, Move, Rainbow
from game.scenes.match.lesson import Exercise
from game.storage.records.rainbow import RainbowNotation


def _grows_the_largest(state: Rainbow, move: Move) -> bool:
    largest = max(region.size for region in state.regions)
    return any(region.size > largest for region in state.preview(move).scored)


def _joins_by_rainbow(state: Rainbow, move: Move) -> bool:
    """The rainbow field scores twice, or carries one region across the tile."""
    preview = state.preview(move)
    new = set(preview.table.fields[-FIELDS:])
    shares = [new.intersection(region.fields) for region in preview.scored]
    joined = [share for share in shares if any(field.colour == RAINBOW for field in share)]
    if state.shape.name == "square":
        return len(joined) > 1
    return any(len(share) == FIELDS - 1 for share in joined)


def _stacks(state: Rainbow, move: Move) -> bool:
    return state.preview(move).level > 1


def _protects_the_largest(state: Rainbow, move: Move) -> bool:
    regions = state.play(move).regions
    largest = max(region.size for region in regions)
    return any(region.size == largest and state.seat in region.owners for region in regions)


def _scores_elsewhere(state: Rainbow, move: Move) -> bool:
    preview = state.preview(move)
    return bool(preview.scored) and not preview.lost


# Each topic's file, the key of its words (which may depend on the shape), and its goal.
_TOPICS: tuple[tuple[str, str, Callable[[Rainbow, Move], bool]], ...] = (
    ("1-region", "region", _grows_the_largest),
    ("2-rainbow", "{}-rainbow", _joins_by_rainbow),
    ("3-stack", "{}-stack", _stacks),
    ("4-pawn", "pawn", _protects_the_largest),
    ("5-protected", "protected", _scores_elsewhere),
)


@cache
def exercises(shape: str) -> tuple[Exercise[Rainbow, Move], ...]:
    def exercise(
        name: str, key: str, goal: Callable[[Rainbow, Move], bool]
    ) -> Exercise[Rainbow, Move]:
        record = lesson_record(f"rainbow/{shape}-{name}")
        (solution,) = RainbowNotation().moves(record.notes["solution"])
        return Exercise(f"rainbow.{key.format(shape)}", record.history.state, solution, goal)

    return tuple(exercise(*topic) for topic in _TOPICS)
