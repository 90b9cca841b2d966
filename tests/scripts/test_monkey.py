import pytest

from game.scenes.menu.credits import Credits
from game.scenes.menu.settings import SettingsDialog
from scripts.monkey import Stuck, released


@pytest.mark.parametrize("kiosk", [False, True], ids=["home", "kiosk"])
def test_a_monkey_gets_around_and_breaks_nothing(kiosk):
    with released(1, kiosk=kiosk, draw_every=400) as monkey:
        monkey.play(2000)
        monkey.walk_out()
    assert len(monkey.scenes) >= 6


def test_a_seed_repeats_a_run():
    def run():
        with released(2, draw_every=400) as monkey:
            monkey.play(200)
        return monkey.events, monkey.scenes

    assert run() == run()


def test_a_screen_without_a_way_out_is_noticed(monkeypatch):
    monkeypatch.setattr(Credits, "build", lambda _: [])
    with released(1) as monkey:
        monkey.player.app.stack.push(Credits(monkey.player.app))
        with pytest.raises(Stuck, match="no way out"):
            monkey.play(10)


def test_a_way_out_that_leads_nowhere_is_noticed(monkeypatch):
    monkeypatch.setattr(SettingsDialog, "close", lambda _: None)
    with released(1) as monkey:
        monkey.player.press("settings")
        with pytest.raises(Stuck, match="circles"):
            monkey.walk_out()
