import gc
import weakref

import pytest


@pytest.mark.parametrize("mode", ["duel", "workshop"])
def test_a_scene_that_has_left_is_freed_with_its_pictures(player, mode):
    player.press(mode)
    player.frame()
    scene = weakref.ref(player.scene)
    gc.disable()
    try:
        player.press("back")
        player.frame()
        player.wait(1)
    finally:
        gc.enable()
    assert scene() is None
