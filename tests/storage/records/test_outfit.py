import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.figures import figures
from game.rules.history import History
from game.rules.outfit import Dye, Kind, Outfit, Pattern, Sticker
from game.rules.picture import Edit, Picture
from game.storage.records import Record, read_record, write_record
from game.storage.records.notation import RecordError
from game.storage.records.outfit import read_outfit, write_outfit
from tests.rules.test_puzzle import SNAIL

places = st.floats(-26_000, 26_000)
stickers = st.builds(
    Sticker,
    st.sampled_from(Kind),
    st.tuples(places, places),
    st.integers(-720, 720),
    st.floats(0, 5),
    st.booleans(),
)


@given(st.sampled_from(Dye), st.sampled_from(Pattern), st.lists(stickers, max_size=12))
def test_a_file_carries_its_costume(dye, pattern, stuck):
    outfit = Outfit().paint(figures(SNAIL)[0], dye, pattern)
    for sticker in stuck:
        outfit = outfit.stick(sticker)
    history = History(Picture(), [Edit(tuple(SNAIL.tiles))])
    text = write_record(Record("picture", history, write_outfit(outfit)))
    assert read_outfit(read_record(text).notes) == outfit


def test_other_notes_are_kept_and_the_old_outfit_goes():
    notes = {"name": "Bo", "painter": "Ada", "sticker-7": "eye 0,0 0 1"}
    assert write_outfit(Outfit(), notes) == {"name": "Bo", "painter": "Ada"}
    assert read_outfit({"name": "Bo", "painter": "Ada"}) == Outfit()


def test_it_reads_as_people_type_it():
    record = read_record("game: picture\nSticker: HAT  1 , −.5  -90 2\nsticker: eye 0,0 0 1\n")
    hat, eye = read_outfit(record.notes).stickers
    assert (hat, eye.kind) == (Sticker(Kind.HAT, (1, -0.5), 270, 2), Kind.EYE)


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("paint-1", "", "a paint is"),
        ("paint-1", "red spots green 0,0", "yellow or blue"),
        ("paint-1", '"/><svg> spots yellow 0,0', "no colour"),
        ("paint-1", "red tartan yellow 0,0", "no pattern 'tartan'"),
        ("paint-1", "red spots yellow 0;0", "not a place"),
        ("paint-1", "red spots yellow" + " 0,0" * 7, "at most 6 corners"),
        ("sticker-2", "../hat 0,0 0 1", "no sticker"),
        ("sticker-2", "hat 0 0 1", "a sticker is"),
        ("sticker-2", "hat 0,0 0 1 twice", "a sticker is"),
        ("sticker-2", "hat nan,0 0 1", "a place is a number"),
        ("sticker-2", "hat 0,99999 0 1", "to 30,000"),
        ("sticker-2", "hat 0,0 1e9 1", "a turn is a number"),
        ("sticker-2", "hat 0,0 0 40", "from 0.4 to 3"),
    ],
)
def test_a_bad_header_is_named_with_its_cause(key, value, cause):
    with pytest.raises(RecordError, match=f"'{key}'.*{cause}"):
        read_outfit({key: value})


def test_too_many_stickers_are_refused():
    with pytest.raises(RecordError, match="at most 200 stickers"):
        read_outfit({f"sticker-{n}": "eye 0,0 0 1" for n in range(201)})
