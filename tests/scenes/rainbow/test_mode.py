import pygame
import pytest

from game.bots.rainbow import choose
from game.engine.input.devices import Device
from game.rules.grid import Cell, Turn
from game.rules.rainbow import RAINBOW, Move
from game.scenes import modes
from game.scenes.match.results import Results
from game.scenes.rainbow.tray import OtherHand
from game.storage.records import read_record
from game.ui.widgets.gain import Gain
from scripts.tours.rainbow import draft, played
from tests.scenes.match.cards import cards, lit_seat, score

SHAPES = ["hex", "square"]
SQUARES = """shape: square
start: rrrr
bag: rrbb gggg rbbr rrrr bbbb gggg rrrr rrrr
rrbb 2,0
"""
HEXES = """shape: hex
start: ybyb
bag: ybyb y*yb y*yb ybyb y*yb y*yb ybyb ybyb
"""


def number_key(player, number):
    player.key(pygame.K_0 + number, scancode=pygame.KSCAN_1 + number - 1)


def sit_down(player, text):
    modes.open_record(player.app, read_record(f"game: rainbow\nplayers: 2\n{text}"))
    player.wait(0.5)
    return player.scene


@pytest.mark.parametrize("shape", SHAPES)
def test_a_game_is_played_to_the_podium_with_any_one_device(anyone, shape):
    modes.open_record(anyone.app, played(shape, 2, 38 - 4))
    table = anyone.scene
    move = choose(table.state, 2, 1)
    expected = table.state.play(
        move := move._replace(pawn=table.state.preview(move).pawn_fields[-1])
    )
    draft(anyone, move)
    anyone.press("confirm")
    assert table.state == expected

    bag = "ybyb " if shape == "hex" else "rgbg "
    seats = "computer-1: 1\ncomputer-2: 2"
    sit_down(anyone, f"shape: {shape}\nstart: {bag}\nbag: {bag * 6}\n{seats}")
    anyone.app.change(reduced_motion=True)
    anyone.until(lambda: isinstance(anyone.scene, Results))
    anyone.press("rematch")
    assert anyone.scene.state.turns_left == 6


@pytest.mark.parametrize("shape", SHAPES)
def test_every_legal_place_shows_and_can_be_pointed_at(player, shape):
    modes.open_record(player.app, played(shape, 4, 20))
    player.wait(0.5)
    table, view = player.scene, player.scene.view
    for slot, held in enumerate(table.state.hand):
        number_key(player, slot + 1)
        legal = {
            m.place for m in table.state.moves() if m.face in table.state.shape.spellings(held)
        }
        assert view.state.free | view.state.stackable == legal
        assert view.state.stackable == {p for p in legal if table.state.table.site(p).level > 1}
        assert all(
            view.cell_at(view.pixel(place)) == place
            for place in view.state.free | view.state.stackable
        )


def test_a_tried_tile_shows_size_times_level(player):
    table = sit_down(player, SQUARES)
    draft(player, Move("rrrr", (1, 0)))
    assert [table.view.score_labels.text(region) for region in table.view.shown.scored] == ["7 × 2"]
    assert table.state.scores == (8, 0)


def test_a_hovering_tile_shows_its_score_off_the_tiles_one_region_at_a_time(player):
    table = sit_down(player, SQUARES.replace("rrbb gggg rbbr rrrr", "rrbb rrbb rrbb rrbb"))
    player.move(table.view.pixel(Cell(4, 0)))
    player.frame()
    labels = table.view.hover_labels
    assert table.mode.drafted() is None
    assert [labels.text(region) for region in labels.regions] == ["8 × 1", "4 × 1"]
    spots = (table.view.camera.pixel(field.spot) for field in labels.shown.table.fields)
    assert not any(map(labels.rect.collidepoint, spots))
    assert labels.lit == labels.regions[0]
    player.wait(1.3)
    assert labels.lit == labels.regions[1]
    player.move(player.widget("pause").rect.center)
    player.frame()
    assert table.view.hover_labels is None


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_hand_lies_under_its_player_and_the_last_points_stay(player, players):
    modes.open_record(player.app, played("square", players, 12))
    table = player.scene
    player.wait(0.5)
    before, move = table.state, choose(table.state, 2, 1)
    draft(player, move)
    player.press("confirm")
    player.until(lambda: table.awaiting)
    waiting = iter(w for w in table.widgets if isinstance(w, OtherHand))
    for seat, card in enumerate(cards(table)):
        hand = player.widget("tile-2") if seat == table.state.seat else next(waiting)
        assert card.rect.move(0, hand.rect.height).collidepoint(hand.rect.center)
        assert not hand.rect.colliderect(table.layout.viewport)
        assert seat == table.state.seat or hand.faces == table.state.hands[seat]
    (gain,) = (w for w in table.widgets if isinstance(w, Gain))
    assert (gain.character, gain.points) == (cards(table)[before.seat], before.preview(move).points)


def test_a_tile_that_is_tried_at_the_rim_comes_wholly_into_view(player):
    modes.open_record(player.app, played("square", 2, 14))
    player.wait(1)
    table, camera = player.scene, player.scene.view.camera
    player.choose(max(table.mode.draft.levels))
    player.wait(2)
    x, y = table.view.geometry.top(table.view.shown.table.tiles[-1])
    assert camera.viewport.collidepoint(camera.pixel((x + 1, y)))


def test_a_region_that_another_protects_is_tagged_with_nothing(player):
    table = sit_down(player, SQUARES.replace("2,0", "2,0 pawn 1"))
    draft(player, Move("rrrr", (-2, 0)))
    assert [table.view.score_labels.text(region) for region in table.view.shown.lost] == ["0"]
    assert not player.scene.find("pawn-1")
    player.wait(0.5)
    player.frame()


@pytest.mark.parametrize(
    ("text", "tile", "place", "reason", "spots"),
    [
        (HEXES, 2, (0, 0), "support", set(Cell(0, 0).neighbours)),
        (HEXES + "ybyb 1,0@12\nybyb 0,1@12", 1, (0, 0), "no-rainbow", {(0, 0)}),
        (HEXES + "ybyb 1,0@12\nybyb 0,1@12 pawn 1", 2, (0, 1), "covers-pawn", {(0, 1)}),
        (SQUARES, 1, (0, 1), "overhang", {(0, 2), (1, 2)}),
        (SQUARES, 3, (1, 0), "match", {(1, 0), (2, 0), (1, 1), (2, 1)}),
        (SQUARES.replace("2,0", "2,0 pawn 2"), 1, (1, 0), "protected", {(1, 0), (2, 0), (1, 1)}),
    ],
)
def test_a_refused_place_shows_what_is_at_fault(player, text, tile, place, reason, spots):
    table = sit_down(player, text)
    number_key(player, tile)
    player.choose(Cell(*place))
    assert table.mode.drafted() is None
    assert table.view.blamed == spots
    assert table.banner.message.text == table.mode.refusal_text(reason)
    player.frame()


def test_a_stacked_tile_turns_until_it_fits_and_shows_its_mismatches_if_turned_on(player):
    table = sit_down(player, SQUARES.replace("rrrr bbbb", "gbrg bbbb"))
    player.choose(Cell(1, 0))
    assert table.legal
    player.choose(Cell(1, 0))
    assert table.view.state.faults
    player.press("confirm")
    assert len(table.state.tiles) == 2
    assert "2 squares" in table.banner.message.text


@pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH])
def test_a_tile_is_dragged_from_the_tray_and_back(launch, device):
    player = launch(device)
    table = sit_down(player, HEXES)
    slot, place = player.widget("tile-2").rect.center, table.view.pixel(Cell(1, 0))
    player.drag(slot, place)
    assert table.mode.drafted() == Move("y*yb", (1, 0))
    player.drag(place, slot)
    assert table.mode.drafted() is None


def test_choosing_another_place_or_tile_changes_the_one_that_is_down(player):
    table = sit_down(player, HEXES)
    player.choose(Cell(1, 0))
    player.choose(Cell(-1, 0))
    player.press("tile-2")
    assert table.mode.drafted() == Move("y*yb", (-1, 0))
    player.press("tile-2")
    assert table.mode.drafted() is None


def test_key_4_walks_the_pawn_over_the_coloured_fields_and_off_again(player):
    table = sit_down(player, HEXES)
    draft(player, Move("y*yb", (1, 0), Turn.AT_4))
    seen = []
    for _ in range(4):
        number_key(player, 4)
        seen.append(table.mode.drafted().pawn)
    assert seen == [0, 2, 3, None]


def test_undo_takes_back_the_pawn_then_the_tile_then_the_last_turn(player):
    table = sit_down(player, SQUARES)
    draft(player, Move("rrrr", (-2, 0), pawn=0))
    player.press("undo")
    assert table.mode.drafted() == Move("rrrr", (-2, 0))
    player.press("undo", "undo")
    assert len(table.state.tiles) == len(table.view.shown.table.tiles) == 1


def test_points_are_counted_out_and_a_tap_skips_that(player):
    table = sit_down(player, SQUARES)
    draft(player, Move("rrrr", (1, 0)))
    player.press("confirm")
    player.frame()
    assert 0 < score(table, 1) < 14
    assert (lit_seat(table), table.awaiting) == (1, False)
    player.tap(table.layout.viewport.topleft)
    assert (score(table, 1), table.awaiting, table.mode.drafted()) == (14, True, None)


def test_the_hint_shows_where_and_then_what(player):
    table = sit_down(player, SQUARES)
    player.press("hint")
    player.until(lambda: table.turns.advice)
    assert list(table.view.state.marks) == [table.turns.advice.move.place]
    assert table.mode.drafted() is None
    player.press("hint")
    assert table.mode.drafted() == table.turns.advice.move


def test_a_game_is_continued_after_a_restart(launch):
    player = launch()
    player.press("rainbow", "pilus", "start")
    draft(player, next(player.scene.state.moves()))
    player.press("confirm")
    state = player.scene.state
    player = launch()
    player.press(next(w.name for w in player.scene.widgets if w.name.startswith("continue")))
    assert player.scene.state == state


def test_the_replay_shows_what_each_move_scored(player):
    modes.open_record(player.app, played("square", 4, 0))
    recap = player.scene.recap
    player.press("review")
    player.tap(player.widget("timeline").place(player.app.ui, 0))
    player.press("next")
    assert (
        sum(region.size for region in recap.view.shown.scored)
        == player.scene.roster.state.scores[0]
        > 0
    )


def test_the_shimmer_dies_down_so_that_a_still_table_rests(player):
    sit_down(player, HEXES + "y*yb 1,0@12")
    assert all(player.step(draw=True) for _ in range(3))
    player.wait(13)
    assert not player.step(draw=True)


@pytest.mark.parametrize(
    ("option", "seats", "shape", "rainbows", "turns"),
    [
        ("hex", 2, "hex", True, 38),
        ("square", 4, "square", True, 36),
        ("plain", 3, "square", False, 24),
        ("short", 2, "square", True, 16),
    ],
)
def test_the_set_up_deals_what_was_chosen(player, option, seats, shape, rainbows, turns):
    player.press("rainbow", "pilus", f"seats-{seats}", "options", option, "close", "start")
    state = player.scene.state
    assert (state.shape.name, state.turns_left) == (shape, turns)
    assert (RAINBOW in "".join(state.dealt)) == rainbows


def test_undo_shuffles_the_tile_that_was_drawn_back_into_the_bag(player):
    modes.open_record(player.app, played("square", 2, 30))
    table, before = player.scene, player.scene.state
    draft(player, next(before.moves()))
    player.press("confirm", "undo")
    assert (table.state.table, table.state.hands) == (before.table, before.hands)
    assert table.state.bag != before.bag
    assert sorted(table.state.bag) == sorted(before.bag)
    assert player.app.games.load(player.app.games.waiting("rainbow")).history.state == table.state


@pytest.mark.parametrize("rainbows", [True, False])
def test_another_short_game_is_dealt_from_the_whole_set(player, rainbows):
    player.press(
        "rainbow", "pilus", "options", "square" if rainbows else "plain", "short", "close", "start"
    )
    first, again = player.scene.state.dealt, player.scene.mode.new_game(rematch=True).dealt
    assert len(again) == len(first)
    assert set(again) - set(first)
    assert (RAINBOW in "".join(again)) == rainbows
