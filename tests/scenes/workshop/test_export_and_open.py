from dataclasses import replace
from xml.etree import ElementTree

import pygame
import pytest
from pypdf import PdfReader

from game.content.creatures import creature
from game.paths import ASSETS
from game.rules.creation import Creation
from game.scenes.common import creature_art
from game.scenes.workshop.appearance import each_dressed
from game.scenes.workshop.editor import Editor
from game.storage.gallery import Gallery
from game.ui.text import font, path_lines
from scripts.tours.workshop import invented
from tests.scenes.marks import makes_a_pdf

NAME = '../<b>"Zoë" & #co'
TEXT = "{http://www.w3.org/2000/svg}text"


def export(player, creation, *kinds):
    player.app.stack.push(Editor(player.app, creation))
    player.press("export")
    return [player.press(kind) or player.scene.path for kind in kinds]


@makes_a_pdf
def test_each_export_is_a_new_file_in_which_the_name_stays_text(player):
    creation = replace(invented(8, 1), name=NAME)
    paths = png, svg, _, sheet = export(player, creation, "png", "svg", "svg", "sheet")
    assert len(set(paths)) == len(paths)
    assert {path.parent for path in paths} == {player.app.saves.root / "exports"}
    assert pygame.image.load(png).width > 400
    assert [text.text for text in ElementTree.parse(svg).iter(TEXT)] == [NAME]
    [page] = PdfReader(sheet).pages
    assert page.extract_text().splitlines()[:2] == [NAME, "Can you build it with 8 tiles?"]
    assert [call.args for call in player.opener.call_args_list] == [(sheet,)]
    shown = "".join(getattr(widget, "text", "") for widget in player.scene.widgets)
    assert str(sheet) in shown.replace("\n", "")


def test_an_exported_record_opens_with_its_costume_and_is_never_changed(player):
    creation = replace(invented(20, 1), name=NAME)
    [path] = export(player, creation, "record")
    written = path.read_bytes()
    player.post(pygame.DROPFILE, file=str(path))
    assert player.scene.creation == creation
    player.press("build", "table-left")
    assert path.read_bytes() == written
    assert len(Gallery(player.app.saves).newest_first()) == 1


def test_a_shipped_creature_opens_in_its_own_costume(launch):
    player = launch(file=ASSETS / "creatures" / "baby-dragon.palago")
    shown = {shown.dressed for shown in player.scene.view.creatures.values()}
    assert shown == {creature_art.dressed("baby-dragon")}
    assert player.scene.creation.name == creature("baby-dragon").name(player.app.ui.words.language)
    player.press("build", "table-right")
    [turned] = each_dressed(player.scene.creation)
    assert creature_art.dressed("baby-dragon").costume.front in turned.costume.front


def test_the_same_tiles_built_by_a_player_do_not_get_that_costume():
    snail = creature("snail").picture
    assert each_dressed(Creation(snail.board, snail.angle)) != [creature_art.dressed("snail")]


def test_a_faulty_outfit_is_named_and_the_tiles_open(launch, tmp_path):
    path = tmp_path / "odd.palago"
    path.write_text("game: picture\nsticker-1: moustache 0,0 0 1\n0,0@12")
    scene = launch(file=path).scene
    assert "sticker-1" in scene.banner.message.text
    assert "moustache" in scene.banner.message.text
    assert len(scene.creation.board) == 1


@pytest.mark.parametrize("tiles", ["", "-10000,-10000@4 10000,10000@12", "-9999,0@4 9999,0@4"])
def test_an_empty_or_vast_picture_opens_and_exports(launch, tmp_path, tiles):
    path = tmp_path / "vast.palago"
    path.write_text(f'game: picture\nname: "a\\u0000b"\n{tiles}')
    player = launch(file=path)
    player.frame()
    if tiles:
        player.press("export", "png", "svg")
        assert ElementTree.parse(player.scene.path).find(TEXT).text == "a b"
    else:
        assert not player.scene.find("export")


def test_a_long_path_is_broken_into_lines_that_fit_and_keeps_its_end():
    path, face = "/folder/" + "x" * 90 + "/more" * 20 + "/Snail.png", font(20)
    lines = path_lines(path, face, 300, 20)
    assert "".join(lines) == path
    assert max(face.size(line)[0] for line in lines) <= 300
    assert path_lines(path, face, 300, 4) == [lines[0], "…", *lines[-2:]]
