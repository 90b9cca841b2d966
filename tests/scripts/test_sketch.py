import pygame
import pytest

from game.content.creatures import creature, creatures
from game.rules.grid import Colour, Corner
from scripts import sketch


def corners(*places):
    return {Corner(q, r, Colour.YELLOW) for q, r in places}


def test_four_corners_make_the_snail():
    found = list(sketch.boards(corners((0, 0), (1, 0), (0, 1), (2, 0))))
    assert found == [creature("snail").picture.board]


def test_a_cell_with_three_chosen_corners_gives_a_choice():
    found = list(sketch.boards(corners((0, 0), (1, 0), (0, 1), (-1, 1))))
    assert len(set(found)) > 1
    assert len({frozenset(board) for board in found}) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--corners", "0,0 5,5"], "no single figure"),
        (["--corners", "0;0"], "not a place"),
        (["--corners", " ".join(f"{q},{r}" for q in range(4) for r in range(4))], "at most 4"),
        (["--creature", "unicorn"], "unicorn"),
    ],
)
def test_a_bad_sketch_is_refused_with_its_cause(arguments, cause, capsys, tmp_path):
    with pytest.raises(SystemExit):
        sketch.main([*arguments, "--out", str(tmp_path / "sketch.png")])
    assert cause in capsys.readouterr().err


def test_the_blind_sheets_hold_every_puzzle_in_two_orders(tmp_path):
    sketch.main(["--blind", str(tmp_path), "--seed", "1"])
    answers = [line.split() for line in (tmp_path / "answers.txt").read_text().splitlines()]
    dressed, bare = ([key for name, _, key in answers if name == n] for n in ("dressed", "bare"))
    assert dressed != bare
    assert sorted(dressed) == sorted(bare) == sorted(c.key for c in creatures() if c.stars)
    sizes = {pygame.image.load(tmp_path / name).size for name in ("dressed.png", "bare.png")}
    assert len(sizes) == 1
