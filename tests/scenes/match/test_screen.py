"""What the flow of turns does alike in every game with seats."""

import time

import pytest

from game.bots.worker import Worker
from game.engine.graphics.sprites import CACHE
from game.engine.input.devices import Device
from game.rules.board import MOST_TILES, Board
from game.rules.duel import Duel
from game.rules.grid import Cell, Turn
from game.rules.history import History
from game.scenes import modes
from game.storage.kept_games import saved_name
from game.storage.records import Record, read_record
from scripts.tours.party import FOUR_SEATS

ROBOTS = {"computer-1": "1", "computer-2": "1"}


def saved(player, game):
    return player.app.games.load(player.app.games.waiting(game)).history


def test_a_new_game_replaces_the_saved_one_only_once_a_person_has_moved(player):
    old = read_record("\n".join(["game: party", "players: 4", *FOUR_SEATS[:3]]))
    player.app.saves.write_record(saved_name("party"), old)
    player.press("party", "start")
    player.until(lambda: player.scene.awaiting or player.scene.mode.throws.waiting)
    assert saved(player, "party").state == old.history.state
    while not player.scene.awaiting:
        player.press("confirm")
    player.press("hint")
    player.until(lambda: player.scene.turns.advice)
    player.press("hint", "confirm")
    assert saved(player, "party").state == player.scene.state


def test_computers_alone_leave_the_saved_game_as_it_is(player):
    old = read_record("game: duel\n0,0@4 1,0@8")
    player.app.saves.write_record(saved_name("duel"), old)
    modes.open_record(player.app, Record("duel", History(Duel(tiles_left=4)), ROBOTS))
    player.until(lambda: player.scene.find("rematch"))
    assert saved(player, "duel").state == old.history.state


def test_a_continued_game_is_saved_also_when_the_computer_moves_first(launch):
    player = launch()
    old = read_record("game: duel\ncomputer-2: 1\n0,0@4 1,0@8")
    player.app.saves.write_record(saved_name("duel"), old)
    player = launch()
    player.press("continue-duel")
    player.until(lambda: player.scene.awaiting)
    assert len(saved(player, "duel").state.board) == 4


@pytest.mark.parametrize("seats", [ROBOTS, {}], ids=["computer", "hint"])
def test_a_full_table_is_explained(player, seats):
    row = Board((Cell(q, 0), Turn.AT_12) for q in range(MOST_TILES - 1))
    modes.open_record(player.app, Record("duel", History(Duel(board=row)), seats))
    table = player.scene
    player.press("hint")
    player.wait(1)
    assert table.banner.message.text == "The table is full."


def test_a_game_is_played_out_with_the_real_worker_and_painter(launch, monkeypatch):
    player = launch(job_runner=Worker(), size=(800, 480))
    monkeypatch.setattr(CACHE, "threaded", True)
    modes.open_record(player.app, Record("duel", History(Duel(tiles_left=6)), ROBOTS))
    for step in range(6000):
        if player.scene.find("rematch"):
            break
        if step < 10:
            player.resize((800 + 9 * step, 480 + 9 * step))
        player.step(draw=True)
        time.sleep(0.005)
    assert player.scene.recap.roster.state.outcome


def test_a_hand_leads_a_newcomer_who_hesitates_and_then_lets_the_screen_rest(player):
    player.press("duel", "start")
    table = player.scene
    player.until(lambda: table.awaiting)
    for _ in range(2):
        assert not table.guiding_hand.at
        player.until(lambda: table.guiding_hand.at, 5)
        player.tap(table.guiding_hand.at)
    player.until(lambda: table.guiding_hand.at, 5)
    assert player.widget("confirm").rect.collidepoint(table.guiding_hand.at)
    player.wait(6)
    assert not player.step(draw=True)


@pytest.mark.parametrize("by", [(5000, 0), (-5000, 0), (0, 5000), (0, -5000)])
def test_no_swipe_pushes_all_tiles_out_of_sight(player, by):
    modes.open_record(player.app, read_record("game: duel\n0,0@4 1,0@8"))
    player.step()
    view = player.scene.view
    view.camera.pan(by)
    assert any(view.camera.viewport.collidepoint(view.pixel(cell)) for cell in view.board)


def test_the_set_up_remembers_its_seats_and_offers_the_waiting_game(launch):
    player = launch()
    player.press("duel", "opponent-2", "options", "coach-1", "close", "seat-1", "name")
    player.write("Ada")
    player.press("done", "start")
    player.until(lambda: player.scene.awaiting)
    player.press("hint")
    player.until(lambda: player.scene.turns.advice)
    player.press("hint", "confirm")
    match = player.scene.match
    player = launch()
    player.press("duel")
    assert tuple(player.scene.seats) == match.seats
    assert not player.scene.banner.message
    player.press("continue")
    assert player.scene.state == match.history.state


def test_undo_leads_from_a_rematch_back_to_the_result(player):
    modes.open_record(player.app, read_record("game: duel\ntiles: 2\n0,0@4 1,0@8"))
    player.press("rematch", "undo")
    assert player.scene.recap.roster.state.outcome


def test_a_turn_begins_with_the_cursor_on_a_free_cell(launch):
    player = launch(Device.KEYBOARD)
    modes.open_record(player.app, read_record("game: duel\n0,0@4 1,0@8"))
    player.step()
    assert player.scene.board_input.cursor.cell in player.scene.state.board.frontier
