import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.rules.duel import Duel
from game.rules.history import History
from game.rules.picture import Picture
from game.storage.records import (
    NOTATIONS,
    NewerRecord,
    Record,
    load_record,
    read_record,
    write_record,
)
from game.storage.records.notation import RecordError, read_tiles
from tests.positions import SMALLEST, board, boards, duels

SAMPLES = Path(__file__).parents[2] / "samples"
TEXTS = {
    name: (SAMPLES / f"{name}.palago").read_text("utf-8")
    for name in (
        *("duel", "party", "picture", "together"),
        *("rainbow-hex", "rainbow-square", "rainbow-creatures"),
    )
}

HABITS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: f"\ufeff{text}".encode("utf-16-le"),
    "UTF-16 BE": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "Windows-1252": lambda text: text.replace("-", "–").replace(" ", "\xa0").encode("cp1252"),
    "CR LF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \t\n"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "extra spaces": lambda text: re.sub("([,@:\n ])", " \\1\xa0", text),
    "no space after a colon": lambda text: text.replace(": ", ":"),
    "capitals": lambda text: re.sub(
        r"(?m)^(?!name:|yellow:|blue:|player-|face-).*", lambda m: m[0].upper(), text
    ),
    "typographic minus": lambda text: text.replace("-", "−"),
    "numbering": lambda text: re.sub(r"(?m)^(?![a-z0-9-]+:)(?=.)", "12. ", text),
    "tight numbering": lambda text: re.sub(r"(?m)^(?![a-z0-9-]+:)(?=.)", "3.", text),
    "title": lambda text: f"Our game of 3 May, round 2\n\n{text}",
    "title like a header": lambda text: f"Game: Sunday's final\n{text}",
    "comments": lambda text: "# a: b\n" + text.replace("\n", " # 0,0@4: x\n"),
}


def refusal(data):
    with pytest.raises(RecordError) as raised:
        read_record(data)
    return raised.value


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("duel", {"result": "blue", "tiles_left": 0}),
        (
            "picture",
            {
                "tiles": 5,
                "figures": [{"colour": "blue", "tiles": 5, "outlines": 1, "legs": 2, "points": 3}],
            },
        ),
        ("party", {"scores": [3, 0, 0, 0, 0, 3], "over": False, "tiles_left": 62}),
        ("rainbow-hex", {"scores": [6, 6], "over": False}),
        ("rainbow-square", {"scores": [4, 8], "over": False}),
        ("rainbow-creatures", {"scores": [10, 0], "over": False}),
    ],
)
def test_files_of_version_1_stay_readable(name, expected):
    record = load_record(SAMPLES / f"{name}.palago")
    assert NOTATIONS[record.game].report(record.history.state) == expected


@pytest.mark.parametrize("habit", HABITS)
def test_a_record_reads_the_same_however_it_was_saved_or_typed(habit):
    for text in TEXTS.values():
        assert write_record(read_record(HABITS[habit](text))) == text


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        ("", None, "'game:' is missing"),
        ("0,0@4 1,0@8", None, "'game:' is missing"),
        ("game: chess", 1, "not 'chess'"),
        ("game: party", None, "'players:' is missing"),
        ("game: duel\nfirst: red", 2, "yellow or blue"),
        ("game: duel\ntiles: many", 2, "must be a number"),
        ("game: duel\ntiles: 0", 2, "must be a number"),
        ("game: duel\ntiles: 4\ntiles: 6", 3, "already has a value, on line 2"),
        ("game: duel\ngame: picture", 2, "already has a value"),
        ("game: duel\nversion: 0", 2, "'version' must be 1"),
        ("game: duel\n0,0@4 1,0@8\nfirst: blue", 3, "above the first action"),
        ("0,0@4 1,0@8\ngame: duel", 1, "not a header"),
        ("A title\nand another\ngame: duel", 2, "not a header"),
        ("game: rainbow\nshape hex\nplayers: 2", 2, "not a header"),
        ("game: duel\nhello", 2, "not a tile"),
        ("game: duel\r\n\r\n# note\r\n0,0@4 1,0@6", 4, "12, 4 or 8"),
        ("game: duel\n0;0@4 1,0@8", 2, "not a place"),
        ("game: duel\n0,0@4 2,0@8\nnonsense", 2, "must touch"),
        ("game: duel\nposition: 0,0@4 0,0@8", 2, "already a tile"),
        ("game: duel\nposition: 0,0@4 5,5@8", 2, "hang together"),
        (f"game: duel\nposition: {SMALLEST}", 2, "closed figure"),
        ("game: party\nplayers: 3\nopen: 0,0@4 1,0@8", 3, "not an opening"),
        ("game: party\nplayers: 3\nopne 2: 0,0@4 1,0@8", 3, "not a turn"),
        ("game: duel\nturn 1: 0,0@4 1,0@8", 2, "not a tile"),
        (b"game: duel\n\x81", 2, "save the record as UTF-8"),
        (b"\xef\xbb\xbfgame: duel\nname: \xe9", 2, "save the record as UTF-8"),
        ("game: duel".encode("utf-16")[:-1], 1, "save the record as UTF-8"),
        ("game: duel".encode("utf-16-le"), 1, "not plain text"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(data, line, cause):
    error = refusal(data)
    assert error.line == line
    assert cause in error.message


def test_a_newer_version_is_refused_before_anything_else_is_judged():
    error = refusal("game: cubes\nversion: 2\nwhatever")
    assert isinstance(error, NewerRecord)
    assert (error.line, "newer" in error.message) == (2, True)


def row(count):
    return "game: picture\n" + "".join(f"{q},0@4\n" for q in range(count))


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        pytest.param("game: duel\n#" + "x" * 2**20, "1 MB", id="bytes"),
        pytest.param(row(1001), "1,000 tiles", id="tiles"),
        pytest.param("game: picture\n" + "0,0@4 " * 2000, "1,000 tiles", id="tiles in a line"),
        pytest.param("game: duel\n" + "0,0@4\n" * 10_001, "10,000 actions", id="actions"),
        pytest.param("game: party\nplayers: 9", "to 8", id="players"),
        pytest.param("game: picture\n0,-10001@4", "±10,000", id="coordinates"),
        pytest.param(f"game: picture\n{'9' * 5000},0@4", "±10,000", id="endless number"),
    ],
)
def test_a_refusal_past_a_limit_names_the_limit(data, limit):
    message = refusal(data).message
    assert limit in message
    assert len(message) < 200


def test_a_record_at_the_limits_is_accepted():
    record = read_record(row(999) + "-10000,10000@4\n" + "#" * 990_000)
    assert len(record.history.state.board) == 1000


@pytest.mark.parametrize("name", ["absent.palago", ".", "nul\0"])
def test_a_file_that_cannot_be_opened_is_refused(name, tmp_path):
    with pytest.raises(RecordError, match="cannot be read"):
        load_record(tmp_path / name)


def test_unknown_headers_are_kept_in_their_own_case():
    record = read_record("Open day: YES\ngame: duel\nPlayer: Zoë\nplayer: Bo\nDate: 3 May, 10:15")
    assert record.notes == {"open day": "YES", "player": "Zoë\nBo", "date": "3 May, 10:15"}


@settings(max_examples=150)
@given(st.sampled_from(["name", "open", "player 1"]), st.text())
@example("name", "Ada #1\ngame: party\r0,0@4\u2028")
@example("name", '"quoted" # twice "over"')
@example("name", "  two  spaces \\n – \0")
@example("open", "0,0@4 1,0@8")
def test_any_typed_text_survives_as_a_note(key, text):
    written = write_record(Record("duel", History(Duel()), {key: text}))
    again = read_record(written.encode())
    assert (again.notes, again.history.state) == ({key: text}, Duel())


@pytest.mark.parametrize("key", ["tiles", "Version", "", "1st", "a: b", "# a", "roll 2"])
def test_a_note_needs_a_key_that_would_be_read_back(key):
    with pytest.raises(ValueError, match="cannot be"):
        write_record(Record("duel", History(Duel()), {key: "text"}))


@given(duels())
def test_a_duel_written_and_read_again_is_the_same_game(history):
    again = read_record(write_record(Record("duel", history))).history
    assert (again.start, again.moves, again.state) == (history.start, history.moves, history.state)


@given(boards(), st.integers(0, 359))
def test_a_picture_written_and_read_again_has_its_tiles_in_order(board, angle):
    again = read_record(write_record(Record("picture", History(Picture(board, angle)))))
    assert (again.history.state.board.tiles, again.history.state.angle) == (board.tiles, angle)


def test_a_duel_from_a_built_position_is_written_up_to_its_cursor():
    turns = [read_tiles("3,0@4 4,0@4"), read_tiles("0,1@12 1,1@12")]
    history = History(Duel(tiles_left=9, board=board("0,0@4 1,0@12 2,0@8")), turns)
    history.undo()
    again = read_record(write_record(Record("duel", history)))
    assert (again.history.start, again.history.moves) == (history.start, turns[:1])
    assert again.notes == {}


@st.composite
def mangled_samples(draw):
    pieces = re.findall(r"\w+|\W", TEXTS[draw(st.sampled_from(list(TEXTS)))])
    words = st.sampled_from([*sorted(set(pieces)), "", "0", "9" * 30, "²", "٣", '"', "#"])
    for _ in range(draw(st.integers(1, 3))):
        pieces[draw(st.integers(0, len(pieces) - 1))] = draw(words | st.text(max_size=3))
    return "".join(pieces)


@settings(max_examples=250)
@given(mangled_samples() | st.binary() | st.text().map("game: duel\n{}".format))
def test_anything_is_either_refused_or_read_in_full(data):
    record = None
    with suppress(RecordError):
        record = read_record(data)
    if record:
        again = read_record(write_record(record).encode())
        assert (again.history.state, again.notes) == (record.history.state, record.notes)
        assert NOTATIONS[record.game].describe(record.history.state)
