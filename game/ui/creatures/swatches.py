"""Pictures for the buttons of a palette, as SVG markup that fills the view box `VIEW`."""

from __future__ import annotations

from game.rules.board import Board
from game.rules.figures import figures
from game.rules.grid import Cell, Turn
from game.rules.outfit import Dye, Kind, Paint, Pattern, Sticker
from game.ui.creatures.costume import INK
from game.ui.creatures.patterns import PALETTE, coat
from game.ui.creatures.stickers import layers
from game.ui.tiles.outlines import border_path

VIEW = (-1.0, -1.0, 2.0, 2.0)

_DROP = "M0 -.88C.2 -.55 .66 -.2 .66 .22A.66 .66 0 0 1 -.66 .22C-.66 -.2 -.2 -.55 0 -.88Z"
# The smallest figure, which patterns are shown on.
_BEAN = {(0, 0): 0, (1, 0): 0, (0, -1): 1, (1, -1): 0, (2, -1): 2}
_ON_BEAN = "rotate(-35) scale(.72) translate(-.866 1)"


def dye_swatch(dye: Dye) -> str:
    """A drop of paint."""
    shades = PALETTE[dye]
    return (
        f'<path d="{_DROP}" fill="{shades.body}" stroke="{INK}" stroke-width=".08" '
        'stroke-linejoin="round"/><path d="M-.42 .2A.42 .42 0 0 0 -.16 .6" fill="none" '
        f'stroke="{shades.light}" stroke-width=".12" stroke-linecap="round"/>'
    )


def pattern_swatch(pattern: Pattern, dye: Dye = Dye.ORANGE) -> str:
    [bean] = figures(Board((Cell(*cell), Turn(turn)) for cell, turn in _BEAN.items()))
    outline = border_path(bean.borders[0])
    line = f'<path d="{outline}" fill="none" stroke="{INK}" stroke-width=".1"/>'
    return f'<g transform="{_ON_BEAN}">{coat(bean, Paint(dye, pattern), 0)}{line}</g>'


def sticker_swatch(kind: Kind, dye: Dye = Dye.BLUE) -> str:
    """A sticker as a creature of that colour would wear it. At size 1 it is `VIEW` across."""
    art = layers(Sticker(kind, (0, 0)), PALETTE[dye], 0)
    return art.behind + art.front + "".join(eye.markup() for eye in art.eyes)
