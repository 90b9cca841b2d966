"""The buttons that open an export. No real program is started."""

import sys
from unittest.mock import Mock

import pygame
import pytest

from game.engine import desktop
from game.scenes import modes
from game.storage.records import read_record


@pytest.fixture
def opener(player):
    modes.open_record(player.app, read_record("game: duel\n0,0@4 1,0@8"))
    player.press("pause", "save")
    return player.opener


def test_a_picture_opens_and_a_record_shows_its_folder(player, opener):
    player.press("open-file", "open-folder", "png", "open-file")
    picture = player.scene.path
    assert pygame.image.load(picture).width > 200
    player.press("record", "open-file", "open-folder")
    player.wait(0.1)
    assert [call.args for call in opener.call_args_list] == [(picture,), (picture.parent,)]
    assert not player.scene.banner.message


@pytest.mark.parametrize("answer", [FileNotFoundError(), lambda: 3])
def test_an_opener_that_is_missing_or_fails_is_reported(player, opener, answer):
    opener.side_effect = [answer]
    player.press("png", "open-file")
    player.wait(0.2)
    assert player.scene.banner.message.text == player.app.ui.words("export.not-opened")


@pytest.mark.parametrize(("system", "program"), [("linux", "xdg-open"), ("darwin", "open")])
def test_a_file_name_reaches_the_opener_as_one_argument(monkeypatch, tmp_path, system, program):
    start, path = Mock(), tmp_path / "-Zoë & co.png"
    with monkeypatch.context() as patch:
        patch.setattr(desktop.subprocess, "Popen", start)
        patch.setattr(sys, "platform", system)
        desktop.open_path(path)
    assert start.call_args.args == ([program, str(path)],)


@pytest.mark.parametrize(
    ("packed", "original", "passed_on"),
    [(True, "", None), (True, "/opt/lib", "/opt/lib"), (False, "", "/games/lib")],
)
def test_the_opener_does_not_get_a_packed_games_libraries(
    monkeypatch, tmp_path, packed, original, passed_on
):
    start = Mock()
    with monkeypatch.context() as patch:
        patch.setattr(desktop.subprocess, "Popen", start)
        patch.setattr(sys, "platform", "linux")
        patch.setattr(sys, "frozen", packed, raising=False)
        patch.setenv("LD_LIBRARY_PATH", "/games/lib")
        patch.setenv("LD_LIBRARY_PATH_ORIG", original)
        desktop.open_path(tmp_path)
    assert start.call_args.kwargs["env"].get("LD_LIBRARY_PATH") == passed_on
