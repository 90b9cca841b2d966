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
    if app.day_table:
        return app.day_table.on(today)
    entries = (
        Entry(RushScores.load(app.saves, player).best_at(table, today), player.name, player.face)
        for player in app.family.players
    )
    return sorted((entry for entry in entries if entry.score), key=lambda e: -e.score)[:PLACES]


def enter_scores(app: App, round_: Round) -> list[int]:
    """Keep the people's scores, and give the seats that have a new best. A calm round has none."""
    options, today = round_.options, date.today()
    seats = enumerate(round_.match.seats if options.way is not Way.CALM else ())
    people = {index: seat for index, seat in seats if round_.score(index) and not seat.by_computer}
    ranked, beaten = sorted(people, key=round_.score, reverse=True), []
    if app.day_table:
        for index in ranked if options.way is Way.VERSUS else ranked[:1]:
            if all(round_.score(index) > entry.score for entry in app.day_table.on(today)):
                beaten.append(index)
            app.day_table.enter(today, Entry(round_.score(index), face=people[index].face))
        return beaten
    for index in ranked:
        if player := app.family.in_seat(people[index]):
            scores = RushScores.load(app.saves, player)
            if scores.enter(options.table, options.day or today, round_.score(index)):
                beaten.append(index)
                scores.save(app.saves, player)
    return beaten
