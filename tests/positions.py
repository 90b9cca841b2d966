"""Positions for tests: spelled out, or drawn by Hypothesis."""

from contextlib import suppress

from hypothesis import strategies as st

from game.rules.board import Board
from game.rules.duel import Duel
from game.rules.game import IllegalMove
from game.rules.grid import Cell, Colour, Tile, Turn
from game.rules.history import History
from game.rules.symmetry import SYMMETRIES
from game.storage.records.notation import read_tiles
from scripts.benchmarks.records import nested

SMALLEST = "0,0@4 1,0@12 2,0@8 0,1@12 1,1@12"
EYE = "0,0@12 0,-1@4 1,-1@8"


def board(text):
    return Board(read_tiles(text))


cells = st.builds(Cell, st.integers(-10_000, 10_000), st.integers(-10_000, 10_000))
symmetries = st.builds(
    lambda symmetry, shift: symmetry._replace(shift=shift),
    st.sampled_from(SYMMETRIES),
    st.tuples(st.integers(-50, 50), st.integers(-50, 50)),
)


@st.composite
def boards(draw):
    """Rings within rings, with some tiles turned or missing: rich in figures of every kind."""
    lot = draw(st.randoms(use_true_random=True))
    turned, missing = draw(st.sampled_from([0.05, 0.3, 1])), draw(st.sampled_from([0, 0.03, 0.2]))
    return Board(
        Tile(cell, lot.choice(list(Turn)) if lot.random() < turned else turn)
        for cell, turn in nested(61)
        if lot.random() >= missing
    )


@st.composite
def duels(draw):
    """The history of a duel, played to its end close to the middle, where figures close."""
    lot = draw(st.randoms(use_true_random=True))
    history = History(Duel(draw(st.sampled_from(Colour)), draw(st.integers(1, 30))))
    while not history.state.outcome:
        shore = history.state.board.frontier or [Cell(0, 0)]
        cell = lot.choice(sorted(shore, key=lambda c: (abs(c.q) + abs(c.r), c))[:8])
        laid = [cell, lot.choice(cell.neighbours)][: lot.choice([1, 2, 2])]
        with suppress(IllegalMove):
            history.play(tuple(Tile(place, lot.choice(list(Turn))) for place in laid))
    return history
