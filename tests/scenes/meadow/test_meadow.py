import pytest

from game.content.road import all_steps
from game.engine.input.intents import Step
from game.invention import discover
from game.rules.board import Board
from game.rules.creation import Creation
from game.scenes import modes
from game.scenes.meadow.herd import BEDTIME_SECONDS
from game.scenes.meadow.screen import MOST_IN_A_FIELD, MeadowScreen
from game.scenes.puzzle.lesson_screen import LessonScreen
from game.storage.files.save_store import SaveStore
from game.storage.gallery import Gallery
from game.storage.puzzle_progress import HelpLevel
from game.storage.road_progress import RoadProgress


def visit(player, *solved):
    for key in solved:
        player.app.family.current().award(key, HelpLevel.TRACE)
    modes.start(player.app, "meadow")
    player.wait(1)
    return {animal.key: animal for animal in player.scene.herd.animals}


def make(player, creation, count=1):
    keys = [f"gallery/{len(player.app.saves.names('gallery')) + n}" for n in range(1, count + 1)]
    for key in keys:
        Gallery(player.app.saves).save(key, creation)
    player.app.family.current().creations.update(keys)


def test_an_empty_meadow_leads_to_a_puzzle(anyone):
    visit(anyone)
    anyone.press("build")
    assert not any(isinstance(scene, MeadowScreen) for scene in anyone.app.stack.scenes)
    assert isinstance(anyone.scene, LessonScreen)


def test_the_roads_small_creatures_move_in(player):
    key = all_steps()[0].key
    RoadProgress(player.app.saves, player.app.family.current()).finish(key, struggled=False)
    assert list(visit(player)) == [key]


def test_berries_from_the_basket_go_round(anyone):
    animals = visit(anyone, "snail", "fish")
    for _ in animals:
        anyone.press("berries")
        anyone.until(lambda: not anyone.scene.herd.berries, 10)
    assert [animal.meals for animal in animals.values()] == [1, 1]


def test_a_berry_dragged_onto_a_creature_is_for_that_one(player):
    animals = visit(player, "snail", "cat", "horse")
    player.drag(player.widget("berries").rect.center, player.widget("cat").rect.center)
    player.until(lambda: not player.scene.herd.berries, 10)
    assert [key for key, animal in animals.items() if animal.meals] == ["cat"]


def test_a_creature_is_carried_into_the_pond_and_swims_ashore(anyone):
    cat = visit(anyone, "cat")["cat"]
    if anyone.uses_focus:
        anyone.press("cat")
        for _ in range(7):
            anyone.do(Step(1, 0))
        assert cat.carried
        anyone.do("select")
    else:
        x, y = anyone.widget("cat").rect.center
        anyone.drag((x, y), (x + 430, y))
    assert cat.swimming
    anyone.until(lambda: not cat.swimming, BEDTIME_SECONDS)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_meadow_falls_asleep_and_draws_nothing_until_it_is_touched(player, reduced_motion):
    player.app.change(reduced_motion=reduced_motion)
    animals = visit(player, "snail", "fish", "cat").values()
    places = [animal.at for animal in animals]
    player.wait(BEDTIME_SECONDS + 35)
    assert (places == [animal.at for animal in animals]) == reduced_motion
    assert all(animal.asleep for animal in animals)
    assert [animal.key for animal in animals if animal.swimming] == ["fish"]
    player.frame()
    player.wait(1)
    assert not player.app.ui.clock.awake
    player.press("cat")
    assert not player.widget("cat").animal.asleep


def test_500_creations_live_in_fields_and_only_one_field_is_read(player, monkeypatch):
    player.app.saves = SaveStore(None)
    make(player, discover(9, 1).creation, 500)
    read, load = [], Gallery.load
    monkeypatch.setattr(Gallery, "load", lambda self, key: read.append(key) or load(self, key))
    assert "gallery/500" in visit(player)
    assert len(read) == MOST_IN_A_FIELD
    player.press("previous")
    player.wait(1)
    assert player.scene.find("gallery/1")


def test_a_picture_with_no_closed_figure_and_another_childs_creatures_stay_out(player):
    make(player, discover(9, 1).creation)
    player.app.family.add("frog")
    make(player, Creation(Board(discover(9, 1).picture.board.tiles[:2])))
    assert visit(player) == {}
    assert player.scene.find("build")
