from dataclasses import replace

import pygame
import pytest

from game.engine.input.devices import Device
from game.languages import languages
from game.rules.grid import Cell
from game.rules.party import Face, Lay, Remove, Roll
from game.scenes.party.status_line import Status, StatusLine
from game.storage.records.notation import read_tiles
from game.ui import theme
from game.ui.words import locale
from scripts.tours import pose
from scripts.tours.party import FOUR_SEATS, sit_down, try_out
from tests.scenes.match.cards import lit_seat, score

WORM = "open 3: 1,0@12 2,0@8 1,1@12"


def line(player):
    return player.scene.mode.party_hud.status(player.scene.mode.preview).text


def banner(player):
    return player.scene.banner.message.text


def scores(table):
    return [score(table, seat) for seat in range(table.state.players)]


def to_the_throw(player, turns=FOUR_SEATS[:2], seats=4):
    try_out(player, sit_down(player, seats, turns))
    player.press("confirm")
    player.until(lambda: player.scene.mode.throws.waiting)
    return player.scene


@pytest.mark.parametrize("turns", [3, 4, 15], ids=["lay", "remove", "rotate"])
def test_anyone_can_make_each_kind_of_action(anyone, turns):
    action = sit_down(anyone, 4, FOUR_SEATS[:turns])
    try_out(anyone, action)
    anyone.press("confirm")
    assert anyone.scene.match.history.played[-1] == action


def test_anyone_can_throw_and_skip_the_tumble(anyone):
    table = to_the_throw(anyone)
    anyone.press("die-2")
    assert table.mode.throws.tumbling
    anyone.press("confirm")
    assert table.awaiting
    assert tuple(die.face for die in table.mode.throws.tray.dice) == table.state.dice.faces


def test_the_roll_is_saved_before_it_is_shown_and_continues_the_same(launch):
    player = launch()
    table = to_the_throw(player)
    player.press("confirm")
    assert table.mode.throws.tumbling
    assert player.app.games.load(player.app.games.waiting("party")).history.state == table.state
    player = launch(seed=2)
    player.press("continue-party")
    assert player.scene.awaiting
    assert player.scene.state == table.state


def test_undo_gives_the_same_dice_back_and_stops_at_a_roll(player):
    table = to_the_throw(player)
    player.press("undo")
    assert table.awaiting
    assert table.state.dice == Roll(Face.FIVE, Face.ROTATE)
    assert not table.can_undo


def test_skipping_and_reduced_motion_change_no_roll(launch):
    def first_roll(hurried):
        player = launch()
        player.app.change(reduced_motion=hurried)
        player.press("party", "solo", "start")
        if hurried:
            player.do("confirm")
        player.until(lambda: player.scene.awaiting)
        player.press("hint", "hint", "confirm")
        player.until(lambda: player.scene.mode.throws.waiting)
        player.press("confirm")
        return player.scene.match.history.moves[::2]

    assert first_roll(True) == first_roll(False)


def test_one_die_can_be_tried_and_then_the_other(player):
    action = sit_down(player, 4, FOUR_SEATS[:3])
    table = player.scene
    player.choose(Cell(0, 1))
    assert banner(player) == "Choose a die first."
    try_out(player, action)
    assert table.hud.supply.count == table.state.tiles_left - 2
    player.key(pygame.K_1, scancode=pygame.KSCAN_1)
    assert table.view.board == table.state.board
    assert table.view.state.choosable == table.state.removable
    player.choose(Cell(0, 0))
    assert (table.mode.drafted(), table.hud.supply.count) == (
        Remove(Cell(0, 0)),
        table.state.tiles_left + 1,
    )
    player.choose(Cell(0, 0))
    assert table.mode.drafted() is None


def test_enter_chooses_the_die_in_focus(launch):
    player = launch(Device.KEYBOARD)
    sit_down(player, 4, FOUR_SEATS[:3])
    player.do("confirm")
    assert (player.scene.mode.draft.face, player.scene.focus) == (Face.REMOVE, "table")


def test_the_cursor_starts_on_a_glowing_tile_which_the_rotate_key_turns(launch):
    player = launch(Device.KEYBOARD)
    sit_down(player, 4, FOUR_SEATS[:15])
    player.scene.board_input.cursor.cell = Cell(6, -4)
    player.press("die-1")
    player.do("rotate")
    assert player.scene.mode.drafted().tile.cell in player.scene.state.rotatable


def test_an_impossible_die_says_why_and_the_other_is_chosen(player):
    sit_down(player, 4, FOUR_SEATS[:2])
    assert player.widget("die-2").caption == "Can't turn"
    player.press("die-2")
    assert "six neighbours" in banner(player)
    assert player.scene.mode.draft.face is Face.FIVE


def test_a_tile_that_holds_the_rest_together_is_refused(player):
    sit_down(player, 4, [FOUR_SEATS[0], "roll rotate rotate: remove 0,0"])
    player.choose(Cell(1, 0))
    assert "fall apart" in banner(player)
    assert player.scene.mode.drafted() is None


@pytest.mark.parametrize(
    ("turns", "said", "marked"),
    [
        ([WORM, "roll 2 2: 0,0@4 0,1@12"], "3 points for", set()),
        ([WORM, "roll 2 2: 0,0@4 3,0@12"], "apart", {Cell(3, 0)}),
        ([WORM, "roll 5 5: 0,0@4 -1,1@4 -1,2@4 0,2@4 -1,0@4"], "hole", {Cell(0, 1)}),
        ([WORM, "roll 3 3: 0,0@4 0,1@12 -1,1@4"], "every new tile", {Cell(-1, 1)}),
        (["open 3: 0,0@8 0,-1@4 1,-1@12 2,-1@8", "roll 2 2: 0,1@12 1,0@4"], "takes 3", set()),
        ([WORM, "roll 2 3: 0,0@4 0,1@12", "roll remove 2: remove 0,0"], "opens", {Cell(0, 0)}),
    ],
)
def test_the_preview_says_what_an_action_would_do(player, turns, said, marked):
    try_out(player, sit_down(player, 3, turns))
    assert said in line(player)
    assert player.scene.view.state.marks.keys() == marked


def test_points_are_counted_one_by_one_and_land_on_both_cards(player, monkeypatch):
    try_out(player, sit_down(player, 4, FOUR_SEATS[:8]))
    table, sounds, seen = player.scene, [], []
    assert table.mode.party_hud.status(table.mode.preview).seats == (3, 2)
    monkeypatch.setattr(player.app.ui.audio, "play", lambda name, _=1: sounds.append(name))
    player.press("confirm")
    while table.mode.count_out.before:
        seen.append((*scores(table), line(player) if table.mode.count_out.status else ""))
        player.step()
    assert [name for name in sounds if "point" in name] == [f"point-{n}" for n in range(1, 7)]
    assert sorted({shown[:4] for shown in seen}) == [(10, 12, 6 + n, 4 + n) for n in range(7)]
    assert seen[-1][-1] == "5 outlines + 1 leg = 6"


@pytest.mark.parametrize(("button", "points"), [("confirm", 3), ("undo", 0)])
def test_a_count_that_is_cut_short_leaves_the_true_scores(player, button, points):
    try_out(player, sit_down(player, 3, [WORM, "roll 2 3: 0,0@4 0,1@12"]))
    player.press("confirm")
    player.wait(1)
    player.press(button)
    assert scores(player.scene) == [points, 0, points]
    assert not player.scene.view.state.awake


def test_a_figure_that_scores_nothing_says_why(player):
    try_out(player, sit_down(player, 3, [WORM, "roll 3 4: 0,0@4 0,1@12 -1,1@4"]))
    player.press("confirm")
    assert player.scene.view.state.awake
    assert line(player).startswith("No points: every new tile")


@pytest.mark.parametrize(
    ("turns", "roll", "said"),
    [
        (2, Roll(Face.TWO, Face.TWO), "Doubles!"),
        (17, Roll(Face.TWO, Face.REMOVE), "End it, or play on?"),
        (17, Roll(Face.TWO, Face.FIVE), "last tiles"),
        (17, Roll(Face.FOUR, Face.FIVE), "one tile must go"),
    ],
)
def test_special_rolls_are_announced(player, turns, roll, said):
    table = to_the_throw(player, FOUR_SEATS[:turns])
    table.mode.throws.next_roll = lambda: roll
    player.press("confirm")
    player.until(lambda: table.awaiting)
    assert said in banner(player)


def test_the_extra_turn_is_announced_as_unshared(player):
    to_the_throw(player, [WORM, "roll 2 2: 0,0@4 0,1@12"], 3)
    assert line(player) == "Extra turn! Only Cat gets these points."


def test_an_emptied_table_is_opened_again(player):
    turns = ["open 1: 0,0@4 1,0@4", "roll remove 2: remove 0,0", "roll remove 2: remove 1,0"]
    try_out(player, sit_down(player, 3, turns))
    player.press("confirm")
    assert player.scene.mode.throws.opening
    assert lit_seat(player.scene) is None
    player.until(lambda: player.scene.awaiting)
    assert player.scene.mode.draft.count == player.scene.state.dice.number


def test_a_computer_lays_its_tiles_one_by_one(player):
    sit_down(player, 4, FOUR_SEATS[:2], "computer-2: 1")
    table, counts = player.scene, set()
    while table.state.seat == 1:
        counts.add(len(table.mode.draft.tiles))
        player.step()
    assert counts == set(range(6))


def test_the_hint_chooses_the_die_and_then_the_tiles(player):
    sit_down(player, 3, [WORM, "roll remove 2: remove 1,1"])
    player.press("hint")
    assert (player.scene.mode.draft.face, len(player.scene.view.state.marks)) == (Face.TWO, 2)
    player.press("hint")
    assert isinstance(player.scene.mode.drafted(), Lay)
    assert player.scene.legal


def test_going_to_a_smaller_number_keeps_the_first_tiles(player):
    try_out(player, sit_down(player, 3, [WORM, "roll 3 2: 0,0@4 0,1@12 -1,1@4"]))
    player.press("die-2")
    assert player.scene.mode.drafted() == Lay(read_tiles("0,0@4 0,1@12"))


@pytest.mark.parametrize(("size", "seats"), [((800, 480), 4), ((800, 480), 1), ((480, 800), 4)])
def test_every_remark_and_caption_fits(player, size, seats):
    sit_down(player, seats, FOUR_SEATS[:2])
    kinds = ("opening", "starts", "turn", "extra", "pick", "ready", "nothing", "computer.", "lay")
    starts = (*(f"party.{kind}" for kind in kinds), "refusal.party.apart", "say.party.whole")
    for language in languages():
        pose(player, size, language)
        for key in (key for key in locale(language) if key.startswith(starts)):
            text = player.app.ui.words(key, name="Wilhelmina Max", count=5)
            status = Status("info", text, theme.BLUE)
            assert StatusLine(player.scene.mode.party_hud.places.status, status, ()).fits(
                player.app.ui
            ), text
        for key in (key for key in locale(language) if key.startswith("party.die.")):
            die = replace(player.widget("die-1"), caption=player.app.ui.words(key, count=4))
            assert die.fits(player.app.ui), die.caption


def test_an_announcement_does_not_outlast_its_turn(player):
    try_out(player, sit_down(player, 4, FOUR_SEATS[:17], "computer-1: 1"))
    table = player.scene
    table.mode.throws.next_roll = lambda: Roll(Face.FOUR, Face.FIVE)
    player.press("confirm")
    player.until(lambda: table.banner.message)
    player.until(lambda: table.mode.throws.waiting)
    assert table.banner.message is None


def test_a_drag_from_the_supply_with_no_tile_to_lay_leaves_the_table_in_view(player):
    sit_down(player, 4, FOUR_SEATS[:3])
    player.drag(player.scene.board_input.supply.center, (900, 300))
    assert not player.scene.view.camera.manual


def test_the_whole_table_is_shown_again_after_a_zoomed_action(player):
    try_out(player, sit_down(player, 4, FOUR_SEATS[:4]))
    player.key(pygame.K_PLUS)
    assert player.scene.view.camera.manual
    player.press("confirm")
    assert not player.scene.view.camera.manual
