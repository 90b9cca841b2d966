"""The list of players, in which one is chosen, added, changed or deleted."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command
from game.scenes.common.app import App, Permission
from game.scenes.family.heads import face_colour, paint_face, player_name
from game.scenes.family.player_editor import PlayerEditor
from game.storage.players import FACES, MOST_PLAYERS, Player
from game.ui import drawing, theme
from game.ui.dialog import Dialog
from game.ui.layout import Size, between
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.buttons import Button, HoldButton, Tone
from game.ui.widgets.picture_card import PictureCard, pale
from game.ui.widgets.standard_buttons import edit_button

_CARD_SIZE = 250, 280


class PlayerList(Dialog):
    """A card chooses its player. While editing, it opens the player's editor and has a bin."""

    def __init__(self, app: App) -> None:
        super().__init__(app.ui, app.stack)
        self.app = app
        self._family = app.family
        self._editing = False
        self._deleted: list[Player] = []
        playing = app.family.playing()
        self.focus = f"player-{playing.number}" if playing else ""

    def enter(self) -> None:
        self.ui.speak("say.puzzle.who")

    def title(self) -> str:
        return self.words("say.puzzle.who")

    def size(self) -> Size:
        if len(self._family.players) < 4:
            return (800, 920) if self.ui.m.portrait else (1160, 620)
        return (1000, 1400) if self.ui.m.portrait else (1600, 860)

    def content(self, area: Rect) -> Iterator[Widget]:
        m, players, playing = self.ui.m, self._family.players, self._family.playing()
        foot = between(area, area.bottom - m(theme.BUTTON))
        room = len(players) < MOST_PLAYERS
        cards = m.grid(between(area, bottom=foot.top - m(28)), len(players) + room, _CARD_SIZE)
        for player, rect in zip(players, cards, strict=False):
            yield Button(
                f"player-{player.number}",
                rect,
                partial(self._edit if self._editing else self._choose, player),
                paint=partial(self._paint_card, player),
                tone=Tone.of(player is playing),
            )
        if room:
            place = m.box(theme.BIG_BUTTON, center=cards[-1].center).clip(cards[-1])
            yield Button("new-player", place, self._ask_new, icon="plus", tone=Tone.GO)
        if self._editing and self.app.allows(Permission.DELETE):
            yield from map(self._bin, players, cards)
        yield from self._foot(foot)

    def _bin(self, player: Player, card: Rect) -> Button:
        m = self.ui.m
        return HoldButton(
            f"delete-{player.number}",
            m.box(78, topright=card.move(m(12), -m(12)).topright),
            partial(self._delete, player),
            icon="trash",
            tip=self.words("family.delete"),
            sound="remove",
            too_short=partial(self.say, "trash", self.words("family.hold"), theme.RED),
        )

    def _foot(self, foot: Rect) -> Iterator[Button]:
        m = self.ui.m
        if self._family.players:
            switch = partial(setattr, self, "_editing", not self._editing)
            yield edit_button(m.box(theme.BUTTON, topleft=foot.topleft), switch, on=self._editing)
        if self._deleted and len(self._family.players) < MOST_PLAYERS:
            yield Button(
                "bring-back",
                m.box(400, theme.BUTTON, topright=foot.topright),
                self._bring_back,
                icon="undo",
                text=self.words("family.bring-back"),
                tone=Tone.GO,
                shortcut=Command.UNDO,
                sound="undo",
            )

    def _paint_card(self, player: Player, canvas: Canvas, rect: Rect) -> None:
        m = self.ui.m
        card = PictureCard(m, rect, m(60))
        card.draw_window(canvas, pale(face_colour(player.face)))
        paint_face(player.face, canvas, m.inset(card.window, 6))
        name = player_name(self.words, player)
        Label(m.inset(card.footer, 12, 6), name, typed=True).draw(self.ui, canvas)
        if self._editing:
            pencil = drawing.badge("edit", m(56), theme.INK)
            drawing.stamp(canvas, pencil, m.inset(card.window, 30).bottomleft)

    def _choose(self, player: Player) -> None:
        self._family.choose(player)
        self.close()

    def _free_faces(self) -> list[str]:
        """Those of deleted players come last, since they may be brought back."""
        deleted = {player.face for player in self._deleted}
        return sorted(self._family.free_faces() or FACES, key=deleted.__contains__)

    def _ask_new(self) -> None:
        self.stack.push(PlayerEditor(self.app, self._free_faces(), "", self._add))

    def _add(self, face: str, name: str) -> None:
        self.focus = f"player-{self._family.add(face, name).number}"

    def _edit(self, player: Player) -> None:
        def change(face: str, name: str) -> None:
            player.face, player.name = face, name
            player.save()

        faces = [player.face, *self._family.free_faces()]
        self.stack.push(PlayerEditor(self.app, faces, player.name, change))

    def _delete(self, player: Player) -> None:
        self._family.delete(player)
        self._deleted.append(player)
        self.focus = "bring-back"
        self.refresh()

    def _bring_back(self) -> None:
        player = self._deleted.pop()
        self._family.restore(player)
        self._family.choose(player)
