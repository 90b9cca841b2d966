"""Rolling the dice. The rules know no randomness, so the generator is passed in."""

from __future__ import annotations

from random import Random

from game.rules.party import NUMBERS, Face, Opening, Party, Roll, decide_opening

_FACES = tuple(Face)


def roll_dice(generator: Random) -> Roll:
    return Roll(generator.choice(_FACES), generator.choice(_FACES))


def roll_opening(party: Party, generator: Random) -> tuple[list[dict[int, Face]], Opening]:
    """Each round of an opening roll, as the face that each seat rolled, and how it was won."""
    if party.tiles_left < min(NUMBERS):
        raise ValueError(f"an opening needs {min(NUMBERS)} tiles in the bag")
    rounds = []
    result: Opening | tuple[int, ...] = tuple(range(party.players))
    while not isinstance(result, Opening):
        rounds.append({seat: generator.choice(_FACES) for seat in result})
        result = decide_opening(rounds[-1], party.tiles_left)
    return rounds, result
