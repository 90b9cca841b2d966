"""Every key that the code puts together, such as `f"party.die.{obstacle}"`, has words."""

import ast
import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

import game
from game.app.modes import MODES, menu_modes
from game.content import duel_tasks
from game.content.creatures import HABITATS
from game.content.road import StepKind
from game.languages import FALLBACK
from game.rules.duel import OutOfTime, Resignation
from game.rules.grid import Colour
from game.rules.party import Face
from game.rules.party.scoring import Verdict
from game.rules.puzzle import Hint
from game.scenes.duel.seating import COMPUTERS
from game.scenes.match.seating import Seating
from game.scenes.menu.pad_setup import _ROLES
from game.scenes.party import lesson as party_lesson
from game.scenes.puzzle.solved_screen import PRAISE_COUNT
from game.scenes.rainbow import lessons as rainbow_lessons
from game.scenes.rainbow.creatures import lessons as creatures_lessons
from game.scenes.rainbow.setup import TILE_CHOICES
from game.scenes.rush.lobby import CARDS as RUSH_CARDS
from game.scenes.workshop.editor import Tool
from game.storage.puzzle_progress import HelpLevel
from game.storage.settings import CONTROLS
from game.ui.words import locale

ROOT = Path(game.__file__).parent
TREES = {p.relative_to(ROOT).as_posix(): ast.parse(p.read_bytes()) for p in ROOT.rglob("*.py")}


def nodes(kind, *places):
    trees = (tree for path, tree in TREES.items() if path.startswith(places or ""))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def texts(node):
    """The texts that an expression can give, as far as they are spelled out."""
    if isinstance(node, ast.IfExp):
        return texts(node.body) | texts(node.orelse)
    if isinstance(node, ast.Tuple) and node.elts:
        return texts(node.elts[0])
    spelled = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return {node.value} if spelled else set()


def found(values):
    values = set().union(*values)
    assert values, "the code has changed, and nothing was found in it"
    return values


def passed(function, *places, index=0):
    """What is passed to the functions whose names match."""
    calls = (c for c in nodes(ast.Call, *places) if re.fullmatch(function, ast.unparse(c.func)))
    return found(texts(call.args[index]) for call in calls if call.args[index:])


def returned(name, *places):
    functions = (f for f in nodes(ast.FunctionDef, *places) if re.fullmatch(name, f.name))
    returns = (n for f in functions for n in ast.walk(f) if isinstance(n, ast.Return))
    return found(texts(node.value) for node in returns)


def assigned(name, place):
    """What is assigned to a name, alone or as the first of several."""
    pattern = rf"\(?{name}(, .*)?"
    matching = (
        a for a in nodes(ast.Assign, place) if re.fullmatch(pattern, ast.unparse(a.targets[0]))
    )
    return found(texts(assignment.value) for assignment in matching)


def rows(place):
    """The names that head the rows of a module's tables, such as `("music", "note", BLUE)`."""
    tables = nodes(ast.Tuple | ast.List, place)
    return found(texts(row) for table in tables for row in table.elts if isinstance(row, ast.Tuple))


def built_keys():
    """Each f-string that starts like a key, with `{}` for what is filled in."""
    starts = {key.partition(".")[0] + "." for key in locale(FALLBACK)}
    templates = (
        "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
        for node in nodes(ast.JoinedStr, "scenes/", "ui/")
    )
    return {t for t in templates if t.startswith(tuple(starts)) and re.fullmatch(r"[\w.{}-]+", t)}


OBSTACLES = returned("obstacle", "rules/party/")
PICTURE_DICE = {face.value for face in Face if not face.number}
TOPICS = {
    t.topic for tasks in (duel_tasks.lessons(), *duel_tasks.puzzles().values()) for t in tasks
}
EXERCISES = {
    exercise.key
    for lesson in (
        party_lesson.exercises(),
        creatures_lessons.exercises(),
        *map(rainbow_lessons.exercises, ("hex", "square")),
    )
    for exercise in lesson
}
LIMITS = passed("PastLimit", "storage/")
DRAFT_REFUSALS = returned("refusal", "scenes/match/") | passed("IllegalMove", "scenes/match/")
ENDINGS = {"closed-both", "closed-other"}

FILLINGS = {
    "chat.{}": {"thinks", "wins", "loses"},
    "colour.{}": {colour.word for colour in Colour},
    "credits.{}": rows("scenes/menu/credits.py"),
    "duel.end.{}": passed("Outcome", "rules/duel.py", index=1)
    | assigned("reason", "rules/duel")
    | {Resignation.reason, OutOfTime.reason},
    "duel.figure.{}": {colour.word for colour in Colour},
    "duel.hint.{}": returned("_reason", "bots/duel/coach.py") | {"opens", "too-late"},
    "duel.level.{}": COMPUTERS,
    "lesson.{}.done": TOPICS | EXERCISES,
    "level.{}": range(Seating().strengths + 1),
    "map.awake.{}": {"all", *HABITATS},
    "mode.{}": {*menu_modes(), *(name for name, mode in MODES.items() if mode.family_icon)},
    "notice.{}": passed("Notice"),
    "pad.{}": _ROLES,
    "party.computer.{}": assigned("doing", "scenes/party/") | PICTURE_DICE,
    "party.count.{}": {"outlines", "legs"},
    "party.die.{}": OBSTACLES | PICTURE_DICE | {"lay"},
    "party.hint.{}": assigned("reason", "scenes/party/mode.py") | PICTURE_DICE,
    "party.nothing.{}": {verdict.value for verdict in Verdict if verdict is not Verdict.SCORES},
    "party.pick.{}": PICTURE_DICE,
    "party.ready.{}": {"reopens", "ends", "plain"},
    "party.supply.{}": {24, 48, 96},
    "pause.{}": rows("scenes/match/pause.py"),
    "rainbow.how.{}": {"turn", "score", "rainbow", "hex-stack", "square-stack", "pawn"}
    | {"two-tiles", "close", "join", "cover", "claim", "share"},
    "rainbow.kind.{}": {kind.name for kind in TILE_CHOICES},
    "rainbow.kind.{}.tip": {kind.name for kind in TILE_CHOICES},
    "rainbow.length.{}": {"full", "short"},
    "refusal.{}": LIMITS | DRAFT_REFUSALS,
    "review.{}.title": {"better", "why"},
    "rush.way.{}": RUSH_CARDS,
    "say.coach.{}": passed("Loss", "bots/duel/") | ENDINGS,
    "say.lesson.{}": TOPICS | EXERCISES,
    "say.mode.{}": {"puzzle", "duel", "party", "rainbow", "workshop"},  # optional in a new mode
    "say.party.{}": assigned("key", "scenes/party/throws.py") - locale(FALLBACK).keys(),
    "say.puzzle.praise-{}": range(1, PRAISE_COUNT + 1),
    "say.puzzle.{}": {*get_args(get_type_hints(Hint)["action"])}
    | {level.name.lower() for level in HelpLevel},
    "say.road.{}": {kind.value for kind in StepKind} - {"lesson", "trace", "shape"},
    "say.workshop.{}": {tool.value for tool in Tool}
    | passed(r"self\._?(refuse|tell)", "scenes/workshop/")
    | passed("IllegalMove", "rules/outfit.py")
    | returned(r"\w+_refusal", "scenes/workshop/"),
    "school.name.{}": duel_tasks.LESSONS,
    "settings.{}": {"language", *(control.name for control in CONTROLS.values())},
    "workshop.export.{}": rows("scenes/workshop/export_dialog.py"),
    "workshop.tool.{}": {tool.value for tool in Tool},
    "workshop.{}": rows("scenes/workshop/count_tool.py"),
}
# The code asks whether these have words, and otherwise does without.
OPTIONAL = {
    *("chat.{}.{}", "control.{}.{}", "duel.short.{}", "lesson.{}.wrong", "tip.{}"),
    *("refusal.{}.{}", "refusal.party.{}"),
}
LESSON_NAMES = {"party.{}", "rainbow.{}"}

# By game: its rules, and the refusals that its screen gives no way to bring about.
RULES = {
    "duel": ("rules/duel.py", {"over", "count", "last-tile", "no-tile"}),
    "party": (
        "rules/party/",
        {"over", "rolled", "not-rolled", "opened", "not-opened", "no-seat", "wrong-die"},
    ),
    "rainbow": (
        ("rules/rainbow/state.py", "rules/rainbow/shapes.py"),
        {"over", "hand", "turn", "no-tile", "no-field", "pawn-on-rainbow", "pawn-protected"},
    ),
    "rainbow-creatures": (
        "rules/rainbow/creatures.py",
        {"over", "hand", "no-tile", "same-cell", "no-rainbow", "no-field", "pawn-protected"}
        | {"pawn-on-old-tile", "pawn-on-rainbow", "pawn-on-closed"},
    ),
}


def test_every_kind_of_built_key_is_listed_here():
    assert built_keys() == FILLINGS.keys() | OPTIONAL | LESSON_NAMES


@pytest.mark.parametrize("template", FILLINGS)
def test_a_built_key_has_words_for_all_that_can_be_filled_in(template):
    assert set(map(template.format, FILLINGS[template])) - locale(FALLBACK).keys() == set()


@pytest.mark.parametrize("name", RULES)
def test_every_refusal_of_a_game_has_its_own_words_or_the_common_ones(name):
    rules, impossible = RULES[name]
    reasons = passed(
        "IllegalMove",
        *([rules] if isinstance(rules, str) else rules),
        "rules/board.py",
        f"bots/{name}/",
    )
    reasons |= DRAFT_REFUSALS | (
        passed(r".*screen\.refuse", "scenes/party/") if name == "party" else set()
    )
    reasons |= OBSTACLES if name == "party" else set()
    words = {*locale(FALLBACK), "refusal.rainbow.match"}  # That one is `rainbow.mismatch`.
    keys = {r: {f"refusal.{name}.{r}", f"refusal.{r}"} for r in reasons - impossible}
    assert [reason for reason, either in keys.items() if not either & words] == []
