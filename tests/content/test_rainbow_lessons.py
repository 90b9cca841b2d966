"""Each lesson's solution scores the most, and nothing scores as much without the lesson's idea."""

import pytest

from game.paths import ASSETS
from game.rules.rainbow import RAINBOW
from game.storage.records import load_record
from tests.rules.rainbow.positions import move

pytestmark = pytest.mark.parametrize("shape", ["hex", "square"])


def lesson(shape, name):
    """The position, its solution, and the previews of all placements that score as much."""
    record = load_record(ASSETS / "lessons" / "rainbow" / f"{shape}-{name}.palago")
    state, solution = record.history.state, move(record.notes["solution"])
    previews = [state.preview(each) for each in state.moves()]
    most = max(preview.points for preview in previews)
    assert (state.shape.name, state.seat, len(set(state.hand))) == (shape, 0, 1)
    assert state.play(solution).scores[0] - state.scores[0] == most
    assert min(preview.points for preview in previews) < most
    return state, solution, [preview for preview in previews if preview.points == most]


def test_the_first_lesson_needs_nothing_but_regions(shape):
    state, _, best = lesson(shape, "1-region")
    assert RAINBOW not in "".join(state.dealt)
    assert {preview.level for preview in best} == {1}


def test_the_rainbow_field_joins(shape):
    for preview in lesson(shape, "2-rainbow")[2]:
        joined = [r for r in preview.scored if any(f.colour == RAINBOW for f in r.fields)]
        if shape == "square":
            assert len(joined) > 1
        else:
            assert any(len(set(r.fields) & set(preview.table.fields[-4:])) == 3 for r in joined)


def test_only_stacking_scores_the_most(shape):
    assert {preview.level for preview in lesson(shape, "3-stack")[2]} == {2}


def test_the_pawn_protects_the_largest_region(shape):
    state, solution, _ = lesson(shape, "4-pawn")
    assert max(state.play(solution).regions, key=lambda region: region.size).owners == (0,)


def test_the_protected_region_tempts_but_the_points_lie_elsewhere(shape):
    state, _, best = lesson(shape, "5-protected")
    previews = map(state.preview, state.moves())
    assert max(p.points + sum(map(p.points_for, p.lost)) for p in previews) > best[0].points
    assert not any(preview.lost for preview in best)
