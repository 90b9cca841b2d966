"""Records, creatures, progress and settings: text in, values out."""
