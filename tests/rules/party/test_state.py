import pytest

from game.rules.game import IllegalMove
from game.rules.grid import Cell, Tile, Turn
from game.rules.history import History
from game.rules.party import Face, Opening, Party, Phase, Remove, Rotate, Verdict, decide_opening
from tests.rules.party.positions import ALMOST, FLOWER, lay, roll, rolled

CLOSE = lay("0,0@4 0,1@12")
LINE = "0,0@12 1,0@12 2,0@12"
CUP = "1,0@12 0,1@12 -1,1@12 -1,0@12"


def test_phases_follow_each_other():
    moves = [Opening(2, 2), lay("0,0@4 1,0@4"), roll("2 5"), lay("2,0@4 3,0@4")]
    states = list(History(Party(3, 4), moves).states())
    assert [state.phase for state in states] == list(Phase)
    assert [state.seat for state in states[1:4]] == [2, 0, 0]
    assert states[-1].outcome.winners == (0, 1, 2)


@pytest.mark.parametrize(
    ("faces", "tiles_left", "result"),
    [
        ("2 4 remove", 48, Opening(1, 4)),
        ("5 3 5", 48, (0, 2)),
        ("remove rotate remove", 48, (0, 1, 2)),
        ("rotate", 48, (0,)),
        ("5 3 2", 4, Opening(1, 3)),
    ],
)
def test_opening_roll(faces, tiles_left, result):
    assert decide_opening(dict(enumerate(map(Face, faces.split()))), tiles_left) == result


@pytest.mark.parametrize(
    ("fields", "gains"),
    [
        ({"players": 4}, (3, 0, 0, 3)),
        ({"seat": 2}, (0, 3, 3)),
        ({"extra": True}, (3, 0, 0)),
        ({"players": 1}, (3,)),
    ],
)
def test_who_gets_the_points(fields, gains):
    after = rolled(ALMOST, "2 3", **fields).play(CLOSE)
    assert after.scores == after.gains == gains
    assert [(c.verdict, c.points) for c in after.closings] == [(Verdict.SCORES, 3)]
    rolled_again = after.play(roll("2 3"))
    assert (rolled_again.scores, rolled_again.closings, any(rolled_again.gains)) == (gains, (), 0)


def test_doubles_share_their_own_points_and_give_one_extra_turn_each():
    party = rolled(ALMOST, "2 2").play(CLOSE)
    assert (party.scores, party.seat, party.extra) == ((3, 0, 3), 0, True)
    party = party.play(roll("rotate rotate")).play(Remove(Cell(0, 0)))
    assert (party.seat, party.extra) == (0, True)
    party = party.play(roll("remove 2")).play(Remove(Cell(0, 1)))
    assert (party.seat, party.extra) == (1, False)
    assert party.play(roll("2 3")).play(CLOSE).scores == (6, 3, 3)


def test_an_empty_table_is_opened_again_and_the_extra_turn_lapses():
    party = rolled("0,0@4", "remove remove", scores=(3, 0, 3)).play(Remove(Cell(0, 0)))
    assert (party.phase, party.extra, party.scores) == (Phase.OPENING_ROLL, False, (3, 0, 3))
    assert party.play(Opening(0, 2)).sharers == (0, 2)


def test_what_the_dice_allow():
    party = rolled(LINE, "5 3", tiles_left=3)
    assert [party.obstacle(face) for face in party.dice.faces] == ["too-few-tiles", None]
    assert (party.choices, party.must_remove) == ((Face.THREE,), False)
    assert [face for face in Face if party.ends_game(face)] == [Face.THREE]
    party = rolled(LINE, "5 rotate", tiles_left=3)
    assert party.obstacle(Face.ROTATE) == "no-internal-tile"
    assert (party.choices, party.must_remove) == ((Face.REMOVE,), True)
    assert party.removable == {Cell(0, 0), Cell(2, 0)}
    assert rolled(FLOWER, "5 rotate").rotatable == {Cell(0, 0)}


@pytest.mark.parametrize(
    ("party", "move", "reason", "places"),
    [
        (Party(3), roll("2 3"), "not-opened", []),
        (Party(3), CLOSE, "not-rolled", []),
        (Party(3), Opening(3, 2), "no-seat", []),
        (Party(3), Opening(0, 6), "count", []),
        (Party(3, 4), Opening(0, 5), "too-few-tiles", []),
        (Party(3).play(Opening(0, 2)), lay("0,0@4 2,0@4"), "apart", [(2, 0)]),
        (Party(3).play(Opening(0, 2)), Remove(Cell(0, 0)), "wrong-die", []),
        (rolled(ALMOST, "2 3").play(CLOSE), Opening(0, 2), "opened", []),
        (rolled(ALMOST, "2 3", tiles_left=2).play(CLOSE), roll("2 3"), "over", []),
        (rolled(LINE, "2 3"), roll("2 3"), "rolled", []),
        (rolled(LINE, "remove 3"), lay(""), "count", []),
        (rolled(LINE, "2 3", tiles_left=1), lay("3,0@4 4,0@4"), "too-few-tiles", []),
        (rolled(LINE, "2 3"), lay("3,0@4 2,0@4"), "occupied", [(2, 0)]),
        (rolled(LINE, "2 3"), lay("3,0@4 9,0@4"), "detached", [(9, 0)]),
        (rolled(LINE, "2 3"), lay("-1,0@4 3,0@4 4,0@4"), "apart", [(-1, 0)]),
        (rolled(CUP, "2 3"), lay("0,-1@4 1,-1@4"), "hole", [(0, 0)]),
        (rolled(LINE, "2 rotate"), Remove(Cell(0, 0)), "wrong-die", []),
        (rolled(FLOWER, "5 rotate", tiles_left=1), Remove(Cell(1, 0)), "wrong-die", []),
        (rolled(LINE, "2 remove"), Remove(Cell(1, 0)), "split", [(1, 0)]),
        (rolled(LINE, "2 remove"), Remove(Cell(5, 0)), "no-tile", [(5, 0)]),
        (rolled(FLOWER, "2 remove"), Remove(Cell(0, 0)), "internal", [(0, 0)]),
        (rolled(FLOWER, "2 rotate"), Rotate(Tile(Cell(1, 0), Turn.AT_4)), "external", [(1, 0)]),
        (rolled(FLOWER, "2 rotate"), Rotate(Tile(Cell(0, 0), Turn.AT_12)), "same-turn", [(0, 0)]),
    ],
)
def test_refusals_give_the_reason_and_the_places(party, move, reason, places):
    with pytest.raises(IllegalMove) as refusal:
        party.play(move)
    assert (refusal.value.reason, list(refusal.value.places)) == (reason, places)


def test_a_tile_that_carries_no_piece_spoils_the_points():
    after = rolled(ALMOST, "2 3").play(lay("0,0@4 0,1@12 -1,0@4"))
    assert [(c.verdict, c.strays) for c in after.closings] == [(Verdict.STRAY_TILE, {(-1, 0)})]
    assert after.scores == (0, 0, 0)


def test_a_rotation_closes_for_nothing():
    party = rolled("0,0@4 1,0@4 2,0@8 0,1@12 1,1@12 1,-1@4 2,-1@4", "rotate 2")
    after = party.play(Rotate(Tile(Cell(1, 0), Turn.AT_12)))
    assert [(c.verdict, c.points) for c in after.closings] == [(Verdict.ROTATED, 0)]
    assert after.scores == (0, 0, 0)


def test_undo_stops_at_a_roll():
    history = History(Party(3), [Opening(0, 3), lay(ALMOST), roll("2 3"), CLOSE])
    history.undo()
    history.undo()
    assert history.state.dice == roll("2 3")


def test_two_players_are_refused():
    with pytest.raises(ValueError, match="not 2"):
        Party(2)


def test_a_figure_inside_one_that_scores_counts_only_as_its_outline():
    rest = "2,0@8 0,1@12 1,1@12 2,-1@12 2,1@4 -2,1@8 -1,1@12 1,-1@12 -1,0@12"
    after = rolled(rest, "2 3").play(lay("0,0@4 1,0@12"))
    assert [closing.verdict for closing in after.closings] == [Verdict.NESTED, Verdict.SCORES]
    assert after.gains == (3, 0, 3)


def test_a_full_table_still_leaves_a_legal_action():
    party = rolled(" ".join(f"{q},0@4" for q in range(999)), "2 3", tiles_left=50)
    assert (party.obstacle(Face.TWO), party.choices) == ("table-full", (Face.REMOVE,))
    assert len(party.play(Remove(Cell(0, 0))).board) == 998
