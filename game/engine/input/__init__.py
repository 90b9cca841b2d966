"""Turns the events of mouse, keys, fingers and pads into intents."""
