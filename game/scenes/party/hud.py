"""What lies round a party game: the players' cards, the dice, and the status line."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from pygame import Rect

from game.engine.input.intents import Command, Pixel
from game.rules.party import Move, Party
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import Hud
from game.scenes.match.screen import MatchScreen
from game.scenes.match.seating import Roster
from game.scenes.party import status_line
from game.scenes.party.card_badges import CardBadge
from game.scenes.party.count_out import CountOut
from game.scenes.party.dice_tray import DieLook
from game.scenes.party.draft import DieDraft
from game.scenes.party.move_preview import MovePreview
from game.scenes.party.status_line import Status, StatusLine
from game.scenes.party.throws import Throws
from game.ui import theme
from game.ui.creatures.portraits import Mood
from game.ui.layout import beside, between
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.character import Character
from game.ui.widgets.control_hints import ControlHints
from game.ui.widgets.guiding_hand import point_at_button
from game.ui.widgets.tile_supply import TileSupply


@dataclass
class PartyHud:
    screen: MatchScreen[Party, Move]
    roster: Roster[Party, Move]
    draft: DieDraft
    throws: Throws
    count_out: CountOut

    def build(
        self,
        layout: MatchLayout,
        preview: MovePreview | None,
        press_die: Callable[[int], None],
        confirm: Callable[[], None],
    ) -> Hud:
        screen, party, throws, line = self.screen, self.roster.state, self.throws, self.status_rect
        stage = between(layout.viewport, max(layout.viewport.top, line.bottom))
        cards = [self.card(seat) for seat in range(party.players)]
        dice = list(throws.tray.buttons(layout.tray, self._die_looks(), press_die)) * self._begun
        overlay: list[Widget] = []
        if throws.opening:
            throws.opening.rect = stage.move_to(centerx=screen.ui.m.area.centerx)
            throws.opening.cards = cards
            overlay.append(throws.opening)
        if status := self.status(preview):
            overlay.append(StatusLine(line, status, cards))
        thrown = throws.tray.thrown(layout.tray, stage)
        return Hud(
            viewports=[stage],
            banner_area=line.move(0, screen.ui.m(status_line.HEIGHT + 14)),
            seats=[*cards, *self._badges(layout, preview)],
            supply=TileSupply(layout.supply, party.tiles_left - self.draft.drawn),
            main_button=self._throw_button() if throws.waiting else screen.confirm_button(confirm),
            tray=dice,
            below=[ControlHints(layout.legend)] if self.draft.count else [],
            overlay=[*overlay, self.count_out.count, thrown, self.count_out.confetti],
            next_step=self._next_step(dice),
        )

    @property
    def status_rect(self) -> Rect:
        """Under the cards, or beside the only one."""
        m, layout = self.screen.ui.m, self.screen.layout
        area = layout.banner
        if len(layout.seats) == 1 and not m.portrait:
            card = layout.seats[0]
            area = beside(m.inset(card, 0, 18), card.right + m.gap, layout.viewport.right)
        return between(area, bottom=area.top + m(status_line.HEIGHT))

    @property
    def active(self) -> int | None:
        """The seat whose card is lit."""
        if self.count_out.before:
            return self.count_out.before.seat
        return self.roster.to_move if self._begun else None

    def score_at(self, seat: int) -> Pixel:
        """Where points fly. A lesson has no cards, so there it is the line that names the seats."""
        return (
            self.card(seat).score_position if self.screen.layout.seats else self.status_rect.center
        )

    def card(self, seat: int) -> Character:
        party, counted, rects = self.roster.state, self.count_out.before, self.screen.layout.seats
        shares = counted and seat in counted.sharers
        score = party.scores[seat] - (self.count_out.unpaid if shares else 0)
        card = self.roster.character(
            seat, rects[seat] if rects else self.status_rect, self.active, score
        )
        if counted:
            card.mood = Mood.HAPPY if party.gains[seat] else Mood.CALM
        if card.status and seat in (counted or party).sharers[1:]:
            card.status = self.roster.words("party.shares")
        elif card.active and self.roster.match.seats[seat].by_computer:
            card.status = self.roster.words("party.plays")
        return card

    def status(self, preview: MovePreview | None) -> Status | None:
        """What to do next, or what is going on."""
        party, words, face = self.roster.state, self.roster.words, self.draft.face
        if self.screen.awaiting and preview:
            return preview.status
        animated = self.throws.status or self.count_out.status
        if animated or self.count_out.before or party.outcome or not (party.board or party.dice):
            return animated
        name = self.roster.name(party.seat)
        if party.dice and not self.throws.tumbling:
            doing = "thinks" if face is None else "lay" if face.number else face.value
            text = words(f"party.computer.{doing}", name=name, count=face and face.number)
            return Status("computer", text, self.roster.colour(party.seat))
        if party.extra and party.players > 1:
            return Status("plus", words("party.extra-turn", name=name), theme.ORANGE)
        key = "party.turn" if self.throws.waiting else "party.throws"
        return Status("dice", words(key, name=name))

    @property
    def _begun(self) -> bool:
        party = self.roster.state
        return bool(party.board or (party.dice and not self.throws.opening))

    def _badges(self, layout: MatchLayout, preview: MovePreview | None) -> Iterator[Widget]:
        gains, playing = (
            preview.gains if preview else (),
            self.count_out.before or self.roster.state,
        )
        for seat, rect in enumerate(layout.seats):
            if any(gains) and gains[seat]:
                yield CardBadge(rect, f"+{gains[seat]}", colour=theme.GREEN)
            elif self.active is None:
                continue
            elif seat in playing.sharers[1:]:
                yield CardBadge(rect, icon="link", colour=self.roster.colour(playing.seat))
            elif seat == playing.seat and playing.extra and playing.players > 1:
                yield CardBadge(rect, icon="plus", colour=theme.ORANGE)

    def _throw_button(self) -> Button:
        return Button(
            "confirm",
            self.screen.layout.confirm,
            self.throws.throw,
            icon="dice",
            tone=Tone.GO,
            beckons=True,
            shortcut=Command.CONFIRM,
            tip=self.roster.words("party.throw"),
            sound="",
        )

    def _next_step(self, tray: list[Widget]) -> Pixel | None:
        party = self.roster.state
        if self.throws.waiting:
            return point_at_button(self.screen.layout.confirm)
        if self.screen.awaiting and party.dice and not self.draft.face:
            name = f"die-{party.dice.faces.index(party.choices[0]) + 1}"
            return next((widget.rect.center for widget in tray if widget.name == name), None)
        return None

    def _die_looks(self) -> list[DieLook]:
        party, words, chosen = self.roster.state, self.roster.words, self.draft.face
        if self.throws.waiting:
            return [DieLook(words("party.die.throw"), beckons=True)] * 2
        if self.throws.tumbling:
            return [DieLook()] * 2
        if not party.dice:
            return self.throws.tray.idle()
        undecided = self.screen.awaiting and chosen is None
        looks = [DieLook.of(words, party, face, undecided) for face in party.dice.faces]
        if chosen and chosen in party.dice.faces:  # of doubles, only one die is used
            index = party.dice.faces.index(chosen)
            looks[index] = replace(looks[index], chosen=True, laid=self.draft.drawn)
        return looks
