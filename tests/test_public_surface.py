"""What docs/public-surface.md promises to programs that were written for release 1.0."""

import doctest
import importlib
import importlib.util
import inspect
import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs" / "public-surface.md"
# For each module, what `shape` said of its public names at release 1.0.
RELEASE_1_0 = json.loads((ROOT / "tests/samples/public-names-1.0.json").read_text("utf-8"))


def shape(value, released=""):
    """The parameters of a function or class, without annotations. Empty for other values.

    Optional parameters may follow those of the `released` shape, since they break no call.
    """
    if not (inspect.isroutine(value) or inspect.isclass(value)):
        return ""
    if not str(getattr(value, "__module__", "")).startswith("game."):
        return ""
    if inspect.isclass(value) and (hasattr(value, "__members__") or issubclass(value, Exception)):
        return shape(value.__init__, released)
    empty = inspect.Parameter.empty
    parameters = [p.replace(annotation=empty) for p in inspect.signature(value).parameters.values()]
    known = re.findall(r"\w+", released)
    while parameters and parameters[-1].name not in known and parameters[-1].default is not empty:
        parameters.pop()
    return re.sub(" at 0x[0-9a-fA-F]+", "", str(inspect.Signature(parameters)))


def shape_of(module, name):
    value = importlib.import_module(module)
    for part in name.split("."):
        value = getattr(value, part)
    return shape(value, RELEASE_1_0[module][name])


@pytest.mark.parametrize("module", RELEASE_1_0)
def test_the_names_and_signatures_of_release_1_0_are_still_there(module):
    assert {name: shape_of(module, name) for name in RELEASE_1_0[module]} == RELEASE_1_0[module]


def test_record_error_is_one_class_at_both_paths():
    from game.storage import notation, records

    assert notation.RecordError is records.RecordError


def test_the_example_runs():
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_listed_scripts_exist():
    names = re.findall(r"`(scripts\.[a-z_.]+)`", PAGE.read_text("utf-8"))
    assert names
    assert [name for name in names if not importlib.util.find_spec(name)] == []
