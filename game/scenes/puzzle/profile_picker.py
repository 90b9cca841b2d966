"""The dialogs for choosing, adding and deleting a child's profile, each shown as a face."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.content.creatures import creatures
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Command
from game.scenes.common.app import App, Permission
from game.scenes.common.face_picker import FacePicker, draw_face
from game.scenes.puzzle.sprites import medal_sprite
from game.storage.players import FACES, Family, Player
from game.storage.puzzle_progress import HelpLevel
from game.ui import drawing, theme
from game.ui.dialog import Dialog
from game.ui.layout import Size, beside, between
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.buttons import Button, HoldButton, Tone

_CARD_SIZE = 250, 280


def solved_count_text(profile: Player) -> str:
    return f"{sum(found.key in profile.medals for found in creatures())}/{len(creatures())}"


def paint_face(face: str, canvas: Canvas, rect: Rect) -> None:
    draw_face(canvas, face, _face_colour(face), rect)


def _face_colour(face: str) -> str:
    index = FACES.index(face) if face in FACES else 0
    return theme.SEAT_COLOURS[(index + 1) % len(theme.SEAT_COLOURS)]


class ProfilePicker(Dialog):
    """The buttons at the foot are for the child who is playing."""

    def __init__(self, app: App, profiles: Family) -> None:
        super().__init__(app.ui, app.stack)
        self.app = app
        self.profiles = profiles
        self._deleted: list[Player] = []
        self._reload()
        self.focus = f"child-{self._playing.number}" if self._playing else ""

    def enter(self) -> None:
        self.ui.speak("say.puzzle.who")

    def title(self) -> str:
        return self.words("say.puzzle.who")

    def size(self) -> Size:
        if len(self._all_profiles) < 4:
            return (800, 920) if self.ui.m.portrait else (1160, 620)
        return (1000, 1300) if self.ui.m.portrait else (1500, 900)

    def content(self, area: Rect) -> Iterator[Widget]:
        m, children = self.ui.m, self._all_profiles
        foot = between(area, area.bottom - m(theme.BUTTON))
        room_for_more = len(children) + len(self._deleted) < len(FACES)
        cards = m.grid(
            between(area, bottom=foot.top - m(28)), len(children) + room_for_more, _CARD_SIZE
        )
        for child, rect in zip(children, cards, strict=False):
            yield Button(
                f"child-{child.number}",
                rect,
                partial(self._choose, child),
                paint=partial(self._paint_profile, child),
                tone=Tone.of(self._playing is not None and child.number == self._playing.number),
            )
        if room_for_more:
            place = m.box(theme.BIG_BUTTON, center=cards[-1].center).clip(cards[-1])
            ask = partial(self._ask_face, self._add)
            yield Button("new-child", place, ask, icon="plus", tone=Tone.GO)
        yield from self._foot(foot)

    def _foot(self, foot: Rect) -> Iterator[Button]:
        m, child = self.ui.m, self._playing
        face, delete = m.row([theme.BUTTON] * 2, theme.BUTTON, topleft=foot.topleft)
        if child:
            ask = partial(self._ask_face, partial(self._change_face, child))
            yield Button("change-face", face, ask, icon="edit")
        if child and self.app.allows(Permission.DELETE):
            yield HoldButton(
                "delete",
                delete,
                partial(self._delete, child),
                icon="trash",
                tip=self.words("puzzle.delete"),
                sound="remove",
                too_short=partial(self.say, "trash", self.words("puzzle.hold"), theme.RED),
            )
        if self._deleted:
            yield Button(
                "bring-back",
                m.box(400, theme.BUTTON, topright=foot.topright),
                self._bring_back,
                icon="undo",
                text=self.words("puzzle.bring-back"),
                tone=Tone.GO,
                shortcut=Command.UNDO,
                sound="undo",
            )

    def _paint_profile(self, child: Player, canvas: Canvas, rect: Rect) -> None:
        m = self.ui.m
        inner = m.inset(rect, 14)
        score = between(inner, inner.bottom - m(52))
        paint_face(child.face, canvas, between(inner, bottom=score.top))
        best = max(child.medals.values(), default=HelpLevel.TRACE)
        score = m.box(160, 52, center=score.center).clip(score)
        drawing.stamp(
            canvas,
            medal_sprite(best, m(48)),
            score.move(m(22), 0).midleft,
            1 if child.medals else 0.3,
        )
        Label(beside(score, score.left + m(46)), solved_count_text(child), typed=True).draw(
            self.ui, canvas
        )

    def _reload(self) -> None:
        self._all_profiles, self._playing = self.profiles.players, self.profiles.playing()

    def _choose(self, child: Player) -> None:
        self.profiles.choose(child)
        self.close()

    def _ask_face(self, picked: Callable[[str], None]) -> None:
        taken = {child.face for child in (*self._all_profiles, *self._deleted)}
        self.stack.push(FaceDialog(self.app, taken, picked))

    def _add(self, face: str) -> None:
        self.profiles.add(face)
        self.close()

    def _change_face(self, child: Player, face: str) -> None:
        child.face = face
        child.save()
        self._reload()

    def _delete(self, child: Player) -> None:
        if self.app.allows(Permission.DELETE):
            self.profiles.delete(child)
            self._deleted.append(child)
            self._reload()
            self.focus = "bring-back"
            self.refresh()

    def _bring_back(self) -> None:
        child = self._deleted.pop()
        self.profiles.restore(child)
        self.profiles.choose(child)
        self._reload()


class FaceDialog(Dialog):
    def __init__(self, app: App, taken: set[str], picked: Callable[[str], None]) -> None:
        super().__init__(app.ui, app.stack)
        self._free = [face for face in FACES if face not in taken]
        self._picked = picked

    def enter(self) -> None:
        self.ui.speak("say.puzzle.face")

    def title(self) -> str:
        return self.words("say.puzzle.face")

    def size(self) -> Size:
        return (800, 1100) if self.ui.m.portrait else (1160, 800)

    def content(self, area: Rect) -> Iterator[Widget]:
        picker = FacePicker(self._free, _face_colour, self._pick, face_share=0.886)
        return picker.buttons(self.ui.m, area, 210)

    def _pick(self, face: str) -> None:
        self.close()
        self._picked(face)
