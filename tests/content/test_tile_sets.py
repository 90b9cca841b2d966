from collections import Counter
from itertools import product

import pytest

from game.content.tile_sets import TILE_SETS, TileSetError, load_tile_sets
from game.rules.rainbow import Square

TEXT = TILE_SETS.read_text(encoding="utf-8")


def load(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "tiles.txt"
    path.write_bytes(text.encode(encoding))
    return load_tile_sets(path)


def test_the_square_set_has_each_plain_tile_once_and_fifteen_rainbows():
    tile_set = load_tile_sets()["square"]
    plain = {min(Square.spellings("".join(face))) for face in product("rgb", repeat=4)}
    rainbows = {f"*{a}{b}{c}" for a, b, c in product("rgb", repeat=3) if a == c or a != b != c}
    assert sorted(min(Square.spellings(face)) for face in tile_set.tiles) == sorted(
        plain | rainbows
    )
    assert (len(plain), len(rainbows), tile_set.start, tile_set.shape) == (
        24,
        15,
        "rgbg",
        Square(2),
    )


def test_the_hex_set_has_four_rainbow_tiles_for_each_field():
    tiles = Counter(load_tile_sets()["hex"].tiles)
    assert tiles == {"ybyb": 23, "*byb": 4, "y*yb": 4, "yb*b": 4, "yby*": 4}


def test_an_owner_can_correct_the_tiles_and_the_matches(tmp_path):
    tile_set = load(tmp_path, TEXT.replace("matches: 2", "matches: 3\ntiles: rrr*"))["square"]
    assert (tile_set.shape.matches, len(tile_set.tiles)) == (3, 40)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_reads_the_file_as_editors_save_it(tmp_path, encoding):
    typed = "My café's box\n" + TEXT.upper().replace("YBYB YBYB", "YBYB,\tYBYB")
    assert load(tmp_path, typed.replace("\n", "\r\n"), encoding) == load_tile_sets()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("rrrr", "rrxr", "line 12: 'rrxr' is not a square tile"),
        ("*byb *byb", "**yb", "is not a hex tile"),
        ("matches: 2", "matches: two", "line 10: 'matches' must be a number from 0 to 4"),
        ("matches: 2", "matchs: 2", "line 10: a square set has no 'matchs'"),
        ("matches: 2", "start: rrrr", "line 11: 'start' already has a value, on line 10"),
        ("start: rgbg", "", "line 7: the square set has no 'start:'"),
        ("shape: square", "", "a 'shape:' line must come before 'matches'"),
        ("shape: hex", "shape: square", "already a set of square tiles"),
        ("shape: hex", "shape: round", "must be hex or square"),
        ("tiles: rrrr", "rrrr", "line 12: .* needs a key"),
        ("tiles: ybyb", "# ybyb", "the hex set needs 12 tiles without a rainbow, and has 0"),
        ("rrrr", "rrrr " * 1000, "at most 999 tiles"),
        (TEXT, "", "'shape: hex' is missing"),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_file_gets_a_message_that_names_the_cause(tmp_path, old, new, cause):
    with pytest.raises(TileSetError, match=f"tiles.txt.*{cause}"):
        load(tmp_path, TEXT.replace(old, new))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(TileSetError, match=r"gone\.txt: the file cannot be read"):
        load_tile_sets(tmp_path / "gone.txt")
