"""Counts of games, drawn as numbers and bars."""

from __future__ import annotations

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.storage.results import Tally
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.layout import beside
from game.ui.text import outlined
from game.ui.widgets.basic import Label


def draw_count(canvas: Canvas, rect: Rect, count: int) -> None:
    drawing.stamp(canvas, outlined(str(count), rect.height, theme.PAPER, theme.INK), rect.center)


def draw_score(ui: Ui, canvas: Canvas, rect: Rect, tally: Tally) -> None:
    """Won and lost, on a plate that is yellow for a lead."""
    fill, plate = theme.YELLOW if tally.won > tally.lost else theme.PAPER, ui.m.inset(rect, -8, 0)
    drawing.panel(canvas, plate, rect.height, fill, theme.INK, ui.m(3))
    Label(plate, f"{tally.won}:{tally.lost}", 44).draw(ui, canvas)


def draw_bar(ui: Ui, canvas: Canvas, row: Rect, tally: Tally) -> None:
    """It is filled by the share of games won. A bulb counts those with hints or undo."""
    m = ui.m
    height = min(m(60), row.height - m(6))
    bar = Rect(row.left, row.centery - height // 2, row.width - m(84), height)
    drawing.panel(canvas, bar, height, theme.PAPER, theme.INK, m(3))
    if tally.won:
        won = max(height, bar.width * tally.won // tally.games)
        drawing.panel(canvas, m.inset(beside(bar, right=bar.left + won), 3), height, theme.YELLOW)
    count = Label(beside(bar, bar.left + height), f"{tally.won}/{tally.games}")
    if count.fits(ui):
        crown = drawing.icon("crown", round(height * 0.6))
        drawing.stamp(canvas, crown, (bar.left + height * 0.55, bar.centery))
    else:
        count.rect = bar
    count.draw(ui, canvas)
    if tally.assisted:
        bulb = m.box(38, midleft=(bar.right + m(4), bar.centery))
        drawing.stamp(canvas, drawing.icon("hint", bulb.width, theme.PURPLE), bulb.center)
        room = beside(row, bulb.right, row.right + m(10))
        Label(room, str(tally.assisted), theme.SMALL_TEXT, align="left").draw(ui, canvas)
