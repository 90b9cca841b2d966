"""Measurements of speed, memory and playing strength."""
