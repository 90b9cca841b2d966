"""A finished cooperative game, on the results and in the review."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from pygame import Rect

from game.bots.missed_points import richest_of_all
from game.rules.grid import Tile
from game.rules.history import History
from game.rules.together import Together
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import Recap
from game.scenes.match.podium import Podium
from game.scenes.match.seating import Roster
from game.scenes.together.woken import woken
from game.ui.board.state import BoardState, LastMove
from game.ui.board.view import BoardView
from game.ui.widgets.basic import Widget


def last_move(roster: Roster[Together, Tile], history: History[Together, Tile]) -> LastMove | None:
    if (mover := history.last_mover) is None:
        return None
    return LastMove(frozenset([history.played[-1].cell]), roster.colour(mover))


class TogetherRecap(Recap[Together, Tile]):
    view: BoardView

    def __init__(self, roster: Roster[Together, Tile], view: BoardView) -> None:
        self.roster = roster
        self.view = view

    @property
    def has_rivals(self) -> bool:
        return False

    def headline(self) -> tuple[str, str]:
        words, count = self.roster.words, len(self.roster.state.awake)
        if not count:
            return words("together.asleep"), words("together.again")
        return words("together.woke", count=count), words("together.team")

    def scoreboard(self, area: Rect) -> Iterator[Widget]:
        yield Podium(area, self.roster, self.roster.state.scores)

    def show_ending(self) -> None:
        game = self.roster.state
        awake = [replace(each, restless=True) for each in woken(game.awake)]
        self.view.show(replace(BoardState.of(game.board), awake=awake, faded=bool(awake)))

    def show_move(self, history: History[Together, Tile]) -> None:
        game, last = history.state, last_move(self.roster, history)
        self.view.show(replace(BoardState.of(game.board), awake=woken(game.awake), last_move=last))

    def seats(self, roster: Roster[Together, Tile], layout: MatchLayout) -> Iterator[Widget]:
        mover = roster.match.history.last_mover
        for seat, rect in enumerate(layout.seats):
            yield replace(roster.character(seat, rect, mover, None), status="")

    def richest_turn(self) -> Callable[[Together], Tile | None]:
        return richest_of_all
