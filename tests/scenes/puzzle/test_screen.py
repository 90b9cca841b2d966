import pygame
import pytest

from game.content.creatures import creature, creatures
from game.engine.input.devices import Device
from game.rules.board import Board
from game.rules.figures import figures
from game.rules.grid import Tile
from game.rules.picture import Picture
from game.rules.symmetry import SYMMETRIES, Symmetry
from game.scenes.puzzle import play_picture
from game.scenes.puzzle.solved_screen import SolvedScreen
from game.scenes.puzzle.target import Target
from game.storage.puzzle_progress import HelpLevel
from game.ui.creatures.costume import Costume, DressedCreature

KEYS = [found.key for found in creatures()]


def build(player, tiles):
    """Lay tiles as a child does, who waits for the camera if the next cell is out of sight."""
    view = player.scene.view
    for tile in tiles:
        if not view.camera.viewport.collidepoint(view.pixel(tile.cell)):
            player.step(1.2)
            player.step(0.5)
        player.lay(tile)


def from_the_middle(screen, pose):
    """The solution in a pose, moved so that it starts in the middle of the viewport."""
    tiles = screen.target.puzzle.solution
    first, middle = pose.cell(tiles[0].cell), screen.view.cell_at(screen.board_input.rect.center)
    return pose._replace(shift=(middle.q - first.q, middle.r - first.r)).tiles(tiles)


def celebrates(player):
    player.wait(0.5)
    return isinstance(player.scene, SolvedScreen)


@pytest.mark.parametrize("key", KEYS)
def test_each_creature_is_solved_as_pictured_and_also_turned_and_mirrored(launch, open_puzzle, key):
    player = launch(Device.TOUCH, size=(800, 480))
    screen = open_puzzle(player, key)
    build(player, screen.target.puzzle.solution)
    assert celebrates(player)
    assert screen.profile.medals[key] is HelpLevel.TRACE

    screen = open_puzzle(player, key, HelpLevel.PICTURE)
    number = KEYS.index(key)
    build(player, from_the_middle(screen, Symmetry(True, 1 + number % 2, number % 3 == 0)))
    assert celebrates(player)
    assert screen.profile.medals[key] is HelpLevel.PICTURE
    [awake] = screen.view.state.awake
    assert set(awake.creature.figures) <= set(figures(screen.attempt.board))


def test_one_wrong_tile_is_not_accepted(player, open_puzzle):
    screen = open_puzzle(player, "snail", HelpLevel.SHAPE)
    first, *rest = screen.target.puzzle.solution
    player.lay(Tile(first.cell, first.turn.next()), *rest)
    assert not celebrates(player)
    assert "snail" not in screen.profile.medals
    assert player.widget("hint").beckons
    player.lay(first)
    assert celebrates(player)


def test_the_first_puzzle_is_solved_by_following_the_hand(anyone):
    anyone.press("puzzle", "my-turn")
    screen, pointed = anyone.scene, []
    while screen.hints.hint:
        pointed.append(screen.hints.hint.action)
        anyone.choose(screen.hints.hint.cell)
        assert not screen.banner.message
    assert pointed.count("lay") == 3
    assert "turn" in pointed
    anyone.until(lambda: anyone.scene.find("onward"))
    anyone.press("onward", "my-turn")
    assert anyone.scene.key == "worm"
    anyone.press("back")
    assert anyone.widget("worm").beckons
    anyone.press("next-step", "my-turn")
    assert anyone.scene.key == "worm"


def test_on_the_first_puzzle_no_tile_is_laid_outside_the_trace(player):
    player.press("puzzle", "my-turn")
    player.tap(player.scene.board_input.rect.move(-60, 30).topright)
    assert not player.scene.attempt.board


def test_a_tap_that_misses_a_button_lays_no_tile(player, open_puzzle):
    screen = open_puzzle(player, "cat", HelpLevel.SHAPE)
    player.tap(player.widget("speak").rect.move(20, 0).midright)
    assert not screen.attempt.board


def test_a_stray_tile_does_not_move_the_trace(player, open_puzzle):
    screen = open_puzzle(player, "snail")
    before = screen.view.camera.origin
    player.tap(screen.board_input.rect.move(-90, 160).topright)
    player.press("hint")
    player.wait(2)
    assert (screen.hints.hint.action, screen.view.camera.origin) == ("take", before)


def test_a_child_who_keeps_pressing_does_not_skip_the_reward(launch, open_puzzle):
    player = launch(Device.GAMEPAD)
    player.lay(*open_puzzle(player, "chick").target.puzzle.solution)
    for _ in range(12):
        player.do("select")
    assert isinstance(player.scene, SolvedScreen)


def test_a_hint_points_then_shows_then_lays(player, open_puzzle):
    screen = open_puzzle(player, "horse", HelpLevel.PICTURE)
    player.press("hint")
    cell, turn = screen.target.puzzle.solution[0]
    assert (list(screen.view.state.marks), screen.view.state.ghosts) == ([cell], Board())
    player.press("hint")
    assert screen.view.state.ghosts == Board([(cell, turn)])
    player.choose(cell)
    assert screen.attempt.board == Board([(cell, turn)])
    assert (screen.view.state.marks, screen.attempt.medal) == ({}, HelpLevel.PICTURE)
    player.press("hint", "hint", "hint")
    assert (len(screen.attempt.board), screen.attempt.medal) == (2, HelpLevel.TRACE)


@pytest.mark.parametrize("level", HelpLevel)
def test_hints_alone_solve_a_muddled_board(player, open_puzzle, level):
    screen = open_puzzle(player, "seal", level)
    for cell in sorted(screen.attempt.build_cells)[:7]:
        player.choose(cell)
    for _ in range(70):
        if player.scene is screen:
            player.key(pygame.K_h)
    assert celebrates(player)


def test_the_trace_slides_under_what_was_built_and_is_there_next_time(player, open_puzzle):
    screen = open_puzzle(player, "goat", HelpLevel.SHAPE)
    tiles = from_the_middle(screen, Symmetry(True, 2))
    build(player, tiles[:10])
    player.press("level-trace")
    assert screen.attempt.traced == Board(tiles)
    player.press("back")
    assert open_puzzle(player, "goat").attempt.traced == Board(tiles)


def test_the_medal_goes_by_the_most_help_since_the_board_was_empty(player, open_puzzle):
    screen = open_puzzle(player, "horse")
    attempt, tiles = screen.attempt, screen.target.puzzle.solution
    player.press("solution", "back", "level-picture")
    player.lay(tiles[0])
    assert attempt.medal is HelpLevel.PICTURE
    player.press("level-shape", "level-picture")
    assert attempt.medal is HelpLevel.SHAPE
    player.press("restart")
    assert (attempt.board, attempt.medal) == (Board(), HelpLevel.PICTURE)
    player.press("undo")
    assert (attempt.board, attempt.medal) == (Board(tiles[:1]), HelpLevel.SHAPE)
    player.press("solution", "back")
    assert attempt.medal is HelpLevel.TRACE


def test_the_solution_plays_and_steps_and_leaves_the_childs_tiles_alone(anyone, open_puzzle):
    screen = open_puzzle(anyone, "chick")
    tiles = screen.target.puzzle.solution
    anyone.lay(tiles[3])
    anyone.press("solution")
    anyone.until(lambda: len(anyone.scene.view.board) == len(tiles))
    anyone.press("previous", "previous", "next")
    assert anyone.scene.view.board == Board(tiles[:-1])
    anyone.press("my-turn")
    assert (anyone.scene, screen.attempt.board) == (screen, Board([tiles[3]]))


def test_tiles_are_dragged_on_along_and_off(launch, open_puzzle):
    player = launch(Device.TOUCH)
    screen = open_puzzle(player, "horse")
    here, there = (tile.cell for tile in screen.target.puzzle.solution[:2])
    pixel, stack = screen.view.pixel, screen.board_input.supply.center
    player.drag(stack, pixel(here))
    player.drag(pixel(here), pixel(there))
    assert list(screen.attempt.board) == [there]
    player.drag(pixel(there), stack)
    assert not screen.attempt.board
    player.press("undo", "undo", "redo")
    assert list(screen.attempt.board) == [there]


@pytest.mark.parametrize("level", HelpLevel)
def test_the_camera_stands_still_while_the_creature_is_built_as_pictured(
    player, open_puzzle, level
):
    screen = open_puzzle(player, "cat", level)
    before = screen.view.camera.origin, screen.view.camera.edge
    player.lay(*screen.target.puzzle.solution[:-1])
    player.wait(2)
    assert (screen.view.camera.origin, screen.view.camera.edge) == before


def test_the_camera_makes_room_only_once_the_finger_has_let_go(launch, open_puzzle):
    player = launch(Device.TOUCH)
    screen = open_puzzle(player, "cat", HelpLevel.SHAPE)
    camera, top = (
        screen.view.camera,
        min(screen.attempt.build_cells, key=lambda c: screen.view.pixel(c)[1]),
    )
    before = camera.origin
    player.choose(top)
    player.down(screen.view.pixel(top))
    player.wait(3)
    assert camera.origin == before
    player.up(screen.view.pixel(top))
    player.wait(2)
    assert all(camera.viewport.collidepoint(screen.view.pixel(cell)) for cell in top.neighbours)


@pytest.mark.parametrize("pose", SYMMETRIES)
def test_the_costume_lies_on_the_creature_however_it_was_built(pose):
    target, overlay = Target.shipped("fish"), pose._replace(shift=(3, -2))
    built = target.creature_as_built(overlay)
    painted = DressedCreature(
        built.figures, built.angle, Costume("none", behind=built.costume.behind)
    )
    body = DressedCreature(built.figures, built.angle, Costume("#000000"))
    view = (built.bounds.left, built.bounds.top), 6, (80, 80)
    paint, shape = (pygame.mask.from_surface(each.cutout(*view)) for each in (painted, body))
    assert paint.overlap_area(shape, (0, 0)) > 0.97 * shape.count()
    eye, (left, top) = built.costume.eyes[0], view[0]
    around = pygame.Mask((13, 13), fill=True)
    near = shape.overlap_area(around, (round((eye.x - left) * 6) - 6, round((eye.y - top) * 6) - 6))
    assert near > around.count() / 3


def test_any_picture_can_be_played_and_leads_back_to_its_caller(player):
    picture, caller = creature("worm").picture, player.scene
    dressed = DressedCreature.of(picture, Costume("#ff0000"))
    player.app.stack.push(play_picture(player.app, picture, dressed, "{Wiggly} " * 30))
    player.step()
    player.frame()
    player.lay(*player.scene.target.puzzle.solution)
    player.until(lambda: player.scene.find("onward"))
    player.frame()
    player.press("onward")
    assert player.scene is caller
    assert player.app.saves.names("profiles") == []


def test_hints_for_a_large_picture_come_from_the_worker(player, monkeypatch):
    cat = creature("cat").picture.board
    litter = Board(t for n in range(4) for t in Symmetry(shift=(9 * n, 0)).tiles(cat.tiles))
    picture, asked = Picture(litter), []
    ask = player.app.job_runner.ask
    monkeypatch.setattr(player.app.job_runner, "ask", lambda f: asked.append(f) or ask(f))
    player.app.stack.push(
        play_picture(player.app, picture, DressedCreature.of(picture, Costume("red")), "")
    )
    player.step()
    player.press("hint")
    player.step()
    assert len(asked) == 1
    assert player.scene.hints.hint.cell in litter
