"""Reads and enters best scores: the family's, or in a kiosk those of the day."""

from __future__ import annotations

from datetime import date

from game.rules.rush import Way
from game.scenes.common.app import App
from game.scenes.rush.round import Round
from game.storage.best_scores import PLACES, Entry
from game.storage.rush_scores import RushScores


def best_entries(app: App, table: str) -> list[Entry]:
    today = date.today()
    if app.rush_day:
        return app.rush_day.on(today)
    entries = (
        Entry(RushScores.load(app.saves, player).best_at(table, today), player.name, player.face)
        for player in app.family.players
    )
    return sorted((entry for entry in entries if entry.score), key=lambda e: -e.score)[:PLACES]


def enter_scores(app: App, round_: Round) -> bool:
    """Keep the people's scores, and say whether one has beaten a best. A calm round has none."""
    setup, today, beaten = round_.setup, round_.setup.day or date.today(), False
    for index, seat in enumerate(round_.match.seats if setup.way is not Way.CALM else ()):
        score = round_.score(index)
        if seat.by_computer or not score:
            continue
        if app.rush_day and (index == 0 or setup.way is Way.VERSUS):
            beaten |= all(score > entry.score for entry in app.rush_day.on(today))
            app.rush_day.enter(today, Entry(score, face=seat.face))
        elif not app.rush_day and (player := app.family.in_seat(seat)):
            scores = RushScores.load(app.saves, player)
            beaten |= scores.enter(setup.table, today, score)
            scores.save(app.saves, player)
    return beaten
