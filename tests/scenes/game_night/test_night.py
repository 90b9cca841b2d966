from pathlib import Path

import pytest

from game.engine.input.devices import Device
from game.scenes.game_night.cup import CupCeremony
from game.scenes.game_night.setup import NightSetUp
from game.scenes.game_night.short_games import ShortGames
from game.scenes.game_night.standings import Standings
from game.scenes.match.results import Results
from game.storage.matches import Seat
from game.storage.saved_night import SavedNight
from tests.scenes.duel.test_mode import SHORT, play

SAMPLE = Path(__file__).parents[2] / "samples" / "game-night-1.json"


def begin(player, seats, *games):
    night = ShortGames(player.app).plan(len(seats), games)
    SavedNight(player.app.saves, tuple(seats), night).begin(player.app.games)
    player.press("game-night", "play")


def ada_and_bo(player):
    pairs = ("goat", "Ada"), ("fish", "Bo")
    return [player.app.family.add(*pair, coach=False).seat() for pair in pairs]


def finish_duel(player, turns=SHORT):
    play(player, *turns)
    player.until(lambda: isinstance(player.scene, Results))
    assert not player.scene.find("next-opponent")
    player.press("rematch")


def test_a_night_is_left_half_way_and_ends_with_a_cup_on_the_winners_page(launch):
    player = launch(Device.GAMEPAD)
    begin(player, ada_and_bo(player), "duel", "duel", "duel")
    finish_duel(player)
    assert player.scene.saved.night.points == (3, 1)
    player.press("play")
    assert [seat.name for seat in player.scene.match.seats] == ["Bo", "Ada"]
    play(player, SHORT[0])
    player.do("back")
    assert not player.scene.find("restart")

    player = launch(Device.GAMEPAD)
    assert not player.scene.find("continue-duel")
    player.press("game-night", "play")
    assert len(player.scene.state.board) == 2
    finish_duel(player, SHORT[1:])
    player.press("play")
    play(player, *SHORT)
    player.until(lambda: isinstance(player.scene, Results))

    player = launch(Device.GAMEPAD)
    player.press("game-night")
    assert isinstance(player.scene, CupCeremony)
    player.wait(2)
    assert player.scene.headline()[0] == "Ada wins!"
    player.press("home", "player-1", "player-1")
    results = player.scene.results
    assert [cup.games for cup in results.cups] == [3]
    assert (results.against[2].won, results.against[2].lost) == (2, 1)
    player.press("back", "player-2", "player-2")
    assert player.scene.results.cups == []
    assert [each.over for each in player.app.games.listed()] == [True] * 3
    player.press("back", "game-night")
    assert isinstance(player.scene, NightSetUp)


def test_one_press_starts_it_and_a_card_swaps_its_game(anyone):
    anyone.press("game-night")
    advised = anyone.scene.chosen
    assert len(set(advised)) == 3
    anyone.press("game-2", "start")
    assert isinstance(anyone.scene, Standings)
    games = [each.game for each in anyone.scene.saved.night.rounds]
    assert games[::2] == advised[::2]
    assert games[1] != advised[1]
    anyone.press("new-night")
    assert anyone.scene.chosen == games


@pytest.mark.parametrize("count", [2, 5])
def test_every_short_game_opens_with_the_nights_faces(player, count):
    seats = [Seat(face="goat"), *(Seat(face="deer", strength=3) for _ in range(count - 1))]
    for name in ShortGames(player.app).games:
        begin(player, seats, name)
        assert not isinstance(player.scene, Standings)
        if mode := getattr(player.scene, "mode", None):
            assert [mode.roster.name(0), mode.roster.name(1)] == ["Goat", "Deer"]
        player.app.home()


def test_a_new_night_hands_the_game_that_was_left_to_the_kept_games(player):
    begin(player, ada_and_bo(player), "duel", "duel", "duel")
    play(player, SHORT[0])
    player.press("pause", "home", "game-night", "new-night", "start", "back")
    assert player.scene.find("continue-duel")
    assert SavedNight.load(player.app.saves).begun_game() is None


@pytest.mark.parametrize(
    ("old", "new", "opens"),
    [
        ("", "", Standings),
        ('"pilus"', '"chess"', NightSetUp),
        ('"players": 3', '"players": 4', NightSetUp),
        ('"strength": 1', '"strength": 9', NightSetUp),
    ],
)
def test_version_1_opens_unless_it_cannot_be_played(launch, tmp_path, old, new, opens):
    file = tmp_path / "data" / "game-night.json"
    file.parent.mkdir()
    file.write_text(SAMPLE.read_text().replace(old, new))
    player = launch()
    player.press("game-night")
    assert isinstance(player.scene, opens)
    if opens is Standings:
        assert player.scene.saved.night.points == (3, 5, 1)


def test_a_player_who_changes_face_half_way_still_gets_the_cup(player):
    child = player.app.family.add("goat", coach=False)
    begin(player, [child.seat(), Seat(face="fish")], "duel")
    player.app.home()
    child.face = "deer"
    player.press("game-night", "play")
    finish_duel(player)
    player.wait(2)
    player.press("home", "player-1")
    assert len(player.scene.results.cups) == 1


def test_a_night_that_was_left_says_play_on(player):
    assert player.widget("game-night").text == "Game night"
    begin(player, ada_and_bo(player), "duel", "duel", "duel")
    play(player, SHORT[0])
    player.press("pause", "home")
    assert player.widget("game-night").text == "Game night: Play on"
    player.press("game-night")
    assert player.widget("play").text == "Play on"
    player.press("play")
    finish_duel(player, SHORT[1:])
    assert player.widget("play").text == "Play"
