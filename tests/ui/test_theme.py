"""Colours are written in the theme alone. Creature art has its own."""

import ast
import re
from pathlib import Path

import pytest
from pygame.colordict import THECOLORS

import game

GAME = Path(game.__file__).parent
HEX_COLOUR = re.compile(r"#(?:[0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3})\b", re.IGNORECASE)
SVG_COLOUR = re.compile(r'(?:fill|stroke|stop-color)="(\w+)"')


def colours_in(source):
    """Hex colours, colour names in SVG, and literals given to `Color` or `fill`."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            if node not in docstrings:
                yield from HEX_COLOUR.findall(node.value)
                yield from (name for name in SVG_COLOUR.findall(node.value) if name in THECOLORS)
        elif isinstance(node, ast.Call) and node.args:
            first = node.args[0]
            parts = first.elts if isinstance(first, ast.Tuple) else [first]
            called = getattr(node.func, "attr", getattr(node.func, "id", ""))
            if called in ("Color", "fill") and all(isinstance(p, ast.Constant) for p in parts):
                yield ast.unparse(first)


@pytest.mark.parametrize(
    "source",
    [
        'SKY = "#8fd0ff"',
        'svg = f\'<path d="{d}" fill="#FFF"/>\'',
        "svg = '<path stroke=\"red\"/>'",
        'pygame.Color("black")',
        "Color(1, 2, 3)",
        "surface.fill((10, 20, 30))",
    ],
)
def test_each_way_to_write_a_colour_is_found(source):
    assert list(colours_in(source))


def test_no_colour_is_written_outside_the_theme():
    found = [
        (path.relative_to(GAME).as_posix(), colour)
        for path in GAME.rglob("*.py")
        if path != GAME / "ui/theme.py" and path.parent != GAME / "ui/creatures"
        for colour in colours_in(path.read_text(encoding="utf-8"))
    ]
    assert found == []
