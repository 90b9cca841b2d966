"""Rainbow positions for tests, from turns as a record spells them."""

import random

import pytest

from game.content.tile_sets import load_tile_sets
from game.rules.game import IllegalMove
from game.rules.rainbow import Hex, Rainbow, Square, deal
from game.storage.records.rainbow import RainbowNotation

SETS = load_tile_sets()


def move(line):
    return RainbowNotation().moves(line)[0]


def after(*lines, start=None, players=2, matches=2, holding=()):
    """The position after these turns. The bag deals each tile in time, and then `holding`."""
    hexes = "@" in lines[0]
    plain = "ybyb" if hexes else "gggg"
    faces = [*(line.split()[0] for line in lines), *holding]
    faces += [plain] * (3 * players - len(faces) % players)
    hands = [face for seat in range(players) for face in faces[seat : 3 * players : players]]
    shape, default = (Hex(), plain) if hexes else (Square(matches), "rgbg")
    state = Rainbow.begin(shape, players, start or default, hands + faces[3 * players :])
    for line in lines:
        state = state.play(move(line))
    return state


def refusal(*lines, **options):
    """The reason and the places for which the last turn is refused."""
    state = after(*lines[:-1], holding=[lines[-1].split()[0]], **options) if lines[1:] else None
    with pytest.raises(IllegalMove) as refused:
        state.play(move(lines[-1])) if state else after(*lines, **options)
    return refused.value.reason, sorted(refused.value.places)


def random_game(shape, players, seed, *, short=False):
    """Each position of a game with its move. Stacking and pawn moves are frequent."""
    luck = random.Random(seed)
    state = deal(SETS[shape], players, luck, short=short)
    while not state.outcome:
        moves = list(state.moves())
        stacked = [each for each in moves if each.place in state.table.tops]
        chosen = luck.choice(stacked if stacked and luck.random() < 0.6 else moves)
        chosen = chosen._replace(pawn=luck.choice([None, None, *state.preview(chosen).pawn_fields]))
        yield state, chosen
        state = state.play(chosen)
