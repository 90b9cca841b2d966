"""The places of Palagonia: a calm ground for the tiles, with scenery round it."""
