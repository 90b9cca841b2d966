import math
from random import Random

from game.bots.budget import Budget
from game.bots.party import choose, roll_dice, roll_opening
from game.bots.party.closing import closing_lays
from game.bots.party.table import Table
from game.rules.history import History
from game.rules.party import Face, Lay, Party, Roll
from game.storage.records.notation import read_tiles
from tests.positions import board

# The smallest figure, but for `0,0@4 0,1@12`.
ALMOST = "1,0@12 2,0@8 1,1@12"
FLOWER = "0,0@12 1,0@12 0,1@12 -1,1@12 -1,0@12 0,-1@12 1,-1@12"


def lay(tiles):
    return Lay(read_tiles(tiles))


def roll(faces):
    return Roll(*map(Face, faces.split()))


def rolled(tiles, faces, players=3, **fields):
    return Party(players, board=board(tiles), **fields).play(roll(faces))


def random_game(players, tiles, seed, level=1):
    history, dice = History(Party(players, tiles)), Random(seed)
    while not (party := history.state).outcome:
        history.play(roll_dice(dice) if party.board else roll_opening(party, dice)[1])
        history.play(choose(history.state, level, dice.getrandbits(32), seconds=math.inf))
    return history


def found(position, numbers):
    """The points of every lay of these numbers of tiles that closes a figure."""
    table = Table(position)
    lays = closing_lays(table, position, numbers, Budget(0, math.inf))
    return {frozenset(table.added(tiles)): points for tiles, points in lays.items()}
