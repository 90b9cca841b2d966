import pytest

from game.bots.duel import coach
from game.content import duel_tasks
from game.languages import languages
from game.rules.grid import Colour
from game.scenes.school.lesson import open_lesson
from game.scenes.school.openings import REFUTATIONS, Openings
from game.scenes.school.school import School
from game.storage.records import read_record
from game.storage.records.notation import read_tiles
from game.ui.words import locale
from tests.scenes.duel.test_mode import StalledRunner, play


def lesson(name):
    return duel_tasks.lessons()[duel_tasks.LESSONS.index(name)]


def drill(player, task):
    player.app.stack.push(open_lesson(player.app, [task]))
    player.step()
    return player.scene


def follow_hints(player):
    """Gives the number of turns that it took."""
    table, turns = player.scene, 0
    while not table.policy.passed:
        player.press("hint", "hint", "confirm")
        player.until(
            lambda: table.policy.passed or (table.awaiting and not table.mode.drafted()), 20
        )
        turns += 1
    return turns


def test_each_device_alone_does_a_lesson_and_finds_it_ticked(anyone):
    anyone.press("duel", "school", "task-1")
    table = anyone.scene
    play(anyone, table.policy.task.solution)
    anyone.until(lambda: table.policy.passed)
    anyone.press("confirm", "close")
    assert isinstance(anyone.scene, School)
    assert [anyone.widget(f"task-{n}").done for n in (1, 2)] == [True, False]
    assert anyone.scene.focus == "task-2"


def test_hints_lead_through_every_lesson_and_progress_is_kept(launch):
    player = launch()
    player.press("duel", "school", "task-1")
    for task in duel_tasks.lessons():
        assert follow_hints(player) == max(1, task.turns)
        player.press("confirm")
    player.press(f"task-{len(duel_tasks.LESSONS) + 1}")
    assert isinstance(player.scene, Openings)
    player.press("opening-1")
    assert follow_hints(player) == 3
    assert player.scene.state.winner is Colour.BLUE
    player = launch()
    player.press("duel", "school")
    assert player.scene.grade == 1


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_the_defence_lasts_as_long_as_the_puzzle_says(player, turns):
    player.press("duel", "school", f"grade-{turns}", "task-1")
    assert follow_hints(player) == turns
    assert player.app.family.current().school == {duel_tasks.puzzles()[turns][0].key}


def test_a_winning_turn_other_than_the_solution_is_accepted(player):
    task, move = next(
        (task, move)
        for task in duel_tasks.puzzles()[2]
        for move in task.duel.moves()
        if set(move) != set(task.solution) and coach.wins_within(task.duel, move, 2)
    )
    table = drill(player, task)
    play(player, move)
    player.step()
    assert set(table.match.history.played[0]) == set(move)


@pytest.mark.parametrize(
    ("name", "why"),
    [("eyes-dont-count", "An eye"), ("both-colours", "both colours"), ("parry", "wrong colour")],
)
def test_a_trap_is_refused_with_its_reason_however_often_it_is_confirmed(player, name, why):
    table = drill(player, lesson(name))
    play(player, read_tiles(read_record(table.policy.task.record).notes["trap"]))
    player.press("confirm")
    player.wait(0.2)
    assert why in table.banner.message.text
    assert (table.state, table.awaiting) == (table.policy.task.duel, True)
    assert not player.app.family.current().school


@pytest.mark.parametrize("name", ["direct-attack", "double-attack"])
def test_a_safe_but_idle_turn_is_refused_and_can_be_mended(player, name):
    table = drill(player, lesson(name))
    duel = table.state
    play(
        player,
        next(
            move
            for move in duel.moves()
            if not coach.loses_at_once(duel, move) and not coach.attacks(duel.play(move))
        ),
    )
    player.wait(0.2)
    assert table.state == duel
    follow_hints(player)
    assert player.app.family.current().school == {table.policy.task.key}


@pytest.mark.parametrize("way_out", ["undo", "close"])
def test_a_turn_is_held_fast_while_it_is_judged_and_the_judging_can_be_cancelled(launch, way_out):
    job_runner = StalledRunner()
    player = launch(job_runner=job_runner)
    table = drill(player, lesson("double-attack"))
    play(player, table.policy.task.solution)
    player.choose(table.policy.task.solution[0].cell)
    assert set(table.mode.draft.tiles) == set(table.policy.task.solution)
    player.press(way_out)
    assert job_runner.jobs[0].cancelled


@pytest.mark.parametrize("language", languages())
def test_every_task_has_its_words(language):
    puzzles = [grade[0] for grade in duel_tasks.puzzles().values()]
    for task in (*duel_tasks.lessons(), *puzzles, *REFUTATIONS.values()):
        assert {f"say.lesson.{task.topic}", f"lesson.{task.topic}.done"} <= locale(language).keys()


def test_a_threat_shows_as_a_ghost_until_a_tile_is_tried(player):
    table = drill(player, lesson("parry"))
    assert (len(table.view.state.outlined), table.view.state.marks) == (1, {})
    player.lay(table.policy.task.solution[0])
    assert not table.view.state.outlined
    assert table.view.state.marks


def test_the_tiles_keep_inside_the_frame_of_the_blackboard(player):
    view, m = drill(player, lesson("parry")).view, player.app.ui.m
    assert m.inset(m.window, 30).contains(view.camera.viewport)
