"""Creatures as they are shown: costumes, faces and motion."""
