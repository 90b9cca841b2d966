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
from game.scenes.puzzle.celebration import Celebration
from game.scenes.puzzle.target import Model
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


def from_the_middle(table, pose):
    """The solution in a pose, moved so that it starts in the middle of the table."""
    tiles = table.model.puzzle.solution
    first, middle = pose.cell(tiles[0].cell), table.view.cell_at(table.board_input.rect.center)
    return pose._replace(shift=(middle.q - first.q, middle.r - first.r)).tiles(tiles)


def celebrates(player):
    player.wait(0.5)
    return isinstance(player.scene, Celebration)


@pytest.mark.parametrize("key", KEYS)
def test_each_creature_is_solved_as_pictured_and_also_turned_and_mirrored(launch, visit, key):
    player = launch(Device.TOUCH, size=(800, 480))
    table = visit(player, key)
    build(player, table.model.puzzle.solution)
    assert celebrates(player)
    assert table.profile.medals[key] is HelpLevel.TRACE

    table = visit(player, key, HelpLevel.PICTURE)
    number = KEYS.index(key)
    build(player, from_the_middle(table, Symmetry(True, 1 + number % 2, number % 3 == 0)))
    assert celebrates(player)
    assert table.profile.medals[key] is HelpLevel.PICTURE
    assert set(player.scene.alive.dressed.figures) <= set(figures(table.attempt.board))


def test_one_wrong_tile_is_not_accepted(player, visit):
    table = visit(player, "snail")
    first, *rest = table.model.puzzle.solution
    player.lay(Tile(first.cell, first.turn.next()), *rest)
    assert not celebrates(player)
    assert "snail" not in table.profile.medals
    assert player.widget("hint").beckons
    player.lay(first)
    assert celebrates(player)


def test_the_first_visit_is_solved_by_following_the_hand(anyone):
    anyone.press("puzzle")
    table, pointed = anyone.scene, []
    while table.coach.hint:
        pointed.append(table.coach.hint.action)
        anyone.choose(table.coach.hint.cell)
        assert not table.banner.message
    assert pointed.count("lay") == 8
    assert "turn" in pointed
    anyone.until(lambda: anyone.scene.find("onward"))
    anyone.press("onward")
    assert anyone.scene.key == "worm"
    assert not anyone.scene.coach.hint
    anyone.press("back")
    assert anyone.widget("snail").prize is HelpLevel.TRACE
    assert anyone.widget("worm").beckons


def test_on_the_first_visit_no_tile_goes_astray(player):
    player.press("puzzle")
    player.tap(player.scene.board_input.rect.move(-60, 30).topright)
    assert not player.scene.attempt.board


def test_a_tap_that_misses_a_button_lays_no_tile(player, visit):
    table = visit(player, "cat", HelpLevel.SHAPE)
    player.tap(player.widget("speak").rect.move(20, 0).midright)
    assert not table.attempt.board


def test_a_stray_tile_does_not_move_the_trace(player, visit):
    table = visit(player, "snail")
    before = table.view.camera.origin
    player.tap(table.board_input.rect.move(-90, 160).topright)
    player.press("hint")
    player.wait(2)
    assert (table.coach.hint.action, table.view.camera.origin) == ("take", before)


def test_a_child_who_keeps_pressing_does_not_skip_the_reward(launch, visit):
    player = launch(Device.GAMEPAD)
    player.lay(*visit(player, "chick").model.puzzle.solution)
    for _ in range(12):
        player.do("select")
    assert isinstance(player.scene, Celebration)


def test_a_hint_points_then_shows_then_lays(player, visit):
    table = visit(player, "horse", HelpLevel.PICTURE)
    player.press("hint")
    cell, turn = table.model.puzzle.solution[0]
    assert (list(table.view.marks), table.view.ghosts) == ([cell], Board())
    player.press("hint")
    assert table.view.ghosts == Board([(cell, turn)])
    player.choose(cell)
    assert table.attempt.board == Board([(cell, turn)])
    assert (table.view.marks, table.attempt.medal) == ({}, HelpLevel.PICTURE)
    player.press("hint", "hint", "hint")
    assert (len(table.attempt.board), table.attempt.medal) == (2, HelpLevel.TRACE)


@pytest.mark.parametrize("level", HelpLevel)
def test_hints_alone_solve_a_muddled_table(player, visit, level):
    table = visit(player, "seal", level)
    for cell in sorted(table.attempt.mat)[:7]:
        player.choose(cell)
    for _ in range(70):
        if player.scene is table:
            player.key(pygame.K_h)
    assert celebrates(player)


def test_the_trace_slides_under_what_was_built_and_is_there_next_time(player, visit):
    table = visit(player, "goat", HelpLevel.SHAPE)
    tiles = from_the_middle(table, Symmetry(True, 2))
    build(player, tiles[:10])
    player.press("level-trace")
    assert table.attempt.traced == Board(tiles)
    player.press("back")
    assert visit(player, "goat").attempt.traced == Board(tiles)


def test_the_medal_goes_by_the_most_help_since_the_table_was_empty(player, visit):
    table = visit(player, "horse")
    attempt, tiles = table.attempt, table.model.puzzle.solution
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


def test_the_solution_plays_and_steps_and_leaves_the_childs_tiles_alone(anyone, visit):
    table = visit(anyone, "chick")
    tiles = table.model.puzzle.solution
    anyone.lay(tiles[3])
    anyone.press("solution")
    anyone.until(lambda: len(anyone.scene.view.board) == len(tiles))
    anyone.press("previous", "previous", "next")
    assert anyone.scene.view.board == Board(tiles[:-1])
    anyone.press("my-turn")
    assert (anyone.scene, table.attempt.board) == (table, Board([tiles[3]]))


def test_tiles_are_dragged_on_along_and_off(launch, visit):
    player = launch(Device.TOUCH)
    table = visit(player, "horse")
    here, there = (tile.cell for tile in table.model.puzzle.solution[:2])
    pixel, stack = table.view.pixel, table.board_input.supply.center
    player.drag(stack, pixel(here))
    player.drag(pixel(here), pixel(there))
    assert list(table.attempt.board) == [there]
    player.drag(pixel(there), stack)
    assert not table.attempt.board
    player.press("undo", "undo", "redo")
    assert list(table.attempt.board) == [there]


@pytest.mark.parametrize("level", HelpLevel)
def test_the_camera_stands_still_while_the_creature_is_built_as_pictured(player, visit, level):
    table = visit(player, "cat", level)
    before = table.view.camera.origin, table.view.camera.edge
    player.lay(*table.model.puzzle.solution[:-1])
    player.wait(2)
    assert (table.view.camera.origin, table.view.camera.edge) == before


def test_the_camera_makes_room_only_once_the_finger_has_let_go(launch, visit):
    player = launch(Device.TOUCH)
    table = visit(player, "cat", HelpLevel.SHAPE)
    camera, top = table.view.camera, min(table.attempt.mat, key=lambda c: table.view.pixel(c)[1])
    before = camera.origin
    player.choose(top)
    player.down(table.view.pixel(top))
    player.wait(3)
    assert camera.origin == before
    player.up(table.view.pixel(top))
    player.wait(2)
    assert all(camera.viewport.collidepoint(table.view.pixel(cell)) for cell in top.neighbours)


@pytest.mark.parametrize("pose", SYMMETRIES)
def test_the_costume_lies_on_the_creature_however_it_was_built(pose):
    model, overlay = Model.shipped("fish"), pose._replace(shift=(3, -2))
    built = model.as_built(overlay)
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
    player.lay(*player.scene.model.puzzle.solution)
    player.until(lambda: player.scene.find("onward"))
    player.frame()
    player.press("onward")
    assert player.scene is caller
    assert player.app.saves.names("profiles") == []


def test_hints_for_a_large_picture_come_from_the_worker(player, monkeypatch):
    cat = creature("cat").picture.board
    litter = Board(t for n in range(4) for t in Symmetry(shift=(9 * n, 0)).tiles(cat.tiles))
    picture, asked = Picture(litter), []
    ask = player.app.thinker.ask
    monkeypatch.setattr(player.app.thinker, "ask", lambda f: asked.append(f) or ask(f))
    player.app.stack.push(
        play_picture(player.app, picture, DressedCreature.of(picture, Costume("red")), "")
    )
    player.step()
    player.press("hint")
    player.step()
    assert len(asked) == 1
    assert player.scene.coach.hint.cell in litter


def test_on_the_first_visit_a_second_tap_spoils_no_tile(player):
    player.press("puzzle")
    tile = player.scene.model.puzzle.solution[0]
    player.lay(tile)
    player.choose(tile.cell)
    assert player.scene.attempt.board.tiles == [tile]
