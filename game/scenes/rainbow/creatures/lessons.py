"""The lesson of Rainbow creatures: four turns, with one thing to learn in each."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from game.content.lessons import lesson_record
from game.rules.rainbow import RAINBOW
from game.rules.rainbow.creatures import Move, RainbowCreatures
from game.scenes.match.lesson import Exercise
from game.storage.records.rainbow_creatures import RainbowCreaturesNotation


def _closes(state: RainbowCreatures, move: Move) -> bool:
    return bool(state.play(move).scored)


def _closes_with_rainbow(state: RainbowCreatures, move: Move) -> bool:
    fields = (field for creature in state.play(move).scored for field in creature.region.fields)
    return any(field.colour == RAINBOW for field in fields)


def _covers(state: RainbowCreatures, move: Move) -> bool:
    return any(tile.cell in state.table.tops for tile in move.tiles)


def _claims_the_largest(state: RainbowCreatures, move: Move) -> bool:
    largest = max(region.size for region in state.regions)
    return any(r.size >= largest and state.seat in r.owners for r in state.play(move).regions)


_GOALS: dict[str, Callable[[RainbowCreatures, Move], bool]] = {
    "close": _closes,
    "join": _closes_with_rainbow,
    "cover": _covers,
    "claim": _claims_the_largest,
}


@cache
def exercises() -> tuple[Exercise[RainbowCreatures, Move], ...]:
    found = []
    for number, (name, goal) in enumerate(_GOALS.items(), 1):
        record = lesson_record(f"rainbow/creatures-{number}-{name}")
        (solution,) = RainbowCreaturesNotation().moves(record.notes["solution"])
        found.append(Exercise(f"rainbow.{name}", record.history.state, solution, goal))
    return tuple(found)
