"""What is shipped with the game: creatures, lessons and tile sets."""
