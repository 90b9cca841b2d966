"""Tells an action behind a label, such as `Yellow: 0,0@4 1,0@8`, from a note."""

from __future__ import annotations

import re

from game.storage.records.text import tidy

_PLACE = r"[-+]?[0-9]{1,18},[-+]?[0-9]{1,18}"
_DIE = "(?:[0-9]|remove|rotate)"
_ACTIONS = (
    r"[-+]?[0-9]{1,18}[,.;][-+]?[0-9]{1,18}\)?@[0-9]{1,2}(?![a-z])",  # a hex tile, even mistyped
    rf"(?:[ybrg*]{{4}}|remove|rotate) {_PLACE}",
    rf"roll {_DIE} {_DIE}\b",
    r"open [0-9](?: with [0-9])?:",
)
_ACTION = re.compile(f"(?<![a-z0-9])(?:{'|'.join(_ACTIONS)})")
_WORD = re.compile(r"[^\W\d]+")
_NOTE = re.compile(r"name|title|notes?|comments?|remarks?|solution|trap|player-[0-9]|faulty-.*")
_MOVER = re.compile(r"(yellow|blue|player|seat|turn|move)s?[- 0-9.]*")


def holds_action(text: str) -> bool:
    """Whether an action of any game stands anywhere in tidy text."""
    return bool(_ACTION.search(text))


def is_labelled_action(line: str) -> bool:
    """Whether a line in the form of a header is really an action.

    >>> is_labelled_action("Ada: rgb* 2,1 pawn 1")
    True
    >>> is_labelled_action("Lesson: never answer with 2,0@12")
    False
    """
    label, colon, value = (part.strip() for part in tidy(line.partition("#")[0]).partition(":"))
    if not colon or value.startswith('"') or _NOTE.fullmatch(label):
        return False
    if holds_action(f"{label}:"):
        return True
    action = _ACTION.search(value)
    if not action:
        return False
    # One word may lead up to it, as in "Ada: plays 0,0@4". More make it a sentence.
    return bool(_MOVER.fullmatch(label)) or len(_WORD.findall(value[: action.start()])) <= 1
