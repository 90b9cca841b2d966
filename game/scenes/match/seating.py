"""How a mode's seats look and are called."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from pygame import Rect

from game.content.creatures import creature
from game.rules.history import S
from game.scenes.common import creature_art
from game.storage.matches import Match, Seat
from game.storage.players import FACES
from game.ui import theme
from game.ui.creatures.costume import DressedCreature
from game.ui.creatures.portraits import Mood
from game.ui.widgets.character import Character, Holding, Pose
from game.ui.words import Words

M = TypeVar("M")


@dataclass(frozen=True)
class Seating:
    """`strengths` is how many computer players the mode has."""

    strengths: int = 3

    def has_strength(self, strength: int) -> bool:
        return strength <= self.strengths

    def colour(self, index: int) -> str:
        return theme.SEAT_COLOURS[index]

    def face_key(self, index: int, seat: Seat) -> str:
        return seat.face if creature_art.face(seat.face) else FACES[index]

    def face(self, index: int, seat: Seat) -> DressedCreature | None:
        key = self.face_key(index, seat)
        return creature_art.robot(key) if seat.by_computer else creature_art.face(key)

    def name(self, words: Words, index: int, seat: Seat) -> str:
        return seat.name or creature(self.face_key(index, seat)).name(words.language)

    def player(self, words: Words, seat: Seat) -> str:
        """Who plays the seat: a person, or the computer at a level."""
        return words(f"level.{seat.strength}")


@dataclass(frozen=True)
class Roster(Generic[S, M]):
    """The players of one match, as they are shown."""

    words: Words
    seating: Seating
    match: Match[S, M]
    _poses: dict[int, Pose] = field(default_factory=dict, compare=False)

    @property
    def state(self) -> S:
        return self.match.history.state

    @property
    def winners(self) -> tuple[int, ...]:
        return self.state.outcome.winners if self.state.outcome else ()

    @property
    def to_move(self) -> int | None:
        return None if self.state.outcome else self.state.seat

    @property
    def title(self) -> str:
        """The game's name. A kind such as `rainbow-creatures` goes by its mode's."""
        mode = self.match.game.partition("-")[0]
        solo = mode == "party" and len(self.match.seats) == 1
        return self.words("games.solo" if solo else f"mode.{mode}")

    def name(self, index: int) -> str:
        """A computer that has a person's name is told apart from that person."""
        seats = self.match.seats
        name = self.seating.name(self.words, index, seats[index])
        people = (
            self.seating.name(self.words, n, s) for n, s in enumerate(seats) if not s.by_computer
        )
        shared = seats[index].by_computer and name in people
        return self.words("seat.robot", name=name) if shared else name

    def face(self, index: int) -> DressedCreature | None:
        return self.seating.face(index, self.match.seats[index])

    def peoples_faces(self) -> tuple[str, ...]:
        faces = (self.face(n) for n, seat in enumerate(self.match.seats) if not seat.by_computer)
        return tuple(face.key for face in faces if face)

    def colour(self, index: int) -> str:
        return self.seating.colour(index)

    def mood(self, index: int, active: int | None) -> Mood:
        if outcome := self.state.outcome:
            return Mood.HAPPY if index in outcome.winners else Mood.CALM
        return (
            Mood.THINKING if index == active and self.match.seats[index].by_computer else Mood.CALM
        )

    def character(self, index: int, rect: Rect, active: int | None, score: int | None) -> Character:
        """`active` is the seat that stands in the light."""
        lit, computer = index == active, self.match.seats[index].strength
        key = "seat.waiting" if not lit else "seat.thinking" if computer else "seat.to-play"
        status, mood = "" if active is None else self.words(key), self.mood(index, active)
        name, face, colour = self.name(index), self.face(index), self.colour(index)
        pose = self._poses.setdefault(index, Pose())
        return Character(rect, name, face, colour, status, score, lit, mood, pose=pose)

    def hand_tiles(self, character: Character, holding: Holding) -> None:
        """Give the mover's character its tiles, and a person the words for what to do next."""
        character.holding = holding
        if not self.match.seats[self.state.seat].by_computer:
            key = "seat.lay" if holding.left == holding.total else "seat.lay-more"
            character.status = self.words(
                key if holding.left else "seat.confirm", count=holding.left
            )

    def with_win_counted(self) -> tuple[Seat, ...]:
        winners, seats = self.winners, enumerate(self.match.seats)
        return tuple(replace(seat, wins=seat.wins + (index in winners)) for index, seat in seats)
