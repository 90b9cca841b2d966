"""The editor's five tools, and the tray on which they lie."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pick
from game.scenes.workshop.layout import EditorLayout
from game.scenes.workshop.palette import TOOL_ICONS, TrayButton, swatch_painter
from game.ui import theme
from game.ui.context import Ui
from game.ui.layout import beside
from game.ui.widgets.basic import Label, Panel, Widget
from game.ui.widgets.buttons import Tone


class Tool(Enum):
    DRAW = "draw"
    BUILD = "build"
    PAINT = "paint"
    STICKERS = "stickers"
    COUNT = "count"


# These need a closed figure.
DRESSING = Tool.PAINT, Tool.STICKERS, Tool.COUNT


def tool_tray(
    ui: Ui,
    layout: EditorLayout,
    tools: Sequence[Tool],
    use: Callable[[Tool], None],
    *,
    chosen: Tool,
    suggested: Tool | None,
) -> Iterator[Widget]:
    yield Panel(layout.tool_tray(len(tools)))
    for index, (tool, rect) in enumerate(zip(tools, layout.tools, strict=False)):
        title = ui.words(f"workshop.tool.{tool.value}")
        yield TrayButton(
            tool.value,
            rect,
            partial(use, tool),
            paint=partial(_paint_tool, ui, TOOL_ICONS[index], title),
            tone=Tone.of(tool is chosen),
            beckons=tool is suggested,
            shortcut=Pick(index),
            tip=title,
        )


def _paint_tool(ui: Ui, picture: str, title: str, canvas: Canvas, rect: Rect) -> None:
    """Its picture, and in a wide window its name."""
    if ui.m.portrait:
        swatch_painter(picture)(canvas, rect)
        return
    square = rect.move_to(width=rect.height).move(ui.m(6), 0)
    swatch_painter(picture)(canvas, square)
    room = beside(rect, square.right + ui.m(6), rect.right - ui.m(8))
    Label(room, title, theme.TEXT, theme.INK, "left").draw(ui, canvas)
