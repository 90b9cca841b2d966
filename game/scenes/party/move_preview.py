"""What an action would bring about, while it is still being tried."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.rules.figures import figures
from game.rules.game import IllegalMove
from game.rules.grid import Cell
from game.rules.party import Action, Closing, Face, Lay, Party, Remove, Verdict
from game.scenes.party.draft import cells_of
from game.scenes.party.status_line import Status
from game.ui import theme
from game.ui.words import Words


@dataclass(frozen=True)
class MovePreview:
    """`marks` are the cells at fault, with their colour. `gains` are the points by seat."""

    status: Status
    marks: Mapping[Cell, str] = field(default_factory=dict)
    closings: Sequence[Closing] = ()
    gains: Sequence[int] = ()


def preview_move(
    words: Words, party: Party, face: Face | None, action: Action | None
) -> MovePreview:
    if face is None:
        return MovePreview(Status("dice", words("party.choose")))
    missing = face.number - (len(action.tiles) if isinstance(action, Lay) else 0)
    if missing:
        key = "party.lay-more" if action else "party.lay"
        return MovePreview(Status("tiles", words(key, count=missing)))
    if action is None:
        return MovePreview(Status(f"die-{face.value}", words(f"party.pick.{face.value}")))
    try:
        return _outcome(words, party, action, party.play(action))
    except IllegalMove as refusal:
        own = f"refusal.party.{refusal.reason}"
        why = words(own if own in words else f"refusal.{refusal.reason}")
        faults = {Cell(*place): theme.RED for place in refusal.places}
        return MovePreview(Status("cross", why, theme.RED), faults)


def why_nothing(words: Words, closing: Closing) -> Status:
    return Status("info", words(f"party.nothing.{closing.verdict.value}"), theme.ORANGE)


def _outcome(words: Words, party: Party, action: Action, after: Party) -> MovePreview:
    if points := max(after.gains):
        text = words("party.would-score", count=points)
        status = Status("star", text, theme.GREEN, party.sharers)
        return MovePreview(status, {}, after.closings, after.gains)
    if after.closings:
        closing = max(after.closings, key=lambda closing: closing.figure.points)
        strays = closing.strays if closing.verdict is Verdict.STRAY_TILE else ()
        marks = dict.fromkeys(strays, theme.ORANGE)
        return MovePreview(why_nothing(words, closing), marks, after.closings)
    cells = cells_of(action)
    opens = bool(set(figures(party.board, cells)) - set(figures(after.board, cells)))
    key = "reopens" if opens else "ends" if after.outcome else "plain"
    marks = {action.cell: theme.PURPLE} if isinstance(action, Remove) else {}
    return MovePreview(Status("check", words(f"party.ready.{key}")), marks)
