"""Two players who build one puzzle in turns, a tile each."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import Rect

from game.engine.clock import Tween
from game.engine.graphics.canvas import Canvas
from game.engine.scripts import Script, Scripts
from game.rules.board import Board
from game.rules.grid import Cell
from game.scenes import modes
from game.scenes.common import creature_art
from game.scenes.common.app import App
from game.scenes.family.heads import face_colour
from game.scenes.family.other_player import OtherPlayerDialog, others
from game.scenes.puzzle.attempt import Attempt
from game.storage.players import Player
from game.ui import drawing, theme
from game.ui.creatures.portraits import portrait
from game.ui.layout import Size, between
from game.ui.tiles import tile_art
from game.ui.widgets.basic import Painting, Widget
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.character_art import glow

# Without a trace nothing says that a tile is finished, so it counts once it has lain this long.
SETTLE_SECONDS = 1.8
_HEAD_SHARES = 0.36, 0.68  # of the room's width: waiting, and building


def partner(app: App) -> Player | None:
    """Who builds with the current player, from puzzle to puzzle until the game is closed."""
    return app.family.partner if app.family.partner in others(app) else None


class PartnerDialog(OtherPlayerDialog):
    """Whoever looks for a partner is also offered the cooperative game."""

    def size(self) -> Size:
        width, height = super().size()
        return width, height + theme.BUTTON + theme.GAP

    def content(self, area: Rect) -> Iterator[Widget]:
        offer = self.ui.m.box(560, theme.BUTTON, midbottom=area.midbottom)
        yield from super().content(between(area, bottom=offer.top - self.ui.m.gap))
        text = self.words("mode.together")
        yield Button("together", offer, self._play_together, icon="heart", text=text)

    def _play_together(self) -> None:
        self.close()
        modes.start(self.app, "together")


class Partners:
    """`turn` is 0 for the current player, and 1 for the partner."""

    def __init__(self, app: App, scripts: Scripts) -> None:
        self.turn = 0
        self._app = app
        self._scripts = scripts
        self._cell: Cell | None = None  # of the tile that was handled last
        self._shown_turn = Tween(app.ui.clock)

    def board_changed(self, before: Board, attempt: Attempt) -> None:
        """Taking a tile back costs no turn, and nor does turning the last tile once more."""
        changed = [cell for cell, turn in attempt.board.items() if before.get(cell) != turn]
        if not partner(self._app) or len(changed) != 1:
            self._scripts.stop("settle")
            self._cell = None
            return
        (cell,), settling = changed, "settle" in self._scripts
        again, self._cell = cell == self._cell, cell
        if attempt.tracing:
            if attempt.board[cell] == attempt.traced.get(cell):
                self._pass_turn()
        elif settling or not again:
            if settling and not again and len(attempt.board) > len(before):
                self._pass_turn()  # the other one did not wait
            self._scripts.start("settle", self._settle())

    def widgets(self, room: Rect, alone: Widget) -> Iterator[Widget]:
        """Both heads or else `alone`, and in a family the button that changes between them."""
        app, m = self._app, self._app.ui.m
        second = partner(app)
        yield Painting(room, self._paint_heads) if second else alone
        if others(app):
            yield Button(
                "partner",
                m.box(theme.SMALL_BUTTON, topleft=room.topleft),
                self._switch,
                icon="people",
                tone=Tone.of(bool(second)),
            )

    def _switch(self) -> None:
        if partner(self._app):
            self._join(None)
        else:
            self._app.stack.push(PartnerDialog(self._app, "say.partner.who", self._join))

    def _join(self, player: Player | None) -> None:
        self._app.family.partner, self.turn = player, 0
        self._shown_turn.jump(0)
        self._scripts.stop("settle")
        if player:
            self._app.ui.speak("say.partner.turns")

    def _settle(self) -> Script:
        yield SETTLE_SECONDS
        self._pass_turn()

    def _pass_turn(self) -> None:
        self.turn = 1 - self.turn
        self._shown_turn.to(self.turn, theme.SLOW_SECONDS)
        self._app.ui.audio.play("pawn", 0.7)

    def _paint_heads(self, canvas: Canvas, room: Rect) -> None:
        """The one who builds is large, stands in the light and holds a tile."""
        app, turn, (small, large) = self._app, self._shown_turn.value, _HEAD_SHARES
        width, left = min(room.size), room.centerx - min(room.size) * (small + large) / 2
        for player, share in ((app.family.current(), 1 - turn), (partner(app), turn)):
            if not player:
                continue
            size = width * (small + (large - small) * share)
            x, y = left + size / 2, room.bottom - width * (0.06 + large / 2)
            left += size
            if not app.ui.high_contrast:
                drawing.stamp(canvas, glow(round(width * 1.4)), (x, y), share)
            colour = face_colour(player.face) if share > 0.5 else theme.GREY
            drawn = round(width * (large if share else small))
            head = portrait(creature_art.face(player.face), drawn, colour)
            canvas.draw(head, (x, y), scale=size / drawn if 0 < share < 1 else 1)
            tile = tile_art.loose(round(width * 0.13), 0)
            drawing.stamp(canvas, tile, (x + size * 0.3, y + size * 0.4), share)
