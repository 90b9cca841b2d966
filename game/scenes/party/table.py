"""A party game, or a solo game, being played: what its screen says, and its end."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.rules.party import Move, Opening, Party, Remove, Roll
from game.scenes.common.app import App
from game.scenes.common.how_to import HowTo
from game.scenes.match import podium
from game.scenes.match.layout import TableLayout
from game.scenes.party import status_line
from game.scenes.party.best_figure import BestFigure, best_figure, uses_every_tile
from game.scenes.party.best_scores import score_rows
from game.scenes.party.card_badges import CardBadge
from game.scenes.party.draft import cells_of
from game.scenes.party.how_to import SLIDES
from game.scenes.party.scoring import Scoring
from game.scenes.party.status_line import Status, StatusLine
from game.storage.best_scores import Entry, best_scores, enter
from game.storage.matches import Match
from game.ui import theme
from game.ui.creatures.portraits import Mood
from game.ui.layout import beside, between
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.seat_card import SeatCard


class PartyTable(Scoring):
    def __init__(self, app: App, match: Match[Party, Move]) -> None:
        super().__init__(app, match)
        self._place: int | None = None  # among solo's best scores

    @property
    def can_undo(self) -> bool:
        return not self.state.outcome and super().can_undo

    @property
    def bag_size(self) -> int:
        return self.match.history.start.tiles_left

    @property
    def line(self) -> Rect:
        """Where the remarks stand: under the cards, or beside the only one."""
        m, layout = self.ui.m, self.layout
        area = layout.banner
        if len(layout.cards) == 1 and not m.portrait:
            card = layout.cards[0]
            area = beside(m.inset(card, 0, 18), card.right + m.gap, layout.viewport.right)
        return between(area, bottom=area.top + m(status_line.HEIGHT))

    def record(self, move: Move, *, by_person: bool = False) -> None:
        super().record(move, by_person=by_person)
        state, seat = self.state, self.match.seats[0]
        if state.outcome and state.players == 1 and not seat.level:
            face = self.seating.face_key(0, seat)
            entry = Entry(state.scores[0], seat.name, face, uses_every_tile(state))
            self._place = enter(self.app.saves, self.bag_size, entry)

    # The screen.

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        layout = self.layout
        if self.cleared:
            return
        stage = self.viewports(layout)[0]
        cards = [self.card(seat, self.seat_rect(seat)) for seat in range(self.state.players)]
        if self.opening:
            self.opening.rect = stage.move_to(centerx=self.ui.m.area.centerx)
            self.opening.cards = cards
            yield self.opening
        if remark := self.narrate():
            yield StatusLine(self.line, remark, cards)
        yield self.count
        yield self.dice.thrown(layout.tray, stage)
        yield self.paper

    def banner_area(self) -> Rect:
        return self.line.move(0, self.ui.m(status_line.HEIGHT + 14))

    def viewports(self, layout: TableLayout) -> list[Rect]:
        return [between(layout.viewport, max(layout.viewport.top, self.line.bottom))]

    def header(self, layout: TableLayout) -> Iterator[Widget]:
        yield from super().header(layout)
        ahead = self.forecast
        gains = ahead.gains if ahead else self.state.gains if self.cleared else ()
        playing = self.scoring or self.state
        for seat, rect in enumerate(layout.cards):
            if any(gains) and gains[seat]:
                yield CardBadge(rect, f"+{gains[seat]}", colour=theme.GREEN)
            elif self.active() is None or self.cleared:
                continue
            elif seat in playing.sharers[1:]:
                yield CardBadge(rect, icon="link", colour=self.seating.colour(playing.seat))
            elif seat == playing.seat and playing.extra and playing.players > 1:
                yield CardBadge(rect, icon="plus", colour=theme.ORANGE)
        if self.cleared and self.match.history.cursor:
            yield Painting(layout.pause.union(layout.fit), self._paint_last_roll)

    def card(self, index: int, rect: Rect) -> SeatCard:
        card = super().card(index, rect)
        if self.cleared:
            card.status = ""
        elif card.status and index in (self.scoring or self.state).sharers[1:]:
            card.status = self.words("party.shares")
        elif card.active and self.match.seats[index].level:
            card.status = self.words("party.plays")
        return card

    def active(self) -> int | None:
        if self.scoring:
            return self.scoring.seat
        if self.cleared:
            history = self.match.history
            return history.state_at(history.cursor - 1).seat if history.cursor else None
        begun = self.state.board or (self.state.dice and not self.opening)
        return super().active() if begun else None

    def mood(self, index: int) -> Mood:
        if self.scoring:
            return Mood.HAPPY if self.state.gains[index] else Mood.CALM
        return Mood.CALM if self.cleared and not self.state.outcome else super().mood(index)

    def explain(self) -> None:
        self.app.stack.push(HowTo(self.app, SLIDES))

    def fresh(self) -> Party:
        return self.match.history.start

    def narrate(self) -> Status | None:
        """What to do next, or what is going on."""
        state, face = self.state, self.trial.face
        if self.awaiting and (ahead := self.forecast):
            return ahead.remark
        if self.remark or self.scoring or state.outcome or not (state.board or state.dice):
            return self.remark
        name = self.name(state.seat)
        if state.dice and not self.tumbling:
            deed = "thinks" if face is None else "lay" if face.number else face.value
            text = self.words(f"party.computer.{deed}", name=name, count=face and face.number)
            return Status("computer", text, self.seating.colour(state.seat))
        if state.extra and state.players > 1:
            return Status("plus", self.words("party.extra-turn", name=name), theme.ORANGE)
        key = "party.turn" if self.to_throw else "party.throws"
        return Status("dice", self.words(key, name=name))

    # The end, and the replay.

    @cached_property
    def highlight(self) -> BestFigure | None:
        return best_figure(self.match.history)

    def show_ending(self) -> None:
        self.sync()
        if best := self.highlight:
            self.trial.begin(best.board)
            self.awaken((best.closing,))

    def headline(self) -> tuple[str, str]:
        state, best, words = self.state, self.highlight, self.words
        why = words("party.best.none")
        if uses_every_tile(state):
            why = words("party.best.whole", count=len(state.board))
        elif best:
            key = "party.best" if state.players > 1 else "party.best.solo"
            why = words(key, count=best.closing.points, name=self.name(best.seat))
        if state.players > 1:
            return podium.headline(self), why
        key = "party.solo.record" if self._place == 0 else "party.solo.score"
        return words(key, count=state.scores[0]), why

    def showpiece(self, area: Rect) -> Iterator[Widget]:
        if self.state.players > 1:
            course = [state.scores for state in self.match.history.states() if not state.dice]
            return podium.podium(self, area, course)
        return score_rows(self.ui, area, best_scores(self.app.saves, self.bag_size), self._place)

    def look_back(self) -> None:
        history = self.match.history
        self.awaken(tuple(closing for closing in self.state.closings if closing.points))
        if history.cursor and not isinstance(move := history.played[-1], Opening | Roll):
            if isinstance(move, Remove):
                self.mark([move.cell], theme.RED)
            else:
                self.view.show(self.state.board, set(cells_of(move)))

    def _paint_last_roll(self, canvas: Canvas, rect: Rect) -> None:
        m, history = self.ui.m, self.match.history
        dice = history.moves[history.cursor - 2]
        places = [m.box(84, midtop=rect.move(-m(12), m(down)).midtop) for down in (20, 140)]
        faces = dice.faces if isinstance(dice, Opening | Roll) else ()
        self.dice.draw_faces(canvas, zip(faces, places, strict=False))
