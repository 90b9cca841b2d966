import subprocess
import sys
from pathlib import Path

import pytest

import game
from game.app.modes import MODES
from game.scenes import modes
from game.scenes.common.mode_entry import Card, Creatures, ModeEntry, Screens
from game.scenes.menu.credits import Credits
from game.storage.kept_games import saved_name
from game.storage.kiosk_settings import FILE
from game.storage.records import NOTATIONS, read_record
from game.ui import theme
from game.ui.words import locale
from scripts.player import Player


def imported_by(code):
    command = [sys.executable, "-c", f"{code}\nimport sys; print(*sys.modules)"]
    root = Path(game.__file__).parents[1]
    return subprocess.check_output(command, cwd=root, text=True).split()


def test_each_kind_of_record_is_opened_by_one_mode():
    assert sorted(kind for mode in MODES.values() for kind in mode.records) == sorted(NOTATIONS)


@pytest.mark.parametrize("name", MODES)
def test_a_mode_has_a_screen_for_records_if_it_lists_any(name):
    assert bool(MODES[name].load().open_record) == bool(MODES[name].records)


def test_the_command_line_knows_the_modes_without_pygame():
    assert "pygame" not in imported_by("from game.app import cli; cli.main(['--help'])")


def test_no_mode_is_imported_before_the_menu_is_up():
    imported = imported_by("import game.app.launch")
    assert "game.scenes.menu" in imported
    assert [name for name in MODES if f"game.scenes.{name}" in imported] == []


@pytest.fixture
def opened(monkeypatch):
    """Enters a mode `tiny`, which takes over two kinds of record. Lists what it opens."""
    opened = []

    def screen(app, record=None):
        opened.append(record.game if record else "start")
        return Credits(app)

    card = Card(theme.TEAL, Creatures(("frog",)))
    entry = ModeEntry("tiny", card, ("duel", "party"), lambda: Screens(screen, screen))
    for name in ("duel", "party"):
        monkeypatch.setitem(MODES, name, ModeEntry(name, None, (), MODES[name].load))
    monkeypatch.setitem(MODES, "tiny", entry)
    monkeypatch.setitem(locale("en"), "mode.tiny", "Tiny")
    return opened


def test_one_entry_gives_a_card_and_continue_for_each_kind_of_record(opened, tmp_path):
    player = Player(tmp_path)
    player.frame()
    player.press("tiny")
    player.app.saves.write_record(saved_name("party"), read_record("game: party\nplayers: 3"))
    player.app.home()
    player.wait(1)
    player.press("continue-tiny")
    modes.open_record(player.app, read_record("game: duel"))
    player.close()
    assert opened == ["start", "party", "duel"]


def test_one_entry_can_be_named_in_the_kiosks_file(opened, tmp_path):
    (tmp_path / FILE).write_text("modes = tiny")
    player = Player(tmp_path, kiosk=True)
    offered = player.app.offers("tiny"), player.app.offers("puzzle")
    player.close()
    assert offered == (True, False)
