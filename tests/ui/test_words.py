import json
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pygame
import pytest

import game
from game.languages import FALLBACK, LOCALES, languages
from game.ui.text import fit_text, render_text
from game.ui.typefaces import in_fredoka
from game.ui.words import Words, locale, system_language


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", languages())
def test_a_language_has_every_key_once_with_the_same_blanks(language):
    files = (LOCALES / language).glob("*.json")
    counts = Counter(key for file in files for key in json.loads(file.read_bytes()))
    assert [key for key, count in counts.items() if count > 1] == []
    assert locale(language).keys() == locale(FALLBACK).keys()
    for key, text in locale(language).items():
        assert blanks(text) - {"count"} == blanks(locale(FALLBACK)[key]) - {"count"}, key


@pytest.mark.parametrize("language", languages())
def test_the_typeface_has_every_letter(language):
    letters = sorted(set("".join(locale(language).values())) - {"\n"})
    assert [letter for letter in letters if not in_fredoka(letter)] == []


def test_every_key_that_the_code_spells_out_has_words():
    code = "".join(p.read_text("utf-8") for p in Path(game.__file__).parent.rglob("*.py"))
    keys = set(re.findall(r'(?:words|speak)\(\s*"([^"]+)"', code))
    assert keys
    assert keys - locale(FALLBACK).keys() == set()


def test_a_typed_name_with_braces_stays_text():
    assert Words()("results.wins", name="{0} <b>") == "{0} <b> wins!"


@pytest.mark.parametrize(
    ("variable", "preferred", "picked"),
    [("de_DE.UTF-8", ["nl"], "de"), ("", ["fr", "nl"], "nl"), ("", [], "en"), ("C", [], "en")],
)
def test_the_language_comes_from_the_system(monkeypatch, variable, preferred, picked):
    monkeypatch.setenv("LC_ALL", variable)
    monkeypatch.delenv("LC_MESSAGES", raising=False)
    found = [{"language": language} for language in preferred]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: found)
    assert system_language() == picked


@pytest.mark.parametrize(
    "text", ["", "\0", "\u200b", "W" * 100_000, "a\n" * 50, "\U0001f40c", "\ud800"]
)
def test_any_text_is_drawn_within_its_room(text):
    image = render_text(fit_text(text, (200, 50), 30, 16), "#000000")
    assert image.width <= 200
    assert image.height <= 50
