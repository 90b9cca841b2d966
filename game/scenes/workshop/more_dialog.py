"""What a small child does not need in the editor: the sizes of the supply, and the duel."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.rules.creation import SUPPLIES
from game.scenes.common.app import App
from game.scenes.workshop.draft import WorkshopDraft
from game.ui.dialog import Dialog
from game.ui.layout import Size, between
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.buttons import Button, Tone


class MoreDialog(Dialog):
    def __init__(self, app: App, draft: WorkshopDraft, play_duel: Callable[[], None]) -> None:
        super().__init__(app.ui, app.stack)
        self.focus = f"supply-{draft.supply}"
        self._offers_duel = app.offers("duel")
        self._draft = draft
        self._play_duel = play_duel

    def title(self) -> str:
        return self.words("tip.workshop-more")

    def size(self) -> Size:
        return 860, 520 if self._offers_duel else 400

    def content(self, area: Rect) -> Iterator[Widget]:
        m, draft = self.ui.m, self._draft
        head = between(area, bottom=area.top + m(70))
        yield Label(head, self.words("workshop.box"))
        rects = m.row([176] * len(SUPPLIES), 104, midtop=head.move(0, m.gap).midbottom)
        for size, rect in zip(SUPPLIES, rects, strict=True):
            yield Button(
                f"supply-{size}",
                rect,
                partial(draft.change, supply=size),
                text=str(size),
                tone=Tone.of(size == draft.supply),
                enabled=size >= len(draft.board),
            )
        if self._offers_duel:
            rect, text = m.box(680, 104, midbottom=area.midbottom), self.words("workshop.as-duel")
            built = bool(draft.board)
            yield Button("as-duel", rect, self._duel, icon="swords", text=text, enabled=built)

    def _duel(self) -> None:
        self.close()
        self._play_duel()
