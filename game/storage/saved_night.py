"""The last game night: its players, its games and scores, and the game that was left half way."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from msgspec import Struct

from game.rules.game_night import GameNight
from game.storage.files.save_store import SaveStore
from game.storage.kept_games import KeptGames
from game.storage.matches import LONGEST_NAME, Seat
from game.storage.players import Family
from game.storage.records import Record
from game.storage.results import Cup, give_cup

STRENGTHS = 3

_FILE = "game-night"
_BEGUN = "game-night-games"


class _NightFile(Struct):
    seats: tuple[Seat, ...]
    night: GameNight
    celebrated: bool

    def __post_init__(self) -> None:
        if len(self.seats) != self.night.players:
            raise ValueError("there is not one seat for each player")
        if not all(
            0 <= s.strength <= STRENGTHS and len(s.name) <= LONGEST_NAME for s in self.seats
        ):
            raise ValueError("a seat's strength or name is past its limit")


@dataclass
class SavedNight:
    """Each change is written at once. It is `celebrated` when its cup has been shown."""

    saves: SaveStore
    seats: tuple[Seat, ...]
    night: GameNight
    celebrated: bool = False

    @staticmethod
    def load(saves: SaveStore) -> SavedNight | None:
        stored = saves.read_json(_FILE, _NightFile)
        return SavedNight(saves, stored.seats, stored.night, stored.celebrated) if stored else None

    def catch_up_with(self, family: Family) -> None:
        """Take over new names and faces. A deleted player plays on as a guest."""
        players = {player.number: player for player in family.players}
        self.seats = tuple(
            players[seat.member].seat() if seat.member in players else seat for seat in self.seats
        )

    def begin(self, games: KeptGames) -> None:
        """Take the last night's place. A game that was left in it joins the kept games."""
        for name in self.saves.names(_BEGUN):
            if record := self.saves.read_record(name):
                games.keep(record)
            self.saves.remove(name)
        self._write()

    @property
    def under_way(self) -> bool:
        """Whether its first game has begun, and its last is not over."""
        begun = self.night.rounds[0].groups[0].scores or self.saves.names(_BEGUN)
        return bool(begun) and not self.night.outcome

    def begun_game(self) -> Record | None:
        return self.saves.read_record(self._begun_name)

    def keep_game(self, record: Record) -> None:
        self.saves.write_record(self._begun_name, record)

    def enter_scores(self, scores: Sequence[int], family: Family) -> None:
        """Of the group that was to play. The last ones decide who gets the cup."""
        finished = self._begun_name
        self.night = self.night.after(scores)
        self._write()
        self.saves.remove(finished)
        if outcome := self.night.outcome:
            cup = Cup(date.today(), len(self.night.rounds))
            for winner in outcome.winners:
                give_cup(self.saves, family, self.seats[winner], cup)

    def mark_celebrated(self) -> None:
        self.celebrated = True
        self._write()

    @property
    def _begun_name(self) -> str:
        """It is numbered, so that no group can get the game of the one before."""
        played = sum(bool(group.scores) for each in self.night.rounds for group in each.groups)
        return f"{_BEGUN}/{played + 1}"

    def _write(self) -> None:
        seats = tuple(replace(seat, pad=None) for seat in self.seats)
        self.saves.write_json(_FILE, _NightFile(seats, self.night, self.celebrated))
