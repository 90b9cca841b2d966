"""Who sits where before a game begins. It needs no window."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace

from game.content.creatures import creatures
from game.scenes.match.seating import Seating
from game.storage.matches import Seat
from game.storage.players import FACES, MOST_PLAYERS, Family, Player


class LineUp:
    """No player sits twice, and a guest never wears the face of a player or of another guest.

    `counts` are the numbers of seats that the game allows.
    """

    def __init__(
        self, family: Family, seating: Seating, counts: Collection[int], seats: Iterable[Seat]
    ) -> None:
        self.family = family
        self.seating = seating
        self.counts = counts
        self.seats = list(seats)
        self._last_filled = 0
        self._tidy()

    @staticmethod
    def remembered(
        family: Family, seating: Seating, counts: Collection[int], last: list[Seat]
    ) -> LineUp | None:
        """The seats of an earlier game, if this game allows them."""
        if len(last) not in counts or not all(seating.has_strength(s.strength) for s in last):
            return None
        return LineUp(family, seating, counts, map(family.recognised, last))

    def player_at(self, index: int) -> Player | None:
        seat = self.seats[index]
        return None if seat.by_computer else self.family.in_seat(seat)

    def place_of(self, player: Player) -> int | None:
        return next((n for n in range(len(self.seats)) if self.player_at(n) is player), None)

    def guest_faces(self, index: int) -> list[str]:
        """The faces that are free for a guest in this seat."""
        others = (n for n, seat in enumerate(self.seats) if n != index and not seat.by_computer)
        taken = {*map(self._face, others), *(player.face for player in self.family.players)}
        return [face for face in _all_faces() if face not in taken]

    def put(self, index: int, seat: Seat) -> None:
        """A player who sat elsewhere changes places with this seat. A gamepad has one seat."""
        if seat.by_computer and not self.seats[index].by_computer:
            seat = Seat(strength=seat.strength)
        for n, other in enumerate(self.seats):
            if n != index and seat.member is not None and other.member == seat.member:
                self.seats[n] = self.seats[index]
            if seat.pad is not None and self.seats[n].pad == seat.pad:
                self.seats[n] = replace(self.seats[n], pad=None)
        self.seats[index] = seat
        self._tidy()

    def switch(self, player: Player) -> None:
        """Seat a player, or let one who is seated get up."""
        index = self.place_of(player)
        if index is None:
            guests = (n for n in self._people() if not self.player_at(n))
            self._take(next(guests, None), player.seat())
        elif self.computers_give_way and len(self._people()) > 1:
            self.put(index, Seat(strength=1))
        else:
            self.put(index, Seat())

    def add_guest(self) -> None:
        self._take(None, Seat())

    def resize(self, count: int, newcomer: Seat) -> None:
        """Computers leave first, and seats that are added start as `newcomer`."""
        while len(self.seats) > count:
            del self.seats[max(enumerate(self.seats), key=lambda s: (s[1].by_computer, s[0]))[0]]
        self.seats += [newcomer] * (count - len(self.seats))
        self._tidy()

    def rename(self, index: int, name: str, *, join: bool) -> None:
        """With `join`, a guest who is given a name becomes a player, or the one of that name."""
        seat, players = self.seats[index], self.family.players
        player = self.player_at(index)
        if player:
            player.name = name
            player.save()
        elif join and name and not seat.by_computer:
            player = self.family.named(name)
            if not player and len(players) < MOST_PLAYERS:
                face, coach = self._face(index), seat.coach
                player = self.family.add(face, name, choose=False, coach=coach)
        self.put(
            index, replace(player.seat(), pad=seat.pad) if player else replace(seat, name=name)
        )

    def switch_coach(self, index: int) -> None:
        seat = self.seats[index] = replace(self.seats[index], coach=not self.seats[index].coach)
        if player := self.player_at(index):
            player.coach = seat.coach
            player.save()

    @property
    def computers_give_way(self) -> bool:
        """In a game for exactly two, the computer is the opponent that was asked for."""
        return len(self.counts) > 1 and self.seating.strengths > 0

    def _people(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if not seat.by_computer]

    def _take(self, index: int | None, seat: Seat) -> None:
        """Take a computer's seat, or a new one, or else each person's in turn."""
        people, count = self._people(), len(self.seats)
        computers = [n for n in range(count) if n not in people]
        if index is None and computers and (self.computers_give_way or not people):
            index = computers[0]
        elif index is None and count + 1 in self.counts:
            index = count
            self.seats.append(Seat())
        elif index is None:
            index = next((n for n in people if n > self._last_filled), people[0])
        self._last_filled = index
        self.put(index, seat)

    def _face(self, index: int) -> str:
        face = self.seating.face(index, self.seats[index])
        return face.key if face else ""

    def _tidy(self) -> None:
        """Give another face to each guest or computer whose own is taken."""
        taken = {player.face for player in self.family.players}
        seated = {self._face(n) for n in self._people() if self.player_at(n)}
        guests = [n for n in self._people() if not self.player_at(n)]
        computers = [n for n, seat in enumerate(self.seats) if seat.by_computer]
        for n in guests + computers:
            # A robot may be built like a player who is not at the table: only twelve have heads.
            barred = seated if n in computers else seated | taken
            face = self._face(n)
            if face in barred:
                free = (each for each in _all_faces() if each not in barred)
                face = min(free, key=lambda f: (f not in FACES, f in taken), default=face)
                self.seats[n] = replace(self.seats[n], face=face)
            elif self.seating.face_key(n, self.seats[n]):
                self.seats[n] = replace(self.seats[n], face=face)
            seated.add(face)


def _all_faces() -> list[str]:
    """When the players have used up the drawn heads, any creature can stand for a guest."""
    return [*FACES, *(found.key for found in creatures() if found.key not in FACES)]
