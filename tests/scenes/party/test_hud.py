import pytest

from game.scenes.party.draft import cells_of
from game.scenes.party.points_label import PointsLabel
from game.scenes.party.status_line import StatusLine
from game.ui.widgets.gain import Gain
from scripts.tours.party import FOUR_SEATS, sit_down, try_out
from tests.scenes.match.cards import cards


def gains(table):
    shown = (widget for widget in table.widgets if isinstance(widget, Gain))
    return [(cards(table).index(gain.character), gain.points, gain.won) for gain in shown]


@pytest.mark.parametrize("seats", [1, 3, 8])
def test_the_dice_and_the_status_line_keep_off_the_board_and_the_players(player, seats):
    sit_down(player, seats, FOUR_SEATS[:2])
    table = player.scene
    player.until(lambda: not table.banner.message)
    (status,) = (widget for widget in table.widgets if isinstance(widget, StatusLine))
    taken = [table.view.camera.viewport, *(card.rect for card in cards(table))]
    for widget in (status, player.widget("die-1"), player.widget("die-2")):
        assert widget.rect.collidelist(taken) == -1


def test_points_show_by_both_sharers_before_a_turn_and_stay_after_it(player):
    action = sit_down(player, 4, FOUR_SEATS[:8])
    table = player.scene
    try_out(player, action)
    assert gains(table) == [(2, 6, False), (3, 6, False)]
    assert [w.text for w in table.widgets if isinstance(w, PointsLabel)] == ["+6"]
    assert [card.badge for card in cards(table)] == ["", "", "link", ""]
    player.press("confirm")
    player.until(lambda: table.mode.throws.waiting)
    assert gains(table) == [(2, 6, True), (3, 6, True)]
    assert table.view.state.last_move.cells == set(cells_of(action))
