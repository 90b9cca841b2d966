"""The first screen: a card for each way to play, which starts it, and the seats."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.engine.input.devices import Device
from game.engine.input.intents import Command, Intent
from game.rules.rush import MOST_PLAYERS, Way
from game.scenes.common.app import App
from game.scenes.common.face_picker import draw_face
from game.scenes.common.page import Page
from game.scenes.common.score_row import ScoreRow
from game.scenes.match.line_up import LineUp
from game.scenes.rush import art
from game.scenes.rush.line_up import SEATING, Entrant, RushLineUp, claims_a_seat
from game.scenes.rush.round import RoundOptions
from game.scenes.rush.scores import best_entries
from game.scenes.rush.screen import RushScreen
from game.scenes.rush.seat_dialog import SeatDialog
from game.storage.best_scores import Entry
from game.storage.last_seats import keep_seats, last_options, last_seats
from game.storage.players import FACES
from game.storage.rush_scores import DAILY
from game.ui import drawing, theme
from game.ui.creatures.portraits import portrait
from game.ui.layout import between
from game.ui.text import outlined
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.picture_card import PictureCard, pale

# By the name of its best scores: the way to play, and the tint of the card.
CARDS = {
    Way.TOGETHER.value: (Way.TOGETHER, theme.GREEN),
    Way.VERSUS.value: (Way.VERSUS, theme.ORANGE),
    Way.CALM.value: (Way.CALM, theme.BLUE),
    DAILY: (Way.TOGETHER, theme.PURPLE),
}
_DEVICE_ICONS = {
    Device.MOUSE: "mouse",
    Device.KEYBOARD: "keyboard",
    Device.TOUCH: "touch",
    Device.GAMEPAD: "gamepad",
}
_YOUNG = "young-{}"  # the stored option of a seat with easier berries
_SEATS_HEIGHT = 220
_SCORES_HEIGHT = 170


class Lobby(Page):
    first_focus = "play-together"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        if app.day_table and not app.family.players:  # so that visitors differ in the day's table
            shown = {entry.face for entry in app.day_table.on(date.today())}
            app.family.add(app.rng.choice([face for face in FACES if face not in shown]))
        self.line_up = RushLineUp(_last_entrants(app) or [Entrant(app.family.current().seat())])
        self.line_up.family_faces = {player.face for player in app.family.players}
        if app.ui.input.uses_focus:
            self.line_up.seat_for(app.ui.input, Command.SELECT)
        self._best: dict[str, list[Entry]] = {}

    def enter(self) -> None:
        self.resume()

    def resume(self) -> None:
        super().resume()
        self._best = {table: best_entries(self.app, table) for table in CARDS}

    def title(self) -> str:
        return self.words("mode.rush")

    def content(self, area: Rect) -> Iterator[Widget]:
        m = self.ui.m
        if self.app.day_table and (entries := self._best[DAILY]):
            height = min(m(_SCORES_HEIGHT), area.height // 6)
            yield ScoreRow(between(area, area.top - m.gap, area.top + height), entries)
            area = between(area, area.top + height + m(14))
        note = between(area, area.bottom - m(48))
        seats = between(area, note.top - m(_SEATS_HEIGHT + 14), note.top - m(14))
        if self.line_up.has_room:
            yield Label(note, self.words("rush.join"), theme.SMALL_TEXT + 3)
        room = between(area, bottom=seats.top - m(28))
        cells = m.grid(room, len(CARDS), (440, 470))
        if not m.portrait:  # a low room makes them lower, but no narrower
            width = min(440, room.width / m.scale / len(CARDS) - theme.GAP)
            height = int(min(width * 1.1, room.height / m.scale))
            cells = m.row([width] * len(CARDS), height, center=room.center)
        for table, rect in zip(CARDS, cells, strict=True):
            paint = partial(self._paint_card, table)
            name = f"play-{table}"
            yield Button(
                name,
                rect,
                partial(self._play, table),
                paint=paint,
                beckons=name == self.first_focus,
            )
        yield from self._seats(seats)

    def handle(self, intent: Intent) -> None:
        """The press with which someone joins does nothing else."""
        before = len(self.line_up.entrants)
        if self.ui.input.uses_focus and claims_a_seat(self.ui.input, intent):
            self.line_up.seat_for(self.ui.input, intent)
        if len(self.line_up.entrants) == before:
            super().handle(intent)
        else:
            self.ui.audio.play("confirm")
            self.refresh()

    def _seats(self, area: Rect) -> Iterator[Widget]:
        m, line_up = self.ui.m, self.line_up
        count = min(MOST_PLAYERS, len(line_up.entrants) + 1)
        width = min(250, (area.width / m.scale - theme.GAP * (count - 1)) // count - 1)
        places = m.row([width] * count, _SEATS_HEIGHT, center=area.center)
        for index, (entrant, rect) in enumerate(zip(line_up.entrants, places, strict=False)):
            edit = partial(self._edit, entrant)
            yield Button(f"seat-{index}", rect, edit, paint=partial(self._paint_seat, index))
        if line_up.has_room:
            rows = m.column(min(width, 190), [100, 100], center=places[-1].center)
            tip = self.words("rush.add-person")
            yield Button("add-person", rows[0], line_up.add, icon="person", text="+", tip=tip)
            add, tip = partial(line_up.add, 1), self.words("rush.add-computer")
            yield Button("add-computer", rows[1], add, icon="computer", text="+", tip=tip)

    def _paint_card(self, table: str, canvas: Canvas, rect: Rect) -> None:
        ui, m = self.ui, self.ui.m
        card = PictureCard(m, rect, m(88))
        card.draw_window(canvas, pale(CARDS[table][1]))
        Label(m.inset(card.footer, 14, 8), self.words(f"rush.way.{table}"), 40).draw(ui, canvas)
        stage = m.inset(card.window, 8)
        drawing.stamp(canvas, _way_picture(table, min(stage.size)), stage.center)
        if not self.app.day_table and (best := self._best[table]):
            face = m.box(76, bottomleft=stage.bottomleft)
            draw_face(canvas, best[0].face, theme.YELLOW, face)
            score = outlined(str(best[0].score), m(44), theme.PAPER, theme.INK)
            canvas.blit(score, score.get_rect(midleft=face.midright))

    def _paint_seat(self, index: int, canvas: Canvas, rect: Rect) -> None:
        ui, m, entrant = self.ui, self.ui.m, self.line_up.entrants[index]
        card, seat, colour = PictureCard(m, rect, m(60)), entrant.seat, SEATING.colour(index)
        card.draw_window(canvas, pale(colour))
        face = portrait(SEATING.face(index, seat), min(m.inset(card.window, 6).size), colour)
        drawing.stamp(canvas, face, card.window.center)
        name = SEATING.name(self.words, index, seat)
        Label(m.inset(card.footer, 16, 6), name, typed=True).draw(ui, canvas)
        corner, held = m.box(64, topright=card.window.topright), entrant.controller
        if icon := "computer" if seat.by_computer else held and _DEVICE_ICONS[held.device]:
            drawing.stamp(canvas, drawing.badge(icon, corner.width, theme.INK), corner.center)
        if entrant.young:
            at = corner.move_to(left=card.window.left).center
            drawing.stamp(canvas, art.berry(m(30), colour), at)

    def _edit(self, entrant: Entrant) -> None:
        self.app.stack.push(SeatDialog(self.app, self.line_up, entrant))

    def _play(self, table: str) -> None:
        young = {
            _YOUNG.format(n): "True" for n, e in enumerate(self.line_up.entrants, 1) if e.young
        }
        keep_seats(self.app.saves, "rush", self.line_up.seats, young)
        way, day = CARDS[table][0], date.today() if table == DAILY else None
        self.app.stack.push(RushScreen(self.app, RoundOptions(way, self.line_up.playing(way), day)))


def _last_entrants(app: App) -> list[Entrant]:
    """Those of the last round, who now wait for a controller."""
    last, options = last_seats(app.saves, "rush"), last_options(app.saves, "rush")
    kept = LineUp.remembered(app.family, SEATING, range(1, MOST_PLAYERS + 1), last)
    if not kept or all(seat.by_computer for seat in kept.seats):
        return []
    entrants = []
    for index, seat in enumerate(kept.seats):
        face = SEATING.face(index, seat)  # A deleted player's seat comes back without one.
        young = _YOUNG.format(index + 1) in options
        entrants.append(Entrant(replace(seat, face=face.key if face else ""), young=young))
    return entrants


@Sprite
def _way_picture(table: str, size: int) -> pygame.Surface:
    """Its drawing marks each place for a berry with an empty `<g transform="…"></g>`."""
    markup = drawing.drawing(f"rush/{table}").replace('"></g>', f'">{drawing.drawing("berry")}</g>')
    return rasterise(markup, (0, 0, 100, 100), (size, size))
