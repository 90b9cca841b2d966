from datetime import date

import pygame
import pytest

from game.engine.input.devices import Device
from game.engine.input.intents import Step
from game.rules.rush import field_cells
from game.scenes.common.mode_entry import Sitting
from game.scenes.common.score_row import ScoreRow
from game.scenes.kiosk.attract_show import AttractShow
from game.scenes.rush import SHORT_GAMES
from game.scenes.rush.results import RushResults
from game.scenes.rush.round import Cursor
from game.storage.matches import Seat
from game.storage.results import results_of
from game.storage.rush_scores import DAILY, RushScores
from scripts.tours.rush import catch_a_berry, next_twist
from scripts.virtual_pad import VirtualPad


def begin(player, way="together"):
    player.press("rush", f"play-{way}")
    player.until(lambda: player.scene.running)
    return player.scene.round


def run_out(player):
    player.scene.round.run_clock(player.scene.round.seconds_left)
    player.until(lambda: isinstance(player.scene, RushResults))


def twisters(round_):
    return [move.seat for move in round_.match.history.moves if hasattr(move, "seat")]


def test_a_first_timer_who_follows_the_hand_scores_with_the_first_press(anyone):
    round_ = begin(anyone)
    anyone.wait(3)
    assert round_.seconds == 0
    if anyone.uses_focus:
        anyone.do("select")
    else:
        anyone.tap(anyone.scene.view.pixel(anyone.scene.teacher.cell))
    assert round_.state.scores[0] > 0
    assert twisters(round_) == [0]
    assert round_.seconds > 0


def test_the_best_score_and_the_lesson_are_kept_for_the_player(launch):
    player = launch()
    round_ = begin(player)
    for _ in range(3):
        catch_a_berry(player)
    run_out(player)
    assert player.scene.new_best
    player = launch()
    kept = RushScores.load(player.app.saves, player.app.family.current())
    assert kept.best == {"together": round_.score(0)}
    begin(player)
    assert player.scene.teacher.cell is None


def test_four_pads_join_by_a_button_and_each_turns_its_own_tile(launch):
    player = launch(Device.GAMEPAD)
    player.scene.find("rush").action()
    pads = [VirtualPad(player.step, known=True) for _ in range(4)]
    try:
        pads[0].tap(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
        pads[1].tap(pygame.CONTROLLER_BUTTON_A)
        pads[2].tap(pygame.CONTROLLER_BUTTON_B)
        pads[0].tap(pygame.CONTROLLER_BUTTON_A)
        player.until(lambda: player.scene.running)
        round_ = player.scene.round
        pads[3].tap(pygame.CONTROLLER_BUTTON_A)  # late
        for pad in pads:
            pad.tap(pygame.CONTROLLER_BUTTON_A)
        assert twisters(round_) == [0, 1, 2, 3]
        pads[1].unplug()
        player.pad(pygame.CONTROLLER_BUTTON_A, pad=999)
        assert twisters(round_)[-1] == 1
    finally:
        for pad in pads:
            pad.unplug()


def test_the_keyboard_is_one_player_until_both_halves_steer(launch):
    player = launch(Device.KEYBOARD)
    round_ = begin(player)
    player.key(pygame.K_LEFT)
    player.key(pygame.K_SPACE)
    player.key(pygame.K_w, scancode=pygame.KSCAN_W)
    player.key(pygame.K_SPACE)
    player.key(pygame.K_RETURN)
    assert twisters(round_) == [0, 1, 0]


def test_fingers_that_are_down_together_each_turn_a_tile(launch):
    player = launch(Device.TOUCH)
    round_ = begin(player)
    cells = sorted(round_.state.cells)[:3]
    for finger, cell in enumerate(cells):
        x, y = player.scene.view.pixel(cell)
        player.post(pygame.FINGERDOWN, finger_id=finger, x=x / 1280, y=y / 720)
    assert [move.cell for move in round_.match.history.moves if hasattr(move, "cell")] == cells


def test_a_tile_turns_while_a_creature_eats_on_it(player):
    round_ = begin(player)
    cell = next_twist(player)
    player.tap(player.scene.view.pixel(cell))
    player.tap(player.scene.view.pixel(cell))
    assert twisters(round_) == [0, 0]


def test_the_pause_stops_the_clock_and_the_quick_music(player):
    round_ = begin(player, "versus")
    player.wait(0.2)
    assert player.app.ui.audio.music_name == "music-rush-1"
    player.press("pause")
    seconds = round_.seconds
    player.wait(2)
    assert (round_.seconds, player.app.ui.audio.music_name) == (seconds, "music")
    player.press("resume")
    round_.run_clock(85)
    player.step()
    assert player.app.ui.audio.music_name == "music-rush-3"


def test_someone_alone_gets_a_computer_that_scores_at_human_speed(player):
    round_ = begin(player, "versus")
    player.until(lambda: round_.state.scores[1], 30)
    assert round_.seconds > 3


def test_the_calm_game_ends_when_its_berries_are_eaten(player):
    round_ = begin(player, "calm")
    while not round_.state.outcome:
        player.tap(player.scene.view.pixel(next_twist(player)))
    player.until(lambda: isinstance(player.scene, RushResults), 3)
    player.press("again")
    assert player.scene.round.state.eaten == 0


def test_the_field_of_the_day_is_the_same_whatever_the_seed(launch):
    first, second = (begin(launch(seed=seed), DAILY).state for seed in (1, 2))
    assert first == second


def test_the_days_best_counts_only_on_its_day():
    scores = RushScores()
    assert scores.enter(DAILY, date(2026, 5, 1), 30)
    assert not scores.enter(DAILY, date(2026, 5, 1), 30)
    assert scores.enter(DAILY, date(2026, 5, 2), 4)


@pytest.mark.parametrize("cell", [(0, 0), (3, 0), (6, 0)])
def test_a_cursor_keeps_its_column(cell):
    cells = field_cells(7, 5)
    cursor = Cursor(cells, start := next(each for each in cells if each == cell))
    for _ in range(6):
        cursor.step(Step(0, 1))
    assert cursor.cell.centre == (start.centre[0], 6)


def test_upright_the_arrows_still_go_the_way_they_point(launch):
    player = launch(Device.KEYBOARD, size=(480, 800))
    round_, view = begin(player), player.scene.view
    for step, axis in ((Step(1, 0), 0), (Step(0, 1), 1)):
        round_.cursors[0].jump(view.cell_at(view.camera.viewport.center))
        before = view.pixel(round_.cursors[0].cell)
        player.do(step)
        assert view.pixel(round_.cursors[0].cell)[axis] > before[axis] + view.edge


def test_a_game_night_gets_the_scores_and_no_new_players(player):
    calls = []
    sitting = Sitting((Seat(), Seat(strength=1)), None, None, calls.append, lambda: calls.append(0))
    player.app.stack.push(SHORT_GAMES[0].play(player.app, sitting))
    player.until(lambda: player.scene.running)
    catch_a_berry(player)
    player.pad(pygame.CONTROLLER_BUTTON_A)
    scores = player.scene.round.state.scores
    run_out(player)
    player.press("again")
    assert calls == [scores, 0]
    assert results_of(player.app.saves, player.app.family, Seat()).games["rush"].games == 1
    assert len(scores) == 2


def test_a_game_night_calls_each_person_to_a_pad_before_it_starts(player):
    seats = Seat("Ada", "cat"), Seat("Bo", "frog"), Seat("Cy", "goat")
    player.app.stack.push(SHORT_GAMES[0].play(player.app, Sitting(seats, None, None, None, None)))
    for name, pad in (("Ada", 7), ("Bo", 2)):
        player.wait(4)
        assert player.scene.banner.message.text == f"{name}, press a button!"
        player.pad(pygame.CONTROLLER_BUTTON_A, pad)
    assert not player.scene.running
    player.until(lambda: player.scene.running, 20)  # although Cy has no pad
    ada, bo, cy = player.scene.round.options.line_up.entrants
    assert (ada.controller.number, bo.controller.number, cy.controller) == (7, 2, None)


def test_a_kiosk_shows_it_first_and_keeps_the_days_best_between_visitors(launch):
    player = launch(kiosk=True, fullscreen=False)
    assert player.scene.first_focus == "rush"
    player.wait(0.5)
    round_ = begin(player)
    catch_a_berry(player)
    run_out(player)
    player.step(player.supervisor.kiosk.idle_seconds)
    player.until(lambda: isinstance(player.scene, AttractShow))
    assert player.scene.rush
    (table,) = (widget for widget in player.scene.widgets if isinstance(widget, ScoreRow))
    assert [(e.score, e.face) for e in table.entries] == [
        (round_.score(0), round_.match.seats[0].face)
    ]


def test_the_lobby_comes_back_with_its_seats_and_easier_berries(launch):
    player = launch()
    player.press("rush", "add-person", "add-computer", "seat-1", "young", "close")
    seats = player.scene.line_up.seats
    player.press("play-versus")
    player = launch()
    player.press("rush")
    assert player.scene.line_up.seats == seats
    assert [entrant.young for entrant in player.scene.line_up.entrants] == [False, True, False]
