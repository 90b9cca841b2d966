from random import Random

import pygame
import pytest
from pygame import Vector2

from game.rules.party import Face
from game.scenes.party.die_animation import THROW_SECONDS, Die
from game.scenes.party.die_drawing import UPRIGHT, resting
from game.ui import theme


@pytest.mark.parametrize("face", Face)
def test_a_throw_tumbles_over_other_faces_and_settles_on_the_rolled_one(player, face):
    die, tops = Die(player.app.ui, Face.TWO, theme.BLUE, 9), []
    die.throw(face, Random(1), 0)
    for _ in range(41):
        player.app.ui.clock.step(THROW_SECONDS / 40)
        pose = die.pose(Vector2(3, 1))
        tops.append(pose.top)
    assert len(set(tops)) >= 4
    assert tops[-7:] == [face] * 7
    assert pose.rise == pytest.approx(0, abs=1e-6)


def test_no_face_is_mirrored():
    assert all(right.cross(down) == up for right, down, up in UPRIGHT.values())


@pytest.mark.parametrize("face", [Face.TWO, Face.THREE, Face.FOUR, Face.FIVE])
def test_a_resting_die_shows_its_number_of_pips(face):
    pips = pygame.mask.from_threshold(
        resting.exact(100, face, 9, theme.RED), theme.RED, (9, 9, 9, 255)
    )
    assert len(pips.connected_components(20)) == face.number
