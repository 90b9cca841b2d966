"""The how-to-play of each shape. Its pictures are the lesson's positions, solved."""

from __future__ import annotations

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.rainbow import Move, Rainbow, Shape
from game.scenes.common.how_to import Slide
from game.scenes.match.lesson import Exercise
from game.scenes.rainbow.lessons import exercises
from game.scenes.rainbow.view import TowerView
from game.scenes.rainbow.view_state import TowerPicture, TowerState
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.layout import beside, between
from game.ui.widgets.basic import Label, Painter


def slides(ui: Ui, shape: Shape) -> list[Slide]:
    region, rainbow, stack, pawn, _ = exercises(shape.name)
    pictures = {
        "turn": TowerPicture.of(region.state),
        "score": _scoring(region),
        "rainbow": _scoring(rainbow),
        f"{shape.name}-stack": _scoring(stack),
        "pawn": TowerPicture.of(pawn.state.play(pawn.solution)),
    }
    return [
        *(
            Slide(f"rainbow.how.{key}", paint=_picture(ui, shown))
            for key, shown in pictures.items()
        ),
        Slide("rainbow.how.author", paint=_list(ui, "published", theme.GREEN)),
        Slide("rainbow.how.ours", paint=_list(ui, "house", theme.PURPLE)),
    ]


def _scoring(exercise: Exercise[Rainbow, Move]) -> TowerPicture:
    state, move = exercise.state, exercise.solution
    return TowerPicture.of(state.play(move), state.preview(move).scored)


def _picture(ui: Ui, shown: TowerPicture) -> Painter:
    view = TowerView(ui, TowerState.of(shown), inset=True)

    def paint(canvas: Canvas, rect: Rect) -> None:
        view.place(ui.m.inset(rect, 0, 24))
        view.draw(canvas)

    return paint


def _list(ui: Ui, key: str, colour: str) -> Painter:
    def paint(canvas: Canvas, rect: Rect) -> None:
        split = rect.top + ui.m(64)
        heading, rules = ui.words(f"rainbow.how.{key}"), ui.words(f"rainbow.how.{key}.rules")
        Label(between(rect, bottom=split), heading, 44, colour).draw(ui, canvas)
        lines = rules.split("\n")
        body = ui.m.inset(between(rect, split), 0 if ui.m.portrait else 40, 10)
        for number, line in enumerate(lines):
            top = body.top + body.height * number // len(lines)
            row = between(body, top, top + body.height // len(lines))
            bullet = ui.m.box(18, center=(row.left + ui.m(12), row.centery))
            drawing.panel(canvas, bullet, bullet.height, colour)
            Label(beside(row, row.left + ui.m(40)), line, 34, align="left").draw(ui, canvas)

    return paint
