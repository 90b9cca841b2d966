from itertools import combinations

import pytest
from pygame import Rect

from game.ui.widgets.control_hints import ControlHints


@pytest.mark.parametrize("size", [(330, 60), (290, 140), (130, 220), (1000, 56)])
def test_all_three_hints_fit_a_column_or_a_band(player, size):
    ui = player.app.ui
    room = ui.m.box(*size, topleft=(10, 10))
    plates = ControlHints(room).plates(ui)
    assert len(plates) == 3
    assert all(room.contains(plate) and plate.height >= ui.m(44) for plate in plates)
    assert not any(Rect.colliderect(*pair) for pair in combinations(plates, 2))
