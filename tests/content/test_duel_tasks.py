from game.content import duel_tasks
from game.paths import ASSETS
from game.rules.grid import Colour


def test_every_shipped_lesson_is_taught():
    assert {path.stem for path in (ASSETS / "lessons" / "duel").iterdir()} == set(
        duel_tasks.LESSONS
    )


def test_there_are_sixty_graded_puzzles_and_yellow_has_a_legal_solution_to_every_task():
    puzzles = duel_tasks.puzzles()
    assert list(puzzles) == [1, 2, 3, 4]
    assert sum(map(len, puzzles.values())) >= 60
    for task in (*duel_tasks.lessons(), *(task for grade in puzzles.values() for task in grade)):
        assert task.duel.mover is Colour.YELLOW
        assert (task.duel.play(task.solution).winner is Colour.YELLOW) == (task.turns == 1)
