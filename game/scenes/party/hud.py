"""What lies round a party game: the players, the dice, and the status line."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from game.engine.input.intents import Command, Pixel
from game.rules.party import Move, Party
from game.scenes.match.layout import MatchLayout
from game.scenes.match.mode import Hud
from game.scenes.match.screen import MatchScreen
from game.scenes.match.seating import Roster
from game.scenes.party.count_out import CountOut
from game.scenes.party.dice_tray import DieLook
from game.scenes.party.draft import DieDraft
from game.scenes.party.last_turn import last_turn
from game.scenes.party.layout import PartyLayout
from game.scenes.party.move_preview import MovePreview
from game.scenes.party.points_label import PointsLabel
from game.scenes.party.status_line import Status, StatusLine
from game.scenes.party.throws import Throws
from game.ui import theme
from game.ui.creatures.portraits import Mood
from game.ui.widgets.basic import Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.character import Character
from game.ui.widgets.gain import Gain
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
        screen, party, throws, places = self.screen, self.roster.state, self.throws, self.places
        cards = [self.card(seat) for seat in range(party.players)]
        dice = list(throws.tray.buttons(places.dice, self._die_looks(), press_die)) * self._begun
        closings = preview.closings if preview and not self.draft.lifted else ()
        overlay: list[Widget] = [PointsLabel(screen.view.camera, c) for c in closings if c.points]
        if throws.opening:
            throws.opening.rect = screen.ui.m.inset(places.viewport, 50)
            throws.opening.cards = cards
            overlay.append(throws.opening)
        if not screen.banner.message and (status := self.status(preview)):
            overlay.append(StatusLine(places.status, status, cards))
        thrown = throws.tray.thrown(places.dice)
        return Hud(
            viewports=[places.viewport],
            banner_area=places.status,
            seats=[*cards, *self._gains(cards, preview)],
            supply=TileSupply(places.supply, party.tiles_left - self.draft.drawn),
            main_button=self._throw_button() if throws.waiting else screen.confirm_button(confirm),
            tray=dice,
            below=screen.control_hints() if self.draft.count else [],
            overlay=[*overlay, self.count_out.count, thrown, self.count_out.confetti],
            next_step=self._next_step(dice),
        )

    @property
    def places(self) -> PartyLayout:
        return PartyLayout(self.screen.ui.m, self.screen.layout)

    @property
    def active(self) -> int | None:
        """The seat whose card is lit."""
        if self.count_out.before:
            return self.count_out.before.seat
        return self.roster.to_move if self._begun else None

    def score_at(self, seat: int) -> Pixel:
        """Where points fly."""
        return self.card(seat).score_position

    def card(self, seat: int) -> Character:
        party, counted = self.roster.state, self.count_out.before
        shares = counted and seat in counted.sharers
        score = party.scores[seat] - (self.count_out.unpaid if shares else 0)
        card = self.roster.character(seat, self.places.seats[seat], self.active, score)
        if counted:
            card.mood = Mood.HAPPY if party.gains[seat] else Mood.CALM
        playing = counted or party
        if self.active is not None and seat in playing.sharers[1:]:
            card.badge = "link"
        elif card.active and playing.extra and playing.players > 1:
            card.badge = "plus"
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

    def _gains(self, cards: list[Character], preview: MovePreview | None) -> Iterator[Widget]:
        """What the draft would score, or else what the last turn did."""
        pending = preview.gains if preview and any(preview.gains) else None
        turn = None if self.count_out.unpaid else last_turn(self.roster.match.history)
        for card, gain in zip(cards, pending or (turn.gains if turn else ()), strict=False):
            if gain:
                yield Gain(card, gain, won=not pending)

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
