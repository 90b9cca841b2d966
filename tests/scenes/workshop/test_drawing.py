import pygame
import pytest

from game.engine.input.devices import Device
from game.engine.input.intents import Step
from game.rules.board import Board
from game.rules.creation import Creation
from game.rules.grid import Colour, Corner
from game.rules.outfit import Dye
from game.scenes.workshop.editor import Editor, Tool
from scripts.tours.workshop import draw, invented
from tests.scenes.workshop.test_editor import BEAN, said, saved

LINE = [Corner(q, 0, Colour.YELLOW) for q in range(-2, 3)]


def open_editor(player, creation):
    player.app.stack.push(Editor(player.app, creation))
    player.wait(0.5)
    return player.scene


def stroke(player, corners):
    """Along a row, from left to right."""
    if not player.uses_focus:
        draw(player, [corners[0].point, corners[-1].point])
        return
    player.focus("table")
    tool = player.scene.draw_tool
    while tool.corner.r != corners[0].r:
        player.do(Step(0, 1 if tool.corner.r < corners[0].r else -1))
    while tool.corner.q != corners[0].q:
        player.do(Step(1 if tool.corner.q < corners[0].q else -1, 0))
    for action in ("select", *[Step(1, 0)] * (len(corners) - 1), "select"):
        player.do(action)


def bodies(scene):
    return sorted(sorted(figure.corners) for figure in scene.closed.figures)


def test_anyone_draws_a_creature_and_rubs_it_in_two_with_one_undo_for_each_stroke(anyone):
    scene = open_editor(anyone, Creation())
    stroke(anyone, LINE)
    assert bodies(scene) == [LINE]
    assert saved(anyone) == [scene.creation]
    anyone.press("rubber")
    stroke(anyone, LINE[2:3])
    assert bodies(scene) == [LINE[:2], LINE[3:]]
    assert {scene.creation.outfit.paint_of(f).dye for f in scene.closed.figures} == {Dye.GREEN}
    anyone.press("undo")
    assert bodies(scene) == [LINE]
    anyone.press("undo")
    assert scene.creation == Creation()


def test_the_creature_grows_under_the_finger_while_the_camera_stands_still(launch):
    player = launch(Device.TOUCH)
    scene = open_editor(player, Creation())
    pixels = [scene.view.camera.pixel(corner.point) for corner in LINE]
    player.down(pixels[0])
    for count, pixel in enumerate(pixels[1:], 2):
        player.move(pixel)
        assert [sorted(key[0].corners) for key in scene.view.creatures] == [LINE[:count]]
        assert scene.draft.tiles_left == 48 - len(scene.view.board) == 47 - 2 * count
        player.wait(0.2)
    assert [scene.view.camera.pixel(corner.point) for corner in LINE] == pixels
    assert not saved(player)
    player.post(pygame.WINDOWFOCUSLOST)
    player.step()
    assert [len(kept.board) for kept in saved(player)] == [11]


def test_holding_the_key_draws_until_it_is_let_go(launch):
    player = launch(Device.KEYBOARD)
    scene = open_editor(player, Creation())
    player.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, scancode=0)
    player.do(Step(0, 1))
    player.do(Step(0, 1))
    player.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0, scancode=0)
    player.do(Step(1, 0))
    [[top, _, bottom]] = [sorted(body, key=lambda c: c.r) for body in bodies(scene)]
    assert bottom.point == pytest.approx((top.point[0], top.point[1] + 3))
    assert len(scene.creation.board) == 7


def test_a_stroke_stops_when_the_supply_runs_out_and_a_plus_brings_more(player):
    scene = open_editor(player, Creation())
    assert not any(map(scene.find, ("more-tiles", "supply-96", "as-duel")))
    zigzag = [(0, -4), (5, -4), (5, -1), (-5, -1), (-5, 2), (5, 2), (5, 5), (-5, 5)]
    draw(player, [(-5, -4.5)])  # with a dot beside it, the creature cannot become a masterpiece
    draw(player, zigzag)
    assert 45 <= len(scene.creation.board) <= 48
    assert said(player, "ran-out")
    player.press("more-tiles")
    draw(player, zigzag)
    assert 48 < len(scene.creation.board) <= scene.creation.supply == 96


def test_a_saved_creature_opens_in_a_tool_whose_pokes_keep_it_whole(player):
    creation = invented(16, 1)
    scene = open_editor(player, creation)
    [body] = scene.closed.families
    for cell in creation.board:
        player.tap(scene.view.pixel(cell))
        [grown] = scene.closed.families
        assert grown.corners >= body.corners
        assert scene.creation.outfit.paint_of(grown)[:2] == creation.outfit.paint_of(body)[:2]


def test_open_shapes_open_in_the_tool_that_lays_tiles(player):
    assert open_editor(player, Creation(Board(BEAN[:2]))).tool is Tool.BUILD
