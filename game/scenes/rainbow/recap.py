"""A finished rainbow game, on the results and in the review."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from pygame import Rect

from game.bots.missed_points import richest_of_all
from game.rules.history import History
from game.rules.rainbow import Move, Rainbow
from game.rules.rainbow.creatures import RainbowCreatures
from game.scenes.match import podium
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import Recap
from game.scenes.match.seating import Roster
from game.scenes.rainbow.seats import cards
from game.scenes.rainbow.view import TowerView
from game.scenes.rainbow.view_state import TowerPicture, TowerState
from game.ui.board.base_view import BaseView
from game.ui.widgets.basic import Widget

M = TypeVar("M")
Game = TypeVar("Game", Rainbow, RainbowCreatures)


class PointsRecap(Recap[Game, M]):
    """What the recaps of all rainbow games have in common."""

    def __init__(self, roster: Roster[Game, M], view: BaseView) -> None:
        self.roster: Roster[Game, M] = roster
        self.view = view
        self._course: list[tuple[int, ...]] = [
            state.scores for state in roster.match.history.states()
        ]

    def headline(self) -> tuple[str, str]:
        points = self.roster.words("rainbow.points", count=max(self.roster.state.scores))
        return podium.headline(self.roster), points

    def scoreboard(self, area: Rect) -> Iterator[Widget]:
        return podium.podium(self.roster, area, self._course)

    def seats(self, roster: Roster[Game, M], layout: MatchLayout) -> Iterator[Widget]:
        for seat, card in enumerate(cards(roster, layout.seats)):
            yield replace(
                card, active=seat == roster.match.history.last_mover, mood=roster.mood(seat, None)
            )


class RainbowRecap(PointsRecap[Rainbow, Move]):
    view: TowerView

    def show_ending(self) -> None:
        self.view.show(TowerState.of(TowerPicture.of(self.roster.state)))

    def show_move(self, history: History[Rainbow, Move]) -> None:
        picture = TowerPicture.of(history.state)
        if history.cursor:
            preview = history.state_at(history.cursor - 1).preview(history.played[-1])
            picture = TowerPicture.of(history.state, preview.scored, preview.lost)
        self.view.show(TowerState.of(picture))

    def richest_turn(self) -> Callable[[Rainbow], Move | None]:
        return richest_of_all
