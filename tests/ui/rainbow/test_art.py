import io
from dataclasses import replace
from xml.etree import ElementTree

import pygame
import pytest

from game.storage.records import read_record
from game.ui import theme
from game.ui.drawing import mix
from game.ui.export.position_picture import draw_position
from game.ui.rainbow import pawns, tile_faces, towers
from game.ui.rainbow.region_borders import borders, loops
from game.ui.rainbow.tile_geometry import SQUARE, lifted
from game.ui.tiles.tile_art import sprite

STACKED = {
    "hex": """start: ybyb
        bag: ybyb y*yb y*yb ybyb y*yb y*yb
        ybyb 1,0@12
        ybyb -1,1@12
        y*yb 0,0@4 pawn 3""",
    "square": """start: rrrr
        bag: r*rr rrbb bbbb rrrr gggg gggg
        r*rr 2,0
        rrrr 0,2
        rrbb 1,0 pawn 1""",
}


@pytest.fixture(params=STACKED)
def state(request):
    text = f"game: rainbow\nplayers: 2\nshape: {request.param}\n{STACKED[request.param]}"
    return read_record(text).history.state


def test_the_svg_is_well_formed_and_shows_the_height_and_the_pawn(state):
    svg = draw_position(state, ".svg").decode()
    names = [node.get("id") for node in ElementTree.fromstring(svg).iter() if node.get("id")]
    assert len(names) == len(set(names))
    assert svg.count(tile_faces.height_badge(2)) == svg.count(pawns.pawn(0)) == 1
    assert pawns.pawn(1) not in svg


def test_the_png_has_the_colours_of_tiles_sides_and_pawn(state):
    image = pygame.image.load(io.BytesIO(draw_position(state, ".png")))
    tile = mix(theme.BLUE, theme.LOW_LEVEL[theme.BLUE], 0.45)
    tile = tile if state.shape.name == "hex" else theme.SQUARE_COLOURS["b"]
    for colour in (tile, theme.SEAT_COLOURS[0], theme.INK):
        assert pygame.mask.from_threshold(image, colour, (4, 4, 4, 255)).count() > 100


def squares(*moves):
    head = f"game: rainbow\nplayers: 2\nshape: square\nstart: rrrr\nbag: {'rrrr rrrr bbrr ' * 4}"
    return read_record("\n".join([head, *moves])).history.state


def encloses(line, point):
    x, y = point
    corners = [corner.at for corner in line]
    crossings = sum(
        (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True)
    )
    return crossings % 2 == 1


def drawn(stamps):
    return sprite(towers.stamps_markup(stamps), 60, 4)


def area(image, colour):
    return pygame.mask.from_threshold(image, colour, (4, 4, 4, 255)).count()


def test_only_a_protected_region_has_a_border_and_it_is_in_its_owners_colour(state):
    def bordered(regions):
        image = drawn(towers.tile_stamps(state.table, regions=regions))
        return [area(image, colour) > 100 for colour in theme.BORDER_COLOURS[:2]]

    assert bordered(state.regions) == [True, False]
    assert bordered([region for region in state.regions if not region.owners]) == [False, False]


def test_the_fields_of_a_protected_region_keep_their_colour(state):
    table = state.table
    plain, claimed = (drawn(towers.tile_stamps(table, regions=r)) for r in ((), state.regions))
    for field in table.fields_in(table.visible):
        x, y = towers.pawn_point(table, field)
        pixel = round(plain.width / 2 + 60 * x), round(plain.height / 2 + 60 * y)
        assert claimed.get_at(pixel) == plain.get_at(pixel)


@pytest.mark.parametrize("owners", [(0, 1), (1, 2, 3)])
def test_the_owners_of_a_shared_region_get_equal_dashes(state, owners):
    shared = replace(max(state.regions, key=lambda region: region.size), owners=owners)
    image = drawn(stamp for level in borders(state.table, [shared]).values() for stamp in level)
    areas = [area(image, theme.BORDER_COLOURS[seat]) for seat in owners]
    assert min(areas) > 0.65 * max(areas) > 0


def test_a_border_leaves_out_the_edges_inside_a_region():
    state = squares("rrrr 2,0")
    (line,) = loops(state.table, state.regions[0].fields)
    assert len(line) == 12


def test_a_border_encloses_the_fields_of_its_region_and_no_others(state):
    table = state.table
    for region in state.regions:
        lines = list(loops(table, region.fields))
        inside = {
            field
            for field in table.fields_in(table.visible)
            if sum(encloses(line, towers.pawn_point(table, field)) for line in lines) % 2
        }
        assert inside == set(region.fields)


def test_a_border_runs_along_the_top_of_a_tower_that_hides_its_edge():
    state = squares("rrrr 0,2", "bbrr 0,1")
    behind = next(r for r in state.regions if any(field.spot == (0, 0) for field in r.fields))
    (line,) = loops(state.table, behind.fields)
    assert max(corner.at[1] for corner in line) == lifted((0, 0.5), 2)[1]


def test_lower_levels_are_darker():
    def brightness(depth):
        image = sprite(tile_faces.top(SQUARE, "gggg", 0, depth), 20, 1)
        return sum(pygame.transform.average_color(image)[:3])

    assert brightness(0) > brightness(1) > brightness(2) > brightness(3)


def test_every_layer_is_higher_than_the_last_and_has_its_own_badge():
    heights = [-lifted((0, 0), level)[1] for level in range(1, 30)]
    assert heights == sorted(set(heights))
    assert len({tile_faces.height_badge(level) for level in range(1, 30)}) == len(heights)


def test_the_colours_of_squares_differ_in_pattern_too():
    patterns = {tile_faces.square(colour, 0).partition("/>")[2] for colour in "rgb*"}
    assert len(patterns) == 4
