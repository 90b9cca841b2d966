from random import Random

import pytest

from game.bots.party import choose, roll_dice
from game.rules.party import Face, QuickParty
from game.storage.records import RecordError, read_record, write_record

OPENED = "game: party\nplayers: 3\ntiles: 5\n{}\nopen 1: 0,0@12 1,0@12\n"
QUICK = "house-rule: quick-ending"
LAST = "roll 2 2: 2,0@12 3,0@12\n"


def test_one_tile_left_ends_the_game_also_after_doubles():
    record = read_record(OPENED.format(QUICK) + LAST)
    party = read_record(write_record(record)).history.state
    assert (party.tiles_left, party.extra, party.outcome.reason) == (1, False, "score")
    with pytest.raises(RecordError, match="already over"):
        read_record(OPENED.format(QUICK) + LAST + "roll 2 3: remove 3,0")


@pytest.mark.parametrize("header", ["", "house-rule: youngest starts"])
def test_other_records_play_on_and_keep_their_notes(header):
    record = read_record(OPENED.format(header) + LAST)
    assert record.history.state.outcome is None
    assert header in write_record(record)


def test_the_dice_that_end_the_game():
    party = read_record(OPENED.format(QUICK)).history.state
    assert [face.number for face in Face if party.ends_game(face)] == [2, 3]


@pytest.mark.parametrize("level", [1, 3])
def test_computers_play_it_to_the_end(level):
    party, rng = read_record(OPENED.format(QUICK)).history.state, Random(level)
    while not party.outcome:
        party = party.play(roll_dice(rng))
        party = party.play(choose(party, level, 0))
    assert isinstance(party, QuickParty)
    assert party.tiles_left <= 1
