import shutil
from pathlib import Path

import pytest

from game.content.creatures import creatures
from game.content.road import StepKind, all_steps, next_step, offered_kind, road
from game.rules.board import Board
from game.rules.figures import regions
from game.rules.grid import connected
from game.rules.puzzle import Puzzle
from game.storage.files.save_store import SaveStore
from game.storage.players import Family
from game.storage.puzzle_progress import HelpLevel
from game.storage.road_progress import RoadProgress
from tests.content.test_creatures import PUBLISHED

STEPS = {step.key: step for step in all_steps()}
SMALL = [step for step in all_steps() if not step.goal]


@pytest.fixture
def progress():
    saves = SaveStore(None)
    return RoadProgress(saves, Family(saves).current())


def test_sixty_small_puzzles_besides_the_lessons_lead_to_the_published_creatures():
    assert sum(step.kind is not StepKind.LESSON for step in SMALL) >= 60
    assert max(len(step.picture.board) for step in SMALL) <= 15
    assert sorted(stretch[-1].key for stretch in road()) == sorted(PUBLISHED)
    assert len(STEPS) == len(all_steps())


def test_every_kind_is_met_before_the_horse_is_built_from_its_shape():
    before = all_steps()[: all_steps().index(STEPS["horse"])]
    assert {step.kind for step in before} == set(StepKind)
    assert STEPS["horse"].kind is StepKind.SHAPE


def test_no_step_begins_solved_and_hints_solve_each():
    for step in SMALL:
        puzzle, board = step.puzzle(), step.first_board()
        assert not puzzle.solved(board), step.key
        for _ in puzzle.solution:
            if hint := puzzle.hint(board):
                board = board.without(hint.edit.take).lay(hint.edit.put)
        assert puzzle.solved(board), step.key


def test_a_lesson_shows_a_closed_body_after_each_corner():
    for step in (step for step in SMALL if step.kind is StepKind.LESSON):
        puzzle, body = step.puzzle(), set()
        for corner, board in puzzle.growth():
            body.add(corner)
            assert body in [region.corners for region in regions(board) if region.closed]
        assert board == Board(puzzle.solution)


def test_a_large_creature_falls_into_parts_that_hang_together():
    for found in creatures():
        parts = Puzzle(found.picture).parts
        assert sorted(cell for part in parts for cell in part) == sorted(found.picture.board)
        assert (len(parts) > 1) == (len(found.picture.board) > 20)
        assert all(map(connected, parts))


def test_the_road_goes_on_from_the_last_step_and_comes_back_for_skipped_ones(progress):
    first, *rest = all_steps()
    assert next_step(progress) == first
    progress.finish(rest[0].key, struggled=False)
    for step in rest[1:]:
        assert next_step(progress) == step
        progress.finish(step.key, struggled=False)
    assert next_step(progress) == first
    progress.finish(first.key, struggled=False)
    assert next_step(progress) is None


def test_a_goal_is_passed_over_only_if_its_medal_is_good_enough(progress):
    progress.finish(road()[2][-2].key, struggled=False)
    progress.player.award("horse", HelpLevel.TRACE)
    assert next_step(progress).key == "horse"
    progress.player.award("horse", HelpLevel.SHAPE)
    assert next_step(progress) == road()[3][0]


def test_each_struggle_gives_a_rung_more_help_and_each_success_takes_one_away(progress):
    offered = []
    for struggled in (True, True, True, True, False, False, False):
        progress.finish("pip", struggled=struggled)
        offered.append(offered_kind(STEPS["horse"], progress).value)
    assert offered == ["dots", "outline", "trace", "trace", "outline", "dots", "shape"]


def test_stored_progress_opens_with_and_without_a_road(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "progress", tmp_path / "data")
    saves = SaveStore(tmp_path / "data")
    player = Family(saves).current()
    stored = RoadProgress(saves, player)
    assert (stored.done, next_step(stored).key, stored.struggles) == ({"pip", "worm"}, "flimi", 1)
    saves.remove(f"{player.folder}/road")
    assert next_step(RoadProgress(saves, player)).key == "pip"
    assert player.medals == {"snail": HelpLevel.TRACE, "worm": HelpLevel.PICTURE}
    saves.close()
