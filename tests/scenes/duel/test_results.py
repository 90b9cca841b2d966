"""What a finished duel leaves behind."""

import pytest

from game.bots.duel.just_right import choose_at
from game.rules.rating import Rating
from game.scenes import modes
from game.scenes.duel import mode
from game.scenes.match.results import Results
from game.storage.matches import JUST_RIGHT, Seat
from game.storage.records import read_record
from game.storage.results import Tally, results_of
from tests.scenes.duel.test_mode import SHORT, play

ADA = "player-1: Ada\nface-1: goat\nmember-1: 1\n"


def almost_won(player, headers):
    text = f"game: duel\n{headers}\n0,0@12 1,0@12\n0,-1@4 -1,0@12"
    modes.open_record(player.app, read_record(text))
    player.until(lambda: player.scene.awaiting)


def win(player):
    play(player, SHORT[2])
    player.until(lambda: isinstance(player.scene, Results))


def results(player, seat):
    return results_of(player.app.saves, player.app.family, seat)


def test_a_win_is_the_players_own_and_the_next_opponent_is_offered(anyone):
    ada = anyone.app.family.add("goat", "Ada").seat()
    almost_won(anyone, ADA + "computer-2: 2")
    win(anyone)
    assert results(anyone, ada).beaten_unassisted == {2}
    assert results(anyone, ada).rating == Rating().after(2, won=True)
    assert results(anyone, Seat()).beaten == set()
    assert not anyone.scene.find("assisted")
    anyone.press("next-opponent")
    assert [(s.name, s.strength) for s in anyone.scene.match.seats] == [("Ada", 0), ("", 3)]
    assert not anyone.scene.state.board


@pytest.mark.parametrize("opponent", ["5", "just-right", "0"])
def test_only_a_level_below_the_last_has_a_next_one(player, opponent):
    almost_won(player, f"computer-2: {opponent}")
    win(player)
    assert not player.scene.find("next-opponent")


def test_a_game_with_a_hint_is_marked_and_sets_no_rating(player):
    almost_won(player, "computer-2: 1")
    player.press("hint")
    win(player)
    assert player.scene.find("assisted")
    guests = results(player, Seat())
    assert (guests.rating, guests.beaten, guests.beaten_unassisted) == (Rating(), {1}, set())
    assert guests.games == {"duel": Tally(won=1, assisted=1)}


def test_just_right_plays_at_the_rating_also_after_a_restart(launch, monkeypatch):
    strengths = []

    def spy(duel, strength, seed):
        strengths.append(strength)
        return choose_at(duel, strength, seed)

    monkeypatch.setattr(mode, "choose_at", spy)
    player = launch()
    almost_won(player, "computer-2: just-right")
    win(player)
    player.press("rematch")
    player.until(lambda: player.scene.awaiting)
    assert strengths == [1.6]
    player = launch()
    player.press("continue-duel")
    assert player.scene.match.seats[1].strength == JUST_RIGHT
    assert results(player, Seat()).rating.strength == 1.6
