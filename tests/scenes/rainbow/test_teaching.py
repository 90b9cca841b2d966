from functools import partial

import pytest

from game.content.tile_sets import load_tile_sets
from game.languages import languages
from game.scenes.rainbow import setup
from game.scenes.rainbow.lessons import exercises
from game.ui.widgets.basic import Label
from scripts.screens import faults
from scripts.tours import pose
from scripts.tours.rainbow import draft

SHAPES = ["hex", "square"]


def unfit(player):
    found = []
    for size in ((480, 800), (800, 480)):
        for language in languages():
            pose(player, size, language)
            found += faults(player.scene)
    return found


@pytest.mark.parametrize("shape", SHAPES)
def test_the_lesson_is_played_through_and_its_words_fit(player, shape):
    player.press("rainbow", "pilus", "options", shape, "close", "lesson")
    lesson = player.scene
    for exercise in lesson.policy.exercises:
        assert not unfit(player)
        draft(player, exercise.solution)
        player.press("confirm")
        player.until(lambda: lesson.policy.passed, 10)
        assert not unfit(player)
        player.press("confirm")
    assert isinstance(player.scene, setup.RainbowSetUp)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_goal_is_not_met_by_just_any_move(shape):
    for exercise in exercises(shape):
        if exercise.key != "rainbow.hex-rainbow":  # there it is enough to see it happen
            assert not all(exercise.accepts(exercise.state, m) for m in exercise.state.moves())


@pytest.mark.parametrize("shape", SHAPES)
def test_the_how_to_play_fits_and_shows_only_its_own_tiles(player, shape):
    player.press("rainbow", "pilus", "options", shape, "close", "how-to")
    how_to, captions = player.scene, ""
    while player.scene is how_to:
        assert not unfit(player)
        pose(player, (1280, 720), "en")
        player.frame()
        captions += "".join(w.text for w in how_to.widgets if isinstance(w, Label))
        player.press("next")
    assert ("square" in captions) == (shape == "square")


def test_a_faulty_tile_file_is_named_with_its_cause(player, tmp_path, monkeypatch):
    path = tmp_path / "tiles.txt"
    path.write_text("shape: hex\ntiles: ybyx\nstart: ybyb\n")
    monkeypatch.setattr(setup, "load_tile_sets", partial(load_tile_sets, path))
    player.press("rainbow", "pilus")
    texts = [widget.text for widget in player.scene.widgets if isinstance(widget, Label)]
    assert any("tiles.txt, line 2" in text and "ybyx" in text for text in texts)
    assert not player.scene.find("start")
    assert not unfit(player)
    player.press("back")
    assert player.scene.find("rainbow")
