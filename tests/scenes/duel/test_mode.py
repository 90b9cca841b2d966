from dataclasses import replace

import pygame
import pytest

from game.bots.worker import Job
from game.engine.input.devices import Device
from game.rules.board import Board
from game.rules.figures import figures
from game.rules.grid import Cell, Colour, Turn
from game.scenes.duel.how_to import SLIDES
from game.scenes.match.results import Results
from game.scenes.match.screen import MatchScreen
from game.scenes.menu import Menu
from game.storage.records import load_record
from game.storage.records.notation import read_tiles

# Whoever starts, yellow's smallest figure is closed by the third turn.
SHORT = [read_tiles(turn) for turn in ("0,0@12 1,0@12", "0,-1@4 -1,0@12", "2,-1@8 1,-1@12")]


def start(player, *choices):
    player.press("duel", *choices, "start")
    table = player.scene
    player.until(lambda: table.awaiting)
    return table


def play(player, *turns):
    for turn in turns:
        player.lay(*turn)
        player.press("confirm")


def open_record(launch, tmp_path, text, **options):
    (tmp_path / "game.palago").write_text(f"game: duel\n{text}")
    return launch(file=tmp_path / "game.palago", **options)


def test_each_device_alone_plays_from_the_menu_to_a_rematch(anyone):
    anyone.press("duel", "seat-1", "name")
    anyone.write("Bo")
    anyone.press("done", "start")
    table = anyone.scene
    anyone.until(lambda: table.awaiting)
    first = table.state.mover
    play(anyone, *SHORT)
    anyone.until(lambda: isinstance(anyone.scene, Results))
    assert anyone.scene.recap.headline()[0] == "Bo wins!"
    anyone.press("rematch")
    assert anyone.scene.state.mover is first.other
    assert [seat.wins for seat in anyone.scene.match.seats] == [1, 0]
    anyone.press("pause", "home")
    assert isinstance(anyone.scene, Menu)


def test_the_lot_falls_on_either_colour(launch):
    assert {start(launch(seed=seed)).state.mover for seed in range(6)} == set(Colour)


def test_the_wheel_turns_the_tile_in_the_hand_which_snaps_to_a_free_cell(player):
    table = start(player)
    x, y = table.view.pixel(Cell(0, 0))
    beside = x + table.view.edge * 1.2, y
    player.move(beside)
    player.post(pygame.MOUSEWHEEL, precise_y=-1)
    player.tap(beside)
    assert table.mode.drafted() == read_tiles("0,0@4")


def test_a_tried_tile_can_be_moved_dragged_off_and_taken_back(player):
    table = start(player)
    play(player, SHORT[0])
    player.lay(*read_tiles("2,0@8"))
    player.wait(1)
    player.drag(table.view.pixel(Cell(2, 0)), table.view.pixel(Cell(0, 1)))
    assert table.mode.drafted() == read_tiles("0,1@8")
    player.wait(1)
    player.drag(table.view.pixel(Cell(0, 1)), table.board_input.supply.center)
    assert table.mode.drafted() is None
    player.choose(Cell(2, 0))
    player.wait(1)
    player.tap(table.board_input.take_back_button()[1])
    assert table.mode.drafted() is None


def test_a_tile_can_be_dragged_from_the_supply(launch):
    player = launch(Device.TOUCH)
    table = start(player)
    player.drag(table.board_input.supply.center, table.view.pixel(Cell(0, 0)))
    assert table.mode.drafted() == read_tiles("0,0@12")


def test_the_camera_stands_still_under_a_dragged_tile(player):
    table = start(player)
    play(player, SHORT[0], SHORT[1])
    player.down(table.board_input.supply.center)
    player.move(table.view.pixel(Cell(2, 0)))
    before = table.view.camera.origin
    player.wait(1)
    assert table.view.camera.origin == before


def test_a_refusal_says_why_and_changes_nothing(player):
    table = start(player)
    player.lay(SHORT[0][0])
    player.press("confirm")
    assert "second tile" in table.banner.message.text
    assert not table.state.board
    assert table.mode.drafted() == SHORT[0][:1]


def test_one_tile_alone_wins(launch, tmp_path):
    player = open_record(launch, tmp_path, "0,0@12 1,0@12\n0,-1@4 1,-1@12\n")
    table = player.scene
    play(player, read_tiles("2,-1@8"))
    assert table.state.winner is Colour.YELLOW


@pytest.mark.parametrize(
    ("record", "why"),
    [
        ("tiles: 2\n0,0@4 1,0@8", "The tiles ran out"),
        ("first: blue\n0,0@12 1,0@12\n0,-1@4 -1,0@12\n2,-1@8 1,-1@12", "Blue closed a yellow"),
    ],
)
def test_the_ending_says_why(launch, tmp_path, record, why):
    player = open_record(launch, tmp_path, record)
    assert player.scene.recap.headline()[1].startswith(why)


def test_undo_takes_back_tried_tiles_and_then_turns_and_redo_brings_a_turn_back(player):
    table = start(player)
    play(player, SHORT[0])
    player.lay(SHORT[1][0])
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    assert (table.mode.drafted(), len(table.state.board)) == (None, 2)
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    assert not table.state.board
    player.key(pygame.K_y, pygame.KMOD_CTRL)
    assert table.state.board == Board(SHORT[0])


def test_a_restart_can_be_undone_even_after_a_second_one(player):
    start(player)
    play(player, SHORT[0])
    player.press("pause", "restart", "pause", "restart")
    assert not player.scene.state.board
    player.press("undo")
    assert player.scene.state.board == Board(SHORT[0])


def test_an_unfinished_game_is_continued_and_a_finished_one_is_not(launch):
    player = launch()
    start(player, "seat-2", "face-frog", "done")
    play(player, *SHORT[:2])
    player = launch()
    player.press("continue-duel")
    assert (len(player.scene.state.board), player.scene.mode.roster.name(1)) == (4, "Frog")
    play(player, SHORT[2])
    assert not launch().scene.find("continue-duel")


def test_a_saved_record_keeps_a_strange_name_as_text(player, tmp_path):
    player.press("duel", "seat-1", "name")
    player.post(pygame.TEXTINPUT, text="../a #<b>")
    player.key(pygame.K_RETURN)
    player.press("done", "start")
    player.until(lambda: player.scene.awaiting)
    play(player, SHORT[0])
    player.press("pause", "save", "record")
    (file,) = (tmp_path / "data" / "exports").iterdir()
    assert load_record(file).notes["player-1"] == "../a #<b>"
    assert player.scene.path == file


def test_a_finished_game_is_stepped_through(launch, tmp_path):
    player = open_record(launch, tmp_path, "0,0@12 1,0@12\n0,-1@4 1,-1@12\n2,-1@8")
    recap = player.scene.recap
    player.press("review")
    player.tap(player.widget("timeline").place(player.app.ui, 0))
    player.press("next")
    assert len(recap.view.board) == 2
    player.press("play")
    player.until(lambda: len(recap.view.board) == 5)
    player.press("previous", "back")
    assert recap.roster.state.winner is Colour.YELLOW


def test_the_computer_answers_and_undo_goes_back_to_the_persons_turn(player):
    table = start(player, "opponent-2")
    before = table.state
    player.press("hint", "hint", "confirm")
    player.until(lambda: table.awaiting)
    assert len(table.state.board) == len(before.board) + 4
    player.press("undo")
    assert table.state == before


def test_two_computers_play_to_the_end(launch, tmp_path):
    player = open_record(launch, tmp_path, "tiles: 12\ncomputer-1: 1\ncomputer-2: 2")
    player.until(lambda: isinstance(player.scene, Results))
    assert player.scene.recap.roster.state.outcome


class StalledRunner:
    def __init__(self):
        self.jobs = []

    def ask(self, function, *args):
        self.jobs.append(Job())
        return self.jobs[-1]

    def close(self):
        pass


@pytest.mark.parametrize("way_out", [("undo",), ("pause", "home")])
def test_leaving_or_undoing_cancels_the_job(launch, tmp_path, way_out):
    job_runner = StalledRunner()
    player = open_record(launch, tmp_path, "computer-2: 5\n0,0@4 1,0@8", job_runner=job_runner)
    player.until(lambda: job_runner.jobs)
    player.press(*way_out)
    assert job_runner.jobs[0].cancelled


def test_a_claimed_seat_ignores_other_pads_until_its_own_is_unplugged(launch):
    player = launch(Device.GAMEPAD)
    table = start(player, "seat-1", "claim", "done")
    table.match.seats = tuple(replace(seat, pad=0) for seat in table.match.seats)
    player.pad(pygame.CONTROLLER_BUTTON_A, pad=1)
    assert table.mode.drafted() is None
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    player.pad(pygame.CONTROLLER_BUTTON_A, pad=1)
    assert [tile.turn for tile in table.mode.drafted()] == [Turn.AT_12]


def test_a_still_board_draws_no_frames(player):
    start(player)
    play(player, SHORT[0])
    player.wait(6)
    assert not any(player.step(draw=True) for _ in range(20))


def test_a_dropped_file_opens_or_says_what_is_wrong_with_it(player, tmp_path):
    file = tmp_path / "game.palago"
    file.write_text("game: duel\n0,0@4 2,0@8")
    player.post(pygame.DROPFILE, file=str(file))
    assert "line 2" in player.scene.banner.message.text
    file.write_text("game: duel\n0,0@4 1,0@8")
    player.post(pygame.DROPFILE, file=str(file))
    assert isinstance(player.scene, MatchScreen)


def test_the_how_to_play_shows_what_its_words_say():
    closed = {}
    for slide in SLIDES:
        board = Board(tile for step in slide.steps for tile in read_tiles(step))
        closed[slide.key] = [figure.colour for figure in figures(board)]
    assert closed.pop("duel.how.close") == [Colour.YELLOW]
    assert closed.pop("duel.how.other") == [Colour.BLUE]
    assert not any(closed.values())
