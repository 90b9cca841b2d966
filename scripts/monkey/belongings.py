"""Watches the stored games and creatures, and notes each that goes without a reason."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.scenes.common.app import App
from game.scenes.workshop.editor import Editor
from game.storage import kept_games
from game.storage.discoveries import Discoveries
from game.storage.gallery import Gallery
from game.storage.records import Record
from game.storage.saved_night import SavedNight
from game.ui.screen import Screen

_FOLDERS = "games", "game-night-games", "gallery"
_PLAYERS_FOLDERS = "found", "presents"


class Belongings:
    """A deletion is judged as it happens. `take_stock` finds what went in any other way."""

    def __init__(self, app: App) -> None:
        self.lost: set[str] = set()
        self._app = app
        self._known = self._stored()
        for way in ("remove", "discard"):
            setattr(app.saves, way, partial(self._delete, getattr(app.saves, way)))

    def take_stock(self) -> None:
        stored = self._stored()
        self.lost |= self._known - stored
        self._known = stored

    def forget(self) -> None:
        """A kiosk has tidied up for its next visitor."""
        self._known.clear()

    def _stored(self) -> set[str]:
        saves = self._app.saves
        players = saves.names("profiles")
        own = (f"{player}/{folder}" for player in players for folder in _PLAYERS_FOLDERS)
        return {*players, *(name for folder in (*_FOLDERS, *own) for name in saves.names(folder))}

    def _delete(self, delete: Callable[[str], None], name: str) -> None:
        self.take_stock()
        if name in self._known and self._may_go(name):
            self._known = {each for each in self._known if not f"{each}/".startswith(f"{name}/")}
        delete(name)
        self.take_stock()

    def _may_go(self, name: str) -> bool:
        top = self._app.stack.top
        if isinstance(top, Screen) and top.find(f"delete-{name.removeprefix('profiles/')}"):
            return True
        match name.split("/"):
            case "gallery", _:
                return isinstance(top, Editor) and top.key == name and not top.creation.board
            case "games", _:
                return self._past_the_limit(name) or _unplayed(self._app.saves.read_record(name))
            case "game-night-games", _:
                return self._scored_or_kept(name)
            case "profiles", _, "presents", _:
                return self._lives_in_the_meadow(name)
        return False

    def _past_the_limit(self, name: str) -> bool:
        finished = [game.key for game in self._app.games.listed() if game.over]
        return name in finished[kept_games.MOST_FINISHED :]

    def _scored_or_kept(self, name: str) -> bool:
        saves = self._app.saves
        night, record = SavedNight.load(saves), saves.read_record(name)
        if not (record and night and night.begun_game()):
            return True
        kept = filter(None, map(saves.read_record, saves.names("games")))
        return any(each.history.played == record.history.played for each in kept)

    def _lives_in_the_meadow(self, name: str) -> bool:
        saves, players = self._app.saves, self._app.family.players
        own = Discoveries(saves, next(p for p in players if name.startswith(f"{p.folder}/")))
        present, found = Gallery(saves).load(name), map(own.load_solved, own.solved())
        return any(present and each and each.board == present.board for each in found)


def _unplayed(record: Record | None) -> bool:
    """Whether only computers have moved in a game."""
    if not record:
        return False
    before_each_move = list(record.history.states())[:-1]
    return all(f"computer-{state.seat + 1}" in record.notes for state in before_each_move)
