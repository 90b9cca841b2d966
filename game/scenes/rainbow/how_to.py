"""The how-to-play of each shape. Its pictures are the lesson's positions, solved."""

from __future__ import annotations

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.rainbow import Move, Rainbow, Shape
from game.scenes.common.how_to import Slide
from game.scenes.match.goal_card import Goal
from game.scenes.match.lesson import Exercise
from game.scenes.rainbow.lessons import exercises
from game.scenes.rainbow.view import TowerView
from game.scenes.rainbow.view_state import TowerPicture, TowerState
from game.ui.board.base_view import BaseView
from game.ui.context import Ui


def slides(ui: Ui, shape: Shape) -> list[Slide]:
    region, rainbow, stack, pawn, _ = exercises(shape.name)
    pictures = {
        "turn": TowerPicture.of(region.state),
        "score": _scoring(region),
        "rainbow": _scoring(rainbow),
        f"{shape.name}-stack": _scoring(stack),
        "pawn": TowerPicture.of(pawn.state.play(pawn.solution)),
    }
    views = {key: TowerView(ui, TowerState.of(each), inset=True) for key, each in pictures.items()}
    return [slide(key, view) for key, view in views.items()]


def goal(ui: Ui, shape: Shape) -> Goal:
    region = exercises(shape.name)[0]
    joined = TowerState.of(TowerPicture.of(region.state.play(region.solution)))
    return Goal("rainbow.goal", TowerView(ui, joined, inset=True))


def slide(key: str, view: BaseView) -> Slide:
    def paint(canvas: Canvas, rect: Rect) -> None:
        view.place(view.ui.m.inset(rect, 0, 24))
        view.draw(canvas)

    return Slide(f"rainbow.how.{key}", paint=paint)


def _scoring(exercise: Exercise[Rainbow, Move]) -> TowerPicture:
    state, move = exercise.state, exercise.solution
    return TowerPicture.of(state.play(move), state.preview(move).scored)
