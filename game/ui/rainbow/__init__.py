"""The art of the rainbow games: stacked tiles of both shapes, and pawns."""
