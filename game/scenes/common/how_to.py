"""The dialog that explains a game in animated slides."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.scripts import Script
from game.rules.board import Board
from game.rules.figures import figures
from game.rules.grid import Tile
from game.scenes.common.app import App
from game.scenes.common.creature_art import with_awake
from game.storage.records.notation import read_tiles
from game.ui import theme
from game.ui.board.state import BoardState, centres
from game.ui.board.view import BoardView
from game.ui.dialog import Dialog
from game.ui.layout import Size, between
from game.ui.widgets.basic import Label, Painter, Painting, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.stepper import Stepper


@dataclass(frozen=True)
class Slide:
    """The words of `key`, under tiles that are laid step by step, or under what `paint` draws.

    Each step spells tiles as a record does. A tile on a taken cell turns the one that lies there.
    """

    key: str
    steps: Sequence[str] = ()
    paint: Painter | None = None


class HowTo(Dialog):
    first_focus = "next"

    def __init__(self, app: App, slides: Sequence[Slide]) -> None:
        super().__init__(app.ui, app.stack)
        self.index = 0
        self._slides = slides
        self._view = BoardView(app.ui, inset=True)

    def enter(self) -> None:
        self._show_slide(0)

    def title(self) -> str:
        return self.words("how-to.title")

    def size(self) -> Size:
        return (1000, 1240) if self.ui.m.portrait else (1240, 960)

    def content(self, area: Rect) -> Iterator[Widget]:
        m, slide = self.ui.m, self._slides[self.index]
        previous, count, following = m.row([96, 160, 96], theme.BUTTON, midbottom=area.midbottom)
        caption = between(area, previous.top - m(210 if m.portrait else 150), previous.top - m(10))
        stage = between(area, bottom=caption.top)
        self._view.place(stage)
        yield Painting(stage, slide.paint or self._paint)
        yield Label(caption, self.words(slide.key))
        yield Label(count, f"{self.index + 1} / {len(self._slides)}", colour=self.ui.muted)
        stepper = Stepper(self.index, range(len(self._slides)), self._show_slide)
        yield stepper.previous(previous)
        if self.index + 1 < len(self._slides):
            yield replace(stepper.next(following), tone=Tone.GO)
        else:
            yield Button("next", following, self.close, icon="check", tone=Tone.GO)

    def _paint(self, canvas: Canvas, rect: Rect) -> None:
        self._view.draw(canvas)

    def _show_slide(self, index: int) -> None:
        self.index = index
        self.scripts.start("play", self._play([read_tiles(s) for s in self._slides[index].steps]))

    def _play(self, steps: Sequence[Sequence[Tile]]) -> Script:
        view = self._view
        framed = centres(tile.cell for step in steps for tile in step)
        while steps:
            view.show(BoardState(board=Board(steps[0]), framed=framed), at_once=True)
            for step in steps[1:]:
                yield 0.6
                for tile in step:
                    yield 0.4
                    view.show(replace(view.state, board=Board([*view.board.tiles, tile])))
            yield 0.4
            view.show(with_awake(view.state, figures(view.board)))
            yield 3.5 if view.state.awake else 1.5
