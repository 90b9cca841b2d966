import json
from pathlib import Path

import pytest

from game.rules.history import History
from game.storage.records import Record, read_record, write_record
from game.storage.records.notation import RecordError
from game.storage.records.rainbow import RainbowNotation
from tests.rules.rainbow.positions import random_game

CASES = Path(__file__).with_name("rainbow_cases.jsonl").read_text(encoding="utf-8").splitlines()
SQUARE = "game: rainbow\nshape: square\nplayers: 2\nstart: rgbg\nbag:" + " *rgb" * 6 + "\n"
HEX = "game: rainbow\nshape: hex\nplayers: 2\nstart: ybyb\nbag:" + " ybyb" * 6 + "\n"


@pytest.mark.parametrize("case", [json.loads(c) for c in CASES], ids=lambda case: case["name"])
def test_agrees_with_the_referee(case):
    try:
        record = read_record(case["record"])
    except RecordError as error:
        answer = {"ok": False, "line": error.line}
    else:
        answer = {"ok": True, "game": record.game, **RainbowNotation().report(record.history.state)}
    assert answer == case["expect"]


@pytest.mark.parametrize("shape", ["hex", "square"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_written_then_read_is_the_same_game(shape, players):
    states, moves = zip(*random_game(shape, players, seed=players), strict=True)
    history = History(states[0], moves)
    again = read_record(write_record(Record("rainbow", history))).history
    assert (again.start, again.moves, again.state) == (history.start, history.moves, history.state)


def test_the_number_of_matches_is_kept():
    text = write_record(read_record(SQUARE + "matches: 3"))
    assert read_record(text).history.state.shape.matches == 3


def test_typed_text_reads_like_clean_text():
    typed = read_record(SQUARE.upper() + "1.  RGB*\t−2 , 1  Pawn 1").history.state
    assert typed == read_record(SQUARE + "rgb* -2,1 pawn 1").history.state


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SQUARE.replace("square", "round"), 2, "hex or square"),
        (SQUARE.replace("shape: square\n", ""), None, "'shape:' is missing"),
        (SQUARE.replace("players: 2", "players: 5"), 3, "2 to 4"),
        (SQUARE.replace("players: 2", "players: 3"), 5, "at least 3 each"),
        (SQUARE.replace("bag:", "bag: rrrr"), 5, "equally many"),
        (SQUARE.replace("rgbg", "rgbg rgbg"), 4, "one tile"),
        (SQUARE.replace("rgbg", "ybyb"), 4, "not a square tile"),
        (SQUARE.replace("*rgb", "**gb", 1), 5, "not a square tile"),
        (SQUARE + "matches: 5", 6, "0 to 4"),
        (HEX.replace("bag: ybyb", "bag: byby"), 5, "not a hex tile"),
        (HEX.replace("bag: ybyb", "bag: ybyby"), 5, "not a hex tile"),
        (SQUARE + "*rgb", 6, "not a turn"),
        (SQUARE + "*rgb 2,0 pawn", 6, "not a turn"),
        (SQUARE + "*rgb 2,0 pawn 0", 6, "1 to 4"),
        (SQUARE + "*rgb 2,0 pawn 5", 6, "1 to 4"),
        (SQUARE + "*rgb 2,0@12", 6, "not a place"),
        (SQUARE + "*rgb 10001,0", 6, "limit"),
        (SQUARE + "ybyb 2,0@12", 6, "and no ybyb"),
        (HEX + "ybyb 1,0", 6, "not a tile"),
        (HEX + "ybyb 1,0@6", 6, "no such turn"),
        (HEX + "ybby 1,0@4", 6, "not a hex tile"),
    ],
)
def test_a_fault_is_named_with_its_line(text, line, cause):
    with pytest.raises(RecordError, match=cause) as refused:
        read_record(text)
    assert refused.value.line == line


def test_the_table_holds_a_thousand_tiles():
    turns = "".join(f"ybyb {q},0@12\n" for q in range(1, 1001))
    with pytest.raises(RecordError, match="1,000 tiles") as refused:
        read_record(HEX.replace("bag:", "bag:" + " ybyb" * 1000) + turns)
    assert refused.value.line == 5 + 1000


def test_describes_who_plays_and_who_won():
    describe = RainbowNotation().describe
    turns = [f"ybyb {q},0@12" for q in range(1, 7)]
    playing = read_record(HEX + turns[0]).history.state
    assert describe(playing) == "player 2 is to play; scores 4, 0; turns left: 5"
    over = read_record(HEX + "\n".join(turns)).history.state
    assert describe(over) == "player 2 has won; scores 24, 30"
