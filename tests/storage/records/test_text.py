import pytest

from game.storage.records import MOST_BYTES, read_lines

WESTERN = ["Zoë", "René", "ß", "Ä", "€", "„Spaß“", "Zoë’s", "Œ", "Þór", "–", "½", "+AGE-"]
OTHERS = ["Иван", "Я", "Ελένη", "竜", "さくら", "😀", "Łukasz", "ש", "علي"]
FORMS = ["{}", "game: duel\nyellow: {}", "game: duel\r\nyellow: {}\r\n0,0@4 1,0@8", "# {}\npin = 1"]


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        ("", "utf-8"),
        ("", "cp1252"),
        *(("\ufeff", f"utf-{kind}") for kind in ("8", "16-le", "16-be", "32-le", "32-be")),
    ],
)
def test_short_files_are_read_right(mark, encoding):
    for name in WESTERN if encoding == "cp1252" else WESTERN + OTHERS:
        for text in (form.format(name) for form in FORMS):
            assert read_lines((mark + text).encode(encoding)) == text.splitlines()


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_at_the_end_of_the_largest_file(encoding):
    text = "a" * (MOST_BYTES - 5) + "\nZoë"
    assert read_lines(text.encode(encoding))[-1] == "Zoë"


@pytest.mark.parametrize("text", ["BM against Zoë\ngame: duel", "MZ\nЯ", "Zoë\x1a"])
def test_utf_8_that_looks_like_a_binary_file_is_still_text(text):
    assert read_lines(text.encode()) == text.rstrip("\x1a").splitlines()
