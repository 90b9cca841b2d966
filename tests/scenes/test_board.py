"""The board as every playing screen shows it, tried in a duel."""

from dataclasses import replace

import pytest

from game.engine.input.devices import Device
from game.rules.duel import Duel
from game.rules.grid import Cell
from game.rules.history import History
from game.scenes import modes
from game.storage.records import Record
from game.storage.records.notation import read_tiles
from game.ui import theme
from game.ui.board import marks
from game.ui.board.state import LastMove
from scripts.board_measures import luminance, measure_board
from scripts.tours.duel import GAME


def open_duel(player, turns):
    history = History(Duel(), map(read_tiles, GAME[:turns]))
    modes.open_record(player.app, Record("duel", history))
    player.wait(1)
    return player.scene


def rightmost_free(view):
    return max(view.state.free, key=view.pixel)


def colour_at(player, view, cell, across=0, down=0):
    (x, y), edge = view.pixel(cell), view.camera.edge
    return player.frame().get_at((round(x + across * edge), round(y + down * edge)))


def shown(player, view, **changes):
    view.show(replace(view.state, **changes))
    player.wait(1)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_camera_waits_until_quick_taps_are_over(launch, reduced_motion):
    player = launch(Device.TOUCH)
    view = open_duel(player, 14).view
    player.app.ui.clock.reduced_motion = reduced_motion
    cell, before = rightmost_free(view), (view.camera.origin, view.camera.edge)
    at = view.pixel(cell)
    for _ in range(4):
        player.tap(at)
        player.wait(0.3)
        assert (view.camera.origin, view.camera.edge) == before
    player.wait(1)
    assert view.camera.edge < before[1]
    assert all(view.camera.viewport.collidepoint(view.pixel(free)) for free in view.state.free)


def test_a_press_stops_a_glide_which_goes_on_later(launch):
    player = launch(Device.TOUCH)
    view = open_duel(player, 14).view
    start, cell = view.camera.edge, rightmost_free(view)
    player.tap(view.pixel(cell))
    player.until(lambda: view.camera.edge < start)
    player.down(view.pixel(cell))
    stopped = view.camera.edge
    player.wait(0.2)
    player.up(view.pixel(cell))
    player.wait(0.3)
    assert view.camera.edge == stopped
    player.wait(1)
    assert view.camera.edge < stopped


def test_a_quick_tap_does_not_take_a_tile_back(launch):
    player = launch(Device.TOUCH)
    table = open_duel(player, 2)
    cell = rightmost_free(table.view)
    player.choose(cell)
    player.wait(2)
    _, button = table.board_input.take_back_button()
    player.tap(table.view.pixel(cell))
    player.tap(button)
    assert cell in dict(table.mode.drafted())


def test_one_line_runs_round_tiles_that_touch():
    assert len(marks.outer_edges({Cell(0, 0), Cell(1, 0)})) == 10
    assert len(marks.outer_edges({Cell(0, 0), Cell(2, 0)})) == 12


@pytest.mark.parametrize(
    ("cell", "down"), [(Cell(0, 0), 0), (Cell(1, 1), 0.42)], ids=["laid", "removed"]
)
def test_the_last_move_is_marked_in_its_players_colour(player, cell, down):
    view = open_duel(player, 2).view
    down *= min(1, view.ui.m(96) / view.edge)  # an icon has the colour on its rim
    shown(player, view, last_move=LastMove(frozenset({cell}), theme.PINK))
    assert colour_at(player, view, cell, down=down) == tuple(bytes.fromhex(theme.PINK[1:] + "ff"))


def test_choosable_tiles_lift_and_the_others_darken(player):
    view = open_duel(player, 4).view
    chosen, other = Cell(-3, 2), Cell(0, -1)  # both have the yellow tip on top
    yellow = colour_at(player, view, other, down=-0.75)
    shown(player, view, last_move=None, marks={}, choosable={chosen})
    assert colour_at(player, view, chosen, down=-1.02) == yellow
    assert luminance(colour_at(player, view, other, down=-0.75)) < luminance(yellow) / 2


def test_faded_tiles_are_darker_in_both_colours(player):
    view = open_duel(player, 4).view
    shown(player, view, last_move=None, marks={})

    def lights():
        return [luminance(colour_at(player, view, Cell(-3, 2), down=y)) for y in (-0.75, -0.25)]

    before = lights()
    shown(player, view, faded=True)
    assert all(now < then / 2 for now, then in zip(lights(), before, strict=True))
    view.show(replace(view.state, faded=False))  # with nobody awake, the light is back at once
    assert lights() == before


def test_the_measures_notice_a_small_board_and_a_ground_like_its_marks(player, monkeypatch):
    view = open_duel(player, 10).view
    assert list(measure_board(player).faults()) == []
    view.camera.zoom(0.5)
    player.wait(1)
    view.camera.manual = False
    monkeypatch.setattr(view.ui.backdrop, "draw_place", lambda canvas, *_: canvas.fill("#909090"))
    small, tiles, free_cells = measure_board(player).faults()
    assert "fills only" in small
    assert "tiles" in tiles
    assert "free cells" in free_cells


@pytest.mark.parametrize("high_contrast", [False, True])
@pytest.mark.parametrize("turns", [3, 8, 14])
def test_in_mid_game_the_board_is_large_and_clear_in_any_window(player, turns, high_contrast):
    open_duel(player, turns)
    player.app.apply(replace(player.app.settings, high_contrast=high_contrast))
    for size in (800, 480), (1024, 768), (1260, 540), (540, 960):
        player.resize(size)
        board = measure_board(player)
        assert board.fill >= 0.85, size
        assert min(board.tiles, board.free_cells) >= 3, size
