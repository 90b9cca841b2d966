from dataclasses import replace

import pygame
import pytest

from game.engine.input.devices import Device
from game.engine.input.intents import Step
from game.rules.board import MOST_TILES, Board
from game.rules.creation import Creation
from game.rules.grid import Cell, Turn
from game.rules.outfit import MOST_STICKERS, MOUTHS, Dye, Kind, Outfit, Pattern, Sticker
from game.scenes.common.app import Permission, Restrictions
from game.scenes.duel.setup import DuelSetUp
from game.scenes.meadow.screen import MeadowScreen
from game.scenes.workshop.editor import Editor, Tool
from game.scenes.workshop.masterpiece_screen import MasterpieceScreen
from game.storage.gallery import Gallery
from game.storage.records.notation import read_tiles
from game.ui.creatures.animated import AnimatedCreature
from scripts.tours.workshop import invented, random_board

BEAN = read_tiles("0,0@12 1,0@12 0,-1@4 1,-1@12 2,-1@8")


def open_editor(player, creation):
    player.app.stack.push(Editor(player.app, creation))
    player.press("build")
    player.wait(0.5)
    return player.scene


def saved(player):
    gallery = Gallery(player.app.saves)
    return [gallery.load(key) for key in gallery.newest_first()]


def said(player, key):
    return player.scene.banner.message.text == player.app.ui.words(f"say.workshop.{key}")


def touch_creature(player):
    if player.uses_focus:
        player.press("table")
    else:
        player.wait(0.5)
        corner = min(player.scene.closed.figures[0].corners)
        player.tap(player.scene.view.camera.pixel(corner.point))


def test_anyone_builds_dresses_and_names_a_creature_which_is_saved_as_it_is_made(anyone):
    anyone.press("workshop", "new", "build")
    anyone.lay(*BEAN)
    [figure] = anyone.scene.closed.figures
    anyone.press("paint", "dye-pink", "tab-patterns", "pattern-spots")
    anyone.press("stickers", "tab-clothes", "sticker-bow")
    touch_creature(anyone)
    anyone.press("bigger", "sticker-right", "flip", "build", "table-right", "name")
    if anyone.device is Device.KEYBOARD:
        anyone.post(pygame.TEXTINPUT, text="B")
        anyone.do("confirm")
    else:
        anyone.press("key-b", "done")
    [kept] = saved(anyone)
    assert (kept.board, kept.angle, kept.name) == (Board(BEAN), 30, "B")
    assert kept.outfit.paint_of(figure)[:2] == (Dye.PINK, Pattern.SPOTS)
    [bow] = kept.outfit.stickers
    assert (bow.kind, bow.turn, bow.size, bow.flipped) == (Kind.BOW, 15, 0.9, True)


def test_anyone_moves_and_peels_a_sticker(anyone):
    scene = open_editor(anyone, Creation(Board(BEAN)))
    anyone.press("stickers", "tab-clothes", "sticker-bow")
    touch_creature(anyone)
    [before] = scene.creation.outfit.stickers
    if anyone.uses_focus:
        for action in ("select", Step(1, 0), "select"):
            anyone.do(action)
    else:
        x, y = scene.view.camera.pixel(before.at)
        anyone.drag((x, y), (x + 50, y))
    [after] = scene.creation.outfit.stickers
    assert after.at[0] > before.at[0] + 0.2
    anyone.press("peel")
    assert not scene.creation.outfit.stickers


@pytest.mark.parametrize(("kind", "eyes", "mouths"), [("eye", 3, 1), ("beak", 2, 1), ("hat", 2, 0)])
def test_the_first_sticker_leaves_the_face_on(player, kind, eyes, mouths):
    scene = open_editor(player, Creation(Board(BEAN), angle=60))
    [plain] = scene.closed.families.values()
    player.press("stickers", "tab-clothes" if kind == "hat" else "tab-face", f"sticker-{kind}")
    player.wait(0.5)
    player.tap(scene.view.camera.pixel(scene.sticker_tool.point))
    [family] = scene.closed.families.values()
    assert len(family.dressed.costume.eyes) == eyes
    for old, new in zip(plain.dressed.costume.eyes, family.dressed.costume.eyes, strict=False):
        assert new[:3] == pytest.approx(old[:3], abs=0.01)
    assert sum(sticker.kind in MOUTHS for sticker in scene.creation.outfit.stickers) == mouths
    player.press("undo")
    assert scene.creation.outfit == Outfit()


def test_a_sticker_is_dragged_from_the_sheet_and_off_the_creature(player):
    scene = open_editor(player, Creation(Board(BEAN)))
    player.press("stickers", "tab-clothes")
    player.wait(0.5)
    pixel = scene.view.camera.pixel
    player.drag(player.widget("sticker-hat").rect.center, pixel((0, -1.3)))
    [hat] = scene.creation.outfit.stickers
    assert hat.kind is Kind.HAT
    player.drag(pixel(hat.at), player.widget("back").rect.center)
    assert not scene.creation.outfit.stickers


def test_a_sticker_is_refused_off_the_creature_and_past_the_limit(player):
    full = Outfit(stickers=(Sticker(Kind.CHEEK, (1.7, -1)),) * MOST_STICKERS)
    scene = open_editor(player, Creation(Board(BEAN), outfit=full))
    player.press("stickers")
    player.tap(scene.view.camera.viewport.move(5, 5).topleft)
    assert said(player, "sticker-astray")
    touch_creature(player)
    assert said(player, "stickers-full")
    assert scene.creation.outfit == full


def test_undo_and_redo_go_through_tiles_and_dressing_alike(player):
    scene = open_editor(player, Creation())
    player.press("wand", "paint", "dye-red")
    painted = scene.creation
    player.press("undo")
    assert (len(scene.creation.board), scene.creation.outfit) == (5, Outfit())
    player.press("undo")
    assert (scene.tool, saved(player)) == (Tool.DRAW, [])
    player.press("redo", "redo")
    assert saved(player) == [painted]


def test_dressing_and_puzzles_wait_for_a_closed_figure(player):
    scene = open_editor(player, Creation(Board(BEAN[:2])))
    assert not any(map(scene.find, ("paint", "stickers", "count")))
    player.press("as-puzzle")
    assert (player.scene, scene.tool) == (scene, Tool.BUILD)
    assert said(player, "close-first")


def test_every_sticker_is_on_one_page_and_no_button_shown_is_idle(player):
    scene = open_editor(player, Creation(Board(BEAN)))
    names = []
    for page in ("face", "clothes", "body"):
        player.press("stickers", f"tab-{page}")
        assert all(getattr(widget, "enabled", True) for widget in scene.widgets)
        names += [widget.name for widget in scene.widgets if widget.name.startswith("sticker-")]
    assert sorted(names) == sorted(f"sticker-{kind.value}" for kind in Kind)
    player.press("finished")
    assert player.scene is not scene


def test_the_eraser_takes_tiles_until_a_tile_is_chosen(anyone):
    scene = open_editor(anyone, Creation(Board(BEAN)))
    anyone.press("eraser")
    anyone.choose(Cell(0, 0))
    assert not scene.closed.figures
    anyone.press("turn-4")
    anyone.choose(Cell(0, 0))
    assert scene.creation.board[Cell(0, 0)] is Turn.AT_4


def test_an_empty_supply_says_so_and_a_larger_one_can_be_had(player):
    scene = open_editor(player, random_board(48))
    cell = min(scene.view.state.free)
    player.choose(cell)
    assert said(player, "ran-out")
    player.press("workshop-more", "supply-96", "close")
    player.choose(cell)
    assert (len(scene.creation.board), saved(player)[0].supply) == (49, 96)
    player.press("workshop-more")
    assert not player.widget("supply-48").enabled


def test_counting_shows_the_points_of_the_figure(player):
    scene = open_editor(player, Creation(Board(BEAN)))
    player.press("count")
    assert "1 + 2 = 3" in [getattr(widget, "text", "") for widget in scene.widgets]


@pytest.mark.parametrize(("size", "celebrated"), [(48, True), (47, False)])
def test_only_a_figure_of_all_48_tiles_is_celebrated(player, size, celebrated):
    whole = invented(size, 1)
    last = whole.board.tiles[-1]
    open_editor(player, replace(whole, board=whole.board.without([last.cell])))
    player.press(f"turn-{last.turn.hour}")
    player.choose(last.cell)
    assert isinstance(player.scene, MasterpieceScreen) == celebrated


def test_a_position_is_played_on_as_a_duel(player):
    open_editor(player, Creation(Board(BEAN[:3])))
    player.press("workshop-more", "as-duel")
    assert isinstance(player.scene, DuelSetUp)
    player.press("opponent-1", "start")
    assert player.scene.match.history.start.board == Board(BEAN[:3])


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        (Board(BEAN), "duel-closed"),
        (Board(read_tiles("0,0@12 3,0@4")), "duel-apart"),
        (Board((Cell(q, 0), Turn.AT_12) for q in range(MOST_TILES - 1)), "duel-no-room"),
    ],
    ids=["closed", "apart", "full"],
)
def test_a_position_that_will_not_do_for_a_duel_says_why(player, board, reason):
    open_editor(player, Creation(board, supply=MOST_TILES))
    player.press("workshop-more", "as-duel")
    assert said(player, reason)


def test_creatures_that_lie_far_apart_make_no_puzzle(player):
    far = [(Cell(cell.q + 600, cell.r + 600), turn) for cell, turn in BEAN]
    open_editor(player, Creation(Board([*BEAN, *far])))
    player.press("as-puzzle")
    assert said(player, "too-wide")


def test_a_creature_is_solved_as_a_puzzle(launch):
    player = launch(Device.TOUCH)
    scene = open_editor(player, Creation(Board(BEAN)))
    player.press("as-puzzle")
    puzzle = player.scene
    player.lay(*BEAN)
    player.until(lambda: player.scene is not puzzle, 10)
    assert player.scene is not scene


def test_restrictions_can_forbid_names_and_exports(player):
    player.app.restrictions = Restrictions(frozenset({Permission.EXPORT, Permission.TYPE_NAMES}))
    scene = open_editor(player, Creation(Board(BEAN)))
    assert (scene.find("export"), scene.find("name")) == (None, None)


def test_zooming_far_into_a_large_board_draws_every_step(player):
    scene = open_editor(player, random_board(300))
    player.press("build")
    player.wait(0.5)
    far = scene.view.camera.edge
    for _ in range(7):
        player.frame()
        player.press("zoom-in")
    player.wait(0.3)
    assert scene.view.camera.edge > 3 * far


def test_a_tile_is_dragged_from_the_stack_and_back_to_the_palette(player):
    scene = open_editor(player, Creation())
    player.drag(scene.view.supply, scene.view.pixel(Cell(0, 0)))
    assert list(scene.creation.board) == [Cell(0, 0)]
    player.drag(scene.view.pixel(Cell(0, 0)), player.widget("wand").rect.center)
    assert not scene.creation.board


def test_a_tap_that_misses_a_button_lays_no_tile(player):
    scene = open_editor(player, Creation())
    player.tap(player.widget("draw").rect.move(0, -5).midtop)
    assert not scene.creation.board


def spy_on(monkeypatch, method):
    calls, real = [], getattr(AnimatedCreature, method)
    monkeypatch.setattr(AnimatedCreature, method, lambda *args: calls.append(args) or real(*args))
    return calls


def test_a_creature_wakes_when_it_is_closed_but_not_when_it_is_dressed(player, monkeypatch):
    woken = spy_on(monkeypatch, "awaken")
    scene = open_editor(player, Creation())
    player.press("wand")
    [creature] = scene.view.creatures.values()
    plain = creature.dressed
    player.press("paint", "dye-red")
    assert list(scene.view.creatures.values()) == [creature]
    assert creature.dressed != plain
    player.press("build", "table-right")
    assert woken == [(creature,)]


def test_only_creatures_in_the_window_are_drawn(player, monkeypatch):
    scene = open_editor(player, random_board(300))
    player.press("build", *["zoom-in"] * 7)
    player.wait(0.5)
    drawn = spy_on(monkeypatch, "draw")
    player.frame()
    assert 0 < len(drawn) < len(scene.view.creatures)


@pytest.mark.parametrize("closed", [True, False])
def test_after_done_a_creatures_card_leads_to_the_meadow(player, closed):
    player.app.family.add("cat")
    player.press("workshop", "new", "build")
    for tile in Board(BEAN).tiles[: None if closed else -1]:
        player.scene.draft.put(*tile)
    player.step()
    player.press("finished")
    assert bool(player.scene.find("meadow")) == closed
    if closed:
        player.press("meadow")
        assert isinstance(player.scene, MeadowScreen)


def test_a_new_boot_is_wider_than_a_foot(player):
    editor = open_editor(player, Creation(Board(BEAN)))
    player.press("stickers")
    editor.sticker_tool.kind = Kind.BOOT
    touch_creature(player)
    [boot] = editor.creation.outfit.stickers
    shaft, foot = 0.94, 1.1  # in edges, the foot with its outline
    assert boot.size * shaft > foot
