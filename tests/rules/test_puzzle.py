import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.creatures import creatures
from game.rules.board import Board
from game.rules.figures import figures
from game.rules.grid import Cell, Colour, Corner, Tile, Turn, connected
from game.rules.overlay import Overlays
from game.rules.picture import Picture
from game.rules.puzzle import Puzzle
from game.rules.symmetry import SYMMETRIES, Symmetry
from game.storage.records.notation import read_tiles

BEAN = Board(read_tiles("0,0@12 1,0@12 0,-1@4 1,-1@12 2,-1@8"))
SNAIL = Board(read_tiles("0,-1@4 1,-1@12 2,-1@12 3,-1@8 0,0@8 1,0@4 2,0@12 0,1@12"))
PAIR = BEAN.lay(Symmetry(shift=(3, 0)).tiles(SNAIL.tiles))


def shape(tops, turn=Turn.AT_12):
    """The tiles round the yellow tops of some cells, with `turn` where there is a choice."""
    chosen = {Corner(q, r, Colour.YELLOW) for q, r in tops}
    turns = {}
    for cell in sorted({cell for corner in chosen for cell in corner.cells}):
        own = [corner in chosen for corner in cell.corners(Colour.YELLOW)]
        turns[cell] = turn if all(own) else Turn(own.index(sum(own) == 1))
    return Board(turns.items())


def loop(side):
    """A large triangle of straights, with bare table in its middle."""
    return shape(top for n in range(side) for top in [(n, 0), (side - n, n), (0, side - n)])


def cells(reach):
    return st.builds(Cell, st.integers(-reach, reach), st.integers(-reach, reach))


def tables(reach=3, most=14):
    turns = st.dictionaries(cells(reach), st.sampled_from(Turn), max_size=most)
    return turns.map(lambda found: Board(found.items()))


overlays = st.builds(
    lambda s, shift: s._replace(shift=shift), st.sampled_from(SYMMETRIES), cells(9)
)
targets = st.sampled_from([BEAN, SNAIL, PAIR, loop(7)])


def follow_hints(puzzle, board, *, remember, tracing=False):
    hints = []
    along = Symmetry() if tracing else None
    while hint := puzzle.hint(board, hints[-1] if hints and remember else None, along=along):
        assert hint.action != "lay" or len(board) < len(puzzle.solution), "the stack is empty"
        board = Picture(board).play(hint.edit).board
        hints.append(hint)
        assert len(hints) < 500
    assert puzzle.solved(board)
    return hints


@given(targets, overlays)
def test_any_place_turn_mirror_image_or_colour_is_solved(target, overlay):
    built = overlay.board(target)
    assert Puzzle(Picture(target)).solved(built).board(target) == built


def test_one_wrong_or_missing_tile_is_not_solved():
    puzzle = Puzzle(Picture(SNAIL))
    for cell, turn in SNAIL.tiles:
        short = SNAIL.without([cell])
        assert puzzle.solved(short) is None
        for steps in (1, 2):
            assert puzzle.solved(short.lay([Tile(cell, turn.next(steps))])) is None


def test_the_same_corners_joined_another_way_are_another_shape():
    tops = [(-1, 0), (0, 0), (1, 0), (0, 1), (1, 1)]
    target, twin = shape(tops, Turn.AT_12), shape(tops, Turn.AT_8)
    assert figures(target) == figures(twin) != []
    assert Puzzle(Picture(target)).solved(twin) is None


def test_spare_tiles_count_for_nothing_on_either_side():
    puzzle = Puzzle(Picture(SNAIL.lay(read_tiles("9,9@4 3,0@8"))))
    assert set(puzzle.solution) == set(SNAIL.tiles)
    assert puzzle.solved(SNAIL.lay(read_tiles("-1,0@12 -5,2@4"))) == Symmetry()


def test_what_lies_inside_a_figure_counts():
    hollow = loop(7)
    filled = hollow.lay(read_tiles("2,2@4"))
    assert Puzzle(Picture(hollow)).solved(filled) is None
    assert Puzzle(Picture(filled)).solved(hollow) is None
    assert Puzzle(Picture(filled)).solved(filled) == Symmetry()
    assert Puzzle(Picture(hollow)).hint(filled)[:2] == ("take", Cell(2, 2))


def test_a_pair_needs_both_figures_as_pictured():
    puzzle = Puzzle(Picture(PAIR))
    assert puzzle.solved(SNAIL) is None
    assert puzzle.solved(BEAN.lay(Symmetry(shift=(6, 0)).tiles(SNAIL.tiles))) is None


def test_a_picture_without_a_figure_is_no_puzzle():
    with pytest.raises(ValueError, match="closed figure"):
        Puzzle(Picture(Board(SNAIL.tiles[1:])))


@pytest.mark.parametrize("target", [BEAN, SNAIL, PAIR, loop(7)])
def test_each_tile_of_the_solution_touches_an_earlier_one(target):
    order = [tile.cell for tile in Puzzle(Picture(target)).solution]
    assert sorted(order) == sorted(target)
    assert all(connected(order[:count]) for count in range(len(order) + 1))


def test_hints_on_an_empty_table_follow_the_solution():
    puzzle = Puzzle(Picture(SNAIL))
    hints = follow_hints(puzzle, Board(), remember=False)
    assert tuple(hint.edit.put[0] for hint in hints) == puzzle.solution


@given(targets, tables(), st.booleans(), st.booleans())
def test_hints_alone_solve_any_table_and_keep_to_one_plan(target, table, remember, tracing):
    table = Board(table.tiles[: len(target)])
    hints = follow_hints(Puzzle(Picture(target)), table, remember=remember, tracing=tracing)
    plans = {hint.overlay for hint in hints}
    assert len(plans) <= 1
    assert not tracing or plans <= {Symmetry()}


@given(overlays, st.integers(0, 12))
def test_a_hint_finds_the_one_wrong_tile_wherever_the_creature_lies(overlay, index):
    built = overlay.board(PAIR)
    cell, turn = built.tiles[index]
    slip = built.without([cell]).lay([Tile(cell, turn.next())])
    assert Puzzle(Picture(PAIR)).hint(slip)[:3] == ("turn", cell, turn)


def test_one_slip_does_not_change_the_plan():
    puzzle = Puzzle(Picture(SNAIL))
    first = puzzle.hint(Board())
    slip = Board([Tile(first.cell, first.turn.next())])
    assert puzzle.hint(slip, first) == first._replace(action="turn")


def test_a_fresh_start_elsewhere_changes_the_plan():
    puzzle = Puzzle(Picture(SNAIL))
    hint = puzzle.hint(Board(read_tiles("20,20@4")), puzzle.hint(Board()))
    assert hint.action == "lay"
    assert hint.cell.touches(Cell(20, 20))


@settings(max_examples=12)
@given(overlays, st.integers(0, 60))
def test_asking_a_sample_of_a_large_table_finds_the_best_overlay(overlay, slips):
    tiles = overlay.tiles(loop(12).tiles)
    table = Board(Tile(c, t.next(index < slips)) for index, (c, t) in enumerate(tiles))
    search = Overlays(loop(12).tiles)
    assert search.fit(search.best(table), table) >= search.fit(overlay, table)


@pytest.mark.parametrize("creature", creatures(), ids=lambda creature: creature.key)
def test_hints_finish_every_shipped_creature_from_a_mirrored_half(creature):
    puzzle = Puzzle(creature.picture)
    assert len(puzzle.solution) == len(creature.picture.board)
    half = Symmetry(True, 1, True, (4, -7)).tiles(puzzle.solution[: len(puzzle.solution) // 2])
    assert {hint.action for hint in follow_hints(puzzle, Board(half), remember=True)} == {"lay"}
