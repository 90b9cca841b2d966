"""The family: its list of players, and the row of their heads."""
