"""How a picture is spelled: its tiles, any number to a line."""

from __future__ import annotations

from game.rules.figures import figures
from game.rules.history import History
from game.rules.picture import Edit, Picture
from game.storage.records.notation import Headers, read_tiles, write_tiles

_TILES_PER_LINE = 8


class PictureNotation:
    """Only the tiles on the board are written, and not the edits that led to them."""

    def start(self, headers: Headers) -> Picture:
        return Picture(angle=headers.number("angle", -360, 360, 0) % 360)

    def moves(self, line: str) -> list[Edit]:
        return [Edit(put=read_tiles(line))]

    def headers(self, start: Picture) -> dict[str, str]:
        return {"angle": str(start.angle % 360)}

    def lines(self, history: History[Picture, Edit]) -> list[str]:
        tiles = history.state.board.tiles
        starts = range(0, len(tiles), _TILES_PER_LINE)
        return [write_tiles(tiles[start : start + _TILES_PER_LINE]) for start in starts]

    def report(self, state: Picture) -> dict[str, object]:
        found = [
            {
                "colour": figure.colour.word,
                "tiles": len(figure.cells),
                "outlines": figure.outlines,
                "legs": len(figure.legs),
                "points": figure.points,
            }
            for figure in figures(state.board)
        ]
        return {"tiles": len(state.board), "figures": found}

    def describe(self, state: Picture) -> str:
        found = [
            f"a {figure.colour.word} figure of {len(figure.cells)} tiles worth {figure.points}"
            for figure in figures(state.board)
        ]
        tiles = "tile" if len(state.board) == 1 else "tiles"
        return f"{len(state.board)} {tiles}, with {', '.join(found) or 'no closed figure'}"
