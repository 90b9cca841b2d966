"""What a family that has read no rules is shown."""

import pytest

from game.scenes import modes
from game.scenes.match.goal_card import GoalCard
from game.scenes.together.setup import TogetherSetUp
from game.storage.records import read_record
from game.ui.widgets import guiding_hand

PARTY = "game: party\nplayers: 3\nopen 1: 0,0@12 1,0@12"


def goal_cards(screen):
    return [widget for widget in screen.widgets if isinstance(widget, GoalCard)]


def begin(player, *presses):
    player.press(*presses, "start")
    player.until(lambda: player.scene.awaiting)
    return player.scene


def add_family(player, count):
    faces = ("goat", "fish", "deer", "cat", "frog")[:count]
    return [player.app.family.add(face).number for face in faces]


@pytest.mark.parametrize(
    ("presses", "key"),
    [
        (["duel"], "duel.goal"),
        (["duel", "together"], "together.goal"),
        (["rainbow"], "rainbow.goal.creatures"),
    ],
)
def test_a_game_begins_with_its_goal(player, presses, key):
    (card,) = goal_cards(begin(player, *presses))
    assert (card.goal.key, card.in_the_way) == (key, False)


def test_the_goal_gives_way_to_tiles_and_goes_after_the_first_rounds(player):
    column = [f"{-(n // 2)},{n}@12" for n in range(6)]
    for tiles, hidden in (column[:5], [True]), (column, []):
        modes.open_record(player.app, read_record("\n".join(["game: together", *tiles])))
        player.frame()
        player.scene.view.camera.pan((0, -player.scene.ui.m(200)))
        player.wait(1)
        assert [card.in_the_way for card in goal_cards(player.scene)] == hidden


def test_the_party_says_once_who_shares_the_points(player):
    player.app.tips_given.add("party.tip.rotate")
    for told in True, False:
        modes.open_record(player.app, read_record(PARTY))
        screen = player.scene
        player.until(lambda screen=screen: screen.mode.throws.waiting)
        player.press("confirm")
        player.until(lambda screen=screen: screen.awaiting)
        player.wait(0.2)
        assert screen.state.dice
        sharer = screen.mode.roster.name(screen.state.sharers[1])
        message = screen.banner.message
        assert bool(message and message.text.startswith(f"{sharer} played before you")) is told
        assert [card.goal.key for card in goal_cards(screen)] == ["party.goal"]


@pytest.mark.parametrize("by_hand", [False, True])
def test_the_offer_to_show_the_move_goes_when_it_is_laid(player, by_hand):
    screen = begin(player, "duel", "together")
    player.press("hint")
    player.until(lambda: screen.turns.advice)
    assert "Ask again" in screen.banner.message.text
    if by_hand:
        player.lay(screen.turns.advice.move)
    else:
        player.press("hint")
    assert screen.legal
    assert not screen.banner.message


@pytest.mark.parametrize("size", [(800, 480), (1920, 1080), (720, 1280)])
def test_the_hand_comes_to_undo_from_above(player, size):
    player.resize(size)
    screen = begin(player, "duel", "together")
    assert guiding_hand.way_to(screen.ui, guiding_hand.point_at_button(screen.layout.undo)) == -1


@pytest.mark.parametrize(
    ("mode", "count", "people", "seats"),
    [("party", 1, 1, 3), ("party", 2, 2, 3), ("party", 5, 5, 5), ("rainbow", 5, 4, 4)],
)
def test_a_first_set_up_seats_the_family(player, mode, count, people, seats):
    add_family(player, count)
    player.press(mode)
    members = [seat.member for seat in player.scene.seats]
    assert members[0] == player.app.family.playing().number
    assert (len(set(members) - {None}), len(members)) == (people, seats)


def test_the_puzzles_partner_dialog_leads_to_playing_together(player):
    numbers = add_family(player, 2)
    player.press("puzzle", "back", "horse", "partner", "together")
    assert isinstance(player.scene, TogetherSetUp)
    assert {seat.member for seat in player.scene.seats} == set(numbers)
