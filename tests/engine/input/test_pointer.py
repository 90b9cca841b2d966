import pytest

from game.engine.input.intents import Drag, Drop, Press, Tap, Zoom
from game.engine.input.pointer import Fingers

SLOP = 10
THUMB, INDEX, MIDDLE = range(3)


@pytest.fixture(params=["still", "wobbling", "slid"])
def fingers(request):
    """With a thumb that has been resting for a while."""
    fingers = Fingers()
    list(fingers.press(THUMB, (0, 0)))
    list(fingers.move(THUMB, ({"still": 0, "wobbling": 3, "slid": 40}[request.param], 0), SLOP))
    fingers.update(2)
    return fingers


def test_a_resting_thumb_blocks_no_tap_and_makes_none(fingers):
    for at in ((200, 200), (300, 200)):
        assert [*fingers.press(INDEX, at), *fingers.release(INDEX, at)] == [Press(at), Tap(at)]
    assert list(fingers.release(THUMB, (0, 0))) == []
    assert not fingers.down


def test_a_resting_thumb_blocks_no_drag_even_if_it_slips(fingers):
    intents = [*fingers.press(INDEX, (200, 0)), *fingers.move(INDEX, (250, 0), SLOP)]
    fingers.update(0.5)
    intents += [*fingers.move(THUMB, (0, 50), SLOP), *fingers.release(INDEX, (250, 0))]
    assert intents == [Press((200, 0)), Drag((250, 0), (200, 0), (50, 0)), Drop((250, 0))]


def test_two_fingers_pinch_beside_a_resting_thumb(fingers):
    list(fingers.press(INDEX, (200, 0)))
    list(fingers.press(MIDDLE, (300, 0)))
    assert list(fingers.move(MIDDLE, (400, 0), SLOP))[-1] == Zoom(2, (300, 0))
    assert [*fingers.release(INDEX, (200, 0)), *fingers.release(MIDDLE, (400, 0))] == []


def test_a_resting_thumb_can_join_in_a_pinch(fingers):
    list(fingers.press(INDEX, (200, 0)))
    list(fingers.move(INDEX, (250, 0), SLOP))
    fingers.update(0.1)
    assert list(fingers.move(THUMB, (-50, 0), SLOP))[-1].factor > 1
    assert not fingers.down


def test_a_thumb_that_lands_during_a_tap_does_not_spoil_it():
    fingers = Fingers()
    list(fingers.press(INDEX, (200, 0)))
    list(fingers.press(THUMB, (0, 0)))
    assert list(fingers.release(INDEX, (200, 0))) == [Press((200, 0)), Tap((200, 0))]
    assert list(fingers.release(THUMB, (0, 0))) == []
