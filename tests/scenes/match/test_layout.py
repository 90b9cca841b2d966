from itertools import combinations

import pytest

from game.scenes.match.layout import MatchLayout
from game.ui.layout import Metrics

SIZES = [(800, 480), (1024, 768), (1920, 1080), (3440, 1440), (480, 800), (1080, 1920)]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("fullscreen", [False, True])
def test_nothing_covers_the_board_or_anything_else(size, fullscreen):
    m = Metrics(size, fullscreen=fullscreen)
    for seats, lesson in [*((count, False) for count in range(1, 9)), (2, True), (3, True)]:
        layout = MatchLayout(m, seats, lesson=lesson)
        tools = layout.pause, layout.fit, layout.confirm, layout.undo, layout.hint
        parts = [*layout.seats, *tools, layout.spare_tool, layout.supply, layout.tray]
        parts += [layout.legend, *[layout.task] * lesson]
        assert len(layout.seats) == seats
        assert not [part for part in parts if not m.area.contains(part)]
        assert not [
            (a, b) for a, b in combinations([*parts, layout.viewport], 2) if a.colliderect(b)
        ]
        assert all(layout.dock.contains(tool) for tool in (*tools[2:], layout.spare_tool))
        assert not layout.banner.colliderect(layout.viewport)
        assert layout.viewport.width == size[0] if m.portrait else layout.viewport.height == size[1]


@pytest.mark.parametrize("seats", range(2, 9))
def test_with_a_tall_tray_the_cards_of_both_columns_are_level(seats):
    layout = MatchLayout(Metrics((1280, 720)), seats).with_tall_tray()
    assert len({seat.top for seat in layout.seats}) == (seats + 1) // 2
    parts = [*layout.seats, layout.supply, layout.tray]
    assert not any(a.colliderect(b) for a, b in combinations(parts, 2))


@pytest.mark.parametrize("size", SIZES)
def test_in_fullscreen_controls_keep_a_twentieth_from_the_edge(size):
    area = Metrics(size, fullscreen=True).area
    assert min(area.left, size[0] - area.right) >= size[0] / 20
    assert min(area.top, size[1] - area.bottom) >= size[1] / 20
