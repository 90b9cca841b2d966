"""The base of the tools that point at creatures and not at cells: all but laying tiles."""

from __future__ import annotations

from collections.abc import Iterable

from pygame import Rect

from game.engine.clock import Tween
from game.engine.graphics.canvas import Canvas
from game.engine.input.devices import Device
from game.engine.input.intents import (
    Command,
    Drag,
    Drop,
    Hover,
    Intent,
    Pan,
    Pixel,
    Press,
    Step,
    Tap,
    Zoom,
)
from game.rules.grid import Point
from game.scenes.workshop.closed_figures import ClosedFigures
from game.scenes.workshop.layout import EditorLayout
from game.ui import theme
from game.ui.board.view import BoardView
from game.ui.context import Ui
from game.ui.creatures.face import head
from game.ui.tiles.outlines import Bounds, turned
from game.ui.widgets.basic import Widget
from game.ui.widgets.guiding_hand import draw_pointing


class CreatureTool(Widget):
    """It draws the view. An arrow key moves its `point` by `stride` edges, and a drag pans."""

    name = "table"
    stride = 0.85

    def __init__(self, ui: Ui, view: BoardView, closed: ClosedFigures) -> None:
        self.ui = ui
        self.view = view
        self.closed = closed
        self.point: Point = (0, 0)
        self.shown = False
        self._glide = Tween(ui.clock), Tween(ui.clock)

    @property
    def rect(self) -> Rect:  # type: ignore[override]
        return self.view.camera.viewport

    def palette(self, layout: EditorLayout) -> Iterable[Widget]:
        raise NotImplementedError

    def on_top(self) -> Iterable[Widget]:
        """Widgets to draw over all buttons."""
        return ()

    def choose(self) -> None:
        """Use the tool at `point`."""
        raise NotImplementedError

    def draw_tool(self, canvas: Canvas, at: Pixel) -> None:
        """Draw the tool at the pointer."""
        if self.ui.input.uses_focus:
            draw_pointing(self.ui, canvas, at)

    def draw_marks(self, canvas: Canvas) -> None:
        """Draw the tool's marks on the creatures."""

    def drag(self, drag: Drag) -> None:
        self.view.camera.pan(drag.by)

    def drop(self) -> None:
        """A drag has ended."""

    def begin(self) -> None:
        """The tool was selected. It starts on the head of the largest figure."""
        largest = max(self.closed.figures, key=lambda figure: len(figure.corners))
        self.start_at(head(largest, self.view.camera.angle).point)

    def start_at(self, point: Point) -> None:
        self.point = point
        for tween, value in zip(self._glide, point, strict=True):
            tween.jump(value)

    def glide_to(self, point: Point) -> None:
        self.point = point
        for tween, value in zip(self._glide, point, strict=True):
            tween.to(value, theme.FAST_SECONDS)

    def hit(self, at: Pixel) -> bool:
        return True

    def focus_rect(self) -> Rect:
        return Rect(self.view.camera.pixel(self.point), (1, 1)).clamp(self.rect)

    def handle(self, ui: Ui, intent: Intent) -> bool:
        if isinstance(intent, Hover | Press | Tap | Drag | Drop):
            self.start_at(self.view.camera.point(intent.at))
        match intent:
            case Tap() | Command.SELECT:
                self.choose()
            case Drag():
                self.drag(intent)
            case Drop():
                self.drop()
            case Step():
                return self._step(intent)
            case _:
                return isinstance(intent, Hover | Press) or self.handle_edit(intent)
        return True

    def handle_edit(self, intent: Intent) -> bool:
        """Act on the intents that mean the same wherever the focus is."""
        match intent:
            case Zoom(factor, at):
                self.view.camera.zoom(factor, at)
            case Pan(by):
                self.view.camera.pan(by)
            case _:
                return False
        return True

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        self.shown = focused and ui.input.device is not Device.TOUCH

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        self.view.draw(canvas)
        self.draw_marks(canvas)
        if self.shown:
            x, y = (tween.value for tween in self._glide)
            self.draw_tool(canvas, self.view.camera.pixel((x, y)))

    def _step(self, step: Step) -> bool:
        """Move, unless that leads away from all creatures."""
        camera = self.view.camera
        bodies = [family.dressed.bounds for family in self.closed.families.values()]
        x, y = turned(self.point, camera.angle)
        room = Bounds.around([c for box in bodies for c in (box[:2], box[2:])] or [(x, y)], 0.6)
        x, y = x + step.dx * self.stride, y + step.dy * self.stride
        if (step.dx and not room.left < x < room.right) or (
            step.dy and not room.top < y < room.bottom
        ):
            return False
        inside = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
        self.glide_to(turned(inside, -camera.angle))
        camera.reveal(self.point)
        return True
