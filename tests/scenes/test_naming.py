from unicodedata import normalize

import pygame
import pytest

from game.scenes.common.name_entry import NameEntry


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("name", ["İpek Şığ", "Nguyễn Đặng", "Ζωή", "Андрей", "雪"])
def test_a_name_can_be_typed_in_any_script(launch, name, form):
    player, names = launch(), []
    player.app.stack.push(NameEntry(player.app, "", names.append))
    player.wait(1)
    for letter in normalize(form, name):
        pygame.event.post(pygame.event.Event(pygame.TEXTINPUT, text=letter))
        player.wait(0.02)
    player.frame()
    player.press("done")
    assert names == [name]
