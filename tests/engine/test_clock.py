import pytest

from game.engine.clock import Clock, Tween, bounce, ease_in_out, ease_out, linear, overshoot


@pytest.mark.parametrize("ease", [linear, ease_out, ease_in_out, overshoot, bounce])
def test_an_ease_runs_from_0_to_1(ease):
    assert (ease(0), ease(1)) == pytest.approx((0, 1))


def test_a_tween_turns_round_from_where_it_is():
    clock = Clock()
    tween = Tween(clock).to(10, 1, linear)
    clock.step(0.5)
    tween.to(0, 1, linear)
    clock.step(0.5)
    assert tween.value == 2.5


def test_the_clock_stays_awake_for_the_last_frame_of_a_tween_and_no_longer():
    clock = Clock()
    Tween(clock).to(1, 0.25)
    awake = []
    for _ in range(5):
        clock.step(0.1)
        awake.append(clock.awake)
    assert awake == [True, True, True, False, False]


def test_reduced_motion_shortens_tweens_and_stills_waves():
    clock = Clock()
    clock.reduced_motion = True
    tween = Tween(clock).to(1, 1)
    clock.step(0.4)
    assert tween.done
    assert clock.wave(3) == 0
