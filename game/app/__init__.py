"""The way in: the command line, and putting the game together."""
