"""The list of players, on the menu and in the set-ups."""

import pygame
import pytest

from game.scenes.puzzle.lesson_screen import LessonScreen
from game.storage.last_seats import keep_seats
from game.storage.matches import Seat
from game.storage.players import FACES


def with_family(player, *names):
    for face, name in zip(FACES, names, strict=False):
        player.app.family.add(face, name, choose=False)
    player.scene.refresh()
    return player


def with_first_seated(player, *names):
    """The last games were the first player's, against computers."""
    first = with_family(player, *names).app.family.players[0].seat()
    keep_seats(player.app.saves, "party", [first, Seat(strength=1), Seat(strength=2)])
    keep_seats(player.app.saves, "rainbow", [first, Seat(strength=1)])
    return player


def seated(player):
    """A player's name, a computer's strength, or "" for a guest."""
    return [seat.strength or seat.name for seat in player.scene.seats]


def test_a_first_start_reaches_the_first_lesson_in_one_press_and_asks_nothing(player):
    player.press("puzzle")
    assert isinstance(player.scene, LessonScreen)
    assert len(player.app.family.players) == 1


def test_a_player_is_added_changed_and_chosen(anyone):
    anyone.press("players", "new-player", "face-goat", "name")
    anyone.write("Bo")
    anyone.press("done", "new-player")
    assert not anyone.scene.find("face-goat")
    anyone.press("done")
    assert not anyone.scene.find("delete-1")
    anyone.press("edit", "player-2", "face-deer", "done", "close", "player-1")
    family = anyone.app.family
    assert [(each.face, each.name) for each in family.players] == [("goat", "Bo"), ("deer", "")]
    assert family.playing().name == "Bo"


def test_a_second_press_on_a_head_opens_that_players_page(player):
    menu = with_family(player, "Ada", "Bo").scene
    player.press("player-2")
    assert player.scene is menu
    player.press("player-2")
    assert player.scene.title() == "Bo"


def test_there_is_no_thirteenth_player_not_even_by_undo(player):
    with_family(player, *"abcdefghijkl").press("players", "edit")
    assert not player.scene.find("new-player")
    player.press("delete-3", seconds=1.4)
    player.press("new-player", "done")
    assert not player.scene.find("bring-back")


@pytest.mark.parametrize("mode", ["duel", "party", "rainbow"])
def test_one_press_seats_a_player_and_the_seat_follows_a_new_name(launch, mode):
    with_first_seated(launch(), "Ada", "Bo").press(mode, "player-2", "start")
    player = launch()
    player.app.family.players[1].name = "Bob"
    player.press(mode)
    assert seated(player)[:2] == ["Ada", "Bob"]


def test_in_a_duel_with_the_computer_people_take_turns_at_the_other_seat(player):
    with_family(player, "Ada", "Bo").press("duel", "opponent-2", "player-2")
    assert seated(player) == ["Bo", 2]
    player.press("player-2")
    assert seated(player) == ["", 2]


def test_a_player_who_is_put_in_another_seat_changes_places(player):
    with_first_seated(player, "Ada", "Bo").press("party", "player-2", "seat-2", "player-1", "done")
    assert seated(player) == ["Bo", "Ada", 2]


def test_a_named_guest_is_known_in_the_other_modes(player):
    player.press("duel", "seat-2", "name")
    player.write("Bo")
    player.press("done", "back", "party")
    assert seated(player) == ["Bo", 1, 2]


def test_the_seat_of_a_deleted_player_is_a_guests(player):
    with_first_seated(player, "Ada", "Bo").press("party", "player-2", "start")
    player.app.family.delete(player.app.family.players[1])
    player.app.home()
    player.press("party")
    assert seated(player) == ["Ada", "", 2]


def test_solo_and_the_options_come_back_and_leave_the_partys_seats(launch):
    player = with_first_seated(launch(), "Ada", "Bo", "Cy")
    player.press("party", "player-2", "solo", "player-3", "options", "supply-24", "close", "start")
    player = launch()
    player.press("party")
    assert (seated(player), player.scene.supply) == (["Cy"], 24)
    player.press("seats-3")
    assert seated(player) == ["Ada", "Bo", 2]


def test_the_coach_belongs_to_the_player(launch):
    with_family(launch(), "Ada", "Bo").press("duel", "options", "coach-1")
    player = launch()
    player.press("duel", "player-2")
    assert [seat.coach for seat in player.scene.seats] == [False, True]


def test_no_guest_or_computer_looks_like_anyone_else(player):
    with_first_seated(player, *"abcdefghijkl").press(
        "party", "seats-8", "player-5", "guest", "guest"
    )
    player.press("start")
    faces = [player.scene.mode.roster.face(seat) for seat in range(8)]
    assert len({face.key for face in faces}) == 8
    assert [face.robot or face.key not in FACES for face in faces] == [False] * 2 + [True] * 6


def test_the_frog_meets_a_robot_frog(player):
    player.app.family.add("frog")
    player.press("duel", "opponent-2", "start")
    roster = player.scene.mode.roster
    assert roster.face(0) != roster.face(1)
    assert (roster.name(0), roster.name(1)) == ("Frog", "Robo-Frog")


def test_a_kiosk_shows_no_family_and_seats_only_guests(launch):
    player = launch(kiosk=True)
    player.app.family.add("cat")
    player.app.home()
    player.tap((1, 1))
    assert not player.scene.find("players")
    player.press("party")
    assert not player.scene.find("player-1")
    assert [seat.member for seat in player.scene.seats] == [None] * 3


def test_a_guest_in_berry_rush_does_not_wear_a_players_face(player):
    with_family(player, "Ada", "Bo").press("rush", "add-person")
    assert [seat.face for seat in player.scene.line_up.seats] == ["cat", "octopus"]


def test_a_guest_who_joins_a_running_round_does_not_wear_a_players_face(player):
    with_family(player, "Ada", "Bo").press("rush", "play-together")
    player.do("select")
    player.pad(pygame.CONTROLLER_BUTTON_A)
    assert [seat.face for seat in player.scene.round.match.seats] == ["cat", "octopus"]
