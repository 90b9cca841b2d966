"""The character of the child who builds a puzzle."""

from __future__ import annotations

from pygame import Rect

from game.scenes.common import creature_art
from game.scenes.common.app import App
from game.storage.players import FACES
from game.ui import theme
from game.ui.widgets.character import Character, Pose


class Child:
    """Its plate says what to do: the only name on the screen is that of the creature to build."""

    def __init__(self, app: App) -> None:
        playing = app.family.playing()
        self._face = creature_art.face(playing.face if playing else FACES[0])
        self._pose = Pose()

    def cheer(self) -> None:
        self._pose.cheer()

    def widget(self, rect: Rect, task: str = "") -> Character:
        return Character(rect, task, self._face, theme.YELLOW, active=True, pose=self._pose)
