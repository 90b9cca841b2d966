import io
import unicodedata

import pygame
import pytest

from game.engine.graphics.svg import document
from game.ui import typefaces
from game.ui.export.creature_picture import text_markup
from game.ui.text import font

ALPHABETS = {
    "Latin": (*range(0x41, 0x2B0), *range(0x1E00, 0x1F00)),
    "Greek": (*range(0x370, 0x3E2), *range(0x1F00, 0x2000)),
    "Cyrillic": range(0x400, 0x530),
}
NO_FONT_HAS = "\U0010fffd"


@pytest.fixture(autouse=True)
def system_fonts(monkeypatch):
    """The system has no fonts, until a test adds some by name and path."""
    fonts = {}
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: list(fonts))
    monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: fonts[name])
    caches = typefaces._system_typefaces, typefaces._typeface_of
    for cache in caches:
        cache.cache_clear()
    yield fonts
    for cache in caches:
        cache.cache_clear()


def pixels(text):
    return pygame.image.tobytes(font(24).render(text, "#000000"), "RGBA")


def blots(image):
    return len(pygame.mask.from_surface(image).connected_components())


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_every_letter_shows_as_neither_a_gap_nor_a_box(alphabet):
    box = pixels(NO_FONT_HAS)
    drawn = {c: pixels(c) for c in map(chr, ALPHABETS[alphabet]) if c.isalpha()}
    assert [c for c, image in drawn.items() if image == box or not any(image[3::4])] == []


def test_a_letter_that_no_font_has_is_a_box():
    assert blots(font(60).render("H雪H", "#000000")) >= 3
    assert pixels("雪") == pixels(NO_FONT_HAS)


def test_another_script_takes_a_font_of_the_system(system_fonts, monkeypatch, tmp_path):
    *others, noto = typefaces.PACKAGED
    monkeypatch.setattr(typefaces, "PACKAGED", others)
    (tmp_path / "junk.ttf").write_text("not a font")
    system_fonts.update(
        gone=str(tmp_path / "gone.ttf"), junk=str(tmp_path / "junk.ttf"), noto=str(noto.path)
    )
    assert len({pixels("क"), pixels("ख"), pixels(NO_FONT_HAS)}) == 3


def test_the_games_own_words_need_no_search_of_the_system():
    pixels("Jürgen wins!")
    assert typefaces._system_typefaces.cache_info().misses == 0


def test_an_accent_sent_apart_looks_as_one_sent_with_its_letter():
    assert pixels(unicodedata.normalize("NFD", "Nguyễn")) == pixels("Nguyễn")


@pytest.mark.parametrize(("name", "parts"), [("İ Ş ı ğ", 6), ("Ж Я", 2), ("Ω ή", 3), ("Ễ", 3)])
def test_a_name_shows_on_screen_and_in_an_svg_viewer_without_fonts(name, parts):
    svg = document(text_markup(name, (400, 200), 150, 700), (0, 0, 800, 300), (800, 300))
    assert f">{name}</text>" in svg
    assert blots(pygame.image.load(io.BytesIO(svg.encode()), "name.svg")) == parts
    assert blots(font(150).render(name, "#000000")) == parts
