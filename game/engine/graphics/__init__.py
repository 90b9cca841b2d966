"""The window, the canvas, and cached pictures."""
