"""Solo's table of best scores."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from game.engine.canvas import Canvas
from game.scenes.app import App
from game.scenes.match.seating import Seating
from game.storage.best_scores import PLACES, Entry, best_scores
from game.storage.matches import Seat
from game.ui import art, theme
from game.ui.dialog import Dialog
from game.ui.kit import Kit
from game.ui.layout import Size, beside
from game.ui.portraits import portrait
from game.ui.text import word
from game.ui.widgets import Label, Painting, Widget

_ROW = 96


class BestScores(Dialog):
    def __init__(self, app: App, supply: int) -> None:
        super().__init__(app.kit, app.stack)
        self.entries = best_scores(app.shelf, supply)
        self._supply = supply

    def title(self) -> str:
        return self.words("party.best-scores", count=self._supply)

    def size(self) -> Size:
        return 860, 170 + PLACES * _ROW

    def content(self, area: Rect) -> Iterator[Widget]:
        return score_rows(self.kit, area, self.entries)


def score_rows(
    kit: Kit, area: Rect, entries: Sequence[Entry], newest: int | None = None
) -> Iterator[Widget]:
    pitch = min(kit.m(_ROW), (area.height + kit.m(8)) // PLACES)
    for place in range(PLACES):
        row = Rect(area.left, area.top + place * pitch, area.width, pitch - kit.m(8))
        entry = entries[place] if place < len(entries) else None
        yield Painting(row, partial(_paint_row, kit, place, entry, place == newest))


def _paint_row(
    kit: Kit, place: int, entry: Entry | None, new: bool, canvas: Canvas, row: Rect
) -> None:
    m, unit = kit.m, row.height
    fill = theme.YELLOW if new else theme.PAPER if entry else art.mix(theme.CREAM, theme.SAND, 0.3)
    art.panel(canvas, row, unit, fill, theme.INK if new else theme.SAND, m(3))
    rank = word(str(place + 1), m(theme.TEXT), kit.muted)
    art.stamp(canvas, rank, (row.left + m(40), row.centery))
    if not entry:
        return
    seating, seat, head = Seating(), Seat(entry.name, entry.face), row.left + m(72) + unit / 2
    face = portrait(seating.face(0, seat), round(unit * 0.86), seating.colour(0))
    art.stamp(canvas, face, (head, row.centery))
    name = beside(row, round(head + unit * 0.6), row.right - m(190))
    Label(name, seating.name(kit.words, 0, seat), align="left", typed=True).draw(kit, canvas)
    score = beside(row, row.right - m(130), row.right - m(26))
    Label(score, str(entry.score), 44, align="right", typed=True).draw(kit, canvas)
    if entry.whole:
        trophy = art.badge("trophy", round(unit * 0.8), theme.ORANGE)
        art.stamp(canvas, trophy, (row.right - m(156), row.centery))
