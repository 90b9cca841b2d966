"""Each lesson's solution does what the lesson says."""

from game.paths import ASSETS
from game.rules.figures import figures, regions
from game.rules.party import NUMBERS, Verdict
from game.storage.records import load_record
from game.storage.records.party import read_action
from tests.rules.party.positions import found


def lesson(name):
    """The position before and after the solution."""
    record = load_record(ASSETS / "lessons" / "party" / f"{name}.palago")
    party = record.history.state
    assert party.seat == 0
    return party, party.play(read_action(record.notes["solution"]))


def most_points(party):
    """What 2, 3, 4 and 5 tiles can score."""
    return [max(found(party.board, [number]).values(), default=0) for number in NUMBERS]


def counted(party):
    return [(c.figure.outlines, len(c.figure.legs), c.verdict) for c in party.closings]


def test_close_the_smallest_figure():
    _, after = lesson("1-close")
    assert counted(after) == [(1, 2, Verdict.SCORES)]
    assert after.gains == (3, 0, 3)


def test_outlines_and_legs():
    before, after = lesson("2-outlines-and-legs")
    assert counted(after) == [(2, 2, Verdict.SCORES)]
    assert after.gains[0] == most_points(before)[0] == 4


def test_a_ring_scores_nothing():
    _, after = lesson("3-ring")
    assert counted(after) == [(2, 0, Verdict.TOO_SMALL)]
    assert not any(after.gains)


def test_preparing_lets_the_next_player_score_with_any_number():
    assert list(map(most_points, lesson("4-prepare"))) == [[0, 3, 3, 3], [3, 3, 4, 4]]


def test_rotating_joins_two_into_a_richer_one():
    before, after = lesson("5-rotate")
    parts = [region for region in regions(before.board) if len(region.corners) > 1]
    joins = [[p for p in parts if p.corners <= whole.corners] for whole in regions(after.board)]
    assert any(len(join) > 1 and any(part.closed for part in join) for join in joins)
    assert (most_points(before), most_points(after)) == ([3, 3, 3, 3], [5, 3, 5, 5])


def test_removing_reopens_a_figure():
    before, after = lesson("6-remove")
    assert (len(figures(before.board)), len(figures(after.board))) == (1, 0)
    assert (most_points(before)[0], most_points(after)) == (0, [3, 3, 3, 4])
