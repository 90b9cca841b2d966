import random
from dataclasses import replace

from game.rules.figures import figures
from game.rules.grid import Tile, Turn
from game.rules.outfit import Dye
from game.rules.picture import Edit
from game.scenes.workshop.closed_figures import ClosedFigures
from game.ui.creatures.outfits import dress_each
from scripts.tours.workshop import invented, random_board


def creatures_of(closed):
    return {family.dressed for family in closed.families.values()}


def test_after_any_edit_it_shows_what_dressing_afresh_would():
    rng, closed = random.Random(1), ClosedFigures()
    for start in (random_board(120), invented(40, 2), invented(60, 3)):
        for _ in range(12):
            cell = rng.choice(sorted(start.board))
            edited = start.play(Edit((Tile(cell, rng.choice(list(Turn))),), (cell,)))
            for creation in (start, edited):
                closed.update(creation)
                assert creatures_of(closed) == set(dress_each(creation, creation.outfit))


def test_painting_one_figure_leaves_the_others_alone():
    creation, closed = random_board(200), ClosedFigures()
    first, *_ = closed.update(creation)
    before = dict(closed.families)
    closed.update(replace(creation, outfit=creation.outfit.paint(first, Dye.RED)))
    redone = [family for key, family in closed.families.items() if family is not before[key]]
    assert len(before) > 1
    assert redone == [closed.family_of(first)]


def test_a_point_finds_the_figure_that_covers_it_also_inside_another():
    creation, closed = invented(24, 1), ClosedFigures()
    closed.update(creation)
    for figure in figures(creation.board):
        for corner in figure.corners:
            assert closed.figure_at((corner.point[0] + 0.1, corner.point[1])) == figure
    assert closed.figure_at((50, 50)) is None
