"""Play that a record could not hold is refused, and what was saved before stays whole."""

import pytest

from game.rules.grid import Cell, Tile, Turn
from game.scenes import modes
from game.storage.records import PastLimit, read_record, write_record
from game.storage.records.notation import read_tiles
from game.storage.records.text import MOST_BYTES
from scripts.benchmarks.records import long_party


def opened(player, text):
    modes.open_record(player.app, read_record(text))
    player.wait(1)
    return player.scene


def says(scene, reason):
    message = scene.banner.message
    return bool(message) and message.text == scene.words(f"refusal.{reason}")


def padded(headers, actions, room):
    """A record that is written with so many bytes to spare."""
    size = len(write_record(read_record(f"{headers}\nstory: x\n{actions}")))
    return f"{headers}\nstory: {'x' * (MOST_BYTES - size + 1 - room)}\n{actions}"


def play(player, tiles):
    player.lay(*read_tiles(tiles))
    player.press("confirm")


def test_a_turn_past_the_last_coordinate_is_refused_and_another_can_be_played(player):
    table = opened(player, "game: duel\n9999,0@4 10000,0@8")
    player.lay(Tile(Cell(10001, 0), Turn.AT_12), Tile(Cell(10001, -1), Turn.AT_4))
    player.press("confirm")
    assert says(table, "too-far")
    assert table.match.history.cursor == 1
    while table.mode.drafted():
        player.press("undo")
    play(player, "9998,0@12 9998,1@4")
    assert player.app.games.load(player.app.games.waiting("duel")).history.cursor == 2


def test_a_duel_may_fill_its_megabyte_but_not_pass_it(player):
    table = opened(player, padded("game: duel", "0,0@4 1,0@8", len("2,0@12 2,-1@4\n")))
    play(player, "2,0@12 2,-1@4")
    player.wait(1)
    play(player, "3,0@12 3,-1@4")
    assert says(table, "too-large")
    assert player.app.games.load(player.app.games.waiting("duel")).history.state == table.state
    assert table.match.history.cursor == 2


def test_the_computer_stops_at_a_limit_too(player):
    table = opened(player, padded("game: duel\ncomputer-2: 1", "0,0@4 1,0@8", 0))
    player.until(lambda: says(table, "too-large"))
    assert table.match.history.cursor == 1


def test_the_dice_are_not_thrown_after_the_last_action(player, monkeypatch):
    monkeypatch.setattr("game.storage.records.record.MOST_ACTIONS", 20)
    table = opened(player, long_party(8, 20))
    player.press("confirm")
    player.until(lambda: says(table, "too-many-actions"))
    assert read_record(write_record(table.match.record())).history.cursor == 2 * 20


def test_the_wand_does_not_close_a_shape_past_the_last_coordinate(player):
    editor = opened(player, "game: picture\n10000,10000@12")
    player.press("wand")
    assert says(editor, "too-far")
    assert list(editor.creation.board) == [Cell(10000, 10000)]


def test_the_workshop_refuses_a_tile_that_its_file_has_no_room_for(player):
    editor = opened(player, padded("game: picture\nsupply: 48", "0,0@12", len(" 1,0@12")))
    player.choose(Cell(1, 0))
    player.choose(Cell(0, 1))
    assert says(editor, "too-large")
    saved = player.app.saves.read_record(editor.key).history.state.board
    assert list(saved) == list(editor.creation.board) == [Cell(0, 0), Cell(1, 0)]


def test_a_record_that_outgrows_the_limit_as_utf_8_replaces_no_file(player):
    saves = player.app.saves
    record = read_record(b"game: duel\nstory: " + b"\xe9" * 600_000)
    with pytest.raises(PastLimit, match="1 MB"):
        write_record(record)
    saves.write_record("kept", read_record("game: duel\n0,0@4 1,0@8"))
    saves.write_record("kept", record)
    assert [notice.key for notice in saves.notices] == ["past-limit"]
    assert saves.read_record("kept").history.cursor == 1


def test_a_die_says_so_when_the_table_is_full(player):
    table = opened(player, long_party(1000, 500) + b"\nroll 2 5:")
    player.frame()
    player.press("die-1")
    assert says(table, "table-full")
