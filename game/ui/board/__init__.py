"""Showing a board, and laying tiles on it."""
