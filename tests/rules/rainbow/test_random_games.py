"""Random games, checked against regions that are found afresh from the table's geometry."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.game import IllegalMove
from game.rules.grid import Cell, Colour, Tile
from game.rules.rainbow import FIELDS, RAINBOW, Move
from tests.rules.rainbow.positions import SETS, random_game

GAMES = given(st.sampled_from(sorted(SETS)), st.integers(2, 4), st.integers(0, 10**6))


def corners(state, field):
    laid = state.tiles[field.tile]
    tile = Tile(Cell(*laid.place), laid.turn)
    colour = Colour(field.number % 2)
    return {tile.tip(colour)} if field.number in (0, 3) else set(tile.straight(colour))


def touch(state, a, b):
    dx, dy = abs(a.spot[0] - b.spot[0]), abs(a.spot[1] - b.spot[1])
    if state.shape.name == "square":
        return dx + dy == 1
    if a.tile == b.tile:
        return abs(a.number - b.number) == 1
    return dx <= 1 and dy <= 1 and bool(corners(state, a) & corners(state, b))


def regions_afresh(state):
    highest = {field.spot: field.tile for field in state.table.fields}
    visible = {field for field in state.table.fields if highest[field.spot] == field.tile}
    assert visible == set(state.visible)
    for colour in state.shape.colours:
        left = {field for field in visible if field.colour in (colour, RAINBOW)}
        while left:
            group = [left.pop()]
            for field in group:
                found = {other for other in left if touch(state, field, other)}
                left -= found
                group += found
            if sum(field.colour == colour for field in group) >= 2:
                yield colour, frozenset(group)


def allowed(state, move):
    try:
        state.play(move)
    except IllegalMove:
        return False
    return True


@settings(max_examples=8, derandomize=True, deadline=None, database=None)
@GAMES
def test_regions_scores_and_pawns_follow_from_what_is_seen(shape, players, seed):
    for state, move in random_game(shape, players, seed):
        new, preview = state.play(move), state.preview(move)
        regions = set(regions_afresh(new))
        assert {(region.colour, frozenset(region.fields)) for region in new.regions} == regions
        points = sum(
            len(fields) * new.tiles[-1].level
            for _, fields in regions
            if any(field.tile == len(state.tiles) for field in fields)
            and (state.pawns[state.seat] in fields or fields.isdisjoint(state.pawns))
        )
        assert new.scores[state.seat] - state.scores[state.seat] == points == preview.points
        covered = set(state.visible) - set(new.visible)
        assert covered.isdisjoint(state.pawns)
        assert all(state.seat in state.protectors.get(field, [state.seat]) for field in covered)
        assert sum(map(len, new.hands)) + len(new.bag) == new.turns_left
        pawn_fields = [n for n in range(FIELDS) if allowed(state, move._replace(pawn=n))]
        assert list(preview.pawn_fields) == pawn_fields
    assert new.outcome


@settings(max_examples=10, derandomize=True, deadline=None, database=None)
@GAMES
def test_the_listed_moves_are_exactly_those_that_can_be_played(shape, players, seed):
    *_, (state, _) = random_game(shape, players, seed, short=True)
    xs, ys = zip(*state.table.tops, strict=True)
    places = product(range(min(xs) - 3, max(xs) + 3), range(min(ys) - 3, max(ys) + 3))
    tried = [Move(*each) for each in product(state.faces(), places, state.shape.turns)]
    legal = sorted(move for move in tried if allowed(state, move))
    assert sorted(state.moves()) == legal
    face, _, turn, _ = legal[0]
    assert state.places(face, turn) == [m.place for m in legal if (m.face, m.turn) == (face, turn)]
