import itertools

import pygame
import pytest

from game.engine.graphics.sprites import CACHE
from game.engine.graphics.svg import rasterise
from game.scenes.common import creature_art
from game.storage.players import FACES
from game.ui import theme
from game.ui.creatures.heads import HEADS, drawn_head
from game.ui.creatures.portraits import Mood, portrait


@pytest.fixture(autouse=True)
def no_stand_ins(monkeypatch):
    monkeypatch.setattr(CACHE, "threaded", False)


def smallest(key, mood=Mood.CALM):
    return portrait(creature_art.face(key), 44, theme.BLUE, mood)


def different_pixels(one, other):
    alike = pygame.mask.from_threshold(one, (0, 0, 0), (40, 40, 40, 255), other)
    return one.width * one.height - alike.count()


def test_the_faces_to_choose_from_and_the_duels_opponents_have_drawn_heads():
    assert {path.stem for path in HEADS.iterdir()} == {*FACES, "seal"}


@pytest.mark.parametrize("key", [*FACES, "seal"])
def test_ears_and_horns_fit_the_picture(key):
    image = rasterise(drawn_head(key).markup(Mood.CALM), (-120, -120, 240, 240), (240, 240))
    assert pygame.Rect(13, 13, 214, 214).contains(image.get_bounding_rect(128))


def test_small_faces_differ_in_a_quarter_of_their_pixels():
    for one, other in itertools.combinations(FACES, 2):
        assert different_pixels(smallest(one), smallest(other)) > 44 * 44 / 4, (one, other)


@pytest.mark.parametrize("key", [*FACES, ""])
def test_each_mood_shows_on_a_small_face(key):
    for one, other in itertools.combinations(Mood, 2):
        assert different_pixels(smallest(key, one), smallest(key, other)) > 40, (one, other)


def test_a_creature_without_a_drawn_head_shows_whole():
    assert drawn_head("duck") is None
    assert different_pixels(smallest("duck"), smallest("whale")) > 150
