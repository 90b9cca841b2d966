from functools import partial
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage import kiosk_settings
from game.storage.kiosk_settings import FILE, Kiosk, KioskError
from game.storage.settings import Settings

MODES = ("puzzle", "duel", "party", "rainbow", "workshop")
load_kiosk = partial(kiosk_settings.load_kiosk, modes=MODES)
read_kiosk = partial(kiosk_settings.read_kiosk, modes=MODES)

SAMPLE = (Path(__file__).parents[1] / "samples" / "kiosk.txt").read_text("utf-8")
CHOSEN = Kiosk(
    ("puzzle", "duel"),
    idle_seconds=1200,
    volume=35,
    silent_show=True,
    chosen=Settings(language="nl"),
    pin="0471",
)


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.encode(),
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.upper().encode("utf-16"),
        SAMPLE.replace(" = ", ":\t").replace("idle seconds", "idle_seconds").encode(),
        SAMPLE.replace("0471", "“0471”").replace("35", "35 % # loud enough").encode("cp1252"),
    ],
)
def test_the_sample_is_read_however_it_was_saved(data):
    assert read_kiosk(data) == CHOSEN


def test_the_first_start_leaves_a_file_with_the_usual_values(tmp_path):
    assert load_kiosk(tmp_path / "new") == Kiosk()
    assert read_kiosk((tmp_path / "new" / FILE).read_bytes()) == Kiosk()


def test_a_list_of_every_mode_as_release_1_wrote_it_changes_nothing():
    assert read_kiosk(b"modes = puzzle, workshop, duel, party, rainbow") == Kiosk()


def test_it_runs_where_no_file_can_be_left(tmp_path):
    (tmp_path / "file").touch()
    assert load_kiosk(tmp_path / "file" / "below") == load_kiosk(None) == Kiosk()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\nvolum = 3", "line 2: there is no setting called 'volum': did you mean 'volume'"),
        ("volume = 101", "line 1: volume must be a whole number from 0 to 100, not '101'"),
        ("volume = 0.5", "a whole number"),
        ("idle seconds = 2 minutes", "from 10 to 3600"),
        ("modes = duel, chess", "one or more of puzzle.*chess"),
        ("modes = duel, puzzel", "did you mean 'puzzle'"),
        ("modes =", "one or more of"),
        ("pin = 12", "4 to 8 digits"),
        ("pin = #1234", "4 to 8 digits"),
        ("silent show = perhaps", "yes or no"),
        ("language = fr", "en, de, .*or system"),
        ("pin 1234", "write it like"),
        ("pin = 1234\npin = none", "line 2: pin already has another value"),
        ("a\0", "not plain text"),
        pytest.param("#" * 70_000, "past the limit", id="long"),
    ],
)
def test_a_fault_is_named_and_the_file_kept(tmp_path, text, cause):
    (tmp_path / FILE).write_text(text)
    with pytest.raises(KioskError, match=f"{FILE}: .*{cause}"):
        load_kiosk(tmp_path)
    assert (tmp_path / FILE).read_text() == text


def test_a_folder_in_the_files_place_is_refused(tmp_path):
    (tmp_path / FILE).mkdir()
    with pytest.raises(KioskError, match="not a file"):
        load_kiosk(tmp_path)


@given(st.sampled_from(["", "pin=", "modes=", "volume="]), st.binary(max_size=30))
def test_any_bytes_are_read_or_refused_in_one_line(start, rest):
    try:
        outcome = repr(read_kiosk(start.encode() + rest))
    except KioskError as error:
        outcome = str(error)
    assert len(outcome.splitlines()) == 1


def test_names_from_the_menu_and_the_manual_are_understood():
    assert read_kiosk(b"modes = all\nlanguage = German") == Kiosk(chosen=Settings(language="de"))
    assert read_kiosk(b"modes = Creature puzzles, Rainbows").modes == ("puzzle", "rainbow")


@pytest.mark.parametrize("name", ["Kiosk.txt", "KIOSK.TXT"])
def test_the_files_name_may_be_in_any_letter_case(tmp_path, name):
    (tmp_path / name).write_text("pin = 0471")
    assert load_kiosk(tmp_path).pin == "0471"
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_of_two_files_the_unchanged_one_gives_way_and_two_changed_ones_are_refused(tmp_path):
    load_kiosk(tmp_path)
    if (tmp_path / "Kiosk.txt").exists():
        pytest.skip("this file system ignores letter case")
    (tmp_path / "Kiosk.txt").write_text("pin = 0471")
    assert load_kiosk(tmp_path).pin == "0471"
    (tmp_path / FILE).write_text("volume = 10")
    with pytest.raises(KioskError, match=r"Kiosk\.txt and kiosk\.txt"):
        load_kiosk(tmp_path)


def test_a_file_that_notepad_has_misnamed_is_not_passed_over(tmp_path):
    (tmp_path / f"{FILE}.txt").write_text("pin = 0471")
    with pytest.raises(KioskError, match="rename it"):
        load_kiosk(tmp_path)


def test_the_default_list_of_the_first_release_gets_berry_rush_and_a_chosen_list_does_not():
    read = partial(kiosk_settings.read_kiosk, modes=(*MODES, "rush"))
    written = (Path(__file__).parents[1] / "samples" / "release-1.0" / FILE).read_bytes()
    assert read(written).modes is None
    assert read(written.replace(b"workshop, ", b"")).modes == MODES[:-1]
    assert read(written + b"\n# No Rush").modes == MODES
    assert read(b"modes = Berry Rush").modes == ("rush",)
