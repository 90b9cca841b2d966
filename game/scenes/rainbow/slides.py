"""The how-to-play of each shape. Its pictures are the lesson's positions, solved."""

from __future__ import annotations

from pygame import Rect

from game.engine.canvas import Canvas
from game.rules.rainbow import Move, Rainbow, Shape
from game.scenes.how_to import Slide
from game.scenes.match.lesson import Exercise
from game.scenes.rainbow.lessons import exercises
from game.scenes.rainbow.sight import Sight
from game.scenes.rainbow.view import PileView
from game.ui import art, theme
from game.ui.kit import Kit
from game.ui.layout import beside, between
from game.ui.widgets import Label, Painter


def slides(kit: Kit, shape: Shape) -> list[Slide]:
    region, rainbow, stack, pawn, _ = exercises(shape.name)
    pictures = {
        "turn": Sight.of(region.state),
        "score": _scoring(region),
        "rainbow": _scoring(rainbow),
        f"{shape.name}-stack": _scoring(stack),
        "pawn": Sight.of(pawn.state.play(pawn.solution)),
    }
    return [
        *(
            Slide(f"rainbow.how.{key}", paint=_picture(kit, sight))
            for key, sight in pictures.items()
        ),
        Slide("rainbow.how.author", paint=_list(kit, "published", theme.GREEN)),
        Slide("rainbow.how.ours", paint=_list(kit, "house", theme.PURPLE)),
    ]


def _scoring(exercise: Exercise[Rainbow, Move]) -> Sight:
    state, move = exercise.state, exercise.solution
    return Sight.of(state.play(move), state.preview(move).scored)


def _picture(kit: Kit, sight: Sight) -> Painter:
    view = PileView(kit, sight, inset=True)
    view.frame(roomy=False)

    def paint(canvas: Canvas, rect: Rect) -> None:
        view.camera.look_through(kit.m.inset(rect, 0, 24))
        view.draw(canvas)

    return paint


def _list(kit: Kit, key: str, colour: str) -> Painter:
    def paint(canvas: Canvas, rect: Rect) -> None:
        split = rect.top + kit.m(64)
        heading, rules = kit.words(f"rainbow.how.{key}"), kit.words(f"rainbow.how.{key}.rules")
        Label(between(rect, bottom=split), heading, 44, colour).draw(kit, canvas)
        lines = rules.split("\n")
        body = kit.m.inset(between(rect, split), 0 if kit.m.portrait else 40, 10)
        for number, line in enumerate(lines):
            top = body.top + body.height * number // len(lines)
            row = between(body, top, top + body.height // len(lines))
            bullet = kit.m.box(18, center=(row.left + kit.m(12), row.centery))
            art.panel(canvas, bullet, bullet.height, colour)
            Label(beside(row, row.left + kit.m(40)), line, 34, align="left").draw(kit, canvas)

    return paint
