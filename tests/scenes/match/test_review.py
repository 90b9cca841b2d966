"""The one review of all modes."""

from functools import partial

import pygame
import pytest

from game.bots.missed_points import missed_points, points_of, richest_of_all
from game.bots.party.closing import richest_lay
from game.rules.history import History
from game.scenes import modes
from game.storage.records import load_record, read_record
from scripts.tours.duel import FORCED
from tests.storage.test_samples import SAMPLES

# Three more tiles would have closed a figure, and the solo player lays them in a row.
SOLO = "game: party\nplayers: 1\ntiles: 5\nopen 1: 0,0@12 1,0@12\nroll 3 4: 2,0@12 3,0@12 4,0@12"


def review(player, text):
    modes.open_record(player.app, read_record(text))
    player.until(lambda: player.scene.find("review"))
    player.press("review")
    player.until(lambda: player.scene.moments)
    return player.scene


def test_the_arrows_step_through_the_forced_line_to_the_win(player):
    screen = review(player, "\n".join(["game: duel", *FORCED]))
    moment, game = screen.moment, screen.recap.roster.match.history
    played = list(game.moves)
    assert (moment.lost, len(moment.line)) == (True, 5)
    player.press("why")
    for number in range(1, len(moment.line) + 1):
        assert screen.history.played == [*played[: moment.ply + 1], *moment.line[:number]]
        assert screen.recap.view.board == screen.history.state.board
        player.key(pygame.K_RIGHT)
    assert screen.history.state.winner is game.state.winner
    player.press("back")
    player.key(pygame.K_LEFT)
    assert (screen.history.played, game.played) == (played[: moment.ply], played)


def test_a_resigned_game_is_stepped_to_its_end(player):
    modes.open_record(player.app, read_record("\n".join(["game: duel", *FORCED[:2], "resigned"])))
    player.until(lambda: player.scene.find("review"))
    player.press("review", "next", "next", "next")
    player.frame()
    assert player.scene.history.state.outcome.reason == "resigned"


def test_a_scoring_game_opens_on_the_richest_missed_turn(player):
    screen = review(player, SOLO)
    assert (screen.stop, screen.history.state.scores) == (2, (0,))
    player.press("better")
    (points,) = screen.history.state.scores
    assert screen.caption() == f"This scores {points} points!"
    player.press("play-on")
    assert (player.scene.match.history.cursor, player.scene.match.assisted) == (3, True)


def careless_rainbow():
    history = History(load_record(SAMPLES / "rainbow-hex.palago").history.start)
    for _ in range(8):
        history.play(min(history.state.moves(), key=partial(points_of, history.state)))
    return history


@pytest.mark.parametrize(
    ("game", "find"),
    [
        (careless_rainbow, richest_of_all),
        (lambda: load_record(SAMPLES / "party.palago").history, richest_lay),
    ],
)
def test_each_seats_greatest_miss_is_found(game, find):
    history = game()
    everyone = range(history.start.players)
    found = missed_points(find, history.start, history.moves, everyone)
    states = [history.state_at(each.ply) for each in found]
    assert found
    assert len({state.seat for state in states}) == len(found)
    for state, each in zip(states, found, strict=True):
        assert points_of(state, each.richest) > points_of(state, history.moves[each.ply])
    assert missed_points(find, history.start, history.moves, ()) == []


def test_the_turn_that_began_the_forced_win_is_marked(player):
    screen = review(player, "\n".join(["game: duel", *FORCED]))
    winner = screen.roster.name(screen.recap.roster.state.winner)
    player.press("next")
    assert screen.caption() == f"Well played! {winner}'s forced win began here."
    assert not screen.find("better")
