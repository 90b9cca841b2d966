import pytest

from game.content.creatures import creatures
from game.content.road import StepKind, all_steps, road
from game.engine.input.devices import Device
from game.rules.board import Board
from game.rules.grid import Tile
from game.scenes.puzzle.map_puzzle import step_screen
from game.scenes.puzzle.target import Target
from game.storage.puzzle_progress import HalfBuilt, HelpLevel
from game.ui.tiles.outlines import border_points


def open_step(player, kind):
    step = next(step for step in all_steps() if step.kind is kind and not step.goal)
    profile = player.app.family.current()
    profile.welcomed = True
    player.app.stack.push(step_screen(player.app, profile, step))
    player.step()
    return player.scene


def go_on(player):
    while not player.scene.find("onward"):
        player.step(0.5)
    player.press("onward")


def test_the_big_button_leads_from_the_first_lesson_to_a_silver_horse(launch):
    player = launch(Device.TOUCH)
    player.press("puzzle")
    for step in (step for stretch in road()[:3] for step in stretch):
        if step.kind is StepKind.LESSON:
            player.press("my-turn")
        assert (player.scene.key, player.scene.attempt.kind) == (step.key, step.kind)
        player.lay(*player.scene.target.puzzle.solution)
        go_on(player)
    medals = player.app.family.current().medals
    assert (medals["horse"], medals["whale"]) == (HelpLevel.SHAPE, HelpLevel.TRACE)
    assert medals.keys() <= {found.key for found in creatures()}


def test_one_press_on_a_first_start_leads_through_the_lesson_to_the_first_tile(anyone):
    anyone.press("puzzle")
    lesson = anyone.scene
    anyone.until(lambda: anyone.scene is not lesson, 10)
    assert lesson.view.board == Board(lesson.target.puzzle.solution)
    assert (anyone.scene.key, anyone.scene.attempt.board) == ("pip", Board())


def test_a_tap_where_the_lessons_hand_points_wipes_nothing(player):
    player.press("puzzle")
    lesson = player.scene
    player.until(lambda: lesson.view.board)
    player.tap(lesson.view.camera.viewport.center)
    assert player.scene is lesson
    player.until(lambda: player.scene is not lesson)
    assert (player.scene.key, player.scene.attempt.board) == ("pip", Board())


def test_any_step_can_be_opened_from_the_road(anyone):
    anyone.press("puzzle", "back", "road", "next", "next", "horse")
    assert (anyone.scene.key, anyone.scene.attempt.kind) == ("horse", StepKind.SHAPE)


def test_tiles_that_only_need_turning_stay_and_the_broom_brings_back_the_start(launch):
    player = launch(Device.TOUCH)
    screen = open_step(player, StepKind.TURN)
    start = screen.attempt.board
    cell = next(iter(start))
    player.drag(screen.view.pixel(cell), screen.board_input.supply.center)
    assert screen.attempt.board == start
    player.choose(cell)
    assert screen.attempt.board != start
    player.press("restart")
    assert screen.attempt.board == start


def test_a_struggle_brings_an_easier_kind_at_once_and_on_the_next_try(player):
    screen = open_step(player, StepKind.SHAPE)
    assert not screen.find("easier")
    player.press("solution", "back")
    tile = screen.target.puzzle.solution[0]
    player.lay(tile)
    player.press("easier")
    assert (screen.attempt.kind, screen.attempt.board) == (StepKind.DOTS, Board([tile]))
    player.press("back")
    assert open_step(player, StepKind.SHAPE).attempt.kind is StepKind.DOTS


def test_a_look_at_a_step_is_no_struggle(player):
    open_step(player, StepKind.SHAPE)
    player.press("hint", "back")
    assert open_step(player, StepKind.SHAPE).attempt.kind is StepKind.SHAPE


@pytest.mark.parametrize("level", HelpLevel)
def test_a_part_wears_its_costume_while_its_tiles_lie_right(player, open_puzzle, level):
    puzzle = Target.shipped("toad").puzzle
    *first, last = (tile for tile in puzzle.solution if tile.cell in puzzle.parts[0])
    player.app.family.current().keep("toad", HalfBuilt(Board(first), level, level))
    screen = open_puzzle(player, "toad", level)
    assert len(screen.table.aids.parts) == 0
    player.lay(last)
    assert len(screen.table.aids.parts) == 1
    player.press("undo")
    assert len(screen.table.aids.parts) == 0


def test_following_the_halo_traces_a_creature(player, open_puzzle):
    screen = open_puzzle(player, "snail", HelpLevel.TRACE)
    traced = screen.attempt.traced
    for _ in traced:
        cell = screen.table.aids.suggested
        assert cell not in screen.attempt.board
        player.lay(Tile(cell, traced[cell]))
    assert screen.attempt.board == traced


@pytest.mark.parametrize("key", [found.key for found in creatures()])
def test_the_picture_to_build_from_hides_no_line_of_the_shape(key):
    target, scale = Target.shipped(key), 24
    image, (left, top) = target.picture(HelpLevel.PICTURE).render(scale)

    def contrast(x, y):
        steps = range(-3, 4)
        x, y = round(left + x * scale), round(top + y * scale)
        near = [(x + dx, y + dy) for dx in steps for dy in steps]
        lights = [sum(image.get_at(p)[:3]) / 3 for p in filter(image.get_rect().collidepoint, near)]
        return max(lights) - min(lights)

    for figure in target.puzzle.figures:
        for border in figure.borders:
            assert min(contrast(*point) for point in border_points(border, target.angle, 3)) > 30


@pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH])
def test_a_double_click_acts_once(launch, open_puzzle, device):
    player = launch(device)
    screen = open_puzzle(player, "horse", HelpLevel.SHAPE)
    cell = screen.target.puzzle.solution[0].cell
    for moves in (1, 2):
        player.wait(0.5)
        player.tap(screen.view.pixel(cell))
        player.tap(screen.view.pixel(cell))
        assert len(screen.attempt.history.played) == moves


def test_while_tracing_a_right_tile_is_not_turned(anyone, open_puzzle):
    screen = open_puzzle(anyone, "horse")
    tile = screen.target.puzzle.solution[0]
    anyone.lay(tile)
    anyone.choose(tile.cell)
    assert screen.attempt.board == Board([tile])


def test_a_stray_tile_is_marked_and_goes_back_with_a_tap(player, open_puzzle):
    screen = open_step(player, StepKind.DOTS)
    beside = screen.attempt.traced.frontier & screen.attempt.build_cells
    stray = min(beside, key=lambda cell: abs(screen.view.pixel(cell)[1] - 360))
    player.choose(stray)
    assert list(screen.view.state.marks) == [stray]
    player.choose(stray)
    assert (screen.attempt.board, screen.view.state.marks) == (Board(), {})


def test_the_take_back_button_lies_off_the_table(player, open_puzzle):
    screen = open_puzzle(player, "horse", HelpLevel.SHAPE)
    first, second = screen.target.puzzle.solution[:2]
    player.lay(first, second)
    player.wait(1)
    assert screen.board_input.take_back_button() is None
    assert not player.widget("to-stack").rect.colliderect(screen.board_input.rect)
    player.press("to-stack")
    assert screen.attempt.board == Board([first])


def test_a_step_with_a_warm_up_leaves_its_half_built_board_alone(player):
    step = next(step for step in all_steps() if step.key == "bunny")
    profile, tiles = player.app.family.current(), step.puzzle().solution
    profile.keep("bunny", HalfBuilt(Board(tiles[:2])))
    player.app.stack.push(step_screen(player.app, profile, step))
    player.step()
    player.lay(*tiles)
    assert (profile.medals.keys(), len(profile.half_built("bunny").board)) == ({"bunny"}, 2)
