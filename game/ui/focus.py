"""Which widget lies in a direction from another."""

from __future__ import annotations

from collections.abc import Iterable

from pygame import Rect

from game.engine.input.intents import Step
from game.ui.widgets.basic import Widget


def nearest(origin: Rect, step: Step, widgets: Iterable[Widget]) -> Widget | None:
    """The closest widget that way, where being in line counts for more than being near."""

    def cost(widget: Widget) -> float | None:
        rect = widget.rect
        ahead = (rect.centerx - origin.centerx) * step.dx + (
            rect.centery - origin.centery
        ) * step.dy
        apart_x = max(0, rect.left - origin.right, origin.left - rect.right)
        apart_y = max(0, rect.top - origin.bottom, origin.top - rect.bottom)
        along, aside = (apart_x, apart_y) if step.dx else (apart_y, apart_x)
        off_centre = abs(
            rect.centery - origin.centery if step.dx else rect.centerx - origin.centerx
        )
        if ahead <= 0 or (aside and not along):
            return None
        return along + 3 * aside + off_centre / 20 + ahead / 10

    costs = {widget: found for widget in widgets if (found := cost(widget)) is not None}
    return min(costs, key=costs.__getitem__, default=None)
