from dataclasses import replace
from itertools import combinations

import pytest

from game.content.creatures import creatures
from game.scenes.common.app import Permission
from game.scenes.puzzle import map_scenery
from game.scenes.puzzle.map_scenery import MapScenery, homes
from game.scenes.puzzle.map_screen import MapScreen
from game.storage.puzzle_progress import HelpLevel
from game.ui.layout import Metrics


def to_the_map(player):
    player.press("puzzle")
    if not isinstance(player.scene, MapScreen):
        player.press("back")


@pytest.mark.parametrize("size", [(800, 480), (480, 800), (900, 900), (3440, 1440), (1080, 1920)])
def test_every_creature_has_a_plot_of_its_own(size):
    m = Metrics(size)
    plots = [MapScenery(m).plot(found.key) for found in creatures()]
    assert len(plots) == len(homes())
    assert all(map(m.window.contains, plots))
    assert not any(one.colliderect(other) for one, other in combinations(plots, 2))


@pytest.fixture
def fill_the_map(monkeypatch):
    """Adds creatures without a home, until there are so many."""

    def fill(count):
        numbers = range(count - len(creatures()))
        added = [replace(creatures()[0], key=f"new-{n}", home=None) for n in numbers]
        monkeypatch.setattr(map_scenery, "creatures", lambda: (*creatures(), *added))
        homes.cache_clear()

    yield fill
    homes.cache_clear()


@pytest.mark.parametrize("size", [(800, 480), (480, 800), (900, 900), (3440, 1440), (1080, 1920)])
def test_creatures_without_a_home_get_a_spare_plot(fill_the_map, size):
    fill_the_map(25)
    m = Metrics(size)
    plots = [MapScenery(m).plot(key) for key in homes()]
    assert len(plots) == 25
    assert all(map(m.window.contains, plots))
    assert not any(one.colliderect(other) for one, other in combinations(plots, 2))


def test_a_full_map_says_so(fill_the_map):
    fill_the_map(26)
    with pytest.raises(ValueError, match="no room left"):
        homes()


def test_nothing_is_locked(anyone):
    to_the_map(anyone)
    anyone.press("baby-dragon")
    assert anyone.scene.key == "baby-dragon"


def test_each_child_finds_their_own_half_built_puzzle_after_a_restart(launch):
    player = launch()
    to_the_map(player)
    player.press("snail")
    tiles = player.scene.target.puzzle.solution[:3]
    player.lay(*tiles)
    player.press("back", "children", "new-player", "face-frog", "done", "close", "snail")
    assert not player.scene.attempt.board

    player = launch()
    player.press("puzzle")
    assert player.scene.profile.face == "frog"
    player.press("children", "player-1")
    assert player.widget("snail").begun
    player.press("snail")
    assert player.scene.attempt.board.tiles == list(tiles)


def test_deleting_takes_a_long_press_and_can_be_undone(anyone):
    to_the_map(anyone)
    anyone.scene.profile.award("cat", HelpLevel.SHAPE)
    anyone.press("children", "edit", "delete-1")
    assert anyone.scene.find("player-1")
    anyone.press("delete-1", seconds=1.4)
    assert not anyone.scene.find("player-1")
    anyone.press("bring-back", "close")
    assert anyone.widget("cat").medal is HelpLevel.SHAPE


def test_after_the_last_child_is_deleted_there_is_a_new_one(player):
    to_the_map(player)
    player.scene.profile.award("cat", HelpLevel.SHAPE)
    player.press("children", "edit")
    player.press("delete-1", seconds=1.4)
    player.press("close")
    assert (player.scene.profile.number, player.scene.profile.medals) == (2, {})


def test_a_kiosk_can_forbid_deleting(player):
    player.app.restrictions = replace(
        player.app.restrictions, forbidden=frozenset({Permission.DELETE})
    )
    to_the_map(player)
    player.press("children", "edit")
    assert not player.scene.find("delete-1")


def test_a_damaged_profile_is_reported_and_the_child_plays_on(launch, tmp_path):
    to_the_map(launch())
    (tmp_path / "data/profiles/1/child.json").write_text("{")
    player = launch()
    player.step()
    assert "damaged" in player.scene.banner.message.text
    player.press("puzzle")
    assert player.scene.find("my-turn")


def test_with_reduced_motion_the_map_rests(player):
    to_the_map(player)
    player.scene.profile.award("cat", HelpLevel.SHAPE)
    player.app.change(reduced_motion=True)
    for _ in range(20):
        player.step(draw=True)
    assert not player.step(draw=True)
