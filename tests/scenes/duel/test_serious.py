"""Resigning and the clock."""

import pytest

from game.scenes.match.results import Results
from game.storage.records import read_record, write_record
from tests.scenes.duel.test_mode import SHORT, open_record, play, start

TURNS = "0,0@12 1,0@12\n0,-1@4 -1,0@12\n"


def test_resigning_takes_two_presses_and_loses(anyone):
    table = start(anyone, "opponent-0", "options", "serious", "close")
    play(anyone, SHORT[0])
    loser = table.state.mover
    anyone.press("pause", "resign")
    assert not table.state.outcome
    anyone.press("resign")
    assert isinstance(anyone.scene, Results)
    assert anyone.scene.recap.headline()[1].endswith("resigned.")
    assert read_record(write_record(table.match.record())).history.state.winner is loser.other


def test_only_a_serious_match_has_resigning_and_a_clock(player):
    table = start(player, "options", "serious", "clock-3", "serious", "close")
    player.press("pause")
    assert not player.scene.find("resign")
    assert table.match.seconds_left(0) is None


def test_the_clock_runs_for_the_mover_stops_in_the_pause_and_survives_a_restart(launch):
    player = launch()
    table = start(player, "opponent-0", "options", "serious", "clock-3", "close")
    play(player, SHORT[0])
    mover, other = table.state.seat, table.match.seconds_left(1 - table.state.seat)
    player.wait(4)
    player.press("pause")
    player.wait(5)
    player.press("resume")
    player.wait(3)
    player = launch()
    player.press("continue-duel")
    assert player.scene.match.seconds_left(mover) == pytest.approx(173, abs=1)
    assert player.scene.match.seconds_left(1 - mover) == pytest.approx(other, abs=1)


def test_running_out_of_time_loses_and_a_rematch_has_full_clocks(launch, tmp_path):
    headers = "serious: yes\nclock-seconds: 60\nseconds-used-1: 58\n"
    player = open_record(launch, tmp_path, headers + TURNS)
    player.wait(2.5)
    assert player.scene.recap.headline() == ("Blue wins!", "Yellow ran out of time.")
    player.press("rematch")
    assert player.scene.match.seconds_left(0) == 60


def test_a_computer_has_no_clock(launch, tmp_path):
    player = open_record(launch, tmp_path, "serious: yes\nclock-seconds: 60\ncomputer-2: 1\n")
    assert player.scene.match.seconds_left(1) is None
