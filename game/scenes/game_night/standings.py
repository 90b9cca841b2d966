"""Between the games of a night: what has been played, who leads, and who sits down next."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.rules.game import Outcome
from game.scenes.common.app import App
from game.scenes.common.mode_entry import ShortGame, Sitting
from game.scenes.common.page import Page
from game.scenes.game_night.cup import CupCeremony
from game.scenes.game_night.players import NightPlayers
from game.scenes.game_night.short_games import ShortGames
from game.scenes.match.podium import Podium
from game.storage.saved_night import SavedNight
from game.ui import drawing, theme
from game.ui.creatures.portraits import Mood, portrait
from game.ui.layout import between
from game.ui.screen import Screen
from game.ui.text import outlined
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.guiding_hand import point_at_button
from game.ui.widgets.standard_buttons import back_button, start_button

GAME_CARD = (350, 250)
_FOOT = 112
_CARDS_SHARE = 0.3


class Standings(Page):
    first_focus = "play"

    def __init__(
        self, app: App, games: ShortGames, saved: SavedNight, set_up: Callable[[], Screen]
    ) -> None:
        super().__init__(app)
        self.saved = saved
        self._games = games
        self._set_up = set_up
        self._players = NightPlayers(self.words, saved)
        self._shown = saved.night  # It stays as it is while a game is played on top.
        self._left_half_way = saved.begun_game() is not None

    def title(self) -> str:
        night = self._shown
        return self.words("night.game", number=night.played + 1, total=len(night.rounds))

    def resume(self) -> None:
        super().resume()
        if self.saved.night.outcome:
            self.app.stack.replace(CupCeremony(self.app, self.saved))
        else:
            self._shown, self.focus = self.saved.night, self.first_focus
            self._left_half_way = self.saved.begun_game() is not None

    def build(self) -> Iterator[Widget]:
        m = self.ui.m
        yield from (widget for widget in super().build() if widget.name != "back")
        yield back_button(m.box(theme.BUTTON, topleft=m.area.topleft), self.app.home)
        corner = m.box(theme.BUTTON, topright=m.area.topright)
        yield Button("new-night", corner, lambda: self.app.stack.push(self._set_up()), icon="plus")

    def content(self, area: Rect) -> Iterator[Widget]:
        m, night = self.ui.m, self._shown
        cards = between(area, bottom=area.top + round(area.height * _CARDS_SHARE))
        foot = between(area, area.bottom - m(_FOOT * (1 + m.portrait) + theme.GAP * m.portrait))
        for place, rect in enumerate(m.grid(cards, len(night.rounds), GAME_CARD)):
            yield Painting(rect, partial(self._paint_round, place))
        room = between(area, cards.bottom + m(30), foot.top - m(30))
        podium = Podium(room, self._players, night.points)
        yield podium
        if night.played and night.group is night.rounds[night.played].groups[0]:
            yield Painting(room, partial(self._paint_gains, podium))
        if m.portrait:
            play = m.box(440, _FOOT, midbottom=foot.midbottom)
            faces = between(foot, bottom=play.top - m.gap)
        else:
            width = min(m(_FOOT) * len(night.group.players), foot.width - m(460))
            faces, play = m.row([width / m.scale, 440], _FOOT, center=foot.center)
        yield Painting(faces, self._paint_group)
        text = self.words("night.play-on" if self._left_half_way else "setup.start")
        yield start_button("play", play, self._play, text)

    def next_step(self) -> Pixel | None:
        play = self.find("play")
        return point_at_button(play.rect) if play and not self._shown.played else None

    @property
    def _game(self) -> ShortGame[App]:
        return self._games.games[self._shown.rounds[self._shown.played].game]

    def _play(self) -> None:
        app, saved, before = self.app, self.saved, self.saved.night

        def report(scores: Sequence[int]) -> None:
            if saved.night is before:
                saved.enter_scores(scores, app.family)

        seats = self._players.next_seats(self._game.seat_counts[0])
        go_on = partial(app.stack.pop_to, self)
        sitting = Sitting(seats, saved.begun_game(), saved.keep_game, report, go_on)
        app.stack.push(self._game.play(app, sitting))

    def _paint_round(self, place: int, canvas: Canvas, rect: Rect) -> None:
        """The present game is lit, and one that is over has its winners' faces on it."""
        m, played, each = self.ui.m, self._shown.played, self._shown.rounds[place]
        present, radius = place == played, m(theme.CORNER)
        if present:
            rect = rect.move(0, -m(6) * abs(self.ui.clock.wave(1.6)))
            drawing.panel(canvas, m.inset(rect, -12), radius + m(12), theme.YELLOW, theme.INK, m(4))
        drawing.panel(
            canvas, rect, radius, theme.PAPER, theme.INK, m(theme.LINE), m(7) * (not present)
        )
        self._games.cards[each.game].paint(canvas, rect)
        if place < played:
            drawing.panel(canvas, rect, radius, theme.PAPER, alpha=theme.FAINT_ALPHA)
            room = m.inset(between(rect, bottom=rect.bottom - m(64)), 16)
            self._paint_faces(canvas, room, Outcome.by_score(each.points()).winners, Mood.HAPPY)
            tick = drawing.badge("check", m(56), theme.GREEN)
            drawing.stamp(canvas, tick, m.inset(rect, 16).topright)

    def _paint_gains(self, podium: Podium, canvas: Canvas, _: Rect) -> None:
        m, gains = self.ui.m, self._shown.rounds[self._shown.played - 1].points()
        for step in podium.steps(self.ui):
            gain = outlined(f"+{gains[step.seat]}", m(52), theme.YELLOW, theme.INK)
            drawing.stamp(canvas, gain, step.block.move(-m(38), m(8)).topright)

    def _paint_group(self, canvas: Canvas, rect: Rect) -> None:
        """Who plays next, in the order of their seats."""
        m, players = self.ui.m, self._shown.group.players
        plate = Rect(0, 0, min(rect.width, rect.height * len(players)), rect.height)
        plate.center = rect.center
        drawing.panel(canvas, plate, plate.height, theme.CREAM, theme.INK, m(theme.LINE))
        self._paint_faces(canvas, m.inset(plate, 10), players, Mood.CALM)

    def _paint_faces(self, canvas: Canvas, room: Rect, who: Sequence[int], mood: Mood) -> None:
        size, players = min(room.height, room.width // len(who)), self._players
        for place, player in enumerate(who):
            at = room.centerx + (place - (len(who) - 1) / 2) * size, room.centery
            head = portrait(players.face(player), size, players.colour(player), mood)
            drawing.stamp(canvas, head, at)
