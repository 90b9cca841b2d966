"""Who made the games, the typeface and the voices."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import Rect

from game import __version__
from game.scenes.common.app import App
from game.ui import theme
from game.ui.dialog import Dialog
from game.ui.layout import Size, beside, between
from game.ui.widgets.basic import Icon, Label, Widget

_CREDITS = (
    ("palago", "tiles", theme.BLUE),
    ("variants", "dice", theme.RED),
    ("typeface", "edit", theme.PURPLE),
    ("english", "flag-en", theme.INK),
    ("german", "flag-de", theme.INK),
)


class Credits(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app.ui, app.stack)

    def title(self) -> str:
        return f"Palago {__version__}"

    def size(self) -> Size:
        return (808, 1060) if self.ui.m.portrait else (1360, 808)

    def content(self, area: Rect) -> Iterator[Widget]:
        m, pitch = self.ui.m, area.height // len(_CREDITS)
        area = area if m.portrait else m.inset(area, 60, 0)
        for number, (name, icon, colour) in enumerate(_CREDITS):
            row = between(area, area.top + number * pitch, area.top + (number + 1) * pitch)
            yield Icon(m.box(68, midleft=row.move(m(8), 0).midleft), icon, colour)
            text = self.words(f"credits.{name}")
            yield Label(beside(row, row.left + m(108)), text, theme.TEXT, align="left")
