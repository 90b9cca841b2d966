"""A finished rainbow game, on the results and in the review."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from pygame import Rect

from game.bots.missed_points import richest_of_all
from game.rules.history import History
from game.rules.rainbow import Move, Rainbow
from game.scenes.match import podium
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import Recap
from game.scenes.match.seating import Roster
from game.scenes.rainbow.hud import cards
from game.scenes.rainbow.view import TowerView
from game.scenes.rainbow.view_state import TowerPicture, TowerState
from game.ui.widgets.basic import Widget


class RainbowRecap(Recap[Rainbow, Move]):
    view: TowerView

    def __init__(self, roster: Roster[Rainbow, Move], view: TowerView) -> None:
        self.roster = roster
        self.view = view
        self._course = [state.scores for state in roster.match.history.states()]

    def headline(self) -> tuple[str, str]:
        points = self.roster.words("rainbow.points", count=max(self.roster.state.scores))
        return podium.headline(self.roster), points

    def scoreboard(self, area: Rect) -> Iterator[Widget]:
        return podium.podium(self.roster, area, self._course)

    def show_ending(self) -> None:
        self.view.show(TowerState.of(TowerPicture.of(self.roster.state)))

    def show_move(self, history: History[Rainbow, Move]) -> None:
        picture = TowerPicture.of(history.state)
        if history.cursor:
            preview = history.state_at(history.cursor - 1).preview(history.played[-1])
            picture = TowerPicture.of(history.state, preview.scored, preview.lost)
        self.view.show(TowerState.of(picture))

    def seats(self, roster: Roster[Rainbow, Move], layout: MatchLayout) -> Iterator[Widget]:
        for seat, card in enumerate(cards(roster, layout.seats)):
            yield replace(card, active=seat == roster.last_mover, mood=roster.mood(seat, None))

    def richest_turn(self) -> Callable[[Rainbow], Move | None]:
        return richest_of_all
