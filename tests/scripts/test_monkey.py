from itertools import takewhile
from random import Random

import pygame
import pytest

from game.scenes.common.app import App
from game.scenes.games.page import GamesPage
from game.scenes.kiosk.attract_show import AttractShow
from game.scenes.menu.credits import Credits
from game.scenes.menu.settings import SettingsDialog
from game.storage import kept_games
from game.storage.discoveries import Discoveries
from game.storage.records import read_record
from scripts.monkey import Stuck, released
from scripts.monkey.gestures import Gestures
from scripts.monkey.scene_kinds import all_kinds, coverage
from scripts.monkey.tour_stops import at_stops
from scripts.tours.workshop import invented

BEGUN = "game: duel\n0,0@4 1,0@8"


@pytest.mark.parametrize("kiosk", [False, True], ids=["home", "kiosk"])
def test_a_monkey_gets_around_and_breaks_nothing(kiosk):
    with released(1, kiosk=kiosk, draw_every=400) as monkey:
        monkey.play(1200)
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


def test_the_scenes_that_were_not_reached_are_named():
    kinds = all_kinds()
    assert {"menu.Menu", "match.MatchScreen", "puzzle.PuzzleScreen"} <= kinds
    assert not {"common.Page", "match.SetUp"} & kinds
    assert coverage(kinds - {"menu.Credits"}).endswith("scene, but not in menu.Credits")


def test_a_monkey_starts_at_the_stops_whose_scenes_are_wanted():
    reached, visited = {"menu.Menu"}, []
    for stop, monkey in at_stops("settings", 1, but=reached):
        monkey.play(1)
        reached.update(monkey.played_in)
        visited.append(stop)
    assert visited == ["farewell", "settings", "credits", "no-pad"]


def test_a_crowd_holds_several_fingers_and_pads_at_once():
    down = pygame.FINGERDOWN, pygame.CONTROLLERBUTTONDOWN
    most = {"finger_id": 0, "instance_id": 0}
    with released(1) as monkey:
        gestures = Gestures(monkey.player, Random(1))
        for _ in range(10):
            events = list(gestures.crowd())
            pressed = list(takewhile(lambda event: event.type in down, events))
            for hand, record in most.items():
                hands = {event.dict[hand] for event in pressed if hand in event.dict}
                most[hand] = max(record, len(hands))
    assert min(most.values()) >= 2


def test_a_kiosk_that_ends_is_noticed(monkeypatch):
    monkeypatch.setattr(App, "quit", lambda app: app.loop.stop())
    with released(1, kiosk=True) as monkey:
        monkey.player.post(pygame.QUIT)
        with pytest.raises(Stuck, match="the kiosk has ended"):
            monkey.play(1)


def test_a_kiosk_may_forget_its_visitor():
    with released(1, kiosk=True) as monkey:
        monkey.player.app.games.keep(read_record(BEGUN))
        monkey.play(1)
        monkey.rest(40)
        assert isinstance(monkey.player.scene, AttractShow)
        monkey.play(1)
        assert not monkey.player.app.saves.names("games")


def furnish(app):
    child = app.family.current()
    app.games.keep(read_record(BEGUN))
    app.gallery.add(creature := invented(12, 1))
    Discoveries(app.saves, child).adopt(creature)
    Discoveries(app.saves, child).receive(invented(12, 2), child)


@pytest.mark.parametrize(
    "name", ["games/1", "gallery/1", "profiles/1", "profiles/1/found/1", "profiles/1/presents/1"]
)
def test_a_deletion_that_nobody_asked_for_is_noticed(name):
    with released(1) as monkey:
        furnish(monkey.player.app)
        monkey.player.app.saves.discard(name)
        with pytest.raises(Stuck, match=f"nobody deleted {name}"):
            monkey.play(1)


def test_a_file_that_vanishes_is_noticed():
    with released(1) as monkey:
        furnish(monkey.player.app)
        monkey.play(1)
        (monkey.player.app.saves.root / "gallery" / "1.palago").unlink()
        with pytest.raises(Stuck, match="nobody deleted gallery/1"):
            monkey.play(1)


def test_the_bin_and_the_limit_on_finished_games_lose_nothing(monkeypatch):
    monkeypatch.setattr(kept_games, "MOST_FINISHED", 2)
    with released(1) as monkey:
        app = monkey.player.app
        for _ in range(3):
            app.games.keep(read_record(f"{BEGUN}\nresigned"))
        app.stack.push(GamesPage(app))
        monkey.player.wait(1)
        monkey.player.press("edit", "delete-games/3")
        assert app.saves.names("games") == ["games/2"]
        monkey.play(1)
        app.home()
        app.games.discard("games/2")
        with pytest.raises(Stuck, match=r"nobody deleted games/2$"):
            monkey.play(1)
