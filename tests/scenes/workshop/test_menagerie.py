import random
from dataclasses import replace

from game.rules.figures import figures
from game.rules.grid import Tile, Turn
from game.rules.outfit import Dye
from game.rules.picture import Edit
from game.scenes.workshop.live_creatures import LiveCreatures
from game.ui.creatures.outfits import dress_each
from scripts.tours.workshop import carpet, invented


def looks(menagerie):
    return {being.alive.dressed for being in menagerie.beings.values()}


def test_after_any_edit_it_shows_what_dressing_afresh_would(player):
    luck, menagerie = random.Random(1), LiveCreatures(player.app.ui)
    for start in (carpet(120), invented(40, 2), invented(60, 3)):
        for _ in range(12):
            cell = luck.choice(sorted(start.board))
            edited = start.play(Edit((Tile(cell, luck.choice(list(Turn))),), (cell,)))
            for creation in (start, edited):
                menagerie.show(creation)
                assert looks(menagerie) == set(dress_each(creation, creation.outfit))


def test_painting_one_figure_leaves_the_others_alone(player):
    creation, menagerie = carpet(200), LiveCreatures(player.app.ui)
    first, *_ = menagerie.show(creation)
    before = dict(menagerie.beings)
    menagerie.show(replace(creation, outfit=creation.outfit.paint(first, Dye.RED)))
    redone = [being for key, being in menagerie.beings.items() if being is not before[key]]
    assert len(before) > 1
    assert redone == [menagerie.being(first)]


def test_a_point_finds_the_figure_that_covers_it_also_inside_another(player):
    creation, menagerie = invented(24, 1), LiveCreatures(player.app.ui)
    menagerie.show(creation)
    for figure in figures(creation.board):
        for corner in figure.corners:
            assert menagerie.figure_at((corner.point[0] + 0.1, corner.point[1])) == figure
    assert menagerie.figure_at((50, 50)) is None
