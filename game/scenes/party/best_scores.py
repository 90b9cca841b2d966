"""Solo's table of best scores."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.scenes.common.app import App
from game.scenes.match.seating import Seating
from game.storage.best_scores import PLACES, Entry, best_scores
from game.storage.matches import Seat
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.creatures.portraits import portrait
from game.ui.dialog import Dialog
from game.ui.layout import Size, beside
from game.ui.text import word
from game.ui.widgets.basic import Label, Painting, Widget

_ROW = 96


class BestScores(Dialog):
    def __init__(self, app: App, supply: int) -> None:
        super().__init__(app.ui, app.stack)
        self.entries = best_scores(app.saves, supply)
        self._supply = supply

    def title(self) -> str:
        return self.words("party.best-scores", count=self._supply)

    def size(self) -> Size:
        return 860, 170 + PLACES * _ROW

    def content(self, area: Rect) -> Iterator[Widget]:
        return score_rows(self.ui, area, self.entries)


def score_rows(
    ui: Ui, area: Rect, entries: Sequence[Entry], newest: int | None = None
) -> Iterator[Widget]:
    pitch = min(ui.m(_ROW), (area.height + ui.m(8)) // PLACES)
    for place in range(PLACES):
        row = Rect(area.left, area.top + place * pitch, area.width, pitch - ui.m(8))
        entry = entries[place] if place < len(entries) else None
        yield Painting(row, partial(_paint_row, ui, place, entry, place == newest))


def _paint_row(
    ui: Ui, place: int, entry: Entry | None, new: bool, canvas: Canvas, row: Rect
) -> None:
    m, unit = ui.m, row.height
    fill = (
        theme.YELLOW if new else theme.PAPER if entry else drawing.mix(theme.CREAM, theme.SAND, 0.3)
    )
    drawing.panel(canvas, row, unit, fill, theme.INK if new else theme.SAND, m(3))
    rank = word(str(place + 1), m(theme.TEXT), ui.muted)
    drawing.stamp(canvas, rank, (row.left + m(40), row.centery))
    if not entry:
        return
    seating, seat, head = Seating(), Seat(entry.name, entry.face), row.left + m(72) + unit / 2
    face = portrait(seating.face(0, seat), round(unit * 0.86), seating.colour(0))
    drawing.stamp(canvas, face, (head, row.centery))
    name = beside(row, round(head + unit * 0.6), row.right - m(190))
    Label(name, seating.name(ui.words, 0, seat), align="left", typed=True).draw(ui, canvas)
    score = beside(row, row.right - m(130), row.right - m(26))
    Label(score, str(entry.score), 44, align="right", typed=True).draw(ui, canvas)
    if entry.whole:
        trophy = drawing.badge("trophy", round(unit * 0.8), theme.ORANGE)
        drawing.stamp(canvas, trophy, (row.right - m(156), row.centery))
