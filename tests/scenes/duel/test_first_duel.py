"""What keeps a small child's first duel gentle."""

import pytest

from game.rules.grid import Tile, Turn
from game.storage.records.notation import read_tiles
from game.ui.widgets.guiding_hand import point_at_button
from tests.scenes.duel.test_coaching import ATTACKED, BLUNDER
from tests.scenes.duel.test_mode import open_record, play

BAD_OPENING = read_tiles("0,0@4 1,0@8")


def test_the_coachs_warnings_are_spoken(launch, tmp_path, monkeypatch):
    spoken = []
    monkeypatch.setattr("game.engine.audio.Audio.speak", lambda _, name: spoken.append(name))
    play(open_record(launch, tmp_path, f"coach-1: yes\n{ATTACKED}"), BLUNDER)
    assert spoken == ["speech/en/coach.attack", "speech/en/coach.allows-win"]


@pytest.mark.parametrize(("opponent", "scolded"), [(0, False), (1, False), (3, False), (4, True)])
def test_only_against_a_strong_computer_is_an_opening_warned_of(
    launch, tmp_path, opponent, scolded
):
    player = open_record(launch, tmp_path, f"coach-1: yes\ncomputer-2: {opponent}")
    play(player, BAD_OPENING)
    assert (not player.scene.state.board) == scolded


@pytest.mark.parametrize(("turn", "button"), [(BLUNDER, "undo"), (None, "confirm")])
def test_the_hand_points_at_the_tick_only_if_the_turn_does_not_lose(launch, tmp_path, turn, button):
    player = open_record(launch, tmp_path, ATTACKED)
    if turn:
        player.lay(*turn)
    else:
        player.press("hint")
        player.until(lambda: player.scene.turns.advice)
        player.press("hint")
    player.wait(4)
    assert player.scene.guiding_hand.at == point_at_button(player.widget(button).rect)


def test_a_hint_marks_the_tiles_that_only_need_turning(launch, tmp_path):
    player = open_record(launch, tmp_path, ATTACKED)
    table = player.scene
    player.press("hint")
    player.until(lambda: table.turns.advice)
    right, other = table.turns.advice.move
    player.lay(right, Tile(other.cell, Turn((other.turn + 1) % 3)))
    pin = table.view.state.last_move
    assert (pin.cells, pin.rotated) == ({other.cell}, True)
    player.lay(other)
    assert not table.view.state.last_move.rotated


def test_a_warned_player_is_not_told_to_press_the_tick(launch, tmp_path):
    player = open_record(launch, tmp_path, f"coach-1: yes\n{ATTACKED}")
    play(player, BLUNDER)
    assert player.scene.hud.seats[0].status == "Look again!"
