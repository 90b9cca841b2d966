"""The base class of all widgets, and those that take no input: label, icon, panel and others."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Intent, Pixel
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.places.place import Place
from game.ui.text import TextLayout, fit_text, render_text

Painter = Callable[[Canvas, Rect], None]


class Widget:
    """Something on a screen. One with a `name` takes the pointer and the focus."""

    name = ""
    rect: Rect

    def hit(self, at: Pixel) -> bool:
        return bool(self.name) and self.rect.collidepoint(at)

    def focus_rect(self) -> Rect:
        """The rectangle from which the arrow keys look for the next widget."""
        return self.rect

    def fits(self, ui: Ui) -> bool:
        """Whether all of the game's own words in it can be shown."""
        return True

    def handle(self, ui: Ui, intent: Intent) -> bool:
        """Act on an intent, and say whether it did."""
        return False

    def set_highlight(self, ui: Ui, *, focused: bool, pressed: bool) -> None:
        """Each step it is told whether the pointer or the focus is on it."""

    def copy_state_from(self, old: Widget) -> None:
        """Carry on from the widget that had its name before the screen was rebuilt."""

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        raise NotImplementedError


@dataclass(eq=False)
class Label(Widget):
    """Text that wraps and shrinks to fit. `typed` text, such as a name, may be cut short."""

    rect: Rect
    text: str
    size: int = theme.TEXT
    colour: str = theme.INK
    align: str = "center"
    typed: bool = False

    def text_layout(self, ui: Ui) -> TextLayout:
        return fit_text(self.text, self.rect.size, ui.m(self.size), ui.m(theme.SMALL_TEXT))

    def fits(self, ui: Ui) -> bool:
        return self.typed or self.text_layout(ui).whole

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        image = render_text(self.text_layout(ui), ui.contrasted(self.colour), self.align)
        anchor = "center" if self.align == "center" else f"mid{self.align}"
        canvas.blit(image, image.get_rect(**{anchor: getattr(self.rect, anchor)}))


@dataclass(eq=False)
class Icon(Widget):
    rect: Rect
    icon: str
    colour: str = theme.INK

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        drawing.stamp(
            canvas, drawing.icon(self.icon, min(self.rect.size), self.colour), self.rect.center
        )


@dataclass(eq=False)
class Panel(Widget):
    """A rounded box. Clicks on it do not reach the widgets under it."""

    rect: Rect
    fill: str = theme.CREAM
    rim: str = theme.PAPER

    def hit(self, at: Pixel) -> bool:
        return self.rect.collidepoint(at)

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m, rim = ui.m, theme.INK if ui.high_contrast else self.rim
        drawing.panel(canvas, self.rect, m(theme.CORNER), self.fill, rim, m(6), m(10))


@dataclass(eq=False)
class Plate(Widget):
    """A dark ground that holds things together beside a board, such as the tools."""

    rect: Rect

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        m = ui.m
        radius, line = m(theme.PLATE_CORNER), m(theme.LINE)
        drawing.panel(canvas, self.rect, radius, theme.PLATE, theme.PLATE_RIM, line, m(6))


@dataclass(eq=False)
class Painting(Widget):
    """An area that is drawn by a function."""

    rect: Rect
    paint: Painter

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        self.paint(canvas, self.rect)


@dataclass(eq=False)
class Background(Widget):
    """A place whose calm ground lies under `room`. Without a room it is a pale landscape."""

    place: Place = Place.MEADOW
    room: Rect | None = None
    rect = Rect(0, 0, 0, 0)

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        if ui.high_contrast:
            canvas.fill(theme.PLAIN_TABLE)
        elif self.room:
            ui.backdrop.draw_place(canvas, self.place, self.room)
        else:
            ui.backdrop.draw_view(canvas)
