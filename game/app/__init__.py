"""The command line, the list of modes, and launching the game."""
