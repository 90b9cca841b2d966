import shutil
from datetime import date
from pathlib import Path

from game.content.creatures import creature, creatures
from game.invention import discover
from game.rules.board import Board
from game.rules.creation import Creation
from game.rules.puzzle import Puzzle
from game.scenes.meadow.screen import MeadowScreen
from game.scenes.puzzle.egg import egg_of, egg_size
from game.scenes.puzzle.map_celebration import MapCelebration
from game.scenes.puzzle.map_screen import MapScreen
from game.scenes.puzzle.partners import SETTLE_SECONDS
from game.storage.celebrations import Celebrations
from game.storage.discoveries import Discoveries, Source
from game.storage.files.save_store import SaveStore
from game.storage.gallery import Gallery
from game.storage.players import Family, Player
from game.storage.puzzle_progress import HalfBuilt, HelpLevel

MONDAY, TUESDAY = date(2030, 1, 7), date(2030, 1, 8)


def child(player, *solved, face="cat"):
    made = player.app.family.add(face)
    made.welcomed = True
    made.medals = dict.fromkeys(solved, HelpLevel.TRACE)
    made.save()
    return made


def solve(player):
    player.lay(*player.scene.target.puzzle.solution)
    player.until(lambda: player.scene.find("onward"), 10)


def test_the_egg_hatches_in_the_meadow_and_there_is_one_a_day(player):
    child(player)
    player.press("puzzle", "egg")
    name = player.scene.target.typed_name
    solve(player)
    player.press("onward")
    (animal,) = player.scene.herd.animals
    assert (animal.resident.name, animal.in_egg) == (name, True)
    player.until(lambda: not animal.in_egg, 3)
    player.press("back", "egg")
    assert isinstance(player.scene, MeadowScreen)
    assert not player.scene.herd.animals[0].in_egg


def test_the_egg_grows_with_the_child_and_a_begun_one_stays():
    saves = SaveStore(None)
    kept = Discoveries(saves, Family(saves).current())
    assert egg_size(kept.player) == 9
    untouched, begun = egg_of(kept, date(2030, 1, 6)), egg_of(kept, MONDAY)
    assert untouched.creation.board != begun.creation.board
    kept.keep(begun, HalfBuilt(Board(begun.creation.board.tiles[:2])))
    kept.player.medals = {each.key: HelpLevel.TRACE for each in creatures()}
    assert egg_of(kept, TUESDAY).key == "2030-01-07"
    kept.solve(begun)
    assert len(egg_of(kept, TUESDAY).creation.board) >= 40
    assert kept.waiting(Source.EGG) == ["2030-01-08"]


def test_a_creation_is_sent_once_and_built_by_the_other_player(anyone):
    tim, ada = child(anyone, face="frog"), child(anyone)
    creation = discover(9, 1).creation
    key = Gallery(anyone.app.saves).add(creation)
    ada.creations.add(key)
    anyone.press("workshop")
    anyone.press(*[f"send-{key}", f"player-{tim.number}"] * 2, "back", "puzzle")
    assert not anyone.scene.find("present")
    anyone.press("back")
    anyone.app.family.choose(tim)
    kept = Discoveries(anyone.app.saves, tim)
    assert kept.newest(Source.PRESENT).sender == "cat"
    anyone.press("puzzle", "present")
    solve(anyone)
    anyone.press("back")
    assert not anyone.scene.find("present")
    assert [kept.load_solved(key).name for key in kept.solved()] == [creation.name]


def test_an_open_shape_is_no_present(player):
    child(player, face="frog")
    key = Gallery(player.app.saves).add(Creation(Board(discover(9, 1).picture.board.tiles[:2])))
    child(player).creations.add(key)
    player.press("workshop")
    gallery = player.scene
    player.press(f"send-{key}")
    assert player.scene is gallery


def test_two_take_turns_and_both_get_the_medal(anyone):
    tim, ada = child(anyone, face="frog"), child(anyone)
    anyone.press("puzzle", "horse", "partner", f"player-{tim.number}")
    partners, turns = anyone.scene.partners, []
    for tile in anyone.scene.target.puzzle.solution[:4]:
        turns.append(partners.turn)
        anyone.lay(tile)
    assert turns == [0, 1, 0, 1]
    solve(anyone)
    assert tim.medals == ada.medals == {"horse": HelpLevel.TRACE}


def test_without_a_trace_a_tile_can_be_turned_before_the_turn_passes(player):
    tim, _ = child(player, face="frog"), child(player)
    player.press("puzzle", "horse", "level-shape", "partner", f"player-{tim.number}")
    cell, partners = player.scene.target.puzzle.solution[0].cell, player.scene.partners
    for _ in range(3):
        player.choose(cell)
        player.wait(SETTLE_SECONDS / 2)
    assert partners.turn == 0
    player.wait(SETTLE_SECONDS)
    assert partners.turn == 1


def test_the_last_creature_brings_a_party_for_its_part_and_one_for_the_map_once(player):
    child(player, *(each.key for each in creatures() if each.key != "worm"))
    player.press("puzzle", "worm")
    solve(player)
    player.press("onward")
    for part in ("forest", "all"):
        assert isinstance(player.scene, MapCelebration)
        assert player.scene.part == part
        player.until(lambda: player.scene.find("onward"), 10)
        player.press("onward")
    player.press("worm")
    solve(player)
    player.press("back")
    assert isinstance(player.scene, MapScreen)


def test_a_partners_own_half_built_board_is_kept(player):
    tim, _ = child(player, face="frog"), child(player)
    tim.keep("worm", HalfBuilt(Board(Puzzle(creature("worm").picture).solution[:2])))
    player.press("puzzle", "worm", "partner", f"player-{tim.number}")
    solve(player)
    assert "worm" in tim.medals
    assert len(tim.half_built("worm").board) == 2


def test_the_stored_sample_opens(tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "samples" / "meadow", tmp_path / "profiles" / "1")
    saves = SaveStore(tmp_path)
    kept = Discoveries(saves, Player(saves, 1))
    present = kept.newest(Source.PRESENT)
    assert (present.sender, len(kept.half_built(present).board)) == ("frog", 2)
    assert len(kept.load_solved(kept.hatched_on("2030-01-07")).board) == 9
    assert Celebrations(saves, kept.player).take() == "pond"
    assert not saves.notices
    saves.close()
