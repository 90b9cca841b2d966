"""Where a stepper's buttons lead."""

import pytest
from pygame import Rect

from game.ui.widgets.stepper import Stepper


@pytest.mark.parametrize(
    ("value", "wraps", "expected"),
    [
        (3, False, {"next": 4, "last": 7}),
        (5, False, {"first": 3, "previous": 4, "next": 6, "last": 7}),
        (7, False, {"first": 3, "previous": 6}),
        (3, True, {"previous": 7, "next": 4, "last": 7}),
        (7, True, {"first": 3, "previous": 6, "next": 3}),
    ],
)
def test_only_buttons_that_lead_to_another_value_are_enabled(value, wraps, expected):
    stepper = Stepper(value, range(3, 8), lambda target: target, wraps=wraps)
    makers = stepper.first, stepper.previous, stepper.next, stepper.last
    buttons = [make(Rect(0, 0, 96, 96)) for make in makers]
    assert {button.name: button.action() for button in buttons if button.enabled} == expected
