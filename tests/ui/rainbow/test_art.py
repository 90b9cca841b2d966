import io
from xml.etree import ElementTree

import pygame
import pytest

from game.rules.rainbow import RAINBOW
from game.storage.records import read_record
from game.ui import theme
from game.ui.export.position_picture import draw_position
from game.ui.rainbow import pawns, tile_faces, towers
from game.ui.rainbow.region_borders import borders
from game.ui.rainbow.tile_geometry import HEX, SQUARE, lifted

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
    for colour in (theme.BLUE, theme.SEAT_COLOURS[0], theme.INK):
        assert pygame.mask.from_threshold(image, colour, (4, 4, 4, 255)).count() > 100


def test_each_protected_field_bears_its_owners_mark_but_no_rainbow_field(state):
    (region,) = (region for region in state.regions if region.owners)
    coloured = {towers.pawn_point(state.table, f) for f in region.fields if f.colour != RAINBOW}
    assert len(coloured) < region.size
    assert {stamp.at for stamp in towers.stamps(state) if stamp.markup == pawns.mark(0)} == coloured


def test_an_outline_leaves_out_the_edges_inside_a_region():
    text = f"game: rainbow\nplayers: 2\nshape: square\nstart: rrrr\nbag: {'rrrr ' * 6}\nrrrr 2,0"
    state = read_record(text).history.state
    found = borders(state.table, [region.fields for region in state.regions])
    assert [len(field_edges) for field_edges in found.values()] == [6, 6]


def test_an_outline_is_closed(state):
    geometry = HEX if state.shape.name == "hex" else SQUARE
    for region in state.regions:
        starts, ends = [], []
        for number, field_edges in borders(state.table, [region.fields]).items():
            tile = state.tiles[number]
            for field, corner in field_edges:
                points = geometry.polygon(tile.place, tile.turn, field)
                starts.append(points[corner])
                ends.append(points[(corner + 1) % len(points)])
        assert starts
        assert sorted(starts) == sorted(ends)


def test_every_layer_is_higher_than_the_last_and_has_its_own_badge():
    heights = [-lifted((0, 0), level)[1] for level in range(1, 30)]
    assert heights == sorted(set(heights))
    assert len({tile_faces.height_badge(level) for level in range(1, 30)}) == len(heights)


def test_the_colours_of_squares_differ_in_pattern_too():
    patterns = {tile_faces.square(colour, 0).partition("/>")[2] for colour in "rgb*"}
    assert len(patterns) == 4
