from pathlib import Path

import pytest

from game.storage.records import RecordError, load_record, read_record, write_record

SAMPLE = Path(__file__).parents[1] / "samples" / "together.palago"


def test_the_sample_opens_and_is_written_back_unchanged():
    record = load_record(SAMPLE)
    game = record.history.state
    assert (len(game.awake), game.tiles_left, game.seat) == (2, 15, 1)
    assert write_record(record) == SAMPLE.read_text()


def test_an_eye_wakes_nothing_and_then_nobody_wins():
    game = read_record("game: together\ntiles: 3\n0,-1@4\n1,-1@8\n0,0@12").history.state
    assert (game.awake, game.outcome.winners) == ((), ())


@pytest.mark.parametrize(
    ("tiles", "cause"),
    [("0,0@4\n2,0@4", "touch"), ("0,0@4\n0,0@8", "already"), ("0,0@4 1,0@4 2,0@4", "over")],
)
def test_an_illegal_tile_is_refused_with_its_cause(tiles, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(f"game: together\ntiles: 2\n{tiles}")
