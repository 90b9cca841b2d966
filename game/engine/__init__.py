"""The loop, the scene stack, input, tweens, sprites and audio. It knows nothing of Palago."""
