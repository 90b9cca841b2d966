"""What a set-up tucks away."""

import pytest

from scripts.screens import buttons


@pytest.mark.parametrize(
    ("mode", "other", "usual"),
    [
        ("duel", "fewer", "more"),
        ("duel", "serious", "serious"),
        ("party", "supply-96", "supply-48"),
        ("party", "serious", "serious"),
        ("rainbow", "short", "full"),
    ],
)
def test_an_option_is_tucked_away_and_marked_while_it_is_unusual(player, mode, other, usual):
    player.press(mode)
    set_up = player.scene
    assert other not in buttons(set_up)
    assert not set_up.unusual()
    player.press("options", other, "close")
    assert set_up.unusual()
    player.press("options", usual, "close")
    assert not set_up.unusual()


def test_no_option_moves_when_another_is_switched(player):
    player.press("duel", "options")
    before = {name: player.widget(name).rect for name in buttons(player.scene)}
    player.press("serious")
    assert {name: player.widget(name).rect for name in buttons(player.scene)} == before
