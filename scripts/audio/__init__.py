"""The makers of everything in assets/sounds."""
