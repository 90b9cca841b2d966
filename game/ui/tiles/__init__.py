"""The Palago tile and the outlines of figures, for boards, creatures and widgets alike."""
