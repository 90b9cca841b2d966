import errno
import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct

from game.storage.files.save_store import Notice, SaveStore
from game.storage.files.write_buffer import MOST_MEMORY
from game.storage.kept_games import KeptGames
from game.storage.players import Family
from game.storage.records import read_record
from scripts.benchmarks.kills import intact, save, save_family, survivals

RECORD = read_record("game: duel\nyellow: Zoë\n0,0@4 1,0@8")
NEWER_JSON = '{"version": 2, "data": "whatever it holds by then"}'
NEWER_RECORD = "game: duel\nversion: 2"


class Count(Struct):
    n: int


@pytest.fixture
def open_saves(tmp_path):
    opened = []

    def open_one(root=tmp_path):
        opened.append(SaveStore(root))
        return opened[-1]

    yield open_one
    for saves in opened:
        saves.close()


@pytest.fixture(params=["disk", "memory"])
def saves(request, open_saves):
    return open_saves() if request.param == "disk" else open_saves(None)


def keys(saves):
    return [notice.key for notice in saves.notices]


def fill_the_disk(monkeypatch):
    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[: len(data) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)


def test_what_is_written_is_read_and_what_is_not_is_none(saves):
    saves.write_json("games/duel", {"version": "mine", "name": "Zoë"})
    saves.write_record("games/duel", RECORD)
    assert saves.read_json("games/duel", dict) == {"version": "mine", "name": "Zoë"}
    assert saves.read_record("games/duel").history.state == RECORD.history.state
    saves.remove("games/duel")
    assert saves.read_json("games/duel", dict) is saves.read_record("games/duel") is None
    assert saves.notices == []


def test_names_lists_a_folder_once_and_in_order(saves):
    for name in ("a/10", "a/2", "a/2/deep", "a/9/deep/er", "a/Zoë v1.0", "ab/1"):
        saves.write_json(name, {})
    saves.write_record("a/2", RECORD)
    assert saves.names("a") == ["a/2", "a/9", "a/10", "a/Zoë v1.0"]
    assert saves.names("absent") == []


def test_a_discarded_name_comes_back_with_all_its_files(saves):
    saves.write_json("profiles/1", {"n": 1})
    saves.write_record("profiles/1/snail", RECORD)
    saves.write_json("profiles/10", {})
    saves.discard("profiles/1")
    assert saves.names("profiles") == ["profiles/10"]
    assert saves.restore("profiles/1")
    assert saves.read_json("profiles/1", dict) == {"n": 1}
    assert saves.read_record("profiles/1/snail").notes == RECORD.notes
    assert not saves.restore("profiles/1")


def test_restoring_over_a_reused_name_loses_neither(saves):
    saves.write_json("a", {"n": 1})
    saves.discard("a")
    saves.write_json("a", {"n": 2})
    for expected in (1, 2):
        assert saves.restore("a")
        assert saves.read_json("a", Count) == Count(expected)


def test_the_next_run_finds_the_values_and_the_recent_trash(open_saves, tmp_path):
    first = open_saves()
    for name in ("kept", "recent", "old"):
        first.write_json(name, {"name": name})
    first.discard("recent")
    first.discard("old")
    first.close()
    os.utime(tmp_path / ".trash" / "old", (0, 0))
    second = open_saves()
    assert second.read_json("kept", dict) == {"name": "kept"}
    assert (second.restore("recent"), second.restore("old"), second.notices) == (True, False, [])
    assert json.loads((tmp_path / "kept.json").read_text())["version"] == 1


@pytest.mark.parametrize(
    "content",
    [b"", b"\0\0", b"\xff", b"[]", b'{"version": 1, "da', b'{"version": "1", "data": {}}'],
)
@pytest.mark.parametrize("read_first", [True, False])
def test_a_damaged_file_is_set_aside_and_never_overwritten(
    content, read_first, open_saves, tmp_path
):
    (tmp_path / "a.json").write_bytes(content)
    (tmp_path / "a.json.damaged-1").write_bytes(b"earlier")
    saves = open_saves()
    if read_first:
        assert saves.read_json("a", dict) is None
    saves.write_json("a", {"n": 1})
    assert saves.notices == [Notice("damaged", "a.json.damaged-2")]
    assert [p.read_bytes() for p in sorted(tmp_path.glob("*.damaged-*"))] == [b"earlier", content]
    assert saves.read_json("a", dict) == {"n": 1}


def test_data_that_does_not_fit_its_class_is_damaged_once(saves):
    saves.write_json("a/b", {})
    assert [saves.read_json("a/b", Count) for _ in range(2)] == [None, None]
    assert (keys(saves), saves.names("a")) == (["damaged"], [])


def test_an_illegal_record_and_a_folder_in_a_files_place_are_damaged(open_saves, tmp_path):
    (tmp_path / "a.palago").write_text("game: duel\n0,0@4")
    (tmp_path / "b.json").mkdir()
    saves = open_saves()
    assert saves.read_record("a") is saves.read_json("b", dict) is None
    assert keys(saves) == ["damaged", "damaged"]


def test_files_of_a_newer_version_are_left_untouched(open_saves, tmp_path):
    (tmp_path / "a.json").write_text(NEWER_JSON)
    (tmp_path / "a.palago").write_text(NEWER_RECORD)
    saves = open_saves()
    assert saves.read_json("a", dict) is None
    saves.write_json("a", {"n": 1})
    saves.write_record("a", RECORD)
    assert saves.read_json("a", dict) == {"n": 1}
    saves.discard("a")
    saves.restore("a")
    saves.remove("a")
    saves.close()
    assert saves.notices == [Notice("newer", "a.json"), Notice("newer", "a.palago")]
    assert [path.read_text() for path in sorted(tmp_path.glob("a.*"))] == [NEWER_JSON, NEWER_RECORD]


def test_a_full_disk_spoils_nothing_and_is_caught_up_with(open_saves, tmp_path, monkeypatch):
    saves = open_saves()
    saves.write_json("a", {"n": 1})
    before = {path: path.read_bytes() for path in tmp_path.glob("a*")}
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        saves.write_json("a", {"n": 2})
        saves.write_json("a", {"n": 3})
        assert saves.export("a", ".png", b"data") is None
    assert saves.notices == [Notice("cannot-save", "No space left on device")]
    assert {path: path.read_bytes() for path in tmp_path.glob("a*")} == before
    assert list(tmp_path.glob("exports/*")) == []
    assert saves.read_json("a", dict) == {"n": 3}
    saves.close()
    assert open_saves().read_json("a", dict) == {"n": 3}


def test_a_folder_that_cannot_be_made_gives_one_notice_and_play_goes_on(open_saves, tmp_path):
    (tmp_path / "file").touch()
    saves = open_saves(tmp_path / "file" / "palago")
    saves.write_record("a", RECORD)
    assert saves.read_record("a").notes == RECORD.notes
    assert keys(saves) == ["cannot-save"]


def test_a_second_copy_sees_the_files_but_changes_none(open_saves, tmp_path):
    first = open_saves()
    first.write_json("a/1", {"n": 1})
    (tmp_path / "bad.json").write_text("{")
    second = open_saves()
    assert second.read_json("a/1", dict) == {"n": 1}
    second.write_json("a/2", {})
    second.write_json("bad", {})
    second.discard("a/1")
    assert (second.names("a"), keys(second)) == (["a/2"], ["second-copy", "damaged"])
    second.close()
    assert (first.names("a"), (tmp_path / "bad.json").read_text()) == (["a/1"], "{")


def test_memory_is_bounded_and_can_be_cleared():
    saves = SaveStore(None)
    for number in range(12):
        saves.write_json(f"a/{number}", {"text": "x" * (MOST_MEMORY // 8)})
    assert saves.names("a") == [f"a/{number}" for number in range(5, 12)]
    saves.discard("a/11")
    saves.clear()
    assert (saves.names("a"), saves.restore("a/11")) == ([], False)
    assert saves.export("a", ".png", b"") is None


def test_an_export_never_overwrites(open_saves, tmp_path):
    saves = open_saves()
    paths = [saves.export("../Zoë's cat?", ".svg", data) for data in (b"1", b"2")]
    assert paths == [tmp_path / "exports" / name for name in ("Zoë's cat.svg", "Zoë's cat (2).svg")]
    assert [path.read_bytes() for path in paths] == [b"1", b"2"]


@given(st.text(min_size=1).filter(lambda text: "/" not in text))
def test_any_text_can_be_a_name(text):
    saves = SaveStore(None)
    saves.write_json(f"a/{text}", {})
    assert saves.names("a") == [f"a/{text}"]


def test_a_kill_while_saving_loses_no_finished_action(tmp_path):
    assert survivals(tmp_path, kills=3) == 3


@pytest.mark.parametrize(
    "file", ["profiles/1/child.json", "kept-games.json", "games/1.palago", "game-night.json"]
)
def test_the_kills_would_notice_half_a_file(tmp_path, file):
    saves = SaveStore(tmp_path)
    save(saves, 1)
    save_family(saves, Family(saves), KeptGames(saves), 1)
    saves.close()
    assert intact(tmp_path, 1)
    assert not intact(tmp_path, 2)
    (tmp_path / file).write_bytes((tmp_path / file).read_bytes()[:9])
    assert not intact(tmp_path, 1)


@pytest.mark.parametrize(
    ("refusals", "news", "value"), [(2, [], {"medals": 3}), (99, ["unreadable"], None)]
)
def test_a_locked_file_is_waited_for_and_never_taken_for_damaged(
    tmp_path, monkeypatch, refusals, news, value
):
    path = tmp_path / "child.json"
    path.write_text('{"version": 1, "data": {"medals": 3}}')
    saves, locks, really_open = SaveStore(tmp_path), iter(range(refusals)), Path.open

    def locked(self, *args, **kwargs):
        if self == path and next(locks, None) is not None:
            raise PermissionError(13, "Permission denied")
        return really_open(self, *args, **kwargs)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", locked)
        assert saves.read_json("child", dict) == value
    saves.close()
    assert keys(saves) == news
    assert '"medals": 3' in path.read_text()


def test_a_second_copy_saves_once_the_first_has_closed(open_saves, tmp_path):
    first = open_saves()
    first.write_json("a", {"n": 1})
    (tmp_path / "bad.json").write_text("{")
    second = open_saves()
    for name in ("a", "bad"):
        second.write_json(name, {"n": 2})
    second.catch_up()
    assert second.unsaved
    first.close()
    second.catch_up()
    assert (second.unsaved, keys(second)) == (False, ["second-copy", "damaged"])
    assert [open_saves().read_json(name, dict) for name in ("a", "bad")] == [{"n": 2}] * 2
    assert (tmp_path / "bad.json.damaged-1").read_text() == "{"


@pytest.mark.parametrize("writes_late", [False, True])
def test_what_the_first_copy_saved_meanwhile_is_kept_and_named(open_saves, writes_late):
    first, second = open_saves(), open_saves()
    assert second.read_json("a/1", dict) is None
    if not writes_late:
        second.write_json("a/1", {"by": "second"})
    first.write_json("a/1", {"by": "first"})
    first.close()
    second.catch_up()
    second.write_json("a/1", {"by": "second"})
    assert second.notices[1:] == [Notice("both-saved", "a/1 (2).json")]
    assert [second.read_json(n, dict)["by"] for n in second.names("a")] == ["second", "first"]


def test_a_file_stays_until_the_trash_has_taken_it(open_saves, tmp_path, monkeypatch):
    saves = open_saves()
    saves.write_json("a", {"n": 1})
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        saves.discard("a")
        assert (tmp_path / "a.json").exists()
    saves.catch_up()
    assert list(tmp_path.rglob("a.json")) == [tmp_path / ".trash/a/a.json"]
    assert not saves.unsaved


@pytest.mark.parametrize("full", [False, True])
def test_the_trash_keeps_all_that_had_the_same_name(open_saves, tmp_path, monkeypatch, full):
    saves = open_saves()
    with monkeypatch.context() as patch:
        for number in range(3):
            saves.write_json("a", {"n": number})
            saves.discard("a")
            if full:
                fill_the_disk(patch)
    saves.catch_up()
    kept = [json.loads(path.read_text())["data"]["n"] for path in tmp_path.rglob("a.json")]
    assert (sorted(kept), saves.unsaved) == ([0, 1, 2], False)


@pytest.mark.parametrize("name", ["a//..", "a//../b", "a///b", "a//", "//b"])
def test_no_name_leads_out_of_its_folder(saves, name):
    with pytest.raises(ValueError, match="not a name"):
        saves.write_json(name, {})
