import pytest

from game.rules.party import Opening, Party, Phase
from game.storage.records import read_record, write_record
from game.storage.records.notation import RecordError
from game.storage.records.party import PartyNotation

START = "game: party\nplayers: 3\n"
OPENED = START + "open 2: 0,0@12 1,0@4\n"


@pytest.mark.parametrize(
    ("text", "phase"),
    [(START + "open 2 with 3:", Phase.OPENING), (OPENED + "roll 3 rotate:", Phase.ACTION)],
)
def test_a_roll_that_is_not_yet_played_is_kept(text, phase):
    record = read_record(text)
    assert record.history.state.phase is phase
    assert write_record(record).splitlines()[-1] == text.splitlines()[-1]


def test_an_unplayed_opening_can_be_finished_by_typing():
    history = read_record(START + "open 2 with 2: 0,0@12 1,0@4").history
    assert history.moves[0] == Opening(1, 2)
    assert history.state == read_record(OPENED).history.state


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game: party\nplayers: 2", "3 to 8, or 1 for solo"),
        (START + "tiles: 1", "'tiles' must be"),
        (START + "open 2:", "2 to 5 tiles"),
        (START + "open 0: 0,0@4 1,0@4", "no seat 0"),
        (START + "open 1: remove 0,0", "2 to 5 tiles"),
        (START + "open 1 with 3: 0,0@4 1,0@4", "does not allow laying 2 tiles"),
        (OPENED + "roll 3 4", "not a turn"),
        (OPENED + "roll 3: 2,0@4", "name both dice"),
        (OPENED + "roll 3 6:", "no face '6'"),
        (OPENED + "roll 3 remove: remove", "exactly one tile"),
        (OPENED + "roll 3 remove: remove 0,0 1,0", "exactly one tile"),
        (OPENED + "roll 3 rotate: rotate 0,0", "not a tile"),
        (OPENED + "roll 3 4:\nroll 2 4: 2,0@4 3,0@4", "has not been played"),
    ],
)
def test_the_bad_line_and_the_cause_are_named(text, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        read_record(text)
    assert refusal.value.line == len(text.splitlines())


@pytest.mark.parametrize(
    ("party", "words"),
    [
        (Party(3), "party, scores 0, 0, 0: to be opened, 48 in the bag"),
        (Party(3).play(Opening(1, 2)), "party, scores 0, 0, 0: seat 2 to play, 48 in the bag"),
        (Party(3, 0, scores=(3, 6, 3)), "party, scores 3, 6, 3: seat 2 wins"),
        (Party(3, 0, scores=(6, 3, 6)), "party, scores 6, 3, 6: seats 1 and 3 share the win"),
        (Party(1, 0, scores=(9,)), "solo, score 9: the game is over"),
    ],
)
def test_describe(party, words):
    assert PartyNotation().describe(party) == words
