import math
from xml.etree import ElementTree

import pygame
import pytest

from game.engine.graphics.svg import document, rasterise
from game.rules.board import Board
from game.rules.figures import figures
from game.rules.outfit import LARGEST, Dye, Kind, Outfit, Paint, Pattern, Sticker
from game.rules.picture import Picture
from game.ui.creatures.costume import Costume, DressedCreature
from game.ui.creatures.face import head
from game.ui.creatures.outfits import dress, dress_each, plain
from game.ui.creatures.patterns import PALETTE, coat
from game.ui.creatures.stickers import RADIUS, landing, layers
from game.ui.creatures.swatches import VIEW, dye_swatch, pattern_swatch, sticker_swatch
from game.ui.tiles.outlines import turned
from tests.rules.test_puzzle import BEAN, PAIR, SNAIL, shape

[SNAIL_FIGURE] = figures(SNAIL)
GOGGLES = shape([(0, 0), (1, 0), (2, 0), (0, 1), (1, 1)])


def pixels(markup, view=VIEW):
    return rasterise(markup, view, (96, 96))


def colour_at(dressed, point):
    image, (x, y) = dressed.render(20)
    dx, dy = turned(point, dressed.angle)
    return image.get_at((round(x + 20 * dx), round(y + 20 * dy)))


def test_the_head_is_a_round_end_unless_that_hangs_far_below():
    [leg] = SNAIL_FIGURE.legs
    assert head(SNAIL_FIGURE, 180) == leg
    assert head(SNAIL_FIGURE, 90) != leg


@pytest.mark.parametrize("angle", [0, 90, 210])
def test_the_plain_face_is_level_on_the_head(angle):
    left, right = plain(SNAIL_FIGURE, angle, "#ffc93c").eyes
    assert left.y == right.y
    assert math.dist(left[:2], turned(head(SNAIL_FIGURE, angle).point, angle)) < 0.5


def test_a_costume_is_read_by_its_groups_and_blinks():
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg"><g id="body" fill="#ff0000"/>'
        '<g id="eyes"><circle cx="0" cy="-1" r=".4" fill="#00ff00"/></g></svg>'
    )
    dressed = DressedCreature.of(Picture(BEAN), Costume.parse(svg))
    awake, asleep = (dressed.render(20, blink=blink)[0] for blink in (False, True))
    lids = [pygame.mask.from_threshold(i, "#00ff00", (9, 9, 9)).count() for i in (awake, asleep)]
    assert lids[0] == 0 < lids[1]
    assert colour_at(dressed, (math.sqrt(3), -1)) == pygame.Color("#ff0000")


def test_each_figure_shows_its_own_paint_on_a_turned_board():
    one, other = figures(PAIR)
    dressed = dress(Picture(PAIR, 120), Outfit().paint(one, Dye.RED).paint(other, Dye.TEAL))
    for figure, dye in ((one, Dye.RED), (other, Dye.TEAL)):
        tail = min(figure.corners - {head(figure, 120)})
        assert colour_at(dressed, tail.point) == pygame.Color(PALETTE[dye].body)


def test_only_a_figure_without_face_stickers_gets_the_plain_face():
    spot = min(figures(BEAN)[0].corners).point
    hatted = Outfit().stick(Sticker(Kind.HAT, spot))
    assert len(dress(Picture(PAIR), hatted).costume.eyes) == 4
    one_eyed = dress_each(Picture(PAIR), hatted.stick(Sticker(Kind.EYE, spot)))
    assert [len(creature.costume.eyes) for creature in one_eyed] == [2, 1]


def test_a_figure_inside_another_is_part_of_that_creature():
    [creature] = dress_each(Picture(GOGGLES), Outfit())
    assert (len(creature.figures), len(creature.costume.eyes)) == (2, 2)


def test_a_sticker_far_from_every_figure_does_not_show():
    stray = Outfit().stick(Sticker(Kind.EYE, (40, 40)))
    assert dress(Picture(SNAIL), stray) == dress(Picture(SNAIL), Outfit())
    assert landing([SNAIL_FIGURE], 0, Kind.EYE, (40, 40)) is None
    assert dress(Picture(Board()), stray).render(20)[0].get_bounding_rect().size == (0, 0)


def test_the_largest_sticker_is_not_cut_off():
    wing = Sticker(Kind.WING, (0, -4.4), size=LARGEST)
    _, (_, origin) = dress(Picture(BEAN), Outfit().stick(wing)).render(10)
    assert origin / 10 > 4.4 + 0.8 * LARGEST


def test_a_hat_takes_root_on_the_outline_and_an_eye_stands_upright():
    top = (math.sqrt(3) / 2, -1.4)
    hat = landing(figures(BEAN), 90, Kind.HAT, top)
    assert (hat.turn, round(hat.at[1], 2)) == (0, -1.85)
    assert landing(figures(BEAN), 90, Kind.EYE, top) == Sticker(Kind.EYE, top, 270)


@pytest.mark.parametrize("pattern", Pattern)
def test_no_pattern_crosses_the_outline(pattern):
    view = (-1, -3, 6, 6)
    body, marked = (
        pygame.mask.from_surface(pixels(coat(SNAIL_FIGURE, Paint(Dye.RED, p), 0), view), least)
        for p, least in ((Pattern.PLAIN, 0), (pattern, 127))
    )
    assert marked.overlap_area(body, (0, 0)) == marked.count() > 0


@pytest.mark.parametrize("kind", Kind)
def test_every_sticker_is_drawn_within_its_radius_and_exports(kind):
    drawn = pygame.mask.from_surface(pixels(sticker_swatch(kind), (-2, -2, 4, 4)))
    assert drawn.count() > 20
    assert all(math.dist(point, (48, 48)) <= 24 * RADIUS + 1.5 for point in drawn.outline())
    markup = dress(Picture(BEAN), Outfit().stick(Sticker(kind, (0, -1)))).markup()
    assert "currentColor" not in markup
    assert len(ElementTree.fromstring(document(markup, VIEW, (9, 9)))) > 2


def test_an_eye_on_a_stalk_follows_the_sticker():
    [eye] = layers(Sticker(Kind.STALK, (1, 0), turn=90, size=2), PALETTE[Dye.RED], 90).eyes
    assert eye[:3] == (0, 1.72, 0.72)


def test_all_swatches_differ():
    swatches = [*map(dye_swatch, Dye), *map(pattern_swatch, Pattern), *map(sticker_swatch, Kind)]
    assert len({pygame.image.tobytes(pixels(s), "RGBA") for s in swatches}) == len(swatches)
