import pytest

from game.content.lessons import lesson_record
from game.engine.input.devices import Device
from game.rules.grid import Cell, Tile, Turn
from game.rules.rainbow.creatures import RainbowCreatures
from game.scenes import modes
from game.scenes.match.results import Results
from game.scenes.rainbow.creatures.lessons import exercises
from game.scenes.rainbow.setup import RainbowSetUp
from game.storage.records import read_record
from game.storage.records.rainbow_creatures import write_move
from game.ui import theme
from game.ui.export.position_picture import draw_position
from game.ui.rainbow.pawns import pawn
from game.ui.widgets.gain import Gain
from scripts.tours.rainbow_creatures import draft
from tests.scenes.match.cards import score
from tests.scenes.rainbow.test_teaching import unfit

CLOSE, JOIN, COVER, CLAIM = exercises()


def sit_down(player, exercise):
    name = f"creatures-{exercises().index(exercise) + 1}-{exercise.key.partition('.')[2]}"
    modes.open_record(player.app, lesson_record(f"rainbow/{name}"))
    player.wait(0.5)
    return player.scene


def test_the_lesson_is_played_through_with_any_one_device(anyone):
    anyone.press("rainbow", "lesson")
    lesson = anyone.scene
    for exercise in lesson.policy.exercises:
        draft(anyone, exercise.solution)
        anyone.press("confirm")
        assert lesson.state == exercise.state.play(exercise.solution)
        anyone.until(lambda: lesson.policy.passed, 15)
        anyone.press("confirm")
    assert isinstance(anyone.scene, RainbowSetUp)


def test_the_words_of_the_lesson_and_the_how_to_play_fit(player):
    player.press("rainbow", "how-to")
    how_to = player.scene
    while player.scene is how_to:
        assert not unfit(player)
        player.press("next")
    player.press("lesson")
    for index in range(len(exercises())):
        player.scene.policy.go_to(index)
        assert not unfit(player)


def test_it_is_the_first_choice_and_is_continued_after_a_restart(launch):
    player = launch()
    player.press("rainbow", "options", "short", "close", "start")
    assert isinstance(player.scene.state, RainbowCreatures)
    assert player.scene.state.turns_left == 12
    player.lay(Tile(Cell(1, 0), Turn.AT_4), Tile(Cell(-1, 0), Turn.AT_12))
    player.press("confirm")
    state = player.scene.state
    player = launch()
    modes.continue_game(player.app, "rainbow")
    assert player.scene.state == state
    assert state.turns_left == 11


def test_pointing_at_a_region_shows_it_and_the_cells_that_keep_it_open(player):
    table = sit_down(player, CLOSE)
    view, region = table.view, max(table.state.regions, key=lambda region: region.size)
    for field in region.fields:
        player.move(view.camera.pixel(view.state.flat.point(field)))
        assert view.pointed == region
    assert view.open_cells == {tile.cell for tile in CLOSE.solution.tiles}
    player.move(player.widget("pause").rect.center)
    assert view.pointed is None


def test_a_finger_points_first_and_covers_with_a_second_tap(launch):
    player = launch(Device.TOUCH)
    table = sit_down(player, COVER)
    field = table.state.regions[0].fields[0]
    at = table.view.camera.pixel(table.view.state.flat.point(field))
    player.tap(at)
    assert field in table.view.pointed.fields
    assert table.mode.drafted() is None
    player.tap(at)
    assert table.mode.draft.tried == {field.spot}


def test_a_creature_is_previewed_then_woken_and_counted_and_then_sleeps(player):
    table = sit_down(player, JOIN)
    (creature,) = JOIN.state.play(JOIN.solution).scored
    draft(player, JOIN.solution)
    (gain,) = (w for w in table.widgets if isinstance(w, Gain))
    assert (gain.points, gain.won, table.view.state.scoring) == (5, False, (creature,))
    player.press("confirm")
    assert (table.view.state.woken, score(table, 0)) == ([creature.region], 0)
    player.until(lambda: table.awaiting, 15)
    assert (table.view.state.woken, score(table, 0)) == ((), 5)
    assert table.view.state.flat.sleepers
    player.choose(next(c for c in creature.cells if "*" in table.view.state.flat.faces[c]))
    assert table.banner.message.text == table.mode.refusal_text("asleep")


def test_the_pawn_is_dragged_onto_a_tile_and_undo_takes_back_step_by_step(player):
    table, move = sit_down(player, CLAIM), CLAIM.solution
    player.press("pawn")
    assert table.banner.message.text == table.mode.refusal_text("tiles-first")
    draft(player, move._replace(pawn=None))
    player.wait(2)
    player.drag(player.widget("pawn").rect.center, table.board_input.pawn_pixel(move.pawn))
    assert table.mode.drafted() == move
    player.press("undo")
    assert table.mode.drafted() == move._replace(pawn=None)
    player.press("undo")
    assert table.mode.drafted().tiles == move.tiles[:1]


def test_the_hint_shows_where_and_then_what(player):
    table = sit_down(player, CLOSE)
    player.press("hint")
    player.until(lambda: table.turns.advice)
    assert set(table.view.state.marks) == {tile.cell for tile in table.turns.advice.move.tiles}
    player.press("hint")
    assert table.mode.drafted() == table.turns.advice.move


def test_computers_play_to_the_podium_and_again(player):
    text = f"game: rainbow-creatures\nplayers: 2\nbag: {'ybyb y*yb ' * 4}\n"
    modes.open_record(player.app, read_record(text + "computer-1: 2\ncomputer-2: 2"))
    player.until(lambda: isinstance(player.scene, Results))
    player.press("rematch")
    assert player.scene.state.turns_left == 4


@pytest.mark.parametrize(
    ("exercise", "drawn"), [(CLAIM, pawn(0)), (JOIN, theme.RAINBOW[3])], ids=["pawn", "rainbow"]
)
def test_a_picture_file_shows_pawns_and_rainbows(exercise, drawn):
    assert drawn in draw_position(exercise.state.play(exercise.solution), ".svg").decode()
    assert drawn not in draw_position(CLOSE.state, ".svg").decode()


def test_the_review_marks_a_creature_that_was_missed(player):
    bag = "ybyb " * 8
    opening = "".join(
        f"{write_move(move)}\n"
        for move in lesson_record("rainbow/creatures-1-close").history.played
    )
    far = "ybyb 2,0@12 ybyb 3,0@12\nybyb 4,0@12 ybyb 5,0@12"
    text = f"game: rainbow-creatures\nplayers: 2\nbag: {bag}\n{opening}{far}"
    modes.open_record(player.app, read_record(text))
    player.until(lambda: isinstance(player.scene, Results))
    player.press("review")
    player.until(lambda: player.scene.moments)
    moment = player.scene.moments[0]
    assert read_record(text).history.state_at(moment.ply).play(moment.better).scored
    player.frame()


def test_the_rainbow_parts_of_a_woken_creature_shimmer(player):
    table = sit_down(player, JOIN)
    draft(player, JOIN.solution)
    player.press("confirm")
    player.until(lambda: table.view.state.woken)
    player.wait(1.2)
    ((creature, _),) = table.view._woken.values()
    pictures = set()
    for _ in range(7):
        player.frame()
        pictures.add(creature.dressed.render(30)[0].get_buffer().raw)
        player.wait(0.125)
    assert len(pictures) >= 5
