import pytest

from game.rules.duel import Duel
from game.rules.history import History
from game.storage.records import Record, read_record, write_record
from game.storage.records.notation import RecordError

BAG = "bag: " + "rgbg " * 6
ACTIONS = [
    ("game: duel", "0,0@4 1,0@8"),
    ("game: duel", "0 , 0 @ 4\t−1,0@8 (a fine start)"),
    ("game: duel", "0,0@5 1,0@8"),
    ("game: picture", "0,0@4"),
    ("game: party\nplayers: 3", "open 2: 0,0@4 1,0@8"),
    ("game: party\nplayers: 3", "open 2 with 3:"),
    ("game: party\nplayers: 3", "roll 3 4:"),
    ("game: party\nplayers: 3", "roll 5 remove: remove 2,1"),
    ("game: party\nplayers: 3", "remove 2,1"),
    ("game: rainbow\nshape: hex\nplayers: 2\nstart: ybyb\nbag:" + " ybyb" * 6, "y*yb 1,0@4"),
    (f"game: rainbow\nshape: square\nplayers: 2\nstart: rgbg\n{BAG}", "RGB* 2,1 pawn 1"),
]
LABELS = ["Yellow: ", "Zoë : ", "Player 1: ", "Ada: 1. ", "Ada: plays ", "Turn: I start with "]


def refused_line(text):
    with pytest.raises(RecordError) as raised:
        read_record(text)
    return raised.value.line


@pytest.mark.parametrize(("headers", "action"), ACTIONS)
def test_an_action_behind_a_label_is_refused_by_its_line(headers, action):
    for label in LABELS:
        assert refused_line(f"{headers}\n{label}{action}") == headers.count("\n") + 2, label
        assert refused_line(f"{label}{action}\n{headers}") == 1, label
    assert refused_line(f"Ada {action}\n{headers}") == 1
    assert refused_line(f"Game: {action}\n{headers}") == 1


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("game: duel\nYellow: 0,0@4 1,0@8\nBlue: 2,0@12 2,-1@4", 2),
        ("game: duel\n0,0@4 1,0@8\nBlue: 2,0@12 2,-1@4", 3),
        ("game: picture\ntiles: 0,0@4 1,0@12 2,0@8 0,1@12 1,1@12", 2),
        ("game: picture\nposition: 0,0@4\n1,0@12", 2),
        ("game: picture\nversion: 1\nangle: 0\ntiles: 0,0@4", 4),
        ("game: picture\nversion: 1\nangle: 0\nHead: 0,0@4\n1,0@12", 4),
    ],
)
def test_the_refusal_names_the_label_as_the_cause(text, line):
    with pytest.raises(RecordError, match="takes no label") as raised:
        read_record(text)
    assert raised.value.line == line


@pytest.mark.parametrize(
    "note",
    [
        "yellow: Ada",
        "score: 3,2",
        "mail: ada1,2@4ever.example",
        "event: open 2024, round 3",
        "advice: never answer with 2,0@12",
        "comment: 0,0@4 1,0@8 is the usual start",
        "solution: 0,0@4 1,0@8",
        "player-1: 0,0@4 1,0@8",
        "name: remove 2,1",
        "paint-1: pink spots yellow 0,0 1,0",
        "sticker-1: hat 0,-1.8 30 1.5 flipped",
    ],
)
def test_a_real_note_stays_a_note(note):
    assert read_record(f"game: duel\n{note}").notes == dict([note.split(": ")])


def test_a_note_that_looks_like_an_action_is_written_in_quotes():
    notes = {"yellow": "0,0@4 1,0@8", "ada roll 3 4": ""}
    assert read_record(write_record(Record("duel", History(Duel()), notes))).notes == notes


def test_a_game_that_release_1_0_saved_with_such_a_note_still_opens():
    saved = "game: duel\nversion: 1\nfirst: yellow\ntiles: 48\nblue: 2,0@12 2,-1@4\n0,0@4 1,0@8\n"
    record = read_record(saved)
    assert (record.notes, record.history.state.tiles_left) == ({"blue": "2,0@12 2,-1@4"}, 46)
