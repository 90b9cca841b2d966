"""What a player has won and lost, whom they have beaten, and their rating in the duel."""

from __future__ import annotations

import operator
from datetime import date
from typing import Annotated, Any

from msgspec import Meta, Struct, field
from msgspec.structs import astuple

from game.rules.rating import Rating
from game.storage.files.save_store import SaveStore
from game.storage.matches import JUST_RIGHT, Match, Seat
from game.storage.players import Family

_Count = Annotated[int, Meta(ge=0)]
# Guests share one file, so that "just right" and the badges need no set-up.
_GUESTS = "guests"


class Tally(Struct):
    """Finished games. `assisted` counts those among them that had hints or undo."""

    won: _Count = 0
    drawn: _Count = 0
    lost: _Count = 0
    assisted: _Count = 0

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost

    def __add__(self, other: Tally) -> Tally:
        return Tally(*map(operator.add, astuple(self), astuple(other)))

    def add(self, lead: float, *, assisted: bool) -> None:
        """A `lead` above 0 is a win, and one below 0 a loss."""
        self.won += lead > 0
        self.drawn += lead == 0
        self.lost += lead < 0
        self.assisted += assisted


class Cup(Struct, frozen=True):
    """A game night of so many games that was won."""

    day: date
    games: _Count


class PlayerResults(Struct):
    rating: Rating = Rating()
    games: dict[str, Tally] = field(default_factory=dict)  # by the kind of record
    against: dict[int, Tally] = field(default_factory=dict)  # by the other player's number
    beaten: set[int] = field(default_factory=set)  # the strengths of the duel's opponents
    beaten_unassisted: set[int] = field(default_factory=set)
    cups: list[Cup] = field(default_factory=list)


def results_of(saves: SaveStore, family: Family, seat: Seat) -> PlayerResults:
    return saves.read_json(_name(family, seat), PlayerResults) or PlayerResults()


def give_cup(saves: SaveStore, family: Family, seat: Seat, cup: Cup) -> None:
    """Only the family's players have a page to show it on."""
    if not seat.by_computer and family.in_seat(seat):
        results = results_of(saves, family, seat)
        results.cups.append(cup)
        saves.write_json(_name(family, seat), results)


def final_scores(match: Match[Any, Any]) -> list[int]:
    """By seat. In a game without points, the winner has 1."""
    state = match.history.state
    wins = (int(index in state.outcome.winners) for index in range(len(match.seats)))
    return list(getattr(state, "scores", wins))


def enter_result(saves: SaveStore, family: Family, match: Match[Any, Any]) -> None:
    """Count a game that has just ended, for each person in it. Solo has best scores instead."""
    seats, winners, scores = match.seats, match.history.state.outcome.winners, final_scores(match)
    players = [None if seat.by_computer else family.in_seat(seat) for seat in seats]
    for index, seat in enumerate(seats):
        if seat.by_computer or len(seats) == 1:
            continue
        results, won = results_of(saves, family, seat), index in winners
        lead = 1 if won else -1 if winners else 0
        results.games.setdefault(match.game, Tally()).add(lead, assisted=match.assisted)
        for other, score in zip(players, scores, strict=True):
            if other and other is not players[index] and match.game != "together":
                tally = results.against.setdefault(other.number, Tally())
                tally.add(scores[index] - score, assisted=match.assisted)
        if match.game == "duel" and (strength := seats[1 - index].strength):
            _meet_computer(results, strength, won=won, assisted=match.assisted)
        saves.write_json(_name(family, seat), results)


def _meet_computer(results: PlayerResults, strength: int, *, won: bool, assisted: bool) -> None:
    if won:
        results.beaten.add(strength)
    if not assisted:
        opponent = results.rating.strength if strength == JUST_RIGHT else strength
        results.rating = results.rating.after(opponent, won=won)
        if won:
            results.beaten_unassisted.add(strength)


def _name(family: Family, seat: Seat) -> str:
    player = family.in_seat(seat)
    return f"{player.folder if player else _GUESTS}/results"
