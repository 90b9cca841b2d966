"""Binds pages of SVG markup into a PDF file. Lengths on a page are in millimetres."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import NamedTuple

from game.engine.graphics.svg import document
from game.ui.tiles.outlines import Bounds
from game.ui.typefaces import FREDOKA

_A4 = 210, 297
# All that is drawn lies in here, so that a page also fits Letter paper at its full size.
PRINTED = Bounds(12, 20, 198, 277)
PRINTED_SIDEWAYS = Bounds(PRINTED.top, PRINTED.left, PRINTED.bottom, PRINTED.right)

# What a player typed reaches Typst as data, and never as part of this source.
_SOURCE = b"""
#set document(title: sys.inputs.title)
#set text(font: "Fredoka One", lang: sys.inputs.language)
#set page(paper: "a4", margin: 0pt)
#for (svg, sideways) in json(bytes(sys.inputs.pages)) {
  page(flipped: sideways, image(bytes(svg), format: "svg", width: 100%))
}
"""


class Page(NamedTuple):
    markup: str
    sideways: bool = False

    @property
    def svg(self) -> str:
        size = (_A4[1], _A4[0]) if self.sideways else _A4
        return document(self.markup, (0, 0, *size), size)


def pdf_bytes(pages: Iterable[Page], title: str, language: str) -> bytes:
    import typst  # large, and needed for nothing else

    files = [(page.svg, page.sideways) for page in pages]
    return typst.compile(
        _SOURCE,
        font_paths=typst.Fonts(include_system_fonts=False, font_paths=[str(FREDOKA.path.parent)]),
        sys_inputs={"title": title, "language": language, "pages": json.dumps(files)},
    )
