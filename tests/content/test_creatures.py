import math

import pygame
import pytest

from game.content.creatures import COSTUMES, creature, creatures, load_creature
from game.languages import languages
from game.rules.figures import figures
from game.rules.grid import Colour, connected
from game.rules.symmetry import SYMMETRIES
from game.ui.creatures.costume import Costume, DressedCreature
from game.ui.tiles.outlines import border_points
from game.ui.typefaces import in_fredoka

# Tiles and stars, as published.
PUBLISHED = {
    "snail": (8, 1),
    "goat": (14, 1),
    "horse": (12, 1),
    "adder": (14, 1),
    "fish": (17, 2),
    "cat": (18, 2),
    "frog": (19, 2),
    "toad": (22, 2),
    "warrior": (25, 2),
    "guard": (27, 2),
    "octopus": (28, 2),
    "albatross": (28, 2),
    "bug": (37, 3),
    "giraffe": (40, 3),
    "caterpillar-pair": (42, 3),
    "deer": (44, 3),
    "alligator": (45, 3),
    "baby-dragon": (48, 3),
}

WARM_UPS = ("worm", "chick", "seal", "bunny", "whale", "duck")
# Unlike a creature that is added, these must have a call, a spoken name and every translation.
FIRST_CREATURES = (*WARM_UPS, *PUBLISHED)

every_creature = pytest.mark.parametrize("subject", creatures(), ids=lambda c: c.key)


def shape(board):
    """The same for every place, turn, mirror image and colour."""

    def shifted(tiles):
        q, r = min(tiles).cell
        return tuple(sorted((cell.q - q, cell.r - r, turn) for cell, turn in tiles))

    return min(shifted(symmetry.tiles(board.tiles)) for symmetry in SYMMETRIES)


def test_the_puzzles_have_the_published_names_tile_counts_and_stars():
    assert {c.key: (len(c.picture.board), c.stars) for c in map(creature, PUBLISHED)} == PUBLISHED


def test_the_warm_ups_are_small_and_have_no_stars():
    assert all(c.stars == 0 and 5 <= len(c.picture.board) <= 11 for c in map(creature, WARM_UPS))


def test_the_first_creatures_are_named_in_every_language():
    assert [key for key in FIRST_CREATURES if creature(key).names.keys() != set(languages())] == []
    assert creature("snail").name("de") == "Schnecke"


@every_creature
def test_the_typeface_has_every_letter_of_the_names(subject):
    assert all(map(in_fredoka, "".join(subject.names.values())))


def test_tiles_and_a_costume_are_enough(tmp_path):
    (tmp_path / "baby-dragon.palago").write_text("game: picture\n0,0@4")
    found = load_creature(tmp_path / "baby-dragon.palago")
    assert (found.name("nl"), found.stars, found.home) == ("Baby dragon", 0, None)


@pytest.mark.parametrize(
    ("key", "header", "cause"),
    [
        ("cat", "stars: many", "'stars' must be a number"),
        ("cat", "home: lake", "'home' must be two numbers"),
        ("cat", "swims: perhaps", "'swims' must be yes or no"),
        ("cat", "habitat: moon", "'habitat' must be meadow"),
        ("no-costume", "", "no-costume.svg"),
    ],
)
def test_a_faulty_creature_is_refused_with_its_cause(tmp_path, key, header, cause):
    (tmp_path / f"{key}.palago").write_text(f"game: picture\n{header}\n0,0@4")
    with pytest.raises(ValueError, match=f"{key}.palago.*{cause}"):
        load_creature(tmp_path / f"{key}.palago")


def test_creatures_go_from_easy_to_hard():
    order = [(c.stars, len(c.picture.board)) for c in creatures()]
    assert order == sorted(order)


def test_no_two_creatures_have_the_same_shape():
    assert len({shape(c.picture.board) for c in creatures()}) == len(creatures())


def test_a_creature_is_found_by_its_key():
    assert len(creature("snail").picture.board) == 8
    with pytest.raises(KeyError, match="unicorn"):
        creature("unicorn")


def test_no_costume_is_left_over():
    assert {path.stem for path in COSTUMES.iterdir()} == {c.key for c in creatures()}


@every_creature
def test_a_record_names_its_creature_and_stands_it_at_a_multiple_of_30_degrees(subject):
    assert subject.name("en").lower().replace(" ", "-") == subject.key
    assert subject.picture.angle % 30 == 0


@every_creature
def test_every_tile_carries_a_piece_of_the_yellow_figure(subject):
    found = figures(subject.picture.board)
    outermost = [f for f in found if not any(other.contains(f) for other in found)]
    count = 2 if subject.key == "caterpillar-pair" else 1
    assert [figure.colour for figure in outermost] == [Colour.YELLOW] * count
    assert {cell for figure in outermost for cell in figure.cells} == set(subject.picture.board)


@every_creature
def test_the_tiles_hang_together_without_a_hole(subject):
    assert connected(subject.picture.board)
    assert not subject.picture.board.holes


@every_creature
def test_a_costume_covers_the_body_and_blinks(subject):
    dressed = DressedCreature.of(subject.picture, Costume.parse(subject.costume))
    awake, (x, y) = dressed.render(16)
    bare, (bare_x, bare_y) = DressedCreature.of(subject.picture, Costume("#000000")).render(16)
    body = pygame.mask.from_surface(bare)
    offset = round(x - bare_x), round(y - bare_y)
    assert pygame.mask.from_surface(awake).overlap_area(body, offset) == body.count()
    asleep, _ = dressed.render(16, blink=True)
    assert pygame.image.tobytes(asleep, "RGBA") != pygame.image.tobytes(awake, "RGBA")


@every_creature
def test_a_costume_shows_every_outline_and_inner_shape(subject):
    scale = 40
    dressed = DressedCreature.of(subject.picture, Costume.parse(subject.costume))
    image, (left, top) = dressed.render(scale)

    def lightness(x, y):
        pixel = pygame.Rect(left + x * scale, top + y * scale, 1, 1).clamp(image.get_rect())
        return sum(image.get_at(pixel.topleft)[:3]) / 3

    def on_a_line(x, y):
        around = [(x + dx, y + dy) for dx in (-0.12, 0, 0.12) for dy in (-0.12, 0, 0.12)]
        return lightness(x, y) < 60 or max(lightness(*p) for p in around) > lightness(x, y) + 30

    for figure in figures(subject.picture.board):
        for border in figure.borders:
            points = border_points(border, dressed.angle)
            middle = [sum(axis) / len(points) for axis in zip(*points, strict=True)]
            is_an_eye = any(
                all(math.dist(point, eye[:2]) < eye.radius for point in points)
                and math.dist(middle, eye[:2]) < 0.05
                for eye in dressed.costume.eyes
            )
            assert is_an_eye or sum(on_a_line(*p) for p in points) > 0.65 * len(points), middle
