"""What tells a child who cannot read how the puzzle stands."""

import pygame
import pytest

from game.content.road import all_steps
from game.rules.grid import Tile
from game.rules.symmetry import Symmetry
from game.scenes.puzzle.map_creature import MapCreature
from game.scenes.puzzle.stack import PuzzleStack
from game.storage.puzzle_progress import HelpLevel
from game.storage.road_progress import RoadProgress
from game.ui import theme
from game.ui.widgets.guiding_hand import tapping_area


def stack(player):
    player.frame()
    return next(widget for widget in player.scene.widgets if isinstance(widget, PuzzleStack))


@pytest.mark.parametrize("pose", [Symmetry(), Symmetry(shift=(1, 0)), Symmetry(True, 1)])
def test_on_a_free_table_a_dot_lights_once_its_three_tiles_lie_right(player, open_puzzle, pose):
    screen = open_puzzle(player, "horse", HelpLevel.SHAPE)
    puzzle = screen.target.puzzle
    *right, last = pose.tiles(puzzle.solution)
    for tile in [*right, Tile(last.cell, last.turn.next())]:
        screen.attempt.put(*tile)
    body, dots = set(map(pose.corner, puzzle.body)), screen.table.aids.dots
    assert dots.full == {corner for corner in body if last.cell not in corner.cells}
    assert not dots.hollow
    assert screen.attempt.medal is HelpLevel.SHAPE


def test_the_stack_shows_the_turning_sign_while_all_is_laid_and_unsolved(player, open_puzzle):
    screen = open_puzzle(player, "snail", HelpLevel.SHAPE)
    *right, last = screen.target.puzzle.solution
    player.lay(*right)
    assert not stack(player).asks_to_turn
    screen.attempt.put(last.cell, last.turn.next())
    assert stack(player).asks_to_turn
    screen.attempt.put(*last, last.cell)
    assert not stack(player).asks_to_turn


def test_a_tile_lands_as_on_the_stack_also_after_another_was_moved(player, open_puzzle):
    screen = open_puzzle(player, "horse", HelpLevel.SHAPE)
    first, second, third = (tile.cell for tile in screen.target.puzzle.solution[:3])
    pictured = stack(player).degrees
    player.choose(first)
    player.choose(first)
    player.drag(screen.view.pixel(first), screen.view.pixel(second))
    player.choose(third)
    board = screen.attempt.board
    assert board[second] == board[third].next()
    assert (screen.view.camera.angle + 120 * board[third]) % 360 == pictured
    screen.board_input.set_turn(1)
    assert stack(player).degrees == (pictured + 120) % 360


def test_neither_the_frame_nor_the_hand_hides_the_dot_of_the_first_lesson(player):
    player.press("puzzle", "my-turn")
    player.wait(1)
    screen = player.scene
    [corner] = screen.target.puzzle.body
    x, y = screen.view.camera.pixel(corner.point)
    frame, near = player.frame(), screen.view.edge * 0.1
    for at in (x - near, y), (x + near, y), (x, y - near), (x, y + near):
        assert frame.get_at((round(at[0]), round(at[1]))) == pygame.Color(theme.PAPER)
    for cell in corner.cells:
        assert not tapping_area(screen.ui, screen.table.hand_tip(cell)).collidepoint(x, y)


@pytest.mark.parametrize("level", [HelpLevel.TRACE, HelpLevel.SHAPE])
@pytest.mark.parametrize("key", ["horse", "giraffe"])
def test_cells_keep_clear_of_the_controls_and_the_rim(player, open_puzzle, key, level):
    screen = open_puzzle(player, key, level)
    player.lay(*screen.target.puzzle.solution[:-1])
    player.wait(2)
    view = screen.view
    for cells, reach in (view.state.free, 0.85), (view.board, 1.35):
        room = view.camera.viewport.inflate([-2 * reach * view.edge] * 2)
        assert all(room.collidepoint(view.pixel(cell)) for cell in cells)


@pytest.mark.parametrize(
    ("done", "medal", "glowing"), [(1, None, ["worm"]), (1, "worm", []), (5, None, [])]
)
def test_on_the_map_only_an_unbuilt_creature_on_the_green_card_glows(player, done, medal, glowing):
    profile = player.app.family.current()
    profile.welcomed = True
    progress = RoadProgress(player.app.saves, profile)
    for step in all_steps()[:done]:
        progress.finish(step.key, struggled=False)
    if medal:
        profile.award(medal, HelpLevel.TRACE)
    player.press("puzzle")
    shown = [each for each in player.scene.widgets if isinstance(each, MapCreature)]
    assert shown
    assert [each.name for each in shown if each.beckons] == glowing
