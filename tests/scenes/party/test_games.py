from dataclasses import replace

import pytest

from game.content.creatures import creatures
from game.rules.figures import figures
from game.rules.grid import Cell
from game.rules.party import Opening
from game.scenes import modes
from game.scenes.party.best_figure import best_figure
from game.scenes.party.lesson import exercises
from game.storage.best_scores import Entry, best_scores
from game.storage.records import read_record
from game.storage.records.party import read_action
from game.ui.board.figure_count import features
from scripts.tours.party import FOUR_SEATS, WHOLE_SOLO, sit_down, try_out
from tests.scenes.match.cards import lit_seat


def record(seats, turns):
    return read_record("\n".join(["game: party", f"players: {seats}", *turns]))


def levels(player):
    return [bool(seat.strength) for seat in player.scene.seats]


def test_guests_take_the_computers_places_and_then_new_seats(anyone):
    anyone.press("party", "guest")
    assert levels(anyone) == [False, False, True]
    anyone.press("guest", "guest", "start")
    assert len({seat.face for seat in anyone.scene.match.seats}) == 4


def test_the_supply_follows_the_advice_until_it_is_chosen(player):
    player.press("party")
    assert player.scene.supply == 48
    player.press("seats-6")
    assert player.scene.supply == 96
    player.press("options", "supply-24", "close", "seats-8", "start")
    assert (player.scene.state.players, player.scene.match.history.start.tiles_left) == (8, 24)


def test_a_kiosk_starts_with_the_short_game(player):
    player.app.restrictions = replace(player.app.restrictions, short_games=True)
    player.press("party")
    assert player.scene.supply == 24


def test_the_opening_roll_is_saved_first_and_shown_with_its_ties(player):
    player.press("party", *["guest"] * 7, "start")
    table, said = player.scene, set()
    saved = player.app.games.load(player.app.games.waiting("party")).history.state.dice
    assert isinstance(saved, Opening)
    while table.mode.throws.opening:
        said.add(table.mode.party_hud.status(table.mode.preview).text)
        player.step()
    assert "A tie! They throw again." in said
    assert f"{table.mode.roster.name(saved.seat)} starts with {saved.number} tiles!" in said


def test_computers_play_a_game_to_the_podium(player):
    seats = [f"computer-{seat}: 2" for seat in (1, 2, 3)]
    modes.open_record(player.app, record(3, ["tiles: 12", *seats]))
    table = player.scene
    player.until(lambda: player.do("select") or table.state.outcome)
    player.until(lambda: player.scene.find("rematch"))
    assert len(table.state.board) == 12
    assert player.app.games.waiting("party") is None


def test_the_best_figure_is_shown_whole_though_it_was_reopened(player):
    modes.open_record(player.app, record(4, FOUR_SEATS))
    player.step()
    recap = player.scene.recap
    figure = recap.view.state.awake[0].creature.figures[0]
    assert recap.headline() == ("Cat and Giraffe win!", "Best creature: 6 points, by Giraffe")
    assert figure in figures(recap.view.board)
    assert figure not in figures(recap.roster.state.board)


def test_a_best_figure_that_stayed_whole_is_shown_on_the_last_table():
    history = record(4, FOUR_SEATS[:9]).history
    assert best_figure(history).board == history.state.board


def test_a_finished_game_can_be_stepped_through(player):
    modes.open_record(player.app, record(4, FOUR_SEATS))
    recap = player.scene.recap
    player.press("review")
    player.tap(player.widget("timeline").place(player.app.ui, 0))
    player.press("next", "next", "next", "next")
    assert (lit_seat(player.scene), recap.view.state.marks.keys()) == (3, {Cell(2, 0)})
    player.frame()
    player.press("back")
    assert recap.roster.state.outcome


def test_solo_celebrates_a_figure_of_all_tiles_and_keeps_the_score_once(player):
    try_out(player, sit_down(player, 1, WHOLE_SOLO))
    table = player.scene
    player.press("confirm")
    assert not table.can_undo
    player.until(
        lambda: table.mode.count_out.status and "all the tiles" in table.mode.count_out.status.text
    )
    player.until(lambda: player.scene.find("rematch"))
    assert player.scene.recap.headline() == ("New best: 12!", "One creature from all 48 tiles!")
    modes.open_record(player.app, record(1, WHOLE_SOLO))
    assert best_scores(player.app.saves, 48) == [Entry(12, "", "cat", whole=True)]


def test_solo_with_a_hint_is_marked_and_sets_no_best_score(player):
    action = sit_down(player, 1, WHOLE_SOLO)
    player.press("hint")
    try_out(player, action)
    player.press("confirm")
    player.until(lambda: player.scene.find("rematch"))
    assert player.scene.find("assisted")
    assert best_scores(player.app.saves, 48) == []


def test_every_point_of_a_figure_is_counted_at_a_place_of_its_own():
    for figure in (f for creature in creatures() for f in figures(creature.picture.board)):
        places = {feature.at for feature in features(figure)}
        assert len(places) == figure.outlines + len(figure.legs)


def test_the_lesson_can_be_played_through_and_saves_nothing(player):
    player.press("party", "lesson", "confirm")
    lesson = player.scene
    for exercise in exercises():
        player.until(lambda: lesson.awaiting)
        try_out(player, exercise.solution)
        player.press("confirm")
        player.until(lambda: lesson.policy.passed)
        assert lesson.state.closings or exercise.key == "party.dice"
        player.press("confirm")
    assert player.scene.find("start")
    assert player.app.saves.names("games") == []


@pytest.mark.parametrize(
    ("index", "action"),
    [
        (1, "0,0@8 0,1@8"),
        (3, "0,1@4 1,0@8"),
        (4, "remove 1,1"),
        (5, "remove -1,1"),
        (6, "remove -2,0"),
    ],
)
def test_a_lesson_refuses_a_move_that_misses_its_point(player, index, action):
    player.press("party", "lesson")
    lesson = player.scene
    lesson.policy.go_to(index)
    try_out(player, read_action(action))
    assert lesson.legal
    player.press("confirm")
    assert lesson.awaiting
    assert lesson.state == exercises()[index].state
