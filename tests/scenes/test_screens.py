import pytest

from game.languages import languages
from scripts.board_measures import measure_board
from scripts.screens import faults
from scripts.tours import TOURS, pose, stops

SIZES = [(800, 480), (480, 800), (1024, 768), (1280, 720)]


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_fits_every_window_in_every_language(tour, tmp_path):
    found, seen = [], 0
    for name, player in stops(tour, tmp_path):
        seen += 1
        for size in SIZES:
            for language in languages():
                pose(player, size, language)
                found += [f"{name} {size} {language}: {fault}" for fault in faults(player.scene)]
        pose(player, SIZES[0], "en")
        if board := measure_board(player):
            found += [f"{name}: {fault}" for fault in board.faults()]
        player.app.loop.draw()
        player.step(0.02, draw=True)
        assert player.matches_full_repaint()
        assert player.uncached_pictures() == [], name
    assert seen
    assert found == []
