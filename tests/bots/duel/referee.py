"""Slow answers from the plain rules, to check the search against."""

from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

from game.bots.duel.position import Position
from game.bots.duel.turns import replies
from game.paths import ASSETS
from game.rules.duel import Duel
from game.rules.figures import regions
from game.rules.game import IllegalMove
from game.rules.grid import Cell, Colour, Tile, Turn
from game.storage.records import load_record
from game.storage.records.notation import read_tiles


def move(text):
    return tuple(read_tiles(text))


def played(*turns, first=Colour.YELLOW, tiles=48):
    duel = Duel(first, tiles)
    for turn in turns:
        duel = duel.play(move(turn))
    return duel


@cache
def lesson(name):
    """A shipped position, and its headers."""
    record = load_record(ASSETS / "lessons" / f"{name}.palago")
    return record.history.state, record.notes


def winning_moves(duel):
    """The mover's winning turns, without those that add a needless tile to one that wins."""
    wins = set()
    for spot in {region.liberties for region in regions(duel.board) if len(region.liberties) < 3}:
        groups = [{cell, other} for cell in spot for other in cell.neighbours if len(spot) == 1]
        for cells in [spot, *groups]:
            for turns in product(Turn, repeat=len(cells)):
                tiles = tuple(map(Tile, cells, turns))
                with suppress(IllegalMove):
                    if duel.play(tiles).winner is duel.mover:
                        wins.add(frozenset(tiles))
    return {win for win in wins if not any(other < win for other in wins)}


def is_proof(duel, turn, turns, next_turn):
    """Whether an attack wins against every legal answer, when `next_turn(duel)` carries it on."""
    after = duel.play(turn)
    if after.outcome or turns == 1:
        return after.winner is duel.mover
    threats = winning_moves(Duel(duel.mover, after.tiles_left - 2, after.board))
    for answer in after.moves():
        reply = after.play(answer)
        if reply.outcome:
            if reply.winner is not duel.mover:
                return False
        elif not any(_wins(reply, threat) for threat in threats):
            follow_up = next_turn(reply, turns - 1)
            if not (follow_up and is_proof(reply, follow_up, turns - 1, next_turn)):
                return False
    return True


def tense_positions(seed):
    """A game of turns that crowd the middle, so that holes and threats abound. Nobody closes."""
    random = Random(seed)
    duel = played("0,0@12 1,0@8", tiles=random.choice([15, 16, 21]))
    while not duel.outcome:
        yield duel
        position = Position.of(duel)
        options = [position.lattice.decode(turn) for turn in replies(position)]
        options = random.sample(options, min(8, len(options)))
        options = [option for option in options if not duel.play(option).outcome]
        if not options:
            return
        duel = duel.play(min(options, key=lambda tiles: sum(_distance(t.cell) for t in tiles)))


def _distance(cell: Cell):
    return max(abs(cell.q), abs(cell.r), abs(cell.q + cell.r))


def _wins(duel, tiles):
    with suppress(IllegalMove):
        return duel.play(tuple(tiles)).winner is duel.mover
    return False
