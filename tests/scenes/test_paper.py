import io
import re
import sys
from collections import Counter

import pygame
import pytest
from pypdf import PdfReader

from game.bots.worker import Job, JobError
from game.content.creatures import creatures
from game.languages import languages
from game.scenes.common import creature_art
from game.ui import theme
from game.ui.export import sheets
from game.ui.export.creature_picture import creatures_markup, one_line
from game.ui.export.line_art import line_art
from game.ui.export.page_parts import Subject
from game.ui.words import Words, locale
from tests.scenes.marks import makes_a_pdf

PUZZLES = [found for found in creatures() if found.stars]


@pytest.fixture
def dialog(player):
    player.app.family.current().welcomed = True
    player.press("puzzle", "print")
    return player.scene


@makes_a_pdf
def test_one_press_makes_and_opens_a_book_of_every_puzzle_with_its_solution(player, dialog):
    player.press("booklet")
    assert [call.args for call in player.opener.call_args_list] == [(dialog.path,)]
    book = PdfReader(dialog.path)
    assert len(book.pages) == 16
    assert [round(side) for side in book.pages[0].mediabox[2:]] == [595, 842]
    assert "Cameron Browne and Mike McManaway" in book.pages[0].extract_text()
    assert "18. Baby dragon" in book.pages[10].extract_text()
    assert "18. Baby dragon" in book.pages[15].extract_text()
    assert b"/Subtype/Image" not in dialog.path.read_bytes().replace(b" ", b"")


def test_the_screen_goes_on_while_a_file_is_made_and_closing_cancels_it(player, dialog):
    jobs = []
    player.app.job_runner.ask_once = lambda make: jobs.append(Job()) or jobs[-1]
    player.press("cut-out", "cut-out")
    assert (len(jobs), dialog.making, dialog.path) == (1, "cut-out", None)
    jobs[0].settle(JobError("it died"))
    player.step()
    assert dialog.banner.message.text == player.app.ui.words("export.failed")
    player.press("booklet", "close")
    assert jobs[1].cancelled
    assert not player.opener.called


def test_a_library_that_does_not_load_is_named_and_the_game_goes_on(player, dialog, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    player.press("cut-out")
    assert (player.scene, dialog.making, dialog.path) == (dialog, "", None)
    assert (
        dialog.banner.message.text == "This computer could not load “typst”, which makes the file."
    )


@makes_a_pdf
def test_a_wide_creature_is_coloured_on_a_page_that_lies_sideways():
    found = {c.key: Subject(c.key, c.picture, [creature_art.dressed(c.key)]) for c in PUZZLES}
    file = sheets.colouring_pages([found["alligator"], found["giraffe"]], Words("nl"))
    wide, tall = PdfReader(io.BytesIO(file)).pages
    assert wide.mediabox.width == tall.mediabox.height > tall.mediabox.width
    assert "Gekleurd door" in wide.extract_text()


def test_line_art_has_only_ink_and_paper():
    for found in PUZZLES:
        image, _ = line_art(creature_art.dressed(found.key)).render(6)
        page = pygame.Surface(image.size)
        page.fill(theme.PAPER)
        page.blit(image)
        pixels = pygame.image.tobytes(page, "RGB")
        channels = zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True)
        assert all(r - 3 <= g <= b + 3 <= r + 65 for r, g, b in channels), found.key


def test_creatures_on_one_page_share_no_name_of_a_clip_path_or_gradient():
    page = "".join(creatures_markup([creature_art.dressed(found.key)]) for found in PUZZLES)
    names = Counter(re.findall(r' id="([^"]+)"', page))
    assert {names[used] for used in re.findall(r"url\(#(.+?)\)", page)} == {1}


@pytest.mark.parametrize("language", languages())
def test_no_printed_line_is_cut_short(language):
    starts = "sheet.", "booklet.", "credits.palago"
    lines = [text for key, text in locale(language).items() if key.startswith(starts)]
    assert lines == [*map(one_line, lines)] != []
