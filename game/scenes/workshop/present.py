"""Sending a creation to another player's map, where it waits as a present."""

from __future__ import annotations

from functools import partial

from game.rules.creation import Creation
from game.rules.figures import figures
from game.scenes.common.app import App
from game.scenes.family.other_player import OtherPlayerDialog
from game.scenes.workshop.play_as import puzzle_refusal
from game.storage.discoveries import Discoveries
from game.storage.players import Player
from game.ui import theme


def send_present(app: App, creation: Creation) -> None:
    """Ask who gets it. One that makes no puzzle is refused, with the reason."""
    if refusal := puzzle_refusal(figures(creation.board)):
        _tell(app, f"say.workshop.{refusal}", theme.RED)
    else:
        app.stack.push(OtherPlayerDialog(app, "say.present.who", partial(_deliver, app, creation)))


def _deliver(app: App, creation: Creation, player: Player) -> None:
    Discoveries(app.saves, player).receive(creation, app.family.current())
    app.ui.audio.play("confirm")
    _tell(app, "say.present.sent", theme.GREEN)


def _tell(app: App, key: str, colour: str) -> None:
    app.ui.speak(key)
    app.say("present", app.ui.words(key), colour)
